"""The list of earlier versions of something, each of which can be brought back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import htpy as h
from htpy import Node

from cloakdice.drawing import controls
from cloakdice.drawing.actions import Action
from cloakdice.formats.data import Json
from cloakdice.formats.records import Version


@dataclass(frozen=True)
class BringBack(Action):
    DO = "bring-back"
    DESTROYS = True
    index: int


def versions(title: str, earlier: Sequence[Version], summary: Callable[[Json], str]) -> Node:
    rows = [
        h.li[
            h.span[h.b[version.why], version.when and f", {version.when}", h.br, h.small[summary(version.data)]],
            controls.button("Bring back", controls.act(BringBack(index)), "small"),
        ]
        for index, version in enumerate(earlier)
    ]
    return rows and h.details(".cd-fold.cd-versions")[h.summary[f"{title} ({len(rows)})"], h.ul[rows]]
