"""The controls for whatever has been tapped."""

from htpy import Node

from cloakdice.drawing import controls
from cloakdice.drawing.sandbox import Panel, Tap
from cloakdice.games.crows.components import Kind
from cloakdice.games.crows.drawing.sandbox import boards, buttons, panels, pieces, squares
from cloakdice.games.crows.drawing.sandbox.edits import Change
from cloakdice.games.crows.drawing.sandbox.pieces import Piece, Sort
from cloakdice.games.crows.position.records import Position
from cloakdice.games.crows.rules import names
from cloakdice.games.crows.state import State


def inspect(position: Position, state: State, tap: Tap) -> Panel | None:
    for figure in state.figures:
        if tap.spot == names.board(figure.number) or (figure.health and tap.piece == names.figure(figure.number)):
            return Panel(boards.title(figure), boards.editor(position, state, figure), figure.seat)
    if piece := pieces.find(state, tap.piece):
        remove = squares.remover(controls.perform(Change.REMOVE, piece.name))
        return Panel(f"{piece.title} on {piece.square}", controls.row(_settings(state, piece), remove))
    if tap.spot in state.mission.streets.terrain:
        return Panel(f"Square {tap.spot}", squares.editor(state, tap.spot))
    if tap.spot == names.EVENT:
        return Panel("The Event", panels.event(position, state))
    if tap.piece == names.INITIATIVE_BLADE or tap.spot == names.STAGES:
        return panels.turn(position, state)
    for seat, side in enumerate(state.sides):
        if tap.spot == names.tower(seat):
            return Panel(f"Tower of the {side.faction}", panels.tower(state, seat), seat)
        if tap.spot in (names.side(seat), names.stock(seat)):
            return panels.faction(position, state, seat)
    return None


def _settings(state: State, piece: Piece) -> Node:
    match piece.sort:
        case Sort.OBJECTIVE:
            return squares.objective(state, piece.square)
        case Sort.DOTTORE:
            return squares.dottore(state, piece.number)
        case Sort.ENEMY if piece.enemy and piece.enemy.kind is Kind.TRAITOR:
            return squares.traitor(state)
        case Sort.AUTOMATON:
            planted = state.planted[piece.number]
            path = f"planted.{piece.number}.card"
            names_on_offer = sorted([planted.card, *state.sides[planted.seat].stock.shuffled])
            faces = [
                boards.automaton_card(state, name, controls.set_to(path, name), name == planted.card)
                for name in names_on_offer
            ]
            return buttons.cards("Its card", *faces)
    return None
