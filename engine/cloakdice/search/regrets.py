"""Mixed strategies for choices that are made at the same time, found by regret matching.

A choice is an index here, and nothing is known of any game. No result depends on a clock or on a generator.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from math import fsum, sqrt
from operator import mul
from typing import NamedTuple

Mix = Sequence[float]
"""The share of the time that each choice is made."""
Matrix = Sequence[Sequence[float]]
"""What the chooser of the row gains, and the chooser of the column loses."""
Payoffs = Callable[[tuple[int, ...]], Sequence[float]]
"""What each chooser gets, given the choice of each."""

ITERATIONS = 60
DUST = 0.02
"""A smaller share is taken to be left over from the first iterations, and is dropped."""
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)


class Strategy(NamedTuple):
    """One chooser's part of a solution."""

    mix: Mix
    worths: Sequence[float]
    """What each choice is worth against the others' mixes."""

    @property
    def value(self) -> float:
        return dot(self.mix, self.worths)


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    return fsum(map(mul, first, second))


def shares(weights: Sequence[float]) -> list[float]:
    """The weights scaled to add up to 1. If all are 0, the shares are equal."""
    total = fsum(weights)
    if total <= 0:
        return [1 / len(weights)] * len(weights)
    return [weight / total for weight in weights]


def blend(first: Mix, second: Mix, share_of_second: float) -> list[float]:
    return [one + share_of_second * (other - one) for one, other in zip(first, second, strict=True)]


def _without_dust(weights: Sequence[float]) -> list[float]:
    mix = shares(weights)
    least = min(DUST, max(mix))
    return shares([share if share >= least else 0 for share in mix])


def _always(choice: int, count: int) -> list[float]:
    return [float(each == choice) for each in range(count)]


def solve_matrix(matrix: Matrix, iterations: int = ITERATIONS) -> tuple[Strategy, Strategy]:
    """The strategies of the rows and of the columns, in a game where one's gain is the other's loss."""
    losses = [[-gain for gain in column] for column in zip(*matrix, strict=True)]
    rows, columns = _exact_mixes(matrix, losses) or _learned_mixes(matrix, losses, iterations)
    row_worths = [dot(gains, columns) for gains in matrix]
    column_worths = [dot(gains, rows) for gains in losses]
    return Strategy(rows, row_worths), Strategy(columns, column_worths)


def matrix_value(matrix: Matrix, iterations: int = ITERATIONS) -> float:
    """What the game is worth to the chooser of the row."""
    assured = max(map(min, matrix))
    if assured == min(map(max, zip(*matrix, strict=True))):
        return assured
    return solve_matrix(matrix, iterations)[0].value


def _exact_mixes(matrix: Matrix, losses: Matrix) -> tuple[Mix, Mix] | None:
    """A game needs no iterations if it has a saddle point, or only two choices a side."""
    row = _safest(matrix)
    column = _safest(losses)
    if min(matrix[row]) == -min(losses[column]):
        return _always(row, len(matrix)), _always(column, len(losses))
    if len(matrix) == len(losses) == 2:
        return _equalising(matrix), _equalising(losses)
    return None


def _safest(matrix: Matrix) -> int:
    """The row with the best worst case. Among equals, it is the one that gains most from a mistake."""
    return max(range(len(matrix)), key=lambda row: (min(matrix[row]), fsum(matrix[row])))


def _equalising(matrix: Matrix) -> Mix:
    """The mix of two rows that is worth the same against both columns."""
    top, bottom = matrix
    return shares([abs(bottom[0] - bottom[1]), abs(top[0] - top[1])])


class _Learner:
    """Predictive regret matching plus: no regret falls below 0, and the latest is expected to come again."""

    def __init__(self, matrix: Matrix) -> None:
        self.matrix = matrix
        self.regrets = [0.0] * len(matrix)
        self.mix = shares(self.regrets)
        self.history: list[Mix] = []

    def learn(self, other: Mix) -> None:
        worths = [fsum(map(mul, gains, other)) for gains in self.matrix]
        value = dot(worths, self.mix)
        expected = []
        for choice, worth in enumerate(worths):
            latest = worth - value
            regret = self.regrets[choice] + latest
            if regret < 0:
                regret = 0
            self.regrets[choice] = regret
            expected.append(regret + latest if regret + latest > 0 else 0)
        self.mix = shares(expected)
        self.history.append(self.mix)

    def average(self) -> Mix:
        """Later mixes count for more."""
        weights = [number * number for number in range(1, len(self.history) + 1)]
        return _without_dust([dot(past, weights) for past in zip(*self.history, strict=True)])


def _learned_mixes(matrix: Matrix, losses: Matrix, iterations: int) -> tuple[Mix, Mix]:
    rows = _Learner(matrix)
    columns = _Learner(losses)
    for _ in range(iterations):
        rows.learn(columns.mix)
        columns.learn(rows.mix)
    return rows.average(), columns.average()


def worst_case(matrix: Matrix, mix: Mix) -> float:
    """What a mix of the rows is worth against a rival who knows it."""
    return min(dot(column, mix) for column in zip(*matrix, strict=True))


def exploit_safely(matrix: Matrix, safe: Mix, habit: Mix, trust: float, risk: float) -> Mix:
    """A mix of the rows for a rival who follows `habit` for the share `trust` of the time, and else replies best.

    Whatever the rival really does, its worst case is at most `risk` below that of the mix `safe`.
    """
    tilted = []
    for gains in matrix:
        against_habit = dot(gains, habit)
        tilted.append([gain + trust * (against_habit - gain) for gain in gains])
    bold = solve_matrix(tilted)[0].mix
    exposure = worst_case(matrix, safe) - worst_case(matrix, bold)
    if exposure <= risk:
        return bold
    return blend(safe, bold, risk / exposure)


def solve_by_sampling(counts: Sequence[int], payoffs: Payoffs, iterations: int) -> list[Strategy]:
    """Strategies for any number of choosers, who have `counts` choices each.

    An iteration draws a choice for everyone, and each chooser then regrets whatever would have done better against the
    others' draws. Only those payoffs are asked for, so the work grows with the sum of the counts and not their product.
    """
    payoffs = cache(payoffs)
    regrets = [[0.0] * count for count in counts]
    past_mixes: list[list[Mix]] = [[] for _ in counts]
    past_worths: list[list[Sequence[float]]] = [[] for _ in counts]
    weights = range(1, iterations + 1)
    for weight in weights:
        mixes = [shares([regret if regret > 0 else 0 for regret in own]) for own in regrets]
        drawn = tuple(_evenly_drawn(mix, chooser, weight) for chooser, mix in enumerate(mixes))
        for chooser, mix in enumerate(mixes):
            before = drawn[:chooser]
            after = drawn[chooser + 1 :]
            worths = [payoffs((*before, choice, *after))[chooser] for choice in range(len(mix))]
            value = dot(worths, mix)
            for choice, worth in enumerate(worths):
                regrets[chooser][choice] += weight * (worth - value)
            past_mixes[chooser].append(mix)
            past_worths[chooser].append(worths)

    def average(history: Sequence[Sequence[float]]) -> list[float]:
        return [dot(past, weights) / sum(weights) for past in zip(*history, strict=True)]

    return [
        Strategy(_without_dust(average(own_mixes)), average(own_worths))
        for own_mixes, own_worths in zip(past_mixes, past_worths, strict=True)
    ]


def _evenly_drawn(mix: Mix, chooser: int, iteration: int) -> int:
    """The multiples of a prime's root cover the range more evenly than random numbers, so fewer draws are needed."""
    ticket = iteration * sqrt(_PRIMES[chooser]) % 1
    return min(bisect(list(accumulate(mix)), ticket), len(mix) - 1)
