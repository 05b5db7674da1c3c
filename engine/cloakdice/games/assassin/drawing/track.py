"""The ring of squares. It is laid out twice, wide and tall, and the style sheet picks one."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.games.assassin.components import Good, Square
from cloakdice.games.assassin.drawing import cards
from cloakdice.games.assassin.state import View
from cloakdice.widgets import parts
from cloakdice.widgets.controls import Attributes
from cloakdice.widgets.scene import Scene

ROLL_TOTALS = range(2, 13)


def ring_size(squares: int) -> tuple[int, int]:
    """The long and the short side of the smallest ring that holds this many squares."""
    sides = (squares + 1) // 2 + 2
    short = max(3, round(sides * 3 / 8))
    return sides - short, short


def cell(index: int, columns: int, rows: int) -> str:
    """A square's row and column, counterclockwise from the lower left corner."""
    across, up = columns - 1, rows - 1
    if index < across:
        return f"{rows}/{index + 1}"
    if index < across + up:
        return f"{rows - index + across}/{columns}"
    if index < 2 * across + up:
        return f"1/{columns - index + across + up}"
    return f"{index - 2 * across - up + 1}/1"


def marker(scene: Scene[View], seat: int) -> Node:
    return h.span(".as-marker", data_seat=seat, data_text=_initial(scene, seat), aria_hidden="true")


def _initial(scene: Scene[View], seat: int) -> str:
    initials = [scene.name(other)[0].upper() for other in range(len(scene.view.players))]
    return initials[seat] if len(set(initials)) == len(initials) else str(seat + 1)


@lru_cache(maxsize=512)
def _print(square: Square, start: bool, wanted: frozenset[Good]) -> Node:
    """What is printed on a square. The markets for what the reader holds are ringed."""
    if square.assassination:
        return Markup(h.fragment[h.b[square.name], parts.icon(cards.SIGHTS)])
    words = f"Buy {', '.join(square.buy) or 'nothing'}. Sell {', '.join(square.sell) or 'nothing'}."
    market = h.div(".as-market", role="img", aria_label=words)[
        h.span[[cards.chip(good, "buy") for good in square.buy]],
        h.span[[cards.chip(good, "sell wanted" if good in wanted else "sell") for good in square.sell]],
    ]
    return Markup(h.fragment[h.b[square.name, start and h.span(title="The start")[" ›"]], market])


def _piece(scene: Scene[View], seat: int) -> Node:
    attack, name = f"attack:{seat}", scene.name(seat)
    role = {**scene.control(attack, repeat=False), "aria-label": f"Attack {name}"} if scene.allows(attack) else {}
    return h.span(
        role or {"role": "img", "aria-label": f"The marker of {name}"},
        class_=["as-marker", {"active": seat == scene.view.active}],
        data_seat=seat,
        data_piece=f"marker{seat}",
        data_text=_initial(scene, seat),
    )


def ring(
    track: Sequence[Square], centre: Node, held: frozenset[Good], extras: Mapping[int, tuple[Attributes, Node]]
) -> Node:
    """`extras` gives some squares further attributes, and pieces to stand on them."""
    long, short = ring_size(len(track))
    squares = []
    for index, square in enumerate(track):
        attributes, pieces = extras.get(index, ({}, None))
        squares.append(
            h.div(
                attributes,
                class_=["as-square", {"deadly": square.assassination, "start": index == 0}],
                style=f"--wide:{cell(index, long, short)};--tall:{cell(index, short, long)}",
                data_spot=square.name,
            )[_print(square, index == 0, held.intersection(square.sell)), pieces and h.div(".as-pieces")[pieces]]
        )
    sides = f"--long:{long - 2};--short:{short - 2}"
    return h.div(".as-mat")[h.div(".as-board", style=sides)[h.div(".as-centre")[centre], squares]]


def board(scene: Scene[View], centre: Node) -> Node:
    view, track = scene.view, scene.view.box.track
    here = view.players[view.active].square
    extras: dict[int, tuple[Attributes, Node]] = {}
    for index in range(len(track)):
        ahead = (index - here) % len(track)
        reachable = scene.allows("roll") and ahead in ROLL_TOTALS
        pieces = [_piece(scene, seat) for seat, each in enumerate(view.players) if each.alive and each.square == index]
        extras[index] = {"data-here": index == here, "data-ahead": ahead if reachable else None}, pieces
    return ring(track, centre, frozenset(() if scene.seat is None else view.hands[scene.seat]), extras)
