"""Silhouettes for the files. A name always gets the same one, so any box has pictures."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.games.assassin.state import View

_BUST = "M2 60c1-11 8-14 16-16l2-7c-4-3-6-8-6-14 0-8 4-13 11-13s11 5 11 13c0 6-2 11-6 14l2 7c8 2 15 5 16 16z"
_HATS = (
    "M4 20c6-3 8-3 9-4l2-10c4-2 7 0 10 0s6-2 10 0l2 10c1 1 3 1 9 4-10 3-32 3-42 0z",  # fedora
    "M8 19l6-2c0-9 4-13 11-13s11 4 11 13l6 2c-8 2-26 2-34 0z",  # bowler
    "M11 18c-3-5 3-11 14-11 12 0 19 6 16 9-4 2-20 4-30 2zM25 3h2v5h-2z",  # beret
    "M9 18l6-2-1-14h22l-1 14 6 2c-8 2-24 2-32 0z",  # top hat
    "M8 46c3-8 1-16 4-26 2-9 8-14 13-16 5 2 11 7 13 16 3 10 1 18 4 26z",  # hood
    "M12 19c0-8 5-12 13-12s13 3 13 9l7 4z",  # cap
)
_HAIR = (
    "M9 38c3-6 1-12 3-19 2-8 7-11 13-11s11 3 13 11c2 7 0 13 3 19-6 3-26 3-32 0z",  # bob
    "M0 23c5-5 10-6 13-7 1-6 5-9 12-9s11 2 12 7c5 0 9 0 13 3-9 6-37 9-50 6zM12 22h26l2 16H10z",  # wide hat
    "M12 28c-2-10 1-17 8-19-3-8 13-8 10 0 7 2 10 9 8 19zM12 31a2 2 0 1 0 .1 0zM38 31a2 2 0 1 0 .1 0z",  # bun
)
_TOPS = {True: _HAIR, False: _HATS[:4], None: _HATS}
"""For a woman, for a man, and for an assassin, whose file does not say."""
_EYES = (
    "M16 24h8v3c-2 3-7 3-8 0zM26 24h8v3c-1 3-6 3-8 0z",
    "M17 25l6 2c-2 2-5 1-6-2zM33 25l-6 2c2 2 5 1 6-2z",
    "M20 23a3.4 3.4 0 1 0 .1 0zM30 23a3.4 3.4 0 1 0 .1 0z",
    "M17 26h6v1.5h-6zM30 22.5a4 4 0 1 0 .1 0z",
)
_COLLARS = ("M19 43l6 13 6-13-6 3z", "M18 44l7 3 7-3v6l-7-3-7 3z", "M14 46l5-3 6 13zM36 46l-5-3-6 13z")
_BACKDROPS = ("#d9a441", "#8fb0b5", "#cf8a70", "#a9b581", "#b79fc0")


@lru_cache(maxsize=256)
def portrait(name: str, woman: bool | None = None) -> Node:
    """`woman` is known for a player's character. A dossier does not say, so its silhouette wears a hat or a hood."""
    seed = sum(place * ord(letter) for place, letter in enumerate(name, 3))
    tops = _TOPS[woman]
    return Markup(
        h.svg(".as-portrait", viewBox="0 0 50 60", aria_hidden="true")[
            h.rect(width=50, height=60, fill=_BACKDROPS[seed % len(_BACKDROPS)]),
            h.path(d=_BUST, fill="#1b1a22"),
            h.path(d=tops[seed // 7 % len(tops)], fill="#1b1a22"),
            h.path(d=_EYES[seed // 11 % len(_EYES)] + _COLLARS[seed // 13 % len(_COLLARS)], fill="#f7efdc"),
        ]
    )


def portrait_of(view: View, seat: int) -> Node:
    index = view.players[seat].character
    if index is None:
        return portrait("?", False)
    character = view.box.characters[index]
    return portrait(character.name, character.woman)
