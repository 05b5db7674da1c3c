"""A moment in a game, as a scenario, a calculator or the sandbox describes it."""
