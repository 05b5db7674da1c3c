"""Changes to a position. Each is made on a state, by the rules' own functions, and the state is then described."""

from collections import Counter
from dataclasses import replace
from enum import StrEnum

from cloakdice.core.errors import BadInput
from cloakdice.core.log import SILENT
from cloakdice.drawing import controls
from cloakdice.drawing.sandbox import Draft
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.arranging import arrange
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.describing import laid_out
from cloakdice.games.mobopoly.drawing.sandbox import taps
from cloakdice.games.mobopoly.drawing.sandbox.opening import USUAL_ROLL
from cloakdice.games.mobopoly.position import Position, TurnSoFar
from cloakdice.games.mobopoly.rules import control
from cloakdice.games.mobopoly.rules.endings import disband
from cloakdice.games.mobopoly.state import Piece, State

RANKS = 2


class Change(StrEnum):
    """Each is followed by the seat, piece, space or card that it is about."""

    ADD_THUG = "add-thug"
    BRING_BOSS = "bring-boss"
    REMOVE = "remove"
    HAND_OVER = "hand-over"
    GIVE_CONTROL = "give-control"
    KNOCK_OUT = "knock-out"
    BRING_BACK = "bring-back"
    DEAL = "deal"
    DISCARD = "discard"
    GIVE_TURN = "give-turn"
    ROLL = "roll"
    UNROLL = "unroll"


def change(kind: Change, *about: object) -> controls.Attributes:
    return controls.perform(kind, " ".join(map(str, about)))


def table_of(draft: Draft[Position]) -> State:
    """The whole city. A piece is numbered by where it stands, so that it keeps its name when others come and go."""
    state = arrange(draft.edition.options, draft.edition.box, draft.position)
    state.cut = ()
    kinds = len(state.box.city.spaces) * DISTRICTS * RANKS
    counted = Counter[int]()
    renumbered = {}
    # The last of several like Thugs is drawn on top, so it takes the number that a lone Thug would have.
    for piece in reversed(state.pieces):
        kind = (piece.at * DISTRICTS + piece.seat) * RANKS + piece.boss
        renumbered[piece] = piece._replace(id=counted[kind] * kinds + kind)
        counted[kind] += 1
    state.pieces = [renumbered[piece] for piece in state.pieces]
    state.holders = {site: renumbered[holder] for site, holder in state.holders.items()}
    state.pieces_made = max(piece.id for piece in state.pieces)
    return state


def _so_far(position: Position) -> TurnSoFar | None:
    return position.so_far if position.dice is None else TurnSoFar(moves=sum(position.dice))


def move(draft: Draft[Position], name: str, spot: str) -> Position | None:
    state = table_of(draft)
    piece = taps.piece_named(state, name)
    held = taps.card_named(state, name)
    space = state.box.city.numbers.get(spot)
    seat = taps.seat_named(state, spot)
    if piece is not None and space is not None and space != piece.at:
        control.carry_piece(state, piece, space, SILENT)
    elif held is not None and (seat is not None or spot == names.RED_DECK):
        state.hands[held.seat].remove(held.card)
        if seat is not None:
            state.hands[seat].append(held.card)
    else:
        return None
    return laid_out(state, _so_far(draft.position))


def perform(draft: Draft[Position], name: str, value: str) -> Position:
    state = table_of(draft)
    so_far = _so_far(draft.position)
    match name, value.split():
        case Change.ROLL, []:
            so_far = so_far or TurnSoFar(moves=USUAL_ROLL)
        case Change.UNROLL, []:
            so_far = None
        case Change.GIVE_TURN, [seat]:
            state.active = _seat(state, seat)
            so_far = _without_lender(so_far, state.active)
        case Change.KNOCK_OUT, [seat]:
            _knock_out(state, _seat(state, seat))
            so_far = so_far and replace(so_far, lenders=())
        case _, about:
            _change_table(state, name, about)
    return laid_out(state, so_far)


def _change_table(state: State, name: str, about: list[str]) -> None:
    city = state.box.city
    match name, about:
        case Change.ADD_THUG, [seat, space]:
            control.add_piece(state, _seat(state, seat), city.find(space, ""))
        case Change.BRING_BOSS, [seat, space] if _seat(state, seat) in state.living():
            control.carry_piece(state, state.boss(int(seat)), city.find(space, ""), SILENT)
        case Change.REMOVE, [thug]:
            control.remove_piece(state, _thug(state, thug), SILENT)
        case Change.HAND_OVER, [thug, seat]:
            control.change_side(state, _thug(state, thug), _seat(state, seat))
        case Change.GIVE_CONTROL, [piece] if _piece(state, piece).at in city.sites:
            holder = _piece(state, piece)
            others = [other for other in control.queue_in(state, holder.at) if other != holder]
            control.line_up(state, [holder, *others])
        case Change.BRING_BACK, [seat] if _seat(state, seat) not in state.living():
            state.players[int(seat)].out = False
            control.add_piece(state, int(seat), state.penthouse(int(seat)), boss=True)
        case Change.DEAL, [seat, card]:
            state.hands[_seat(state, seat)].append(card)
        case Change.DISCARD, [seat, card] if card in state.hands[_seat(state, seat)]:
            state.hands[int(seat)].remove(card)
        case _:
            raise BadInput("", "that change does not fit this position")


def _knock_out(state: State, seat: int) -> None:
    disband(state, seat, SILENT)
    if seat == state.active:
        state.active = state.living()[0]


def _without_lender(so_far: TurnSoFar | None, seat: int) -> TurnSoFar | None:
    if so_far is None:
        return None
    return replace(so_far, lenders=tuple(lender for lender in so_far.lenders if lender != seat))


def _seat(state: State, text: str) -> int:
    if text not in map(str, range(len(state.players))):
        raise BadInput("", "there is no such family")
    return int(text)


def _piece(state: State, name: str) -> Piece:
    piece = taps.piece_named(state, name)
    if piece is None:
        raise BadInput("", "that piece is no longer there")
    return piece


def _thug(state: State, name: str) -> Piece:
    piece = _piece(state, name)
    if piece.boss:
        raise BadInput("", "a Boss leaves only with his family")
    return piece
