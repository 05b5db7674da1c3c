"""Cards and safes."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.widgets.controls import Attributes
from cloakdice.widgets.parts import icon

ART = {Agent.SPECIAL: "spy", Agent.MOLE: "mole", Agent.ASSASSIN: "unlit-bomb"}
ICONS = (*ART.values(), "full-folder", "spiky-explosion")
_CAPTIONS = {Agent.SPECIAL: "Agent", Agent.MOLE: "Mole", Agent.ASSASSIN: "Assassin"}


def card(face: Card, attributes: Attributes | None = None, label: str = "", size: str = "") -> Node:
    """A face-up card; with a `label` it is a button. `size` may be `mini`."""
    if isinstance(face, int):
        kind, art = "document", [h.b[face], icon("full-folder"), h.small]
    else:
        kind, art = face.value, [icon(ART[face]), h.small[_CAPTIONS[face]]]
    classes = f"ts-card {kind} {size}"
    if label:
        return h.button(attributes or {}, class_=classes, type="button", aria_label=label, title=label)[art]
    return h.span(attributes or {}, class_=classes, role="img", aria_label=f"{face}", title=f"{face}")[art]


def back(attributes: Attributes | None = None) -> Node:
    return h.span(".ts-card.back", attributes or {}, role="img", aria_label="a face-down card")[h.small["Top secret"]]


def minis(cards: Iterable[Card]) -> Node:
    return [card(face, size="mini") for face in cards]


def safe(points: Node) -> Node:
    """A safe's door, with the points inside on its plate."""
    ticks = [h.path(d="M24 9v3", transform=f"rotate({angle} 24 22)") for angle in range(0, 360, 45)]
    door = h.svg(viewBox="0 0 48 60", aria_hidden="true")[
        h.rect(".body", x=1, y=1, width=46, height=58, rx=5),
        h.rect(".door", x=4, y=4, width=40, height=52, rx=3),
        h.g(".dial")[h.circle(cx=24, cy=22, r=13), ticks, h.circle(".knob", cx=24, cy=22, r=6)],
    ]
    return h.span(".ts-safe")[door, h.b[points]]
