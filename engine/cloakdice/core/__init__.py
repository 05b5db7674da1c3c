"""What every game shares: the protocol, chance, piles, events, matches, saves and scenarios. Standard library only."""
