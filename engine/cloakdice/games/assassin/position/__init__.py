"""A position, as a scenario or the sandbox gives it: the start of a turn, a landing, or a pause in an attempt."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from cloakdice.core.errors import BadInput
from cloakdice.formats.typed.reading import one_of
from cloakdice.games.assassin.components import Box, Cash, Good, Grade, Value
from cloakdice.games.assassin.rules.prices import STARTING_CASH
from cloakdice.games.assassin.state import Count, Guard

Holdings = Mapping[Good, tuple[Value, ...]]


@dataclass(frozen=True)
class Place:
    at: int | str = 0
    """A square, by number or name."""
    cash: Cash = STARTING_CASH
    cards: Holdings = field(default_factory=dict)
    character: str | None = None
    bonus_ready: bool = True
    laps: Count = 1


@dataclass(frozen=True)
class Used:
    """The cards that have gone back under their piles, oldest first."""

    dossiers: tuple[str, ...] = ()
    locations: tuple[str, ...] = ()
    weapon_cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Done:
    """What the player has done since the marker stopped."""

    bought: Good | None = None
    sold: Good | None = None
    cards: Count = 0
    """How many were bought, or how many with a value were sold."""
    worthless: Count = 0
    """How many worthless cards went back with the sale."""
    attempts: Count = 0
    """Those that are over."""


class Defence(StrEnum):
    """What the victim has done about an attempt."""

    NONE = "none"
    """Nothing. The victim is asked, unless the time for that has passed."""
    DECLINED = "declined"
    """The victim wanted no bodyguard or offered no bribe, or the bribe was refused."""
    BRIBE_OFFERED = "bribe offered"
    GUARD_CALLED = "bodyguard called"
    GUARD_STANDING = "bodyguard standing"
    GUARD_DOWN = "bodyguard down"


GUARDS = {
    Defence.GUARD_CALLED: Guard.DECLARED,
    Defence.GUARD_STANDING: Guard.STANDING,
    Defence.GUARD_DOWN: Guard.DOWN,
}


@dataclass(frozen=True)
class UnderWay:
    """An attempt that is not yet settled. Whatever it has cost so far is already out of the players' cash."""

    victim: int
    grade: Grade | None = None
    dossier: str | None = None
    location: str | None = None
    weapon_card: str | None = None
    defence: Defence = Defence.NONE


@dataclass(frozen=True)
class Position:
    players: tuple[Place, ...]
    active: int = 0
    first: int = 0
    """The seat that begins each round."""
    landed: bool = False
    free_turn: bool = False
    """Before the roll, this is a free turn. After a landing, the roll was doubles."""
    round: Count = 1
    used: Used = Used()
    sold: Holdings = field(default_factory=dict)
    out: tuple[int, ...] = ()
    """The seats that have been eliminated, in that order."""
    bribed: bool = False
    """The active player has taken a bribe since the dice last passed on."""
    done: Done = Done()
    attempt: UnderWay | None = None
    """If the marker has not landed, it is a bonus attempt."""
    always_ask: bool = False
    """After a landing that allows nothing, the turn waits to be ended, so that the reader can ask why."""


def square_named(box: Box, at: int | str, field: str) -> int:
    names = [square.name for square in box.track]
    if isinstance(at, str):
        return names.index(one_of(at, names, field, "square"))
    if not 0 <= at < len(names):
        raise BadInput(field, f"must be from 0 to {len(names) - 1}, got {at}")
    return at
