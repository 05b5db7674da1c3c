"""Thugs and Bosses, and the crests that tell the families apart without colour."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.drawing.caching import cached_markup

CRESTS = (
    "M-3.8 0a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0z",
    "M0-4.4 4.8 3.6h-9.6z",
    "M-1.4-4.3h2.8v2.9h2.9v2.8H1.4v2.9h-2.8V1.4h-2.9v-2.8h2.9z",
    "M0-5 1.4-1.7 5-1.4 2.3 1 3.1 4.5 0 2.6-3.1 4.5-2.3 1-5-1.4-1.4-1.7z",
    "M-4.6-3.4h9.2v2.4h-9.2zM-4.6 1h9.2v2.4h-9.2z",
    "M0-5 5 0 0 5-5 0zM0-2-2 0 0 2 2 0z",
)
"""By seat: a disc, a triangle, a cross, a star, two bars and a hollow diamond."""
_COAT = "M-10 12.5C-11 3-8-1-3-1.5h6C8-1 11 3 10 12.5z"
_FLAT_CAP = "M-5.5-8C-7-14.5 5-15.5 6.5-10l3.5 2z"
_FEDORA = "M-11-8.5l5.5-1.5 1-6.5Q-2-17.5 0-16q2-1.5 4.5-.5l1 6.5L11-8.5Q0-4.5-11-8.5z"
_HATBAND = "M-5.2-11h10.4"


@cached_markup
def crest(seat: int, transform: str | None = None) -> Node:
    return h.path(".mb-crest", d=CRESTS[seat], transform=transform)


@cached_markup
def badge(seat: int) -> Node:
    """A family's crest among text."""
    return h.svg(".mb-chip", viewBox="-8 -8 16 16", aria_hidden="true")[crest(seat)]


@cache
def figure(seat: int, boss: bool) -> Markup:
    """Drawn round the origin. A Boss is larger, and wears a fedora where a Thug wears a flat cap."""
    hat = [h.path(".hat", d=_FEDORA), h.path(".band", d=_HATBAND)] if boss else h.path(".hat", d=_FLAT_CAP)
    return Markup(
        h.g(class_="boss" if boss else "thug", transform="scale(1.2)" if boss else None)[
            h.path(".coat", d=_COAT), h.circle(".head", cy=-5, r=5), hat, crest(seat, "translate(0 6.3)")
        ]
    )


def tag(text: str | int, x: int) -> Node:
    """A number or a letter at a piece's shoulder."""
    return [h.circle(".count", cx=x, cy=-7, r="6.5"), h.text(".count", x=x, y=-7)[text]]
