"""A moment in a game, as a scenario or a calculator describes it. The first two boards are seat 0's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from cloakdice.core import reading
from cloakdice.core.codec import Range, Size
from cloakdice.core.errors import BadInput
from cloakdice.core.state import Step
from cloakdice.games.crows.components import (
    CUBES,
    FULL_HEALTH,
    TOWER_HEALTH,
    TURNS,
    Box,
    Feat,
    Kind,
    Mission,
)
from cloakdice.games.crows.options import Options
from cloakdice.games.crows.rules import setup, squads, turn
from cloakdice.games.crows.rules.acting import Aftermath, Pause
from cloakdice.games.crows.rules.events import DrawEvent
from cloakdice.games.crows.state import ENEMY_PHASE, Figure, Phase, Planted, State
from cloakdice.games.crows.streets import Direction, Square

Seat = Annotated[int, Range(0, 1)]


@dataclass(frozen=True)
class Board:
    """Without a character, the board is empty."""

    character: str = ""
    square: Square = ""
    atop: Seat | None = None
    health: Annotated[int, Range(1, FULL_HEALTH)] = FULL_HEALTH
    cubes: Annotated[int, Range(0, CUBES)] = CUBES
    saved: bool = False
    exposed: bool = False
    hidden: bool = False
    weapons: tuple[str, ...] = ()
    inventory: tuple[str, ...] = ()
    automaton: str = ""
    chest: bool = False
    escorting: bool = False
    due: bool = False


@dataclass(frozen=True)
class Standing:
    tower: Annotated[int, Range(1, TOWER_HEALTH)] = TOWER_HEALTH
    lost: Annotated[int, Range(0, 3)] = 0
    objective_xp: tuple[int, ...] = ()
    secrets: tuple[str, ...] = ()
    feats: Mapping[Feat, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Placed:
    seat: Seat
    square: Square
    card: str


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


def arrange(options: Options, box: Box, position: Position) -> State:
    state = setup.lay_out(options, box, position.mission or box.missions[options.mission - 1])
    if position.phase is Phase.SETUP:
        raise BadInput("position.phase", "to start from the set-up, leave the position out")
    state.revealed, state.phase, state.turn = True, position.phase, position.turn
    state.initiative, state.alert, state.direction = position.initiative, position.alert, position.direction
    for figure, board in zip(state.figures, position.boards, strict=False):
        _fill_board(state, figure, board)
    for side, rival, standing in zip(state.sides, state.sides[::-1], position.sides, strict=False):
        side.tower, side.objective_xp = standing.tower, list(standing.objective_xp)
        side.lost, side.bench = side.bench[: standing.lost], side.bench[standing.lost :]
        side.secrets = [_deal(state.secret_deck, name, box.secret_objective) for name in standing.secrets]
        side.feats |= standing.feats
        rival.feats |= {Feat.TOWER_CUBES: TOWER_HEALTH - side.tower, Feat.ELIMINATIONS: len(side.lost)}
    for placed in position.planted:
        card = _deal(state.sides[placed.seat].stock.shuffled, placed.card, box.automaton)
        state.planted.append(Planted(placed.seat, _square(state, placed.square), card))
    for square in position.bodies:
        state.bodies[_square(state, square)] = position.bodies.count(square)
    state.red_bases = [_square(state, square) for square in position.red_bases]
    state.traitor_cubes = min(state.traitor_cubes, position.traitor_cubes or state.traitor_cubes)
    while position.reserve is not None and squads.kinds(state.reserve).count(Kind.CROSSBOWMAN) > position.reserve:
        squads.from_reserve(state, Kind.CROSSBOWMAN)
    state.push(*_rest_of_turn(position), turn.EndTurn())
    return state


def _square(state: State, square: str) -> Square:
    return reading.one_of(square, state.mission.streets.terrain, "position", "square")


def _deal(deck: list[str], name: str, known: Mapping[str, object]) -> str:
    card = reading.one_of(name, known, "position", "card")
    if card in deck:
        deck.remove(card)
    return card


def _fill_board(state: State, figure: Figure, board: Board) -> None:
    box, side = state.box, state.sides[figure.seat]
    for name in board.weapons:
        weapon = box.weapon[_deal([], name, box.weapon)]
        figure.weapons[weapon.slot] = weapon.name
    figure.inventory = [
        _deal(state.treasures if name in state.treasures else state.equipment, name, box.gear)
        for name in board.inventory
    ]
    figure.due = board.due
    if not board.character:
        return
    if bool(board.square) == (board.atop is not None):
        raise BadInput("position.boards", f"{board.character} needs either a square or a Tower to stand on")
    figure.character = _deal(side.bench, board.character, box.ability)
    figure.square, figure.atop = board.square and _square(state, board.square), board.atop
    figure.health, figure.saved, figure.chest = board.health, int(board.saved), board.chest
    figure.cubes = 0 if state.phase in ENEMY_PHASE else board.cubes
    figure.exposed, figure.hidden = board.exposed, board.hidden
    figure.automaton = board.automaton and _deal(side.stock.shuffled, board.automaton, box.automaton)
    for dottore in state.dottori:
        if board.escorting and dottore.square == figure.square:
            dottore.escort, dottore.met = figure.number, True


def _rest_of_turn(position: Position) -> list[Step[State]]:
    """The Initiative's first board is its first Character."""
    if position.phase is Phase.EVENT:
        return [DrawEvent(), Aftermath(), turn.Lead(), turn.EnemyPhase()]
    if position.choose_lead:
        return [turn.Lead(), turn.EnemyPhase()]
    if position.phase in ENEMY_PHASE:
        return list(turn.ENEMY_STEPS[turn.ENEMY_STEPS.index(Pause(position.phase)) :])
    steps = [turn.BeginStep(phase, boards) for phase, boards in turn.steps_in_order(2 * position.initiative).items()]
    return [*steps[[step.phase for step in steps].index(position.phase) :], turn.EnemyPhase()]
