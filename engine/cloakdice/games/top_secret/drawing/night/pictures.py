"""Pictures of the people at the table."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.games.top_secret.drawing.cards import back


def seated(names: Sequence[str], pictures: Sequence[Node]) -> Node:
    """The felt, with a picture under each player's name."""
    seats = [
        h.div(data_seat=seat)[h.div(".ts-name")[h.strong[name]], h.span(".ts-row")[picture]]
        for seat, (name, picture) in enumerate(zip(names, pictures, strict=True))
    ]
    return h.div(".ts-table.ts-seated", data_count=len(seats))[seats]


def face_down(seat: int) -> Node:
    return back({"data-seat": seat})


def pack(seat: int) -> Node:
    """All the cards of one colour, squared up."""
    return h.span(".ts-pack")[face_down(seat)]
