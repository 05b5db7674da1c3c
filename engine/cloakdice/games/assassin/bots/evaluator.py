"""How a position stands: each survivor has a strength, and wins in proportion to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import fsum
from typing import NamedTuple

from cloakdice.core.dice import TWO_DICE
from cloakdice.games.assassin import knowledge
from cloakdice.games.assassin.components import Good, Grade
from cloakdice.games.assassin.rules.prices import FEES
from cloakdice.games.assassin.state import View

_TOTALS = [sum(dice) for dice in TWO_DICE.values()]
STEP_CHANCES = {total: _TOTALS.count(total) / len(_TOTALS) for total in sorted(set(_TOTALS))}
ROUGH_KILL = {Grade.A: 0.4, Grade.B: 0.26, Grade.C: 0.13}
"""Good enough for an attempt that may never come. One that is on offer is worked out exactly."""


@dataclass(frozen=True)
class Mind:
    """What a bot takes into account, and how much."""

    power: float
    """Strength grows as this power of wealth."""
    cushion: int
    """What being alive is worth with no money at all, in dollars."""
    patience: float
    """The share of a card's value that is left after each roll spent waiting for a market."""
    readiness: float = 0
    """The weight of being able to pay an assassin on the squares that the next roll can reach."""
    reserve: float = 0
    """The extra worth of the first $100,000 in cash, which can take up the next bargain."""
    attentive: bool = False
    """Counts the cards that have been shown, and the squares to each market."""


class Standing(NamedTuple):
    cash: int
    stock: float
    """What the commodity cards are worth, allowing for the wait."""
    openings: float
    """The chance that the next roll earns an attempt."""


@cache
def kept_values(length: int, markets: tuple[int, ...], patience: float) -> tuple[float, ...]:
    """For each square, what is left of a card's value by the time the dice bring it to one of these markets."""
    kept = [0.0] * length
    for _ in range(12):
        for square in reversed(range(length)):
            ahead = (((square + total) % length, chance) for total, chance in STEP_CHANCES.items())
            kept[square] = patience * fsum(chance * (1 if at in markets else kept[at]) for at, chance in ahead)
    return tuple(kept)


def kept_value(view: View, mind: Mind, seat: int, good: Good) -> float:
    kept = kept_values(len(view.box.track), view.box.markets[good], mind.patience)
    return kept[view.players[seat].square] if mind.attentive else fsum(kept) / len(kept)


def blind_value(view: View, mind: Mind, good: Good) -> float:
    """The mean of a card that has not been seen."""
    values = knowledge.unplaced(view, good) if mind.attentive else view.box.commodities[good]
    return sum(values) / len(values) if values else 0


def pile_worth(view: View, mind: Mind, good: Good, count: int) -> float:
    """What the top cards of a pile will resell for, on average."""
    cards = knowledge.from_the_top(view, good)[:count] if mind.attentive else [None] * count
    return sum(filter(None, cards)) + cards.count(None) * blind_value(view, mind, good)


def standing(view: View, mind: Mind, seat: int) -> Standing:
    stock = 0.0
    for good, values in view.hands[seat].items():
        blind = values.count(None)
        worth = sum(filter(None, values)) + (blind and blind * blind_value(view, mind, good))
        stock += worth * kept_value(view, mind, seat, good)
    return Standing(view.players[seat].cash, stock, _openings(view, seat) if mind.readiness else 0)


def _openings(view: View, seat: int) -> float:
    track, here = view.box.track, view.players[seat].square
    rivals = [player.square for other, player in enumerate(view.players) if player.alive and other != seat]
    ahead = (((here + total) % len(track), chance) for total, chance in STEP_CHANCES.items())
    return fsum(chance for at, chance in ahead if track[at].assassination or at in rivals)


def strength(mind: Mind, standing: Standing) -> float:
    cash = standing.cash
    wealth = cash + standing.stock + mind.reserve * min(cash, FEES[Grade.A])
    threat = standing.openings and next((ROUGH_KILL[grade] for grade, fee in FEES.items() if fee <= cash), 0)
    return float((mind.cushion + wealth) ** mind.power) * (1 + mind.readiness * standing.openings * threat)


def share(mind: Mind, standings: Mapping[int, Standing], seat: int) -> float:
    """The estimated chance that `seat` wins, where `standings` lists the survivors."""
    strengths = {other: strength(mind, each) for other, each in standings.items()}
    return strengths.get(seat, 0) / fsum(strengths.values())


def standings(view: View, mind: Mind) -> dict[int, Standing]:
    return {seat: standing(view, mind, seat) for seat, player in enumerate(view.players) if player.alive}
