"""Dice as chance data."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from cloakdice.core.chance import Chance, Dice

SIX_SIDED_PAIR = Dice("die", (1, 2, 3, 4, 5, 6), 2)
ROLLS = tuple((first, second) for first in range(1, 7) for second in range(1, 7))
"""The 36 rolls of two dice."""


@cache
def two_dice(rule: str) -> Chance:
    return Chance(rule, ROLLS, source=SIX_SIDED_PAIR)


@cache
def pool(rule: str, dice: Dice) -> Chance:
    """Rolls dice whose order does not matter. An outcome lists its faces in the order of the die's sides."""
    sides = Counter(dice.sides)
    weights = {}
    for faces in combinations_with_replacement(sides, dice.number):
        orders = factorial(dice.number) // prod(map(factorial, Counter(faces).values()))
        weights[faces] = orders * prod(sides[face] for face in faces)
    return Chance.weighted(rule, weights, dice)


def chance_of_totals(totals: Collection[int]) -> Fraction:
    """The chance that two dice add up to one of `totals`."""
    return Fraction(sum(sum(roll) in totals for roll in ROLLS), len(ROLLS))


def spans(numbers: Collection[int]) -> str:
    """Totals as a card or chart prints them: `3–7, 11`."""
    starts = sorted(number for number in set(numbers) if number - 1 not in numbers)
    ends = sorted(number for number in set(numbers) if number + 1 not in numbers)
    return ", ".join(f"{low}" if low == high else f"{low}–{high}" for low, high in zip(starts, ends, strict=True))
