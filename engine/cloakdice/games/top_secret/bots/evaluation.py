"""What a position between rounds is worth: the points to expect, and the chance of winning that they give."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, fsum, sqrt
from typing import NamedTuple

from cloakdice.games.top_secret.bots.features import Waiting, features
from cloakdice.games.top_secret.bots.holdings import Holding, holdings_of
from cloakdice.games.top_secret.bots.weights import SCALE, WEIGHTS
from cloakdice.games.top_secret.components import Card
from cloakdice.games.top_secret.options import MATCH_TARGET, Options
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.state import Table
from cloakdice.search.regrets import Matrix, dot

REMEMBERED = 4096
"""How many hands an evaluator keeps its appraisal of."""
SWING = 0.5
"""With one round to play, a lead of this many average documents multiplies the odds of winning by e."""
TIE_BREAK = 0.5
"""What an average document of lead is worth beside a percentage point. It keeps up the play in a decided game."""
DIGITS = 6
"""Payoffs are rounded, since `exp` may differ in its last digit between platforms."""


class Appraisal(NamedTuple):
    """A player's points to come are each exposure times the average rival's matching threat."""

    exposures: Sequence[float]
    threats: Sequence[float]


class Evaluator:
    def __init__(self, weights: Matrix, unit: float) -> None:
        """`weights` has a row for each threat, and a column for each feature of a hand and of its waiting card."""
        self.unit = unit
        self._weights = [[weight * unit for weight in row] for row in weights]
        self.appraise = lru_cache(REMEMBERED)(self._appraise)

    def _appraise(self, hand: tuple[Card, ...], waiting: Card | None) -> Appraisal:
        found = features(hand, waiting, self.unit)
        threats = list(map(float, found.threats))
        if waiting is None:
            held = list(map(float, found.hand))
            return Appraisal([dot(row, held) for row in self._weights], threats)
        count = len(Waiting._fields)
        card = list(map(float, found.waiting))
        without = self.appraise(hand, None).exposures
        exposures = [rest + dot(row[-count:], card) for rest, row in zip(without, self._weights, strict=True)]
        return Appraisal(exposures, threats)

    def prospects(self, holdings: Sequence[Holding]) -> list[float]:
        """Each player's points so far, and those to come if everyone plays well."""
        if not holdings[0].hand:
            return [holding.points for holding in holdings]
        appraisals = [self.appraise(holding.hand, holding.waiting) for holding in holdings]
        rivals = len(holdings) - 1
        if rivals == 1:
            first, second = appraisals
            return [
                holdings[0].points + dot(first.exposures, second.threats),
                holdings[1].points + dot(second.exposures, first.threats),
            ]
        all_threats = list(map(fsum, zip(*[each.threats for each in appraisals], strict=True)))
        return [
            holding.points + (dot(own.exposures, all_threats) - dot(own.exposures, own.threats)) / rivals
            for holding, own in zip(holdings, appraisals, strict=True)
        ]

    def lead(self, holdings: Sequence[Holding], seat: int) -> float:
        """How far a seat's prospects are above the average rival's."""
        prospects = self.prospects(holdings)
        own = prospects.pop(seat)
        return own - fsum(prospects) / len(prospects)


@lru_cache(maxsize=2)
def _fitted_evaluator(seats: int, unit: float) -> Evaluator:
    return Evaluator([[weight / SCALE for weight in row] for row in WEIGHTS[seats]], unit)


@dataclass(frozen=True)
class Judge:
    """Says what positions are worth to the players at one table."""

    evaluator: Evaluator
    options: Options
    later_rounds: int = 0
    """How many rounds of a match are taken to follow this game."""

    @classmethod
    def of(cls, table: Table) -> "Judge":
        dealt = starting_hand(table.box, len(table.players))
        documents = [card for card in dealt if isinstance(card, int)]
        evaluator = _fitted_evaluator(len(table.players), sum(documents) / len(documents))
        if table.options.match and max(evaluator.prospects(holdings_of(table.players))) < MATCH_TARGET:
            return cls(evaluator, table.options, later_rounds=len(dealt))
        return cls(evaluator, table.options)

    def chances(self, prospects: Sequence[float], cards_left: int) -> list[float]:
        """Each player's chance of winning: a softmax, which grows sharper as the rounds run out."""
        best = max(prospects)
        rounds = cards_left + self.later_rounds
        if rounds:
            spread = SWING * self.evaluator.unit * sqrt(rounds)
            odds = [exp((each - best) / spread) for each in prospects]
        else:
            odds = [float(each == best) for each in prospects]
        total = fsum(odds)
        return [each / total for each in odds]

    def payoffs(self, holdings: Sequence[Holding]) -> list[float]:
        """Each player's chance of winning in percent, and a little for a lead in points. They add up to 100."""
        prospects = self.evaluator.prospects(holdings)
        chances = self.chances(prospects, len(holdings[0].hand))
        average = fsum(prospects) / len(prospects)
        per_point = TIE_BREAK / self.evaluator.unit
        return [
            round(100 * chance + per_point * (points - average), DIGITS)
            for chance, points in zip(chances, prospects, strict=True)
        ]
