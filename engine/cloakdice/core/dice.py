"""Dice as chance data."""

from collections import Counter
from collections.abc import Collection, Mapping
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

from cloakdice.core.pending import Chance

TWO_DICE = {f"{first}+{second}": (first, second) for first in range(1, 7) for second in range(1, 7)}
"""The 36 rolls of two dice, by outcome id."""
_ROLLS = tuple(TWO_DICE)


def roll_two_dice(rule: str) -> Chance:
    return Chance(rule, _ROLLS)


def chance_of_totals(totals: Collection[int]) -> Fraction:
    """The chance that two dice add up to one of `totals`."""
    return Fraction(sum(sum(roll) in totals for roll in TWO_DICE.values()), len(TWO_DICE))


def roll_pool(rule: str, die: Mapping[str, int], count: int) -> Chance:
    """Rolls `count` like dice, where `die` says how many sides show each face. An outcome reads `hit+hit+miss`."""
    weights = {}
    for faces in combinations_with_replacement(die, count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        weights["+".join(faces)] = orders * prod(die[face] for face in faces)
    return Chance.weighted(rule, weights)


def faces_of(outcome: str) -> list[str]:
    """The faces in an outcome of `roll_pool`."""
    return outcome.split("+") if outcome else []


def spans(numbers: Collection[int]) -> str:
    """Totals as a card or chart prints them: `3–7, 11`."""
    starts = sorted(number for number in set(numbers) if number - 1 not in numbers)
    ends = sorted(number for number in set(numbers) if number + 1 not in numbers)
    return ", ".join(f"{low}" if low == high else f"{low}–{high}" for low, high in zip(starts, ends, strict=True))
