"""Game night: one phone screen for people with the real box."""
