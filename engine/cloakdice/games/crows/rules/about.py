"""What a decision is about, for drawing, bots and the coach. All of it is public."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core.schema import Range, Size
from cloakdice.games.crows.components import Hits, WeaponAbility
from cloakdice.games.crows.state import Board, seat_of
from cloakdice.games.crows.streets import Square


class Occasion(StrEnum):
    STEP = "step"
    REACTION = "reaction"
    INTERLUDE = "interlude"
    """Between the Enemy steps."""


@dataclass(frozen=True, slots=True)
class Acting:
    board: int
    occasion: Occasion


@dataclass(frozen=True, slots=True)
class Replacing:
    board: int


@dataclass(frozen=True, slots=True)
class Placing:
    board: int


@dataclass(frozen=True, slots=True)
class Arming:
    weapon: str


@dataclass(frozen=True, slots=True)
class EventDrawn:
    """Nobody holds it yet."""


@dataclass(frozen=True, slots=True)
class Helping:
    """This board hands cards to its Ally, or joins its attack."""

    board: int


@dataclass(frozen=True, slots=True)
class Hunted:
    board: int


@dataclass(frozen=True, slots=True)
class HitsOn:
    """Hits that have been rolled, and not yet taken by these boards."""

    hits: int
    targets: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DiceFacing:
    """The Enemy dice that each board has been given so far."""

    shares: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Crowding:
    """More Enemies are drawn to a red base than it has room for."""

    square: Square


@dataclass(frozen=True, slots=True)
class Shot:
    dice: int


@dataclass(frozen=True, slots=True)
class Pool:
    """The dice of one attack."""

    attackers: Annotated[tuple[Board, ...], Size(1, 2)]
    square: Square
    count: Annotated[int, Range(0, 20)]
    bonus: Hits
    melee_dice: Annotated[int, Range(0, 20)]
    """How many of them come from melee weapons that are not blades. Only these can draw a blow back."""
    loud: tuple[Board, ...]
    ability: WeaponAbility = WeaponAbility.NONE
    """That of the first attacker's weapon."""

    @property
    def melee(self) -> bool:
        return self.melee_dice > 0

    @property
    def parries(self) -> bool:
        return self.ability is WeaponAbility.PARRY

    @property
    def seat(self) -> int:
        return seat_of(self.attackers[0])
