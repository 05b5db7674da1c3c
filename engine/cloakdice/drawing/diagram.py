"""A picture or table beside a rule. It takes no input, and it follows the reader's box and house rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from cloakdice.core.edition import Edition


@dataclass(frozen=True)
class Diagram:
    caption: str
    """One sentence that says what to see in it. A table that needs none leaves it empty."""
    draw: Callable[[Edition[Any, Any]], Node]


class Step(NamedTuple):
    picture: Node
    title: str
    words: str = ""


def steps(*each: Step) -> Node:
    """Things that happen in order, numbered. They stand side by side where there is room."""
    return h.ol(".cd-steps")[[_panel(step) for step in each]]


def cases(*each: Step) -> Node:
    """Pictures to compare, in no order."""
    return h.ul(".cd-steps")[[_panel(step) for step in each]]


def _panel(step: Step) -> Node:
    return h.li[h.div(".cd-step-picture")[step.picture], h.div[h.b[step.title], step.words and h.span[step.words]]]


def table(headings: Sequence[Node], rows: Sequence[Sequence[Node]]) -> Node:
    """A table whose first cell names each row."""
    head = h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]]
    body = h.tbody[[h.tr[h.th(scope="row")[name], [h.td[cell] for cell in cells]] for name, *cells in rows]]
    return h.table(".cd-diagram-table")[head, body]
