"""Assassin: The Final Game (Doug Byrne; Southold, 1980)."""
