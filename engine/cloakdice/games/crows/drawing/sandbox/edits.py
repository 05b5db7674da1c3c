"""The edits that change more than one field of a position. Each is given the position's state, and may change it."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from cloakdice.core.errors import BadInput
from cloakdice.core.log import SILENT
from cloakdice.formats.typed import reading
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.crows.components import CUBES, Effect
from cloakdice.games.crows.drawing.sandbox import pieces
from cloakdice.games.crows.drawing.sandbox.pieces import Piece, Sort
from cloakdice.games.crows.position import timing
from cloakdice.games.crows.position.checks import impossible
from cloakdice.games.crows.position.describing import with_table
from cloakdice.games.crows.position.records import Position
from cloakdice.games.crows.rules import names, squads
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import ENEMY_PHASE, NOWHERE, SEATS, Figure, Phase, State, boards_of
from cloakdice.games.crows.streets import Direction, Square, with_mark

CHOOSING_THE_LEAD = "lead"
"""The moment between the Event and the first step."""


class Change(StrEnum):
    MOVE = "move"
    REMOVE = "remove"
    ELIMINATE = "eliminate"
    TURN = "turn"
    MOMENT = "moment"
    INITIATIVE = "initiative"
    LEAD = "lead"
    EVENT = "event"
    EVENT_HOLDER = "event-holder"
    TERRAIN = "terrain"
    EDGE = "edge"
    HIDING_SPOT = "hiding-spot"
    ENTRANCE = "entrance"


def move(position: Position, state: State, name: str, spot: str) -> Position | None:
    if name == names.INITIATIVE_BLADE:
        seats = [seat for seat in SEATS if spot in (names.side(seat), *map(names.board, boards_of(seat)))]
        return _give_initiative(position, state, str(seats[0])) if seats else None
    piece = pieces.find(state, name)
    towers = [seat for seat in SEATS if spot == names.tower(seat)]
    if piece is None:
        return None
    if spot in state.mission.streets.terrain:
        _put(state, piece, spot)
    elif towers and piece.sort is Sort.CHARACTER:
        _put_character(state, state.figures[piece.number], NOWHERE, atop=towers[0])
    else:
        return None
    return with_table(position, state)


def _put_character(state: State, figure: Figure, square: Square, atop: int | None = None) -> None:
    figure.hidden = figure.hidden and square == figure.square
    figure.exposed = figure.exposed and atop is None
    figure.square = square
    figure.atop = atop
    if dottore := state.escorted(figure):
        if square:
            dottore.square = square
        else:
            dottore.escort = None


def _put(state: State, piece: Piece, to: Square) -> None:
    origin = piece.square
    match piece.sort:
        case Sort.CHARACTER:
            _put_character(state, state.figures[piece.number], to)
        case Sort.ENEMY if piece.enemy:
            squads.move(state, origin, to, (piece.enemy,), SILENT)
        case Sort.BODY:
            squads.remove_bodies(state, origin, 1, SILENT)
            state.bodies[to] = state.bodies.get(to, 0) + 1
        case Sort.RED_BASE:
            state.red_bases[state.red_bases.index(origin)] = to
        case Sort.CHEST:
            state.chests[state.chests.index(origin)] = to
        case Sort.OBJECTIVE:
            objective = state.objectives.pop(origin)
            if to in state.objectives:
                raise impossible(Rule.OBJECTIVE, "A square holds only one Objective.")
            state.objectives[to] = replace(objective, square=to)
        case Sort.AUTOMATON:
            state.planted[piece.number] = state.planted[piece.number]._replace(square=to)
        case Sort.DOTTORE:
            state.dottori[piece.number].square = to
            state.dottori[piece.number].escort = None
        case Sort.LEADER:
            state.sides[piece.number].leader = to


def _piece(state: State, name: str) -> Piece:
    piece = pieces.find(state, name)
    if piece is None:
        raise BadInput("", "that piece is no longer there")
    return piece


def _move_by_button(position: Position, state: State, value: str) -> Position:
    name, _, spot = value.partition(" ")
    return move(position, state, name, spot) or position


def _remove(position: Position, state: State, name: str) -> Position:
    piece = _piece(state, name)
    match piece.sort:
        case Sort.CHARACTER:
            return _empty_board(position, state, state.figures[piece.number])
        case Sort.ENEMY if piece.enemy:
            squads.take(state, piece.square, (piece.enemy,))
            state.reserve.append(piece.enemy)
        case Sort.BODY:
            squads.remove_bodies(state, piece.square, 1, SILENT)
        case Sort.RED_BASE:
            state.red_bases.remove(piece.square)
        case Sort.CHEST:
            state.chests.remove(piece.square)
        case Sort.OBJECTIVE:
            del state.objectives[piece.square]
        case Sort.AUTOMATON:
            del state.planted[piece.number]
        case Sort.DOTTORE:
            del state.dottori[piece.number]
        case Sort.LEADER if state.mission.leaders:
            raise impossible(Rule.LEADER, "In this Mission both Leaders stay on the map.")
        case Sort.LEADER:
            state.sides[piece.number].leader = NOWHERE
    return with_table(position, state)


def _empty_board(position: Position, state: State, figure: Figure) -> Position:
    if dottore := state.escorted(figure):
        dottore.escort = None
    figure.health = 0
    reacting = tuple(board for board in position.reacting if board != figure.number)
    return with_table(replace(position, reacting=reacting), state)


def _eliminate(position: Position, state: State, name: str) -> Position:
    figure = state.figures[_piece(state, name).number]
    side = state.sides[figure.seat]
    side.lost.append(figure.character)
    if figure.automaton:
        side.scrapped.append(figure.automaton)
    if figure.chest:
        state.chests.append(figure.square or state.foot(figure.atop or 0)[0])
    return _empty_board(position, state, figure)


def _at_the_start_of_its_moment(position: Position) -> Position:
    """Forgets who has acted in it, and whatever cannot have happened by then."""
    position = replace(position, acting=None, done=(), reacting=())
    yet_to_play = timing.boards_yet_to_play(position)
    boards = [replace(board, due=board.due and number in yet_to_play) for number, board in enumerate(position.boards)]
    return replace(
        position,
        boards=tuple(boards),
        past_events=position.past_events[: position.turn - 1],
        past_reinforcements=position.past_reinforcements[: timing.reinforcements_drawn(position)],
    )


def _set_turn(position: Position, state: State, value: str) -> Position:
    turn = read_fields(Position, {"turn": value}).turn
    return _at_the_start_of_its_moment(replace(position, turn=turn))


def _set_moment(position: Position, state: State, value: str) -> Position:
    is_choosing = value == CHOOSING_THE_LEAD
    phase = Phase.FIRST if is_choosing else read_fields(Position, {"phase": value}).phase
    if position.phase in ENEMY_PHASE and phase not in ENEMY_PHASE:
        position = replace(position, boards=tuple(replace(board, cubes=CUBES) for board in position.boards))
    if phase is Phase.EVENT:
        position = _draw_event(position, state, "")
    return _at_the_start_of_its_moment(replace(position, phase=phase, choose_lead=is_choosing))


def _seat(value: str) -> int:
    return read_fields(Position, {"initiative": value}).initiative


def _give_initiative(position: Position, state: State, value: str) -> Position:
    return _at_the_start_of_its_moment(replace(position, initiative=_seat(value)))


def _set_lead(position: Position, state: State, value: str) -> Position:
    return _at_the_start_of_its_moment(replace(position, second_leads=reading.yes_or_no(value, "lead")))


def _draw_event(position: Position, state: State, name: str) -> Position:
    card = state.box.event.get(name)
    return replace(
        position,
        event=name,
        past_events=tuple(past for past in position.past_events if past != name),
        direction=card.direction if card else None,
        sides=tuple(replace(side, effect=Effect.NOTHING) for side in position.sides),
    )


def _hold_event(position: Position, state: State, value: str) -> Position:
    card = state.box.event[reading.one_of(state.event, state.box.event, "event", "Event")]
    holder = _seat(value)
    state.sides[holder].effect = card.you
    state.rival_side(holder).effect = card.opponent
    return with_table(position, state)


def _square(state: State, name: str) -> Square:
    return reading.one_of(name, state.mission.streets.terrain, "square", "square")


def _set_terrain(position: Position, state: State, value: str) -> Position:
    """Ladders and doors depend on the terrain on both sides, so the square loses them."""
    name, _, mark = value.partition(" ")
    square = _square(state, name)
    streets = state.mission.streets
    text = with_mark(state.mission.map, square, square, mark)
    for first, second in streets.ladders | streets.doors:
        if square in (first, second):
            text = with_mark(text, first, second, " ")
    return replace(position, mission=replace(state.mission, map=text))


def _set_edge(position: Position, state: State, value: str) -> Position:
    name, way, mark = value.split(" ", 2)
    square = _square(state, name)
    beyond = _square(state, state.mission.streets.ahead[Direction(way)][square])
    return replace(position, mission=replace(state.mission, map=with_mark(state.mission.map, square, beyond, mark)))


def _flip_hiding_spot(position: Position, state: State, square: Square) -> Position:
    spots = set(state.mission.hiding_spots) ^ {square}
    return replace(position, mission=replace(state.mission, hiding_spots=tuple(sorted(spots))))


def _move_entrance(position: Position, state: State, value: str) -> Position:
    moved, _, square = value.partition(" ")
    entrances = [square if str(index) == moved else at for index, at in enumerate(state.mission.entrances)]
    return replace(position, mission=replace(state.mission, entrances=tuple(entrances)))


_CHANGES: dict[str, Callable[[Position, State, str], Position]] = {
    Change.MOVE: _move_by_button,
    Change.REMOVE: _remove,
    Change.ELIMINATE: _eliminate,
    Change.TURN: _set_turn,
    Change.MOMENT: _set_moment,
    Change.INITIATIVE: _give_initiative,
    Change.LEAD: _set_lead,
    Change.EVENT: _draw_event,
    Change.EVENT_HOLDER: _hold_event,
    Change.TERRAIN: _set_terrain,
    Change.EDGE: _set_edge,
    Change.HIDING_SPOT: _flip_hiding_spot,
    Change.ENTRANCE: _move_entrance,
}


def perform(position: Position, state: State, name: str, value: str) -> Position:
    return _CHANGES[reading.one_of(name, _CHANGES, "change", "change")](position, state, value)
