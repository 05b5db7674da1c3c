"""The table. Seat 0 has boards 0 and 1, and seat 1 has boards 2 and 3."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cloakdice.core import state as core
from cloakdice.core.pile import Pile
from cloakdice.games.crows.components import (
    TOWER_HEALTH,
    Ability,
    Box,
    Effect,
    Feat,
    Kind,
    Mission,
    Objective,
    Slot,
)
from cloakdice.games.crows.options import Options
from cloakdice.games.crows.streets import Direction, Faction, Square

FACE_DOWN = "?"
"""In a view, a card that the seat cannot see is this, followed by what its back shows."""
NOWHERE: Square = ""
SEATS = (0, 1)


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
    number: int


Squad = tuple[Enemy, ...]


class Planted(NamedTuple):
    seat: int
    square: Square
    card: str


class Roll(NamedTuple):
    """Dice as they lie on the table."""

    die: str
    outcome: str


@dataclass(slots=True)
class Figure:
    """A Character board and its miniature. The gear stays with the board when its Character is eliminated."""

    number: int
    seat: int
    character: str = ""
    health: int = 0
    """Above zero exactly while the miniature is in play."""
    square: Square = NOWHERE
    atop: int | None = None
    """The seat whose Tower it stands on. The top is not a square."""
    hidden: bool = False
    exposed: bool = False
    cubes: int = 0
    saved: int = 0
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
    tower: int = TOWER_HEALTH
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
    feats: dict[Feat, int] = field(default_factory=dict)
    objective_xp: list[int] = field(default_factory=list)
    mission_xp: int = 0
    """From Dottore brought home and the Traitor's cubes."""
    effect: Effect = Effect.NOTHING
    """Its half of this turn's Event."""
    leader: Square = NOWHERE

    def record(self, feat: Feat, count: int = 1) -> None:
        self.feats[feat] = self.feats.get(feat, 0) + count


@dataclass(slots=True)
class Dottore:
    square: Square
    escort: int | None = None
    met: bool = False
    relayed: bool = False
    """He has passed between Allies on this square."""


@dataclass(kw_only=True, slots=True)
class State(core.State):
    options: Options
    box: Box
    mission: Mission
    sides: list[Side]
    figures: list[Figure]
    phase: Phase = Phase.SETUP
    revealed: bool = False
    """The Character cards are face up."""
    initiative: int = 0
    active: tuple[int, ...] = ()
    """The boards whose step it is. Any other may spend only a saved cube."""
    alert: bool = False
    event: str = ""
    direction: Direction | None = None
    roll: Roll | None = None
    enemies: dict[Square, Squad] = field(default_factory=dict)
    """Only squares that hold some."""
    reserve: list[Enemy] = field(default_factory=list)
    traitor_cubes: int = 0
    bodies: dict[Square, int] = field(default_factory=dict)
    red_bases: list[Square] = field(default_factory=list)
    """Loose ones. An exposed Character stands on its own."""
    chests: list[Square] = field(default_factory=list)
    objectives: dict[Square, Objective] = field(default_factory=dict)
    planted: list[Planted] = field(default_factory=list)
    dottori: list[Dottore] = field(default_factory=list)
    shaken: list[int] = field(default_factory=list)
    """Boards that the other faction has just attacked, and that may react once it is resolved."""
    arrivals: dict[Square, Squad] = field(default_factory=dict)
    """Enemies that have come onto a square in this step, and have yet to look around."""
    incoming: dict[Square, int] = field(default_factory=dict)
    """Enemy dice aimed at each square in this step."""
    equipment: list[str] = field(default_factory=list)
    treasures: list[str] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    secret_deck: list[str] = field(default_factory=list)
    events: list[str] = field(default_factory=list)
    reinforcements: list[str] = field(default_factory=list)

    def boards(self, seat: int) -> list[Figure]:
        return self.figures[2 * seat : 2 * seat + 2]

    def ally(self, figure: Figure) -> Figure:
        return self.figures[figure.number ^ 1]

    def ability(self, figure: Figure) -> Ability:
        return self.box.ability.get(figure.character, Ability.NONE)

    def foot(self, seat: int) -> tuple[Square, ...]:
        """The squares at the foot of a seat's Tower."""
        return self.mission.streets.feet.get(self.sides[seat].faction, ())

    def opponents(self, figure: Figure, square: Square) -> list[Figure]:
        """Those standing in the open on a square."""
        return [other for other in self.boards(1 - figure.seat) if other.square == square and not other.hidden]

    def escorted(self, figure: Figure) -> Dottore | None:
        for dottore in self.dottori:
            if dottore.escort == figure.number:
                return dottore
        return None


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    table: State
    """A copy of the state, with every card that the seat cannot see turned face down."""
    unseen: dict[str, list[str]]
    """The cards that must be somewhere under each kind of back, sorted."""
