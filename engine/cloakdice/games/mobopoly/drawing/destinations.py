"""The spaces that can be chosen now, and those on which a piece can be dropped.

A frame can hold hundreds of these small shapes, so they are written as text, which is several times quicker.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from cloakdice.core.choice import Choice, id_of
from cloakdice.drawing.actions import Toggle
from cloakdice.drawing.controls import Attributes, act
from cloakdice.drawing.parts import money
from cloakdice.drawing.scene import Destination, Scene
from cloakdice.games.mobopoly.drawing.geometry import Plan, Point, plan_of
from cloakdice.games.mobopoly.drawing.labels import trip_cost, trip_words
from cloakdice.games.mobopoly.drawing.risks import risk_words
from cloakdice.games.mobopoly.drawing.streets import line
from cloakdice.games.mobopoly.rules import movement
from cloakdice.games.mobopoly.rules.about import Moving
from cloakdice.games.mobopoly.rules.choices import GoTo, Site, go_to_each
from cloakdice.games.mobopoly.state import Piece
from cloakdice.games.mobopoly.view import View


class Layers(NamedTuple):
    goals: Node = None
    """What takes the clicks. It lies under the pieces."""
    tags: Node = None
    """Lamps, prices and previews. They lie on top."""


def drops(scene: Scene[View], piece: Piece, picking: tuple[Choice, ...]) -> Attributes:
    """Lets a piece be dragged. `picking` is what takes it in hand, unless it is there already."""
    view = scene.view
    city = view.box.city
    go_to = go_to_each(city)
    free = view.now.moves
    places = {}
    for space, moves in movement.destinations(view, piece).items():
        if scene.is_puzzle and not picking and not scene.allows(go_to[space]):
            continue
        cost = trip_cost(moves, movement.fare(moves, free))
        places[city.ids[space]] = Destination((*picking, go_to[space]), cost, lit=moves <= free)
    return scene.draggable(places)


def destinations(scene: Scene[View]) -> Layers:
    if scene.decision is None:
        return Layers()
    view = scene.view
    city = view.box.city
    offered: dict[int, Choice] = {
        city.numbers[choice.space]: choice for choice in scene.decision.choices if isinstance(choice, GoTo | Site)
    }
    # Of the many places that a piece can walk to, only the businesses get a button as well.
    for space, choice in offered.items():
        scene.on_board[choice] = scene.is_puzzle or space in city.sites or not isinstance(view.about, Moving)
    if isinstance(view.about, Moving):
        return _trips(scene, view.about.piece, offered)
    goals = [_goal(plan_of(city), space, choice, city.name(space)) for space, choice in offered.items()]
    return Layers(Markup("".join(goals)), _lamps(_tag_places(view, offered).values()))


def _price_flags(view: View, piece: Piece) -> str:
    """How the switches that show this piece's prices begin. They lapse when it moves or the turn ends."""
    return f"fare.{view.turn}.{piece.at}."


def is_pricing(scene: Scene[View]) -> bool:
    """Whether a first tap has asked what a trip would cost the piece in hand."""
    about = scene.view.about
    if not isinstance(about, Moving):
        return False
    return any(flag.startswith(_price_flags(scene.view, about.piece)) for flag in scene.flags)


def _trips(scene: Scene[View], piece: Piece, offered: dict[int, Choice]) -> Layers:
    view = scene.view
    city = view.box.city
    plan = plan_of(city)
    moves_to = movement.moves_needed(view, piece)
    places = _tag_places(view, offered)
    risks = risk_words(scene, piece, offered)
    goals = []
    tags = []
    free = []
    asked = []
    for space, choice in offered.items():
        moves = moves_to[space]
        fare = movement.fare(moves, view.now.moves)
        price_flag = f"{_price_flags(view, piece)}{space}"
        if fare and price_flag in scene.flags:
            asked.append(space)
        # A lesson's corner of the city has room to price its buildings.
        is_marked = scene.is_puzzle or not fare or space in asked or (bool(view.cut) and space not in city.streets)
        words = trip_words(city.name(space), moves, fare)
        goals.append(_goal(plan, space, choice, words, risks[space], None if is_marked else price_flag))
        if is_marked:
            tags.append(_tag(places[space], moves, fare))
        if not fare:
            free.append(places[space])
    paths = movement.ways(view, piece, list(offered))
    previews = Markup("".join(_preview(plan, path, offered[path[-1]]) for path in paths))
    priced = [line(view.box, path, "mb-way priced") for path in movement.ways(view, piece, asked)]
    return Layers(Markup("".join(goals)), [priced, _lamps(free), previews, Markup("".join(tags))])


def _tag_places(view: View, spaces: Iterable[int]) -> dict[int, Point]:
    """A tag steps aside for a piece."""
    spots = plan_of(view.box.city).spots
    occupied = {piece.at for piece in view.pieces}
    places = {}
    for space in spaces:
        x, y = spots[space]
        places[space] = (x - 9, y - 10) if space in occupied else (x, y)
    return places


def _preview(plan: Plan, path: Sequence[int], choice: Choice) -> str:
    """A route that shows only while its destination is pointed at."""
    corners = " ".join([plan.rough_spots[space] for space in path])
    return f'<polyline class="mb-way" points="{corners}" data-preview-for="{escape(id_of(choice))}"/>'


def _goal(plan: Plan, space: int, choice: Choice, words: str, risk: str = "", price_flag: str | None = None) -> str:
    """With `price_flag`, a screen that cannot hover gets a cover whose tap turns that flag on to show the price."""
    name = escape(words)
    tip = escape(f"{words}\n{risk}") if risk else name
    choice_id = escape(id_of(choice))
    control = f'data-choice="{choice_id}" role="button" tabindex="0" aria-label="{name}" data-tip="{tip}"'
    shape = f'points="{plan.rough_outlines[space]}"'
    if space in plan.city.agencies:
        # An Agency curves, so the middle of its box is outside it. Its control is a disc; the rest takes clicks too.
        x, y = plan.spots[space]
        rest = f'data-try="{choice_id}" data-preview="{choice_id}" data-tip="{tip}"'
        disc = f'<circle {control} cx="{x:.0f}" cy="{y:.0f}" r="12"/>'
        if price_flag is None:
            return f"<polygon {rest} {shape}/>{disc}"
        ask = escape(act(Toggle(price_flag))["data-act"])
        return f'<polygon {rest} {shape}/><polygon data-act="{ask}" {shape}/>{disc}'
    if price_flag is None:
        return f"<polygon {control} {shape}/>"
    ask = escape(act(Toggle(price_flag))["data-act"])
    return f'<g {control}><polygon {shape}/><polygon data-act="{ask}" {shape}/></g>'


def _tag(at: Point, moves: int, fare: int) -> str:
    style = "fare" if fare else "steps"
    text = money(fare) if fare else f"{moves}"
    return f'<text class="{style}" x="{at[0]:.0f}" y="{at[1]:.0f}">{text}</text>'


def _lamps(spots: Iterable[Point]) -> Node:
    return h.path(".lamps", d="".join(f"M{x:.0f} {y:.0f}h0" for x, y in spots))
