"""What bots, odds and the review share: the chance tree, playing on, and series of games."""
