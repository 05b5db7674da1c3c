"""One player's row on the sandbox's table, where every card is face up."""

from collections import Counter

import htpy as h
from htpy import Node

from cloakdice.drawing import parts
from cloakdice.drawing.scene import Scene
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Card
from cloakdice.games.top_secret.drawing import aftermath, dragging, seats
from cloakdice.games.top_secret.drawing.cards import card, explanation
from cloakdice.games.top_secret.drawing.words import label
from cloakdice.games.top_secret.rules.choices import PlayCard
from cloakdice.games.top_secret.state import View


def place(scene: Scene[View], seat: int) -> Node:
    classes = {"ts-seat-row": True, "deciding": scene.deciding == seat}
    return h.div(class_=classes, data_seat=seat, role="group", aria_label=scene.name(seat))[
        seats.name_plate(scene, seat),
        seats.vault(scene, seat),
        _spot(scene, seat),
        seats.shout_button(scene, seat) or _hand(scene, seat),
    ]


def _chosen(scene: Scene[View], seat: int) -> Card | None:
    return scene.open_hands[seat].face_down.get(seat)


def _spot(scene: Scene[View], seat: int) -> Node:
    """The waiting card on the left, and this round's on the right."""
    lying = seats.kept_cards(scene, seat)
    waiting = lying[:1]
    newer = [*lying[1:], *_this_rounds_card(scene, seat)]
    remains = not lying and not newer and aftermath.remains(scene, seat)
    return h.div(".ts-two-slots", data_spot=places.spot(seat))[
        h.span(".ts-card-slot", data_spot=places.waiting_slot(seat))[waiting or h.small["waiting"]],
        h.span(".ts-card-slot", data_spot=places.played_slot(seat))[newer or h.small["played"]],
        remains,
        aftermath.tags(scene, seat),
        aftermath.burst(scene, seat),
    ]


def _this_rounds_card(scene: Scene[View], seat: int) -> list[Node]:
    chosen = _chosen(scene, seat)
    if chosen is not None:
        attributes = {
            "data-piece": places.face_down_card(seat),
            "data-from": places.card_at(places.hand(seat), chosen),
            **parts.tip("Chosen for this round. At a real table it lies face down until everyone has chosen."),
        }
        return [card(chosen, attributes)]
    if scene.view.players[seat].played is not None:
        return [seats.played_card(scene, seat)]
    return []


def _hand(scene: Scene[View], seat: int) -> Node:
    held = list(scene.view.players[seat].hand)
    chosen = _chosen(scene, seat)
    if chosen is not None:
        held.remove(chosen)
    stacks = [_stack(scene, seat, face, copies) for face, copies in Counter(held).items()]
    return h.div(
        ".ts-open-hand",
        data_spot=places.hand(seat),
        style=f"--stacks:{max(len(stacks), 1)};--half:{max((len(stacks) + 1) // 2, 1)}",
        role="group",
        aria_label=f"{scene.name(seat)}'s hand",
    )[stacks]


def _stack(scene: Scene[View], seat: int, face: Card, copies: int) -> Node:
    choice = PlayCard(face)
    attributes = {"data-piece": places.card_at(places.hand(seat), face), **parts.tip(explanation(face))}
    words = ""
    if seat == scene.seat and scene.allows(choice):
        attributes |= {**scene.control(choice, repeat=False), **dragging.from_hand(scene, seat, face)}
        words = label(scene, choice)
    return h.span(".ts-open-stack")[card(face, attributes, words, "mini"), copies > 1 and h.small[f"×{copies}"]]
