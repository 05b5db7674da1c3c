"""Whole games: setting one up, playing it, keeping it and looking back at it."""
