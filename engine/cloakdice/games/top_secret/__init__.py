"""Top Secret (Tom Schoeps; Blatz, 1995)."""
