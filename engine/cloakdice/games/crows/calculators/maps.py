"""Calculators that are laid out on a map: blasts, the Enemy Phase and each Mission's set-up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from random import Random
from typing import Annotated, Any, NamedTuple

from cloakdice.core.calculator import Calculator
from cloakdice.core.chance import Chance
from cloakdice.core.clone import clone
from cloakdice.core.errors import BadInput, quote
from cloakdice.core.log import SILENT, Event, Log
from cloakdice.core.pending import Decision
from cloakdice.core.schema import Range, Size
from cloakdice.formats.typed import reading
from cloakdice.games.crows.components import FULL_HEALTH, Automaton, Kind, Name
from cloakdice.games.crows.mission import MapText, Mission, Squares
from cloakdice.games.crows.options import MissionNumber, Rules
from cloakdice.games.crows.rules import blasts, dice, setup, squads, turn
from cloakdice.games.crows.state import Phase, State
from cloakdice.games.crows.streets import Direction, Faction, Square, coordinates, square_at
from cloakdice.search.playing import play_on

YARD = 5
"""The blast painter's map is this many squares each way."""
YARD_SQUARES = [square_at(x, y) for y in range(YARD) for x in range(YARD)]


@dataclass(frozen=True)
class Detonation:
    card: Name | None = None
    """Left out, it is the box's first Automaton."""
    at: Square = "c3"
    walls: Annotated[tuple[str, ...], Size(0, 2 * YARD * YARD)] = ()
    """Each names the two squares that it parts, as `c3|d3`."""
    gas: bool | None = None
    """Overrides the card's colour."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "at", reading.one_of(self.at, YARD_SQUARES, "at", "square"))
        self.yard()

    def yard(self) -> Mission:
        """Open streets, with the Crows' Tower amid c2, d2, c3 and d3."""
        grid = [[" "] * (2 * YARD - 1) for _ in range(2 * YARD - 1)]
        for x, y in map(coordinates, YARD_SQUARES):
            grid[2 * y][2 * x] = "."
        grid[3][5] = "C"
        for wall in self.walls:
            column, line = _place_of_wall(wall)
            grid[line][column] = "|"
        return Mission("Yard", "\n".join(map("".join, grid)))

    def automaton(self, rules: Rules) -> Automaton:
        cards = rules.box.automaton
        card = cards[reading.one_of(self.card or rules.box.automatons[0].name, cards, "card", "Automaton")]
        return card if self.gas is None else replace(card, gas=self.gas)


def _place_of_wall(wall: str) -> tuple[int, int]:
    """Its column and line in the text of a map."""
    first, _, second = wall.partition("|")
    x1, y1 = coordinates(reading.one_of(first, YARD_SQUARES, "walls", "square"))
    x2, y2 = coordinates(reading.one_of(second, YARD_SQUARES, "walls", "square"))
    if abs(x1 - x2) + abs(y1 - y2) != 1:
        raise BadInput("walls", f"{quote(wall)} does not name two squares that touch")
    return x1 + x2, y1 + y2


@dataclass(frozen=True)
class Wreckage:
    hit: tuple[Square, ...]
    sheltered: tuple[Square, ...]
    """Under the diagram, but behind a wall."""
    tower_hit: bool
    character_damage: dict[int, Fraction]
    tower_damage: dict[int, Fraction]


def blast(detonation: Detonation, rules: Rules) -> Wreckage:
    card = detonation.automaton(rules)
    state = setup.lay_out(rules.options, rules.box, detonation.yard())
    squares = blasts.diagram_squares(rules.box, state.mission.streets, card, detonation.at)
    area = blasts.blast_area(state, card, detonation.at)
    tower_hit = bool(blasts.towers_hit(state, card, area))
    die = rules.box.enemy_die
    return Wreckage(
        tuple(sorted(area)),
        tuple(sorted(square for square in squares if square not in area)),
        tower_hit,
        dict(sorted(dice.enemy_odds(die, card.dice, card.hits).items())),
        dict(sorted(dice.enemy_odds(die, card.tower_dice, card.tower_hits).items())) if tower_hit else {},
    )


class Brush(StrEnum):
    """What a click on the stepper's map adds. Each names a list in its input."""

    CROSSBOWMAN = "crossbowmen"
    SEEKER = "seekers"
    INCOGNITO = "incognito"
    EXPOSED = "exposed"
    RED_BASE = "red_bases"
    BODY = "bodies"
    ERASE = "erase"


PIECE_BRUSHES = [brush for brush in Brush if brush is not Brush.ERASE]
Pair = Annotated[tuple[Square, ...], Size(0, 2)]


@dataclass(frozen=True)
class Patrol:
    map: MapText = ". . RH. . .\n\n. . . . .|.\n    -\n. . . . . R"
    entrances: Annotated[tuple[Square, ...], Size(0, 4)] = ("a1", "f1", "e3", "a3")
    crossbowmen: Squares = ()
    seekers: Squares = ()
    incognito: Pair = ()
    """Assassins."""
    exposed: Pair = ()
    """Crows."""
    red_bases: Squares = ()
    bodies: Squares = ()
    direction: Direction = Direction.EAST
    alert: bool = False
    seed: Annotated[int, Range(0, 10**6)] = 0
    """Fixes the card drawn and the dice."""
    shown: Annotated[int, Range(0, 999)] = 0
    """How many lines have been played out."""
    brush: Brush = Brush.CROSSBOWMAN

    def __post_init__(self) -> None:
        known = self.mission().streets.terrain
        for brush in PIECE_BRUSHES:
            squares = tuple(reading.one_of(square, known, brush.value, "square") for square in getattr(self, brush))
            object.__setattr__(self, brush.value, squares)

    def mission(self) -> Mission:
        return Mission("Sketch", self.map, self.entrances, self.crossbowmen, self.seekers)


def sketch(patrol: Patrol, rules: Rules) -> State:
    state = setup.lay_out(rules.options, rules.box, patrol.mission())
    setup.take_sides(state, Faction.ASSASSINS)
    state.revealed = True
    state.turn = 1
    state.phase = Phase.REINFORCEMENT
    state.alert = patrol.alert
    state.direction = patrol.direction
    state.red_bases = list(patrol.red_bases)
    _stand(state, 0, patrol.incognito, exposed=False)
    _stand(state, 1, patrol.exposed, exposed=True)
    for square in patrol.bodies:
        state.bodies[square] = patrol.bodies.count(square)
        squads.displace_bodies(state, square, SILENT)
    return state


def _stand(state: State, seat: int, squares: Sequence[Square], exposed: bool) -> None:
    for figure, square in zip(state.boards(seat), squares, strict=False):
        figure.character = state.sides[seat].bench.pop(0)
        figure.health = FULL_HEALTH
        figure.square = square
        figure.exposed = exposed


class Frame(NamedTuple):
    line: Event
    after: State


def play_out(patrol: Patrol, rules: Rules) -> list[Frame]:
    """Each line of the phase with the table after it. Where the Initiative would choose, the first option is taken."""
    state = sketch(patrol, rules)
    state.push(*turn.ENEMY_STEPS)
    rng = Random(patrol.seed)
    log = Log()
    frames: list[Frame] = []

    def answer(state: State, pending: Decision | Chance) -> Any:
        return pending.sample(rng) if isinstance(pending, Chance) else pending.choices[0]

    def has_a_new_line(state: State) -> bool:
        return len(log.events) > len(frames)

    while True:
        play_on(state, answer, until=has_a_new_line, log=log)
        if not has_a_new_line(state):
            return frames
        frames += [Frame(line, clone(state)) for line in log.events[len(frames) :]]


@dataclass(frozen=True)
class Chronicle:
    lines: tuple[Event, ...]
    enemies: dict[Square, Sequence[Kind]]
    """Where they stand when the phase is over."""
    alert: bool


def enemy_phase(patrol: Patrol, rules: Rules) -> Chronicle:
    frames = play_out(patrol, rules)
    end = frames[-1].after
    placed: dict[Square, Sequence[Kind]] = {square: squads.kinds(end.enemies[square]) for square in sorted(end.enemies)}
    return Chronicle(tuple(frame.line for frame in frames), placed, end.alert)


@dataclass(frozen=True)
class Briefing:
    mission: MissionNumber = 1


def mission(briefing: Briefing, rules: Rules) -> Mission:
    return rules.box.missions[briefing.mission - 1]


BLAST = Calculator("blast", Detonation, blast)
ENEMY_PHASE = Calculator("enemy-phase", Patrol, enemy_phase)
MISSION = Calculator("mission", Briefing, mission)
