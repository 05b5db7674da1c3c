"""A round for two players, as a matrix of every card against every card. The last rounds are solved to the end."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from cloakdice.games.top_secret.bots.evaluation import Judge
from cloakdice.games.top_secret.bots.holdings import Holding, after_round
from cloakdice.games.top_secret.components import Card
from cloakdice.search.regrets import Matrix, Strategy, matrix_value, solve_matrix

EXACT_CARDS = 4
"""With hands no larger than this, nothing is estimated."""
DEEP_CARDS = 7
"""With hands no larger than this, the next round is solved too. The evaluator is at its weakest near the end."""
DECIDED = 2
"""A position in which a player's payoff is lower than this is not worth a deeper look."""
QUICK_ITERATIONS = 20
"""These are enough where only a round's value is wanted, and not its mixes."""
WHOLE = 100
"""What the two players' payoffs add up to."""

Value = Callable[[Holding, Holding], float]
"""The first player's payoff between rounds."""


class Duel(NamedTuple):
    matrix: Matrix
    """The first player's payoffs."""
    strategies: tuple[Strategy, Strategy]

    def matrix_for(self, seat: int) -> Matrix:
        """A seat's payoffs, with a row for each of its own cards."""
        if seat == 0:
            return self.matrix
        return [[WHOLE - payoff for payoff in column] for column in zip(*self.matrix, strict=True)]


@lru_cache(maxsize=16)
def solve_duel(judge: Judge, first: Holding, second: Holding) -> Duel:
    cards = len(first.hand)
    is_open = cards <= DEEP_CARDS and DECIDED < estimate(judge, first, second) < WHOLE - DECIDED
    value = round_value if cards <= EXACT_CARDS or is_open else estimate
    matrix = payoff_matrix(judge, first, second, partial(value, judge))
    rows, columns = solve_matrix(matrix)
    return Duel(matrix, (rows, Strategy(columns.mix, [WHOLE + worth for worth in columns.worths])))


def estimate(judge: Judge, first: Holding, second: Holding) -> float:
    return judge.payoffs((first, second))[0]


def round_value(judge: Judge, first: Holding, second: Holding) -> float:
    """The first player's payoff, found by solving the coming round."""
    if not first.hand:
        return estimate(judge, first, second)
    # Only the lead matters, so positions that differ in nothing else share one answer.
    ahead = Holding(first.points - second.points, first.hand, first.waiting)
    return _round_value(judge, ahead, Holding(0, second.hand, second.waiting))


@lru_cache(maxsize=4096)
def _round_value(judge: Judge, first: Holding, second: Holding) -> float:
    value = round_value if len(first.hand) < EXACT_CARDS else estimate
    return matrix_value(payoff_matrix(judge, first, second, partial(value, judge)), QUICK_ITERATIONS)


def payoff_matrix(judge: Judge, first: Holding, second: Holding, value: Value) -> Matrix:
    def payoff(card: Card, reply: Card) -> float:
        firsts = after_round(first, card, reply, judge.options)
        seconds = after_round(second, reply, card, judge.options)
        return banking_value(judge, firsts, seconds, value)

    replies = second.cards
    return [[payoff(card, reply) for reply in replies] for card in first.cards]


def banking_value(judge: Judge, firsts: Sequence[Holding], seconds: Sequence[Holding], value: Value) -> float:
    """The first player's payoff where each has these ways to bank. That choice is a small game of its own."""
    matrix = [[value(first, second) for second in seconds] for first in firsts]
    if judge.options.bank_in_turn:
        return max(map(min, matrix))
    return matrix_value(matrix)
