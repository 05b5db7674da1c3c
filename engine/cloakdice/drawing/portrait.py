"""The portraits of the rivals, put together from the parts that a `Likeness` names."""

from functools import cache
from zlib import crc32

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.core.rival import Likeness

INK = "#221d17"
PAPER = "#f7efdc"
RED = "#a3271d"
GOLD = "#e0b040"
STEEL = "#8d98a1"
Shapes = tuple[tuple[str, str], ...]
"""Each is a fill and a path. Every shape is outlined in ink."""

_BACKDROPS = ("#d9a441", "#8fb0b5", "#cf8a70", "#a9b581", "#b79fc0")
_SKINS = ("#f1cfae", "#dcab80", "#b98056", "#e8bd98")
_COATS = ("#33404f", "#4a3528", "#2f4638", "#4b2f44")
_SHOULDERS = "M4 65c1-11 9-14 21-17h14c12 3 20 6 21 17z"
_FACE = "M27 42h10v8l-5 4-5-4zM20 27c0-9 5-14 12-14s12 5 12 14c0 11-5 19-12 19s-12-8-12-19z"
_NOSE = "M32 30l-1.5 5h2.5"
_BEHIND: dict[str, Shapes] = {
    "hood": (("#5b4a3a", "M13 53c3-9 0-18 3-29C19 14 25 8 32 5c7 3 13 9 16 19 3 11 0 20 3 29z"),),
    "bob": ((INK, "M15 43c2-7 0-14 2-21 2-8 8-12 15-12s13 4 15 12c2 7 0 14 2 21-8 3-26 3-34 0z"),),
    "bun": (("#b9b4aa", "M32 3a6.5 6 0 1 0 .1 0z"),),
}
_HEADS: dict[str, Shapes] = {
    "fedora": (
        ("#5b4a3a", "M9 23c5-2 9-3 10-4l3-11c4-2 7 1 10 1s6-3 10-1l3 11c1 1 5 2 10 4-11 3-35 3-46 0z"),
        (INK, "M20 16h24l1 3c-8 2-18 2-26 0z"),
    ),
    "bowler": (("#3a3632", "M14 21l6-1c0-10 5-14 12-14s12 4 12 14l6 1c-4 4-32 4-36 0z"), (RED, "M20 17h24v3H20z")),
    "top hat": (("#3a3632", "M13 20l8-1-1-17h24l-1 17 8 1c-5 5-33 5-38 0z"), (RED, "M21 14h22v5H21z")),
    "cap": (("#7b6a4e", "M18 22c-2-9 6-13 15-13s15 4 13 11l7 4c-10 1-25-3-35-2z"),),
    "beret": ((RED, "M19 22c-6-6 0-13 14-13 12 0 20 7 16 10-5 2-20 0-30 3zM33 5h1.5v4H33z"),),
    "hood": (("#5b4a3a", "M18 30c0-12 6-19 14-21 8 2 14 9 14 21-2-7-8-9-14-7-6-2-12 0-14 7z"),),
    "plumed hat": (
        (PAPER, "M38 14c3-9 12-13 22-10-4 8-11 12-22 10z"),
        ("#4b2f44", "M7 24c4-5 10-6 13-6 0-7 5-10 12-10s12 3 12 9c5-1 10-1 13 1-9 7-38 5-50 6z"),
    ),
    "helmet": ((STEEL, "M13 24l6-3c0-9 5-13 11-14l2-4 2 4c6 1 11 5 11 14l6 3c-12-2-26-2-38 0z"),),
    "bob": ((INK, "M19 27c-1-11 5-16 13-16s14 5 13 16l-3-5H22z"),),
    "bun": (("#b9b4aa", "M19 29c-2-12 5-18 13-18s15 6 13 18c-2-6-8-8-13-12-5 4-11 6-13 12z"),),
    "bald": (("none", "M25 19q7-3 14 0"),),
}
_LEFT_EYE = (INK, "M27 28a1 1 0 1 0 .1 0z")
_RIGHT_EYE = (INK, "M37 28a1 1 0 1 0 .1 0z")
_BROWS = ("none", "M24 26q3-2 6 0M34 26q3-2 6 0")
_EYES: dict[str, Shapes] = {
    "open": (_LEFT_EYE, _RIGHT_EYE, _BROWS),
    "narrow": ((INK, "M24 28.5l6 1-3 .7zM40 28.5l-6 1 3 .7z"), ("none", "M23 25l7 2M41 25l-7 2")),
    "dark glasses": ((INK, "M21 27h22l-2 1c0 6-8 6-8 0h-2c0 6-8 6-8 0z"),),
    "spectacles": ((PAPER, "M27 25.5a3.5 3.5 0 1 0 .1 0zM37 25.5a3.5 3.5 0 1 0 .1 0zM31 29h2"), _LEFT_EYE, _RIGHT_EYE),
    "monocle": ((PAPER, "M37 25.5a3.7 3.7 0 1 0 .1 0z"), ("none", "M41 30q4 9 1 18M24 26l6 .5"), _LEFT_EYE, _RIGHT_EYE),
    "patch": ((INK, "M33.5 27h7c0 7-7 7-7 0zM21 23l23 6"), _LEFT_EYE),
    "mask": (
        (INK, "M20 26h24c0 8-8 8-12 4-4 4-12 4-12-4z"),
        (PAPER, "M23 29q4-4 7 0-3 4-7 0zM41 29q-4-4-7 0 3 4 7 0z"),
    ),
    "goggles": (
        (GOLD, "M20 27h24v4H20z"),
        ("#bfe0e3", "M27 25a4 4 0 1 0 .1 0zM37 25a4 4 0 1 0 .1 0z"),
        _LEFT_EYE,
        _RIGHT_EYE,
    ),
}
_MOUTHS: dict[str, Shapes] = {
    "smile": (("none", "M28 39q4 3 8 0"),),
    "grin": ((PAPER, "M26 38h12c-2 6-10 6-12 0z"),),
    "frown": (("none", "M28 41q4-3 8 0"),),
    "moustache": ((INK, "M32 37c-4-2-5 2-9 0 2 4 7 3 9 1 2 2 7 3 9-1-4 2-5-2-9 0zM30 42h4"),),
    "beard": (("#6b4a2f", "M21 33c2 5 6 4 11 4s9 1 11-4c0 11-5 17-11 18-6-1-11-7-11-18z"), ("none", "M29 41h6")),
    "lipstick": ((RED, "M27.5 39.5q3-2.5 4.5-1 1.5-1.5 4.5 1-4.5 4.5-9 0z"),),
    "scarf": ((RED, "M20 34q12-3 24 0c-1 8-6 14-12 18-6-4-11-10-12-18z"),),
    "beak": ((PAPER, "M26 33q6-6 12 0c1 8 5 13 10 17-11 0-20-6-22-17z"),),
}
_COLLARS: dict[str, Shapes] = {
    "tie": ((PAPER, "M25 48l7 4 7-4-3 17h-8z"), (RED, "M30 52h4l-1 3 2 10h-6l2-10z")),
    "bow tie": ((PAPER, "M25 48l7 4 7-4-4 17h-6z"), (RED, "M26 50l12 6v-6l-12 6z")),
    "pearls": (
        (PAPER, "".join(f"M{x} {y}a2 2 0 1 0 .1 0z" for x, y in ((25, 48), (28, 51), (32, 52), (36, 51), (39, 48)))),
    ),
    "trench coat": (("#b89b66", "M17 51l5-9 10 14-5 9zM47 51l-5-9-10 14 5 9z"),),
    "ruff": ((PAPER, "M19 46l5 1 8 2 8-2 5-1 1 5-4 0-1 4-4-1-2 3-3-2-3 2-2-3-4 1-1-4-4 0z"),),
    "armour": ((STEEL, "M4 65c0-9 5-14 14-15l2 15zM60 65c0-9-5-14-14-15l-2 15zM24 47q8 6 16 0l3 6q-11 8-22 0z"),),
}


@cache
def portrait(name: str, likeness: Likeness) -> Node:
    """The name picks the colours."""
    colours = crc32(name.encode())
    shapes = [
        *_BEHIND.get(likeness.head, ()),
        (_COATS[colours // 7 % len(_COATS)], _SHOULDERS),
        (_SKINS[colours // 31 % len(_SKINS)], _FACE),
        ("none", _NOSE),
        *_COLLARS[likeness.collar],
        *_EYES[likeness.eyes],
        *_MOUTHS[likeness.mouth],
        *_HEADS[likeness.head],
    ]
    backdrop = f"background:{_BACKDROPS[colours % len(_BACKDROPS)]}"
    paths = [h.path(fill=fill, d=outline) for fill, outline in shapes]
    return Markup(h.svg(".cd-portrait", viewBox="0 0 64 64", aria_hidden="true", style=backdrop)[paths])
