"""A frozen copy of the first released `hard`: a best guess at the rivals' cards, with a little noise."""

from tests.bench.bots.top_secret.released.outlook import rate

WHIM = 25
"""Points by which it may prefer one choice for no reason."""


def pick(ratings, rng):
    return max(ratings, key=lambda choice: ratings[choice] + WHIM * rng.random())


def released(view, decision, rng):
    return pick(rate(view, decision, rng), rng)
