"""Reasons to come back: the record, the daily challenge and endless puzzles."""
