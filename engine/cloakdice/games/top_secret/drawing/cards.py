"""Cards and safes."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.parts import icon, tip
from cloakdice.drawing.scene import Scene
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.rules.scoring import pair_points
from cloakdice.games.top_secret.state import View

ART = {Agent.SPECIAL: "spy", Agent.MOLE: "mole", Agent.ASSASSIN: "unlit-bomb"}
ICONS = (*ART.values(), "full-folder", "spiky-explosion")
_CAPTIONS = {Agent.SPECIAL: "Agent", Agent.MOLE: "Mole", Agent.ASSASSIN: "Assassin"}
_POWERS = {
    Agent.SPECIAL: "Special agent: pairs with any document and survives bombs.",
    Agent.MOLE: "Mole: steals a card played this round.",
    Agent.ASSASSIN: "Assassin: blows up what is face up, its own player's cards too.",
}


def bankable(rules: Rules) -> list[Card]:
    """One of each card in the box that can go into a safe."""
    return [*sorted(rules.box.documents), Agent.SPECIAL]


def explanation(face: Card) -> str:
    if isinstance(face, Agent):
        return _POWERS[face]
    return f"Secret document: {face} points alone, or {pair_points((face, face))} for a pair."


def unless_quiz(scene: Scene[View]) -> Attributes:
    """Takes a tip away while a question is open, since it may state the very rule that is asked about."""
    return {"data-tip": None} if scene.is_quiz else {}


@cached_markup
def card(face: Card, attributes: Attributes | None = None, label: str = "", size: str = "") -> Node:
    """A face-up card; with a `label` it is a button. `size` may be `mini`."""
    if isinstance(face, int):
        kind = "document"
        art = [h.b(".ts-value")[face], icon("full-folder"), h.small]
    else:
        kind = face.value
        art = [icon(ART[face]), h.small[_CAPTIONS[face]]]
    classes = f"ts-card {kind} {size}"
    if label:
        return h.button({**tip(label), **(attributes or {})}, class_=classes, type="button", aria_label=label)[art]
    explained = {**tip(explanation(face)), **(attributes or {})}
    return h.span(explained, class_=classes, role="img", aria_label=f"{face}")[art]


@cached_markup
def back(attributes: Attributes, size: str = "") -> Node:
    classes = f"ts-card back {size}"
    return h.span(attributes, class_=classes, role="img", aria_label="a face-down card")[h.small["Top secret"]]


def minis(cards: Iterable[Card], attributes: Attributes | None = None) -> Node:
    return [card(face, attributes, size="mini") for face in cards]


def safe(points: Node, plate: Attributes | None = None) -> Node:
    """A safe's door, with the points inside on its plate."""
    return h.span(".ts-safe")[_door(), h.b(plate or {})[points]]


@cached_markup
def _door() -> Node:
    ticks = [h.path(d="M24 9v3", transform=f"rotate({angle} 24 22)") for angle in range(0, 360, 45)]
    return h.svg(viewBox="0 0 48 60", aria_hidden="true")[
        h.rect(".body", x=1, y=1, width=46, height=58, rx=5),
        h.rect(".door", x=4, y=4, width=40, height=52, rx=3),
        h.g(".dial")[h.circle(cx=24, cy=22, r=13), ticks, h.circle(".knob", cx=24, cy=22, r=6)],
    ]
