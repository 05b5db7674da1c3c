"""The edge of the table, which is in sight on any screen: the decks, the families and the hand of Red cards."""

import htpy as h
from htpy import Node

from cloakdice.drawing import parts
from cloakdice.drawing.actions import Toggle
from cloakdice.drawing.controls import Attributes, act
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.components import Box, Card, Effect
from cloakdice.games.mobopoly.drawing import happenings
from cloakdice.games.mobopoly.drawing.figures import badge
from cloakdice.games.mobopoly.drawing.labels import label
from cloakdice.games.mobopoly.drawing.table import DANGER
from cloakdice.games.mobopoly.rules.choices import DealWith, Play
from cloakdice.games.mobopoly.rules.control import incomes
from cloakdice.games.mobopoly.view import View

CARD_ICONS = {
    Effect.MORE_MOVES: "footsteps",
    Effect.RECRUITS: "fedora",
    Effect.EDGE: "crosshair",
    Effect.PAY_OFF: "envelope",
    Effect.GETAWAY: "city-car",
    Effect.CAB: "city-car",
    Effect.FRAME_UP: "handcuffed",
    Effect.RAID: "police-badge",
    Effect.DOUBLE: "fedora",
}
ICONS = (*CARD_ICONS.values(), "money-stack", "shaking-hands")


def tray(scene: Scene[View], boss_in_danger: bool) -> Node:
    view = scene.view
    pay_days = incomes(view)
    families = [_family(scene, seat, pay_days[seat]) for seat in view.living()]
    alarm = h.button(".mb-alarm", scene.toggle(DANGER), type="button")["Boss in danger"] if boss_in_danger else None
    return h.div(".mb-tray")[_decks(view), families, alarm, _hand(scene)]


def card_face(box: Box, card: Card, control: Attributes | None = None, extra: Node = None) -> Node:
    text = box.text(card)
    face = [h.b[parts.icon(CARD_ICONS.get(card.effect, "money-stack")), card.name], h.span[text], extra]
    tip = parts.tip(f"{card.name}\n{text}")
    if control is None:
        return h.div(".mb-card", tip)[face]
    return h.button(".mb-card", control, tip, type="button")[face]


def _hand(scene: Scene[View]) -> Node:
    view = scene.view
    box = view.box
    cards: list[Node] = []
    if view.on_show is not None:
        cards.append(h.div(".mb-shown.on-show")[card_face(box, box.reds[view.on_show])])
    cards += [_held_card(scene, place) for place in range(len(view.hand))]
    for seat, other in scene.open_hands.items():
        if seat != scene.seat:
            cards += [_open_card(scene, seat, card, names.held_card(seat, card)) for card in other.hand]
    return h.div(".mb-hand", role="group", aria_label="Red cards")[cards] if cards else None


def _open_card(scene: Scene[View], seat: int, card_id: str, name: str | None) -> Node:
    """With every hand on show, each card bears its owner's crest."""
    box = scene.view.box
    owner = h.i(".mb-owner", data_seat=seat, role="img", aria_label=f"Held by {scene.name(seat)}")[badge(seat)]
    return h.div(".mb-shown.open-hand", data_piece=name)[card_face(box, box.reds[card_id]), owner]


def _held_card(scene: Scene[View], place: int) -> Node:
    """On a touch screen, the first tap lands on a cover and opens the card to be read. The second plays it."""
    view = scene.view
    card_id = view.hand[place]
    card = view.box.reds[card_id]
    control = scene.control(Play(card_id)) if scene.decision else None
    # When a rival plays a card of the same name, this one must not turn over with it.
    is_namesake = view.active != scene.seat and happenings.red_card_played(scene) is card
    name = None if is_namesake else names.red_card(card_id)
    if scene.open_hands and scene.decision is None and scene.seat is not None:
        return _open_card(scene, scene.seat, card_id, name)
    # An open card closes by itself when the hand changes or the turn ends.
    flag = f"card.{view.turn}.{len(view.hand)}.{place}.{card_id}"
    toggle = act(Toggle(flag))
    if flag not in scene.flags:
        face = card_face(view.box, card, control, h.i(".mb-cover", toggle))
        return h.div(".mb-shown", data_piece=name)[face]
    advice = h.em["Tap again to play it."] if scene.allows(Play(card_id)) else None
    close = h.button(".mb-close", toggle, type="button", aria_label=f"Close {card.name}")["×"]
    return h.div(".mb-shown.on-show.opened", data_piece=name)[card_face(view.box, card, control, advice), close]


def _decks(view: View) -> Node:
    decks = (("White", names.WHITE_DECK, len(view.white)), ("Red", names.RED_DECK, len(view.red)))
    drawn = []
    for colour, place, size in decks:
        words = f"The {colour} deck: {parts.count(size, 'card')}"
        back = h.span(parts.tip(words), class_=["mb-back", place], role="img", aria_label=words, data_spot=place)
        drawn.append(back[size])
    return drawn


def _family(scene: Scene[View], seat: int, pay_day: int) -> Node:
    """A family's crest and name. It is a button whenever that family can be offered a deal."""
    view = scene.view
    cards = parts.count(view.hand_sizes[seat], "Red card")
    summary = f"{parts.count(len(view.thugs(seat)), 'Thug')}, {cards}"
    if not scene.is_quiz:
        summary += f", {parts.money(pay_day)} a Pay Day"
    face = [badge(seat), h.b(".mb-seat-name")[scene.name(seat)]]
    place: Attributes = {"data-seat": seat, "data-spot": names.family(seat)}
    style = "mb-seat active" if seat == view.active and not scene.over else "mb-seat"
    deal = DealWith(seat)
    if not scene.allows(deal):
        return h.span(place, parts.tip(f"{scene.name(seat)}\n{summary}"), class_=style)[face]
    words = label(scene, deal)
    tip = parts.tip(f"{words}\n{summary}")
    button = h.button(place, tip, scene.control(deal), class_=style, type="button", aria_label=words)
    return button[face, parts.icon("shaking-hands")]
