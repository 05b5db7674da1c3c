"""Runs a match in front of people."""
