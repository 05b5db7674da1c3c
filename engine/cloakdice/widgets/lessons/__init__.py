"""Scenarios, the course and practice."""
