"""What a position holds. The first two boards are seat 0's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from cloakdice.core.schema import Range, Size
from cloakdice.games.crows.components import CUBES, FULL_HEALTH, TOWER_HEALTH, TURNS, Effect, Feat
from cloakdice.games.crows.mission import Mission, Objective, Squares
from cloakdice.games.crows.state import Board as BoardNumber
from cloakdice.games.crows.state import Count, Phase, Seat
from cloakdice.games.crows.streets import Direction, Faction, Square

MOST_CUBES = 40
"""Cards can add to a Character's cubes."""


@dataclass(frozen=True)
class Board:
    """Without a character, the board is empty."""

    character: str = ""
    square: Square = ""
    atop: Seat | None = None
    health: Annotated[int, Range(1, FULL_HEALTH)] = FULL_HEALTH
    cubes: Annotated[int, Range(0, MOST_CUBES)] = CUBES
    saved: bool = False
    exposed: bool = False
    hidden: bool = False
    weapons: tuple[str, ...] = ()
    inventory: tuple[str, ...] = ()
    automaton: str = ""
    chest: bool = False
    escorting: bool = False
    due: bool = False
    dashed: bool = False
    stepped_out: bool = False
    resting: bool = False


@dataclass(frozen=True)
class Standing:
    tower: Annotated[int, Range(1, TOWER_HEALTH)] = TOWER_HEALTH
    lost: Annotated[int, Range(0, 3)] = 0
    """How many Characters have been eliminated, besides those named in `eliminated`."""
    objective_xp: tuple[Count, ...] = ()
    secrets: tuple[str, ...] = ()
    feats: Mapping[Feat, Count] = field(default_factory=dict)
    eliminated: tuple[str, ...] = ()
    mission_xp: Count = 0
    effect: Effect = Effect.NOTHING
    leader: Square = ""
    """Left out, the Leader is where the Mission starts him, or off the map."""
    spent: tuple[str, ...] = ()
    """Automatons that are out of the game."""
    buried: tuple[str, ...] = ()
    """Automatons that have been put under the deck, the earliest first."""


@dataclass(frozen=True)
class Placed:
    seat: Seat
    square: Square
    card: str


@dataclass(frozen=True)
class PlacedDottore:
    square: Square
    escort: BoardNumber | None = None
    met: bool = False
    relayed: bool = False


@dataclass(frozen=True)
class Pieces:
    """What stands on the map now. A list names a square once for every piece on it."""

    crossbowmen: Squares = ()
    seekers: Squares = ()
    traitor: Squares = ()
    chests: Squares = ()
    objectives: Annotated[tuple[Objective, ...], Size(0, 12)] = ()
    dottori: Annotated[tuple[PlacedDottore, ...], Size(0, 4)] = ()


@dataclass(frozen=True)
class Position:
    mission: Mission | None = None
    """A map of its own, in place of the Mission that the options name."""
    phase: Phase = Phase.FIRST
    choose_lead: bool = False
    """In the first step, the Initiative has yet to say who plays it."""
    turn: Annotated[int, Range(1, TURNS)] = 1
    initiative: Seat = 0
    alert: bool = False
    direction: Direction | None = None
    boards: Annotated[tuple[Board, ...], Size(0, 4)] = ()
    sides: Annotated[tuple[Standing, ...], Size(0, 2)] = ()
    planted: tuple[Placed, ...] = ()
    bodies: tuple[Square, ...] = ()
    red_bases: tuple[Square, ...] = ()
    traitor_cubes: Annotated[int, Range(1, 8)] | None = None
    reserve: Annotated[int, Range(0, 99)] | None = None
    """How many Crossbowmen the Reserve is cut down to."""
    faction: Faction | None = None
    """Seat 0's. Left out, it follows the options."""
    pieces: Pieces | None = None
    """Left out, they stand where the Mission starts them."""
    event: str = ""
    """This turn's card. In the Event Phase, the Initiative has yet to keep it or give it away."""
    past_events: tuple[str, ...] = ()
    past_reinforcements: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    second_leads: bool = False
    """The Initiative's second board plays the first step of this turn."""
    acting: BoardNumber | None = None
    """The board whose action is awaited. Left out, the step is only beginning."""
    done: Annotated[tuple[BoardNumber, ...], Size(0, 4)] = ()
    """The boards that have ended this step, or that have let this pause of the Enemy Phase go by."""
    reacting: Annotated[tuple[BoardNumber, ...], Size(0, 8)] = ()
    """The boards that have just survived an attack, in the order in which they may react."""
