"""The cards that are being edited in the box editor."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.games.top_secret.components import Agent, Box, Card
from cloakdice.games.top_secret.drawing.diagrams.pieces import labelled, row, still

_AGENTS = {"special": Agent.SPECIAL, "assassins": Agent.ASSASSIN, "moles": Agent.MOLE}


def preview(box: Box, path: Sequence[str]) -> Node:
    """One card for a path such as `("documents", "30")`, or all the cards of a section."""
    sections: dict[str, dict[str, Card]] = {
        "agents": dict(_AGENTS),
        "documents": {str(value): value for value in box.documents},
    }
    if not path or path[0] not in sections:
        return None
    faces = [face for key, face in sections[path[0]].items() if len(path) == 1 or key == path[1]]
    if not faces:
        return None
    cards = [labelled(still(face), f"× {box.colour().count(face)}") for face in faces]
    return h.div(class_=["ts-table ts-box-cards", {"one": len(cards) == 1}])[row(*cards)]
