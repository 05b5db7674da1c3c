"""How a position stands: each survivor has a strength, and wins in proportion to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import fsum
from typing import NamedTuple

from cloakdice.core.dice import ROLLS
from cloakdice.games.assassin import knowledge
from cloakdice.games.assassin.components import Good, Grade
from cloakdice.games.assassin.rules.prices import FEES, affordable
from cloakdice.games.assassin.state import View

_TOTALS = [sum(dice) for dice in ROLLS]
STEP_CHANCES = {total: _TOTALS.count(total) / len(_TOTALS) for total in sorted(set(_TOTALS))}
ROUGH_KILL = {Grade.A: 0.4, Grade.B: 0.26, Grade.C: 0.13}
"""Good enough for an attempt that may never come. One that is on offer is worked out exactly."""
SWEEPS = 12
"""How many times round the track the value of waiting is refined."""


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
def next_stops(length: int, square: int) -> tuple[tuple[int, float], ...]:
    """Where one roll can lead on a track of this length, each square with its chance."""
    return tuple(((square + total) % length, chance) for total, chance in STEP_CHANCES.items())


@cache
def kept_values(length: int, markets: tuple[int, ...], patience: float) -> tuple[float, ...]:
    """For each square, what is left of a card's value by the time the dice bring it to one of these markets."""
    kept = [0.0] * length
    for _ in range(SWEEPS):
        for square in reversed(range(length)):
            stops = next_stops(length, square)
            kept[square] = patience * fsum(chance * (1 if at in markets else kept[at]) for at, chance in stops)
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
    return _mean_worth(view, mind, good, cards)


def _mean_worth(view: View, mind: Mind, good: Good, cards: Sequence[int | None]) -> float:
    """None stands for a card that has not been seen."""
    known = sum(value for value in cards if value is not None)
    unseen = cards.count(None)
    return known + unseen * blind_value(view, mind, good) if unseen else known


def standing(view: View, mind: Mind, seat: int) -> Standing:
    stock = 0.0
    for good, values in view.hands[seat].items():
        stock += _mean_worth(view, mind, good, values) * kept_value(view, mind, seat, good)
    openings = chance_of_opening(view, seat) if mind.readiness else 0
    return Standing(view.players[seat].cash, stock, openings)


def chance_of_opening(view: View, seat: int) -> float:
    """The chance that the next roll ends on an assassination square or beside a rival."""
    track = view.box.track
    occupied = [view.players[rival].square for rival in view.rivals(seat)]
    stops = next_stops(len(track), view.players[seat].square)
    return fsum(chance for at, chance in stops if track[at].assassination or at in occupied)


def wealth(mind: Mind, standing: Standing) -> float:
    return standing.cash + standing.stock + mind.reserve * min(standing.cash, FEES[Grade.A])


def strength(mind: Mind, standing: Standing) -> float:
    from_wealth = float((mind.cushion + wealth(mind, standing)) ** mind.power)
    if not standing.openings:
        return from_wealth
    threat = max((ROUGH_KILL[grade] for grade in affordable(standing.cash)), default=0)
    return from_wealth * (1 + mind.readiness * standing.openings * threat)


def share(mind: Mind, standings: Mapping[int, Standing], seat: int) -> float:
    """The estimated chance that `seat` wins, where `standings` lists the survivors."""
    strengths = {other: strength(mind, each) for other, each in standings.items()}
    return strengths.get(seat, 0) / fsum(strengths.values())


def standings(view: View, mind: Mind) -> dict[int, Standing]:
    return {seat: standing(view, mind, seat) for seat in view.survivors()}
