"""Scenarios and lessons, practice, and looking back over a game."""
