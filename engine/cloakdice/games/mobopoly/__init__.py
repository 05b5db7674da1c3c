"""MOBopoly (Creative Strategic Games, 2009)."""
