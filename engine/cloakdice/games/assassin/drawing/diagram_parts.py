"""The pieces from which the diagrams are built, and the positions on which they ask the rules."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h
from htpy import Node

from cloakdice.core.box import Source
from cloakdice.drawing import parts
from cloakdice.games.assassin.components import Box, Square
from cloakdice.games.assassin.drawing import cards, track
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import Place, Position
from cloakdice.games.assassin.position.arranging import arrange
from cloakdice.games.assassin.state import State

YOU = 0
"""The reader's seat in a staged position."""


def staged(rules: Rules, *places: Place) -> State:
    """A table at which the reader, in the first of these places, has just landed."""
    options = replace(rules.options, players=len(places))
    return arrange(options, rules.box, Position(places, active=YOU, landed=True))


def cities(box: Box) -> list[int]:
    return [at for at, square in enumerate(box.track) if not square.assassination]


def whose(box: Box, table: str, words: str) -> Node:
    """Labels a picture that is drawn from one of the box's invented tables."""
    return box.source(table) is Source.STAND_IN and parts.stand_in(words)


def marker(seat: int, is_target: bool = False) -> Node:
    """The reader's marker says so. A rival's is plain, or under crosshairs."""
    if seat == YOU:
        return h.span(".as-pawn", data_seat=seat)["You"]
    words = "A rival who can be attacked" if is_target else "A rival"
    return h.span(class_=["as-pawn", {"target": is_target}], data_seat=seat, role="img", aria_label=words)[
        is_target and parts.icon(cards.SIGHTS)
    ]


def tile(square: Square, markers: Node = None) -> Node:
    """One square of the board, by itself."""
    classes = {"as-square": True, "deadly": square.assassination}
    face = track.square_face(square, False, frozenset())
    return h.div(".as-tile")[h.div(class_=classes, style=track.tint(square))[face, h.div(".as-pawns")[markers]]]


def face_down(kind: str, icon: str, text: Node = None) -> Node:
    """A small card or pile. `kind` is `dossier`, `location`, `weapons` or `goods`."""
    return h.span(class_=f"as-small-back {kind}")[parts.icon(icon), text and h.b[text]]


def three_cards() -> Node:
    return [
        face_down("dossier", cards.FILE),
        face_down("location", cards.ANY_PLACE),
        face_down("weapons", cards.CASE),
    ]


def banknote(amount: int) -> Node:
    return h.span(".as-banknote")[cards.short_money(amount)]


def dice_for(total: int) -> Node:
    """Two dice that make this total, and are not doubles if that can be helped."""
    lower = max((total - 1) // 2, total - 6, 1)
    return cards.dice((lower, total - lower))


def guard(is_down: bool = False) -> Node:
    return h.span(class_=["as-guard", {"down": is_down}])[parts.icon(cards.SHIELD)]


def spread(three: Sequence[Node]) -> Node:
    """An attempt's cards, laid side by side."""
    return h.div(".as-spread-out")[cards.triptych(*three)]
