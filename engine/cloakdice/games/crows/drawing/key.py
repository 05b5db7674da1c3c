"""The key to the map."""

import htpy as h
from htpy import Node

from cloakdice.drawing import parts
from cloakdice.drawing.caching import cached_markup
from cloakdice.games.crows.components import Kind
from cloakdice.games.crows.drawing import cards, tokens


@cached_markup
def legend() -> Node:
    def entry(style: str, icon: str | None, words: str) -> Node:
        return h.li[h.span(class_=f"cr-swatch {style}")[icon and parts.icon(icon)], words]

    def drawn(token: Node, words: str) -> Node:
        return h.li[h.svg(".cr-swatch.drawn", viewBox="-18 -18 36 36", aria_hidden="true")[token], words]

    return h.ul(".cr-legend")[
        entry("street", None, "Street"),
        entry("roof", None, "Roof"),
        entry("interior", None, "Interior"),
        entry("wall", None, "Wall"),
        entry("ladder", None, "Ladder"),
        entry("gate", None, "Entrance"),
        entry("crossbowman", cards.ENEMIES[Kind.CROSSBOWMAN], "Crossbowman"),
        entry("seeker", cards.ENEMIES[Kind.SEEKER], "Seeker"),
        entry("base", cards.EYE, "Exposed"),
        entry("loose", None, "Red base"),
        drawn(tokens.haystack(0, 0), "Hiding Spot"),
        drawn(tokens.chest(None, 0, 0), "Chest"),
        entry("assassins", cards.AUTOMATON, "Automaton"),
        entry("body", cards.BODY, "Body"),
    ]
