"""The table. The only secrets are the values of the commodity cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from cloakdice.core import state as core_state
from cloakdice.core import view as core_view
from cloakdice.core.pile import Pile, PileView
from cloakdice.core.schema import Range
from cloakdice.games.assassin.components import NOTE, Box, Good, Grade
from cloakdice.games.assassin.options import Options

Count = Annotated[int, Range(0, 10**7)]


class Phase(StrEnum):
    """What a view's `about` holds, at the two points of a turn at which the player is free to choose."""

    BEFORE_ROLL = "before the roll"
    LANDED = "landed"


class Held(NamedTuple):
    """A commodity card in a hand. One that was sold before and has come round again is known to everyone."""

    value: int
    seen_by: tuple[int, ...] | None


@dataclass(slots=True)
class Player:
    cash: Annotated[int, Range(0, 10**11, NOTE)]
    bonus_ready: bool
    character: int | None = None
    square: int = 0
    laps: Count = 0
    alive: bool = True
    outlived: Count = field(default=0, compare=False)
    """Set on elimination: how many players were already out.

    Earlier saves lack it, and must still equal their replay, so comparisons leave it out.
    """


@dataclass(slots=True)
class Landing:
    """What the player has done since the marker stopped."""

    bought: Good | None = None
    sold: Good | None = None
    cards: Count = 0
    """How many were bought, or how many with a value were sold."""
    worthless: Count = 0
    attempts: Count = 0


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
    """One with an outcome is over. It stays until the next purchase or roll, and a scenario is judged by it."""

    attacker: int
    victim: int
    bonus: bool
    guard: Guard = Guard.NONE
    grade: Grade | None = None
    dossier: str | None = None
    location: str | None = None
    weapon_card: str | None = None
    outcome: Outcome | None = None

    def cards_out(self) -> list[str]:
        """The cards that it keeps from their piles."""
        if self.outcome is not None:
            return []
        return [card for card in (self.dossier, self.location, self.weapon_card) if card is not None]


@dataclass(slots=True)
class Decks:
    """The piles that an attempt draws from. Their cards are always shown, so they hide nothing but the shuffle."""

    dossiers: dict[Grade, Pile]
    locations: Pile
    weapon_cards: Pile


@dataclass(kw_only=True, slots=True)
class Table:
    """What everyone can see. The state and every view have these fields, so a secret never belongs here."""

    options: Options
    box: Box
    players: list[Player]
    decks: Decks
    first: int = 0
    active: int = 0
    round: Count = 1
    free_turn: bool = False
    bribed: bool = False
    """The active player has taken a bribe, and may not attack until the dice have passed on."""
    landing: Landing = field(default_factory=Landing)
    attempt: Attempt | None = None

    @property
    def open_attempt(self) -> Attempt:
        assert self.attempt is not None
        return self.attempt

    def survivors(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.alive]

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.survivors() if other != seat]


@dataclass(kw_only=True, slots=True)
class State(Table, core_state.State):
    hands: list[dict[Good, list[Held]]]
    """By seat. A good of which no card is held has no entry."""
    commodities: dict[Good, Pile]

    def put_back(self, pile: Pile, card: str, seen_by: tuple[int, ...] | None = None) -> None:
        pile.bury(card, seen_by)
        if self.options.reshuffle:
            pile.shuffle()


@dataclass(kw_only=True, slots=True)
class View(Table, core_view.View):
    hands: list[Mapping[Good, tuple[int | None, ...]]]
    """None stands for a card whose value this seat has not seen."""
    commodities: Mapping[Good, PileView]

    def own_values(self, seat: int, good: Good) -> list[int]:
        """A holding's values, highest first. Only the holder's view has them all."""
        return sorted((value for value in self.hands[seat][good] if value is not None), reverse=True)
