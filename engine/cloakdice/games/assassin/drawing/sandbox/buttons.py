"""The runs of buttons from which the panels are built."""

import htpy as h
from htpy import Node

from cloakdice.drawing import controls
from cloakdice.drawing.controls import Attributes


def option(face: Node, attributes: Attributes, is_on: bool = False) -> Node:
    return h.button(attributes, controls.pressed(is_on), type="button")[face]


def group(label: str, options: Node) -> Node:
    return h.div(".cd-field")[h.span[label], h.div(".cd-segments.as-options", role="group", aria_label=label)[options]]
