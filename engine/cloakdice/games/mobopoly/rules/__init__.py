"""The rules, one topic to a module."""
