"""The few controls for the piece, space or card that was tapped in the editor."""

import htpy as h
from htpy import Node

from cloakdice.drawing import controls
from cloakdice.drawing.parts import count
from cloakdice.drawing.sandbox import Draft, Panel, Tap
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.drawing.sandbox import taps
from cloakdice.games.mobopoly.drawing.sandbox.edits import Change, change, table_of
from cloakdice.games.mobopoly.drawing.sandbox.panels import buttons, family_panel, seat_button, turn_panel
from cloakdice.games.mobopoly.position import Position
from cloakdice.games.mobopoly.rules import control, movement
from cloakdice.games.mobopoly.state import Piece, State


def inspect(draft: Draft[Position], tap: Tap) -> Panel | None:
    state = table_of(draft)
    if tap.piece:
        piece = taps.piece_named(state, tap.piece)
        if piece is not None:
            return _piece_panel(draft, state, piece)
        held = taps.card_named(state, tap.piece)
        return None if held is None else _card_panel(draft, state, held)
    space = taps.space_tapped(state, tap)
    if space is not None:
        return _space_panel(draft, state, space)
    if tap.spot == names.RED_DECK:
        return family_panel(draft, state.active)
    if tap.spot in (names.PLAZA, names.WHITE_DECK):
        return turn_panel(draft)
    seat = taps.seat_named(state, tap.spot)
    return None if seat is None else family_panel(draft, seat)


def _piece_panel(draft: Draft[Position], state: State, piece: Piece) -> Panel:
    city = state.box.city
    name = names.piece(piece)
    alike = [
        other for other in state.pieces if (other.at, other.seat, other.boss) == (piece.at, piece.seat, piece.boss)
    ]
    actions = []
    sides = []
    if piece.boss:
        actions.append(controls.button("Family is out", change(Change.KNOCK_OUT, piece.seat), "small"))
    else:
        actions.append(controls.button("Remove", change(Change.REMOVE, name), "small"))
        sides = [seat_button(draft, seat, change(Change.HAND_OVER, name, seat)) for seat in state.rivals(piece.seat)]
    if not piece.boss and piece.at not in city.streets:
        actions.append(controls.button("One more", change(Change.ADD_THUG, piece.seat, city.ids[piece.at]), "small"))
    if piece.at in city.sites and state.holders[piece.at] not in alike:
        actions.append(controls.button("Was here first", change(Change.GIVE_CONTROL, name), "small"))
    body = [
        controls.row(*actions),
        h.p(".cd-hint")["Tap a space to put him there."],
        sides and buttons("Change his family to", sides),
    ]
    rank = piece.rank if len(alike) == 1 else count(len(alike), "Thug")
    return Panel(f"{draft.names[piece.seat]}'s {rank} at {city.name(piece.at)}", body, piece.seat)


def _card_panel(draft: Draft[Position], state: State, held: taps.HeldCard) -> Panel:
    card = state.box.reds[held.card]
    body = [
        h.p[state.box.text(card)],
        controls.row(controls.button("Put back in the deck", change(Change.DISCARD, *held), "small")),
        h.p(".cd-hint")["Tap a family's crest to hand it over."],
    ]
    return Panel(f"{draft.names[held.seat]}'s {card.name}", body, held.seat)


def _space_panel(draft: Draft[Position], state: State, space: int) -> Panel:
    city = state.box.city
    space_id = city.ids[space]
    body: list[Node] = []
    if space not in movement.blocked(state):
        for label, kind in (("Add a Thug", Change.ADD_THUG), ("Bring a Boss here", Change.BRING_BOSS)):
            seats = [seat_button(draft, seat, change(kind, seat, space_id)) for seat in state.living()]
            body.append(buttons(label, seats))
    inside = control.queue_in(state, space)
    if inside:
        label = "Here now, in order of control" if space in city.sites else "Here now"
        body.append(buttons(label, [_piece_button(draft, piece) for piece in inside]))
    so_far = draft.position.so_far
    if so_far is not None and space in city.sites:
        bought = controls.pressed(space_id in so_far.sites_bought)
        flip = controls.flip("so_far.sites_bought", space_id)
        body.append(controls.row(controls.button("Already bought this turn", {**flip, **bought}, "small")))
    return Panel(city.name(space), body)


def _piece_button(draft: Draft[Position], piece: Piece) -> Node:
    tap = controls.act(Tap(piece=names.piece(piece)))
    return h.button(tap, type="button", data_seat=piece.seat)[f"{draft.names[piece.seat]}'s {piece.rank}"]
