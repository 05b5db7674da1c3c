"""The card table: the seats round it, and its middle."""

from math import ceil

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.scene import Picture, Scene
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import COLOURS
from cloakdice.games.top_secret.drawing import aftermath, hands, open_seats
from cloakdice.games.top_secret.drawing.cards import card, unless_quiz
from cloakdice.games.top_secret.drawing.seats import place
from cloakdice.games.top_secret.drawing.stand_ins import has_our_agents, has_our_values
from cloakdice.games.top_secret.drawing.words import prompt
from cloakdice.games.top_secret.options import MATCH_TARGET
from cloakdice.games.top_secret.state import View

COLOUR_RULE = "top-secret.colour"
DISCARDS_SHOWN = COLOURS
"""Enough for every seat's mole to be seen leaving."""
MOST_ACROSS = 3
"""An onlooker sees more seats than this in two rows."""


def draw(scene: Scene[View]) -> Picture:
    is_sandbox = bool(scene.open_hands) and scene.you is None
    board = _open_table(scene) if is_sandbox else _round_table(scene)
    is_ours = has_our_values(scene.view.box) or has_our_agents(scene.view.box)
    note = parts.stand_in(parts.cite(COLOUR_RULE, "The mix of cards is ours.")) if is_ours else None
    return Picture(board, prompt(scene), note)


def _open_table(scene: Scene[View]) -> Node:
    """Every seat is played by the reader, so none is nearer than another and none changes its place."""
    seats = range(len(scene.view.players))
    rows = [open_seats.place(scene, seat) for seat in seats]
    return h.div(".ts-table.ts-open", style=f"--seats:{len(seats)}")[rows, _middle(scene)]


def _round_table(scene: Scene[View]) -> Node:
    far_seats = _far_seats(scene)
    rows = 2 if scene.seat is None and len(far_seats) > MOST_ACROSS else 1
    columns = ceil(len(far_seats) / rows)
    return h.div(".ts-table", data_rows=rows, style=f"--columns:{columns}")[
        h.div(".ts-rivals", data_count=len(far_seats))[[place(scene, seat) for seat in far_seats]],
        _middle(scene),
        _near_side(scene),
    ]


def _far_seats(scene: Scene[View]) -> list[int]:
    """Everyone but the one looking, starting on their left."""
    seats = list(range(len(scene.view.players)))
    if scene.seat is None:
        return seats
    return seats[scene.seat + 1 :] + seats[: scene.seat]


def _near_side(scene: Scene[View]) -> Node:
    if scene.seat is None:
        return None
    return h.div(".ts-near")[place(scene, scene.seat), hands.own_hand(scene, scene.seat)]


def _middle(scene: Scene[View]) -> Node:
    view = scene.view
    progress = f"{parts.count(view.cards_left, 'card')} each" if view.cards_left else "No cards left"
    if view.options.match:
        progress = f"Game {view.game_number}, to {MATCH_TARGET} · {progress}"
    counter = hands.offers_counting(scene) and controls.button("Count cards", scene.toggle(hands.COUNTING), "small")
    return h.div(".ts-middle", data_spot=places.MIDDLE)[h.span[progress], _discard_pile(scene), counter]


def _discard_pile(scene: Scene[View]) -> Node:
    """The victims of a bomb show here only once they have left their spots."""
    discard = scene.view.discard
    bombed = sum(len(aftermath.just_bombed(scene, seat)) for seat in range(len(scene.view.players)))
    pile = []
    for index, piece in list(enumerate(places.cards_at(places.DISCARD, discard)))[-DISCARDS_SHOWN:]:
        attributes = {**aftermath.arriving(scene, piece), **unless_quiz(scene)}
        drawn = card(discard[index], attributes, size="mini")
        pile.append(h.span(class_={"ts-afterwards": index >= len(discard) - bombed})[drawn])
    return h.span(".ts-discard")[h.span(".ts-pile", data_spot=places.DISCARD)[pile], f"{len(discard)} discarded"]
