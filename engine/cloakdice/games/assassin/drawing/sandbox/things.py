"""What the names on the table stand for."""

from dataclasses import dataclass
from enum import StrEnum

from cloakdice.drawing.sandbox import Tap
from cloakdice.games.assassin import names
from cloakdice.games.assassin.components import Good, Grade
from cloakdice.games.assassin.drawing import contract, market, open_hands
from cloakdice.games.assassin.state import State


@dataclass(frozen=True)
class Marker:
    seat: int


@dataclass(frozen=True)
class Hand:
    seat: int


@dataclass(frozen=True)
class Holding:
    seat: int
    good: Good


@dataclass(frozen=True)
class Commodity:
    """Its pile, its stall, or one of its cards on the stall."""

    good: Good


@dataclass(frozen=True)
class TrackSquare:
    at: int


@dataclass(frozen=True)
class FilePile:
    grade: Grade


class Part(StrEnum):
    """The things of which the table has only one."""

    TURN = "turn"
    FILE = "file"
    LOCATION = "location"
    WEAPON_CARD = "weapon card"
    DICE = "dice"
    BODYGUARD = "bodyguard"
    ATTEMPT = "attempt"


Thing = Marker | Hand | Holding | Commodity | TrackSquare | FilePile | Part

_PARTS = {
    open_hands.TURN: Part.TURN,
    names.FILE_SLOT: Part.FILE,
    names.LOCATION_SLOT: Part.LOCATION,
    names.LOCATION_PILE: Part.LOCATION,
    names.WEAPON_SLOT: Part.WEAPON_CARD,
    names.WEAPON_PILE: Part.WEAPON_CARD,
    names.HIT_DICE: Part.DICE,
    names.BODYGUARD: Part.BODYGUARD,
}


def by_name(state: State) -> dict[str, Thing]:
    things: dict[str, Thing] = {name: TrackSquare(at) for at, name in enumerate(names.squares(state.box.track))}
    things |= _PARTS
    for seat in range(len(state.players)):
        things[names.marker(seat)] = Marker(seat)
        things[names.player(seat)] = Marker(seat)
        things[names.hand(seat)] = Hand(seat)
        things |= {names.held_card(seat, good): Holding(seat, good) for good in Good}
    for good in Good:
        things |= dict.fromkeys(_places_of(good), Commodity(good))
    things |= {names.file_pile(grade): FilePile(grade) for grade in Grade}
    things[market.HAND] = Hand(state.active)
    if state.attempt is not None:
        things[contract.TARGET] = Marker(state.attempt.victim)
    return things


def _places_of(good: Good) -> list[str]:
    return [names.commodity_pile(good), *market.stall_spots(good, "buy"), *market.stall_spots(good, "sell")]


def tapped(state: State, tap: Tap) -> Thing:
    """Whatever has no meaning of its own belongs to the attempt, or else to the turn."""
    things = by_name(state)
    return things.get(tap.piece) or things.get(tap.spot) or (Part.TURN if state.attempt is None else Part.ATTEMPT)
