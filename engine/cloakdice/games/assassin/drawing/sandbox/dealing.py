"""Dealing commodity cards by tapping their faces."""

from collections import Counter

import htpy as h
from htpy import Node

from cloakdice.drawing.sandbox import Draft
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.drawing import cards
from cloakdice.games.assassin.drawing.diagram_parts import whose
from cloakdice.games.assassin.drawing.sandbox.edits import UNDER_THE_PILE, Change, cards_of, control
from cloakdice.games.assassin.position import Position
from cloakdice.games.assassin.state import State


def whole_set(draft: Draft[Position], state: State, holder: int, good: Good, label: str) -> Node:
    """Every card of a set. The holder's are lit, and those that someone else has are faded."""
    pile = state.commodities[good]
    held = Counter(cards_of(draft.position, holder).get(good, ()))
    free = Counter(map(int, pile.shuffled if holder == UNDER_THE_PILE else pile.cards()))
    faces = []
    for value in sorted(state.box.commodities[good]):
        if held[value]:
            held[value] -= 1
            attributes = {**control(Change.TAKE_BACK, holder, good, value), "data-place": "held"}
            faces.append(cards.commodity(good, value, attributes, "take it back"))
        else:
            is_free = free[value] > 0
            free[value] -= 1
            attributes = {**control(Change.DEAL, holder, good, value), "data-elsewhere": not is_free}
            faces.append(cards.commodity(good, value, attributes, "deal it" if is_free else "already dealt"))
    return h.div(".cd-field")[h.span[label], h.div(".as-deal", role="group", aria_label=label)[faces]]


def hand(draft: Draft[Position], state: State, seat: int) -> Node:
    sets = [whole_set(draft, state, seat, good, good.capitalize()) for good in Good]
    return [sets, stand_in_note(state)]


def commodity(draft: Draft[Position], state: State, good: Good) -> Node:
    hands = [whole_set(draft, state, seat, good, f"{draft.names[seat]} holds") for seat in state.survivors()]
    sold = not state.options.reshuffle and whole_set(draft, state, UNDER_THE_PILE, good, "Sold, and under the pile")
    return [hands, sold, stand_in_note(state)]


def stand_in_note(state: State) -> Node:
    return whose(state.box, "commodities", "The values of single cards are ours.")
