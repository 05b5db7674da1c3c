"""The controls that the sandbox's panels share."""

from collections.abc import Mapping
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.controls import Attributes
from cloakdice.games.crows.state import Table


def option(face: Node, action: Attributes, is_on: bool) -> Node:
    return h.button(action, controls.pressed(is_on), type="button")[face]


def segments(label: str, *options: Node) -> Node:
    return h.div(".cd-segments", role="group", aria_label=label)[options]


def group(label: str, *options: Node) -> Node:
    return h.div(".cd-field")[h.span[label], segments(label, *options)]


def one_of(label: str, change: str, current: object, faces: Mapping[Any, Node]) -> Node:
    """Segments that each perform a change."""
    return group(label, *(option(face, controls.perform(change, key), key == current) for key, face in faces.items()))


def card(picture: Node, name: str, words: str, action: Attributes, is_on: bool | None = None) -> Node:
    """A small face of a card or a piece, which is dealt or taken back by a tap."""
    pressed = {} if is_on is None else controls.pressed(is_on)
    return h.button(".cr-pick", action, pressed, parts.tip(words) if words else {}, type="button")[picture, name]


def cards(label: str, *faces: Node) -> Node:
    return h.div(".cd-field")[label and h.span[label], h.div(".cr-picks")[faces]]


def fold(title: str, *body: Node) -> Node:
    return h.details(".cr-fold")[h.summary[title], h.div[body]]


def square_list(label: str, path: str, square: str, table: Table) -> Node:
    return controls.select(label, path, square, {name: name for name in sorted(table.mission.streets.terrain)})
