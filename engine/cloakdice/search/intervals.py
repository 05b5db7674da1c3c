"""95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

Z = 1.96


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    def overlaps(self, other: "Interval") -> bool:
        return self.low <= other.high and other.low <= self.high


def share(successes: float, trials: int) -> Interval:
    """Wilson's interval for a proportion."""
    seen, pull = successes / trials, Z * Z / trials
    centre = (seen + pull / 2) / (1 + pull)
    spread = Z * sqrt(seen * (1 - seen) / trials + pull / trials / 4) / (1 + pull)
    return Interval(seen, max(0, centre - spread), min(1, centre + spread))


def mean(values: Sequence[int]) -> Interval:
    """The normal approximation."""
    centre = sum(values) / len(values)
    spread = Z * sqrt(sum((value - centre) ** 2 for value in values) / max(1, len(values) - 1) / len(values))
    return Interval(centre, max(0, centre - spread), centre + spread)
