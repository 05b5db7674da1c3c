"""How `hard` plans beyond its step: a route through what is left of the game."""
