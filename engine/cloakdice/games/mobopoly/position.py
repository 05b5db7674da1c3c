"""A position, as a scenario or the sandbox holds it: the start of a turn, or a rest within one before any attempt."""

from dataclasses import dataclass
from typing import Annotated

from cloakdice.core.schema import Label, Range
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import RED_PRICES, Money
from cloakdice.games.mobopoly.state import Cash, Count, Face

USUAL_ROUND = 5
District = Annotated[int, Range(1, DISTRICTS)]
Seat = Annotated[int, Range(0, DISTRICTS - 1)]


@dataclass(frozen=True)
class Family:
    cash: Money = 0
    home: District | None = None
    boss: str | None = None
    """In his Penthouse, if left out."""
    thugs: tuple[str, ...] | None = None
    """On the starting spaces, if left out."""
    holds: tuple[str, ...] = ()
    """More Thugs, who arrived before anyone else."""
    cards: tuple[str, ...] = ()
    out: bool = False
    """It has left the game, and has no pieces."""
    fallen: Annotated[Count, Label("Dead Thugs")] = 0
    broken_promises: Count = 0


@dataclass(frozen=True)
class Occupant:
    seat: Seat
    boss: bool = False


@dataclass(frozen=True)
class Queue:
    """Everyone in one business: its holder, and then the others in the order in which they came."""

    business: str
    occupants: tuple[Occupant, ...]


@dataclass(frozen=True)
class Peace:
    """A promise that has not yet run out."""

    by: Seat
    to: Seat
    turns: Annotated[int, Range(1, 2)] = 1


@dataclass(frozen=True)
class TurnSoFar:
    """What has happened since the roll."""

    moves: Annotated[Count, Label("Moves left")] = 0
    has_moved: bool = False
    moves_bought: Count = 0
    reds_bought: Annotated[int, Range(0, len(RED_PRICES)), Label("Red cards bought")] = 0
    sites_bought: tuple[str, ...] = ()
    paid_off: bool = False
    offers: Count = 0
    refusals: Count = 0
    lenders: tuple[Seat, ...] = ()
    edge: Annotated[Count, Label("Card bonus")] = 0
    crackdown: bool = False
    owes: Annotated[Cash, Label("Unpaid bill")] = 0
    """A bill from the bank, which is settled before anything else."""


@dataclass(frozen=True)
class Position:
    families: tuple[Family, ...]
    cut: tuple[District, ...] = ()
    round: Annotated[int, Range(1, 300)] = USUAL_ROUND
    active: Seat = 0
    first: Seat = 0
    """The seat that starts each round."""
    dice: tuple[Face, Face] | None = None
    """A roll that has been made and whose card is done with."""
    roll_off: bool = False
    so_far: TurnSoFar | None = None
    """For a turn that is under way. It takes the place of `dice`."""
    queues: tuple[Queue, ...] = ()
    """In a business that is not listed, the pieces came in the order in which the families give them."""
    promises: tuple[Peace, ...] = ()
    time_up: bool = False
