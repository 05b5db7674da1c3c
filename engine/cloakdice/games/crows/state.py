"""The table, and its two forms: the state, and what one seat sees of it.

Seat 0 has boards 0 and 1, and seat 1 has boards 2 and 3.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from cloakdice.core import state as core_state
from cloakdice.core import view as core_view
from cloakdice.core.pending import Over
from cloakdice.core.pile import Pile
from cloakdice.core.schema import Range
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import FULL_HEALTH, TOWER_HEALTH, Ability, Effect, Feat, Kind, Slot
from cloakdice.games.crows.mission import Mission, Objective
from cloakdice.games.crows.options import Options
from cloakdice.games.crows.streets import Direction, Faction, Square

FACE_DOWN = "?"
"""In a view, a card that the seat cannot see is this, followed by what its back shows."""
NOWHERE: Square = ""
SEATS = (0, 1)
BOARDS = (0, 1, 2, 3)

Seat = Annotated[int, Range(0, 1)]
Board = Annotated[int, Range(0, 3)]
Count = Annotated[int, Range(0, 999)]
Pooled = Annotated[int, Range(0, 130)]
"""A number of dice or hits. Twenty Enemies of six dice each can reach one square."""


def rival_of(seat: int) -> int:
    return 1 - seat


def seat_of(board: int) -> int:
    return board // 2


def boards_of(seat: int) -> tuple[int, int]:
    return 2 * seat, 2 * seat + 1


def ally_of(board: int) -> int:
    return board - 1 if board % 2 else board + 1


class Phase(StrEnum):
    SETUP = "setup"
    EVENT = "event"
    FIRST = "first"
    """The Initiative's first Character."""
    SECOND = "second"
    """Both Characters of the other faction."""
    THIRD = "third"
    """The Initiative's second Character."""
    REINFORCEMENT = "reinforcement"
    MOVEMENT = "movement"
    COMBAT = "combat"
    END = "end"


ENEMY_PHASE = frozenset({Phase.REINFORCEMENT, Phase.MOVEMENT, Phase.COMBAT, Phase.END})


class Enemy(NamedTuple):
    kind: Kind
    number: Count


Squad = tuple[Enemy, ...]


class Planted(NamedTuple):
    seat: Seat
    square: Square
    card: str


@dataclass(slots=True)
class Figure:
    """A Character board and its miniature. The gear stays with the board when its Character is eliminated."""

    number: Board
    seat: Seat
    character: str = ""
    health: Annotated[int, Range(0, FULL_HEALTH)] = 0
    """Above zero exactly while the miniature is in play."""
    square: Square = NOWHERE
    atop: Seat | None = None
    """The seat whose Tower it stands on. The top is not a square."""
    hidden: bool = False
    exposed: bool = False
    cubes: Annotated[int, Range(0, 99)] = 0
    saved: Annotated[int, Range(0, 1)] = 0
    weapons: dict[Slot, str] = field(default_factory=dict)
    inventory: list[str] = field(default_factory=list)
    automaton: str = ""
    chest: bool = False
    due: bool = False
    """A replacement arrives on this board this turn."""
    dashed: bool = False
    """A roof runner has had this turn's free move."""
    stepped_out: bool = False
    """It has left a Hiding Spot and spent no cube since."""
    resting: bool = False
    """It keeps its saved cube through the rest of this Enemy Phase."""


@dataclass(slots=True)
class Side:
    faction: Faction
    tower: Annotated[int, Range(0, TOWER_HEALTH)] = TOWER_HEALTH
    bench: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    hand: list[str] = field(default_factory=list)
    """The Equipment on offer in the draft."""
    kept: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    stock: Pile = field(default_factory=Pile)
    blueprints: list[str] = field(default_factory=list)
    """The Automaton cards being chosen between."""
    scrapped: list[str] = field(default_factory=list)
    """Automatons discarded unseen, with the Character that carried them."""
    exploded: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    feats: dict[Feat, Count] = field(default_factory=dict)
    objective_xp: list[Count] = field(default_factory=list)
    mission_xp: Count = 0
    """From Dottore brought home and the Traitor's cubes."""
    effect: Effect = Effect.NOTHING
    """Its half of this turn's Event."""
    leader: Square = NOWHERE

    def record(self, feat: Feat, count: int = 1) -> None:
        self.feats[feat] = self.feats.get(feat, 0) + count


@dataclass(slots=True)
class Dottore:
    square: Square
    escort: Board | None = None
    met: bool = False
    relayed: bool = False
    """He has passed between Allies on this square."""
    number: Count = field(default=0, compare=False)
    """Which miniature he is. They are all alike, so no rule reads it."""


@dataclass(kw_only=True, slots=True)
class Table:
    """What a state and a view both have. Queries of the rules take this, so that bots and drawing can ask them too."""

    options: Options
    box: Box
    mission: Mission
    sides: list[Side]
    figures: list[Figure]
    turn: int = 0
    result: Over | None = None
    phase: Phase = Phase.SETUP
    revealed: bool = False
    """The Character cards are face up."""
    initiative: Seat = 0
    active: tuple[Board, ...] = ()
    """The boards whose step it is. Any other may spend only a saved cube."""
    alert: bool = False
    event: str = ""
    direction: Direction | None = None
    enemies: dict[Square, Squad] = field(default_factory=dict)
    """Only squares that hold some."""
    reserve: list[Enemy] = field(default_factory=list)
    traitor_cubes: Count = 0
    bodies: dict[Square, Annotated[int, Range(1, 99)]] = field(default_factory=dict)
    red_bases: list[Square] = field(default_factory=list)
    """Loose ones. An exposed Character stands on its own."""
    chests: list[Square] = field(default_factory=list)
    objectives: dict[Square, Objective] = field(default_factory=dict)
    planted: list[Planted] = field(default_factory=list)
    dottori: list[Dottore] = field(default_factory=list)
    shaken: list[Board] = field(default_factory=list)
    """Boards that the other faction has just attacked, and that may react once it is resolved."""
    struck_back: Board | None = None
    """An attacker who has survived a blow back, and may react after them."""
    arrivals: dict[Square, Squad] = field(default_factory=dict)
    """Enemies that have come onto a square in this step, and have yet to look around."""
    incoming: dict[Square, Pooled] = field(default_factory=dict)
    """Enemy dice aimed at each square in this step."""
    set_aside: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    events: list[str] = field(default_factory=list)
    reinforcements: list[str] = field(default_factory=list)

    def boards(self, seat: int) -> list[Figure]:
        return self.figures[2:] if seat else self.figures[:2]

    def rival_boards(self, seat: int) -> list[Figure]:
        return self.figures[:2] if seat else self.figures[2:]

    def rival_side(self, seat: int) -> Side:
        return self.sides[1 - seat]

    def ally(self, figure: Figure) -> Figure:
        return self.figures[ally_of(figure.number)]

    def ability(self, figure: Figure) -> Ability:
        return self.box.ability.get(figure.character, Ability.NONE)

    def foot(self, seat: int) -> tuple[Square, ...]:
        """The squares at the foot of a seat's Tower."""
        return self.mission.streets.feet.get(self.sides[seat].faction, ())

    def rival_foot(self, seat: int) -> tuple[Square, ...]:
        return self.foot(1 - seat)

    def opponents(self, figure: Figure, square: Square) -> list[Figure]:
        """Those standing in the open on a square."""
        found = []
        for other in self.rival_boards(figure.seat):
            if other.square == square and not other.hidden:
                found.append(other)
        return found

    def escorted(self, figure: Figure) -> Dottore | None:
        for dottore in self.dottori:
            if dottore.escort == figure.number:
                return dottore
        return None


@dataclass(kw_only=True, slots=True)
class State(Table, core_state.State):
    equipment: list[str] = field(default_factory=list)
    treasures: list[str] = field(default_factory=list)
    """The Chest deck."""
    secret_deck: list[str] = field(default_factory=list)


@dataclass(kw_only=True, slots=True)
class View(Table, core_view.View):
    """On the other faction's boards and in its hands, each face-down card shows only its back."""

    actor: int | None
    """The board whose action is awaited or under way."""
    equipment_left: int
    treasures_left: int
    secrets_left: int
    unseen: dict[str, list[str]]
    """The cards that must be somewhere under each kind of back, sorted."""
