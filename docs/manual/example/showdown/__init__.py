"""Showdown: a game small enough to read whole."""
