"""The table. The only secrets are the values of the commodity cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cloakdice.core import state as core
from cloakdice.core.pending import Over
from cloakdice.core.pile import Pile, PileView
from cloakdice.games.assassin.components import Box, Good, Grade
from cloakdice.games.assassin.options import Options

Dice = tuple[int, int]


class Held(NamedTuple):
    """A commodity card in a hand. One that was sold before and has come round again is known to everyone."""

    value: int
    seen_by: tuple[int, ...] | None


@dataclass(slots=True)
class Player:
    cash: int
    bonus_ready: bool
    character: int | None = None
    square: int = 0
    laps: int = 0
    alive: bool = True


@dataclass(slots=True)
class Landing:
    """What the player has done since the marker stopped."""

    bought: Good | None = None
    sold: Good | None = None
    cards: int = 0
    """How many were bought, or how many with a value were sold."""
    worthless: int = 0
    attempts: int = 0


class Outcome(StrEnum):
    REFUSED = "dossier"
    WRONG_PLACE = "location"
    NO_WEAPON = "weapon"
    BRIBED = "bribe"
    MISSED = "missed"
    KILLED = "killed"


class Guard(StrEnum):
    NONE = "none"
    DECLARED = "declared"
    STANDING = "standing"
    DOWN = "down"


@dataclass(slots=True)
class Attempt:
    """One with an outcome is over, and stays only as a record until the next purchase or turn."""

    attacker: int
    victim: int
    bonus: bool
    guard: Guard = Guard.NONE
    grade: Grade | None = None
    dossier: str | None = None
    location: str | None = None
    weapon_card: str | None = None
    rolls: tuple[Dice, ...] = ()
    outcome: Outcome | None = None


@dataclass(slots=True)
class Decks:
    """The piles that an attempt draws from. Their cards are always shown, so they hide nothing but the shuffle."""

    dossiers: dict[Grade, Pile]
    locations: Pile
    weapon_cards: Pile


@dataclass(kw_only=True, slots=True)
class State(core.State):
    options: Options
    box: Box
    players: list[Player]
    hands: list[dict[Good, list[Held]]]
    """By seat. A good of which no card is held has no entry."""
    commodities: dict[Good, Pile]
    decks: Decks
    first: int = 0
    active: int = 0
    round: int = 1
    dice: Dice | None = None
    """The last roll for movement, or for who starts."""
    free_turn: bool = False
    bribed: bool = False
    """The active player has taken a bribe, and may not attack until the dice have passed on."""
    landing: Landing = field(default_factory=Landing)
    attempt: Attempt | None = None

    @property
    def open_attempt(self) -> Attempt:
        assert self.attempt is not None
        return self.attempt

    def put_back(self, pile: Pile, card: str, seen_by: tuple[int, ...] | None = None) -> None:
        pile.bury(card, seen_by)
        if self.options.reshuffle:
            pile.shuffle()


@dataclass(slots=True)
class View:
    seat: int | None
    options: Options
    box: Box
    players: list[Player]
    hands: list[Mapping[Good, tuple[int | None, ...]]]
    """None stands for a card whose value this seat has not seen."""
    commodities: Mapping[Good, PileView]
    decks: Decks
    first: int
    active: int
    round: int
    dice: Dice | None
    free_turn: bool
    bribed: bool
    landing: Landing
    attempt: Attempt | None
    turn: int
    steps: tuple[core.Step[State], ...]
    result: Over | None
