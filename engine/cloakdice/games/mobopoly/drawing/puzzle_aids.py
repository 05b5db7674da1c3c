"""What a puzzle changes on the table: it pales the pieces that must stay, and puts signs on what it names."""

from functools import lru_cache
from math import dist

import htpy as h
from htpy import Node

from cloakdice.drawing.parts import money
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.city import Kind
from cloakdice.games.mobopoly.drawing.geometry import HEIGHT, WIDTH, Plan, Point, plan_of
from cloakdice.games.mobopoly.drawing.streets import words
from cloakdice.games.mobopoly.puzzles.trying import is_guard, pay_change
from cloakdice.games.mobopoly.rules.about import Acting, Moving
from cloakdice.games.mobopoly.state import Piece
from cloakdice.games.mobopoly.view import View

SIGNED = (Kind.BUSINESS, Kind.PUBLIC, Kind.STATION)
LINE_HEIGHT = 21
LEVEL = 10
"""Two properties count as side by side if their heights differ by less than this."""
SIGN_MARGIN = 60
"""The middle of a sign keeps this far from the side of the board."""


def must_stay(scene: Scene[View], piece: Piece) -> bool:
    """Whether the puzzle of whom to send rules this piece out."""
    view = scene.view
    is_asked = scene.is_puzzle and isinstance(view.about, Acting)
    return is_asked and piece.seat == view.active and (piece.boss or is_guard(view, piece))


def signs(scene: Scene[View]) -> Node:
    """Every property has one. It shows only while the puzzle points at it."""
    spaces = scene.view.box.city.spaces
    return [_sign(scene.view, number) for number, space in enumerate(spaces) if space.kind in SIGNED]


def _sign(view: View, number: int) -> Node:
    plan = plan_of(view.box.city)
    space = plan.city.spaces[number]
    pay = _pay_words(view, number)
    lines = [space.short_name, pay] if pay else [space.short_name]
    x, top = _sign_place(plan, number, len(lines))
    return h.g(".mb-puzzle-sign", data_spot=names.sign(space.id))[
        h.polygon(points=plan.outlines[number]),
        [words(text, (x, top + LINE_HEIGHT * index), "line") for index, text in enumerate(lines)],
    ]


@lru_cache(maxsize=256)
def _sign_place(plan: Plan, number: int, lines: int) -> Point:
    """The middle of its first line. It lies above or below the property, away from the nearest business."""
    x, y = plan.spots[number]
    others = [site for site in plan.city.sites if site != number]
    nearest = min(others, key=lambda site: dist(plan.spots[site], (x, y)))
    drop = plan.spots[nearest][1] - y
    is_above = number < nearest if abs(drop) < LEVEL else drop > 0
    top = y - LINE_HEIGHT * lines if is_above else y + LINE_HEIGHT
    x = min(max(x, SIGN_MARGIN), WIDTH - SIGN_MARGIN)
    return x, min(max(top, LINE_HEIGHT / 2), HEIGHT - LINE_HEIGHT * (lines - 0.5))


def _pay_words(view: View, site: int) -> str:
    """What a Thug adds to each Pay Day by taking an empty business, or gives up by leaving his own."""
    moves_a_thug = isinstance(view.about, Acting) or (isinstance(view.about, Moving) and not view.about.piece.boss)
    if site not in view.box.city.sites or not moves_a_thug:
        return ""
    seat = view.active
    if site not in view.holders:
        return f"+{money(pay_change(view, seat, site, 1))}"
    if view.holders[site].seat != seat:
        return ""
    is_alone = sum(piece.at == site and piece.seat == seat for piece in view.pieces) == 1
    loss = -pay_change(view, seat, site, -1) if is_alone else 0
    return f"\N{MINUS SIGN}{money(loss)}"
