"""The reader's own box and house rules, and trials of whether they matter."""
