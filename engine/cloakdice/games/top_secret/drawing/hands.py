"""The hand of the one looking, and what is shown of the others'."""

from collections import Counter

import htpy as h
from htpy import Node

from cloakdice.drawing import parts
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.scene import Scene
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Card
from cloakdice.games.top_secret.drawing import aftermath, dragging
from cloakdice.games.top_secret.drawing.cards import card, explanation, minis, unless_quiz
from cloakdice.games.top_secret.drawing.words import label
from cloakdice.games.top_secret.rules.choices import PlayCard
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.scoring import is_pair
from cloakdice.games.top_secret.state import Phase, View

COUNTING = "tracker"
"""The display switch behind the button "Count cards"."""
FEW_CARDS = 3
"""With hands this small, what is left in them is shown unasked to someone who plays alone."""


def own_hand(scene: Scene[View], seat: int) -> Node:
    held = list(scene.view.players[seat].hand)
    chosen = scene.view.face_down.get(seat)
    if chosen is not None:
        held.remove(chosen)
    stacks = [_stack(scene, seat, face, copies) for face, copies in Counter(held).items()]
    return h.div(
        ".ts-hand",
        data_spot=places.hand(seat),
        data_piece=places.whole_hand(seat),
        style=f"--stacks:{max(len(stacks), 1)}",
        role="group",
        aria_label="Your hand",
    )[stacks]


def _stack(scene: Scene[View], seat: int, face: Card, copies: int) -> Node:
    """The copies of one card in the hand."""
    choice = PlayCard(face)
    attributes = {
        "data-piece": places.card_at(places.hand(seat), face),
        **scene.control(choice, repeat=False),
        **dragging.from_hand(scene, seat, face),
        **parts.tip(explanation(face)),
    }
    if scene.decision is None:
        # The pointer rests here after a card is played, and a tip would cover the reveal.
        attributes["data-tip"] = None
    words = label(scene, choice)
    if not isinstance(face, int) and not scene.is_quiz:
        words += f". {explanation(face)}"
    would_pair = is_pair(scene.view.players[seat].waiting, face) and scene.view.phase is not Phase.RESOLVE
    return h.span(class_={"ts-stack": True, "several": copies > 1})[
        card(face, attributes, words),
        copies > 1 and h.span(".ts-copies")[f"{copies} left"],
        would_pair and not scene.is_quiz and h.span(".ts-pairs")["pairs"],
    ]


def from_memory(scene: Scene[View]) -> bool:
    """People who share a device keep track of the cards themselves, unless they agreed otherwise at set-up."""
    return scene.shared_device and not scene.view.options.count_cards


def offers_counting(scene: Scene[View]) -> bool:
    if scene.seat is None or scene.open_hands or from_memory(scene):
        return False
    shown_anyway = 0 if scene.shared_device else FEW_CARDS
    return scene.view.cards_left > shown_anyway


def rival_hand(scene: Scene[View], seat: int) -> Node:
    holder = h.div(".ts-held", data_spot=places.hand(seat), data_piece=places.whole_hand(seat))
    return holder[_what_is_known(scene, seat)]


def _what_is_known(scene: Scene[View], seat: int) -> Node:
    """Only someone who plays alone against bots is shown what is left in a hand. People are shown what has gone."""
    view = scene.view
    hand = view.players[seat].hand
    is_counting = offers_counting(scene) and COUNTING in scene.flags
    plays_alone = scene.seat is not None and not scene.shared_device
    if scene.open_hands or (plays_alone and (is_counting or len(hand) <= FEW_CARDS)):
        return [bool(hand) and h.small["Unplayed"], minis(hand, unless_quiz(scene))]
    if is_counting:
        played = Counter(starting_hand(view.box, len(view.players))) - Counter(hand)
        return [h.small["Played" if played else "Nothing played yet"], minis(played.elements(), unless_quiz(scene))]
    backs = len(hand) - 1 if seat in view.face_down else len(hand)
    fan = _fan(backs)
    last = aftermath.last_played(scene, seat)
    if last is None:
        return fan
    reminder = h.span(class_={"ts-last": True, "ts-afterwards": aftermath.is_revealing(scene)})
    return [fan, reminder[h.small["Last"], minis([last])]]


@cached_markup
def _fan(backs: int) -> Node:
    return h.span(".ts-fan", parts.tip(f"{parts.count(backs, 'card')} in hand."))[[h.i for _ in range(backs)]]
