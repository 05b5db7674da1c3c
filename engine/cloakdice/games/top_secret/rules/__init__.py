"""The rules, by topic. `round` holds the order in which they happen."""
