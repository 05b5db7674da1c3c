"""What happened, as data. The kinds are shared by all games, so that one table can show them and goals can test them.

A piece or a place is named by text that the game chooses and that its drawing uses too. A seat is its number.
"""

from dataclasses import dataclass

from cloakdice.core.chance import Dice
from cloakdice.core.choice import Faces


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    seen_by: tuple[int, ...] | None = None
    """The seats that learn it; None means everyone."""

    def visible_to(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


@dataclass(frozen=True, slots=True)
class Moved(Fact):
    """A piece or a card went through these places, from the first to the last. A path of one place puts it there."""

    piece: str
    path: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Rolled(Fact):
    dice: Dice
    faces: Faces
    seat: int | None
    """Who rolled, or None if the game itself did."""
    place: str | None
    """Where the roll decides something."""


@dataclass(frozen=True, slots=True)
class Revealed(Fact):
    """Cards were turned face up together, each at its place."""

    cards: tuple[str, ...]
    places: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Paid(Fact):
    """None stands for the bank."""

    payer: int | None
    payee: int | None
    amount: int


@dataclass(frozen=True, slots=True)
class Scored(Fact):
    """A negative number is a loss."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Damaged(Fact):
    """A negative amount heals."""

    piece: str
    amount: int


@dataclass(frozen=True, slots=True)
class Blasted(Fact):
    places: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Removed(Fact):
    piece: str
    place: str
