"""What the diagrams are made of."""

import htpy as h
from htpy import Node

from cloakdice.games.top_secret.components import LOW_DOCUMENT, Box, Card
from cloakdice.games.top_secret.drawing.cards import card
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.rules.deal import starting_hand

NO_TIP = {"data-tip": None}


def document_values(box: Box) -> list[int]:
    return sorted(value for value, copies in box.documents.items() if copies)


def two_documents(rules: Rules) -> tuple[int, int]:
    """The two lowest values in a hand. A hand with only one value borrows the rulebook's, which is never that one."""
    dealt = starting_hand(rules.box, rules.options.players)
    in_play = [value for value in document_values(rules.box) if value in dealt]
    first, second, *_ = [*in_play, LOW_DOCUMENT]
    return first, second


def still(face: Card, size: str = "") -> Node:
    """A card that is only looked at."""
    return card(face, NO_TIP, size=size)


def labelled(picture: Node, label: Node, lost: bool = False) -> Node:
    """A card with a word under it. A lost card is crossed out."""
    return h.span(".ts-labelled")[h.span(class_={"ts-crossed-out": lost})[picture], h.small[label]]


def row(*pictures: Node) -> Node:
    return h.span(".ts-row")[pictures]


def pile(*cards: Node) -> Node:
    """Each card lies partly on the one before it."""
    return h.span(".ts-row.overlapping")[cards]
