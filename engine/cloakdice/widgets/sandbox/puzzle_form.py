"""The form in which a teacher gives a line of play a goal, and sends it as a puzzle."""

from dataclasses import dataclass
from typing import Annotated, Any

import htpy as h
import tomli_w
from htpy import Node

from cloakdice.core.schema import Size
from cloakdice.drawing import controls
from cloakdice.formats.data import Json
from cloakdice.teaching.puzzle import Goal
from cloakdice.widgets.sandbox.actions import LineCommand


@dataclass(frozen=True)
class PuzzleForm:
    goal: str = ""
    """Its condition. If the line does not reach it, the first goal on offer stands in."""
    title: Annotated[str, Size(1, 60)] = "A puzzle"
    brief: Annotated[str, Size(0, 400)] = ""

    def chosen(self, goals: list[Goal]) -> Goal:
        return next((goal for goal in goals if goal.condition == self.goal), goals[0])

    def draw(self, goals: list[Goal], solver: str) -> Node:
        close = controls.button("Done", controls.act(LineCommand.PUZZLE_FORM), "small")
        head = h.p(".cd-inspected")[h.strong["Make a puzzle"], close]
        if not goals:
            advice = "Play the solution here first, with the dice and replies that you want. Then choose its goal."
            return h.div(".cd-inputs.cd-sandbox-side")[head, h.p[advice]]
        return h.div(".cd-inputs.cd-sandbox-side")[
            head,
            h.p(".cd-note")[f"Your friend plays {solver}. The dice and the other players follow this line."],
            controls.select("Goal", "goal", self.chosen(goals).condition, dict(goals)),
            controls.text("Title", "title", self.title),
            controls.text("What to tell them", "brief", self.brief),
            controls.row(
                controls.button("Send as a link", controls.act(LineCommand.SEND_PUZZLE), "small primary"),
                controls.button("Export as a scenario", controls.act(LineCommand.EXPORT_PUZZLE), "small"),
            ),
        ]


def as_toml(scenario: Json) -> str:
    return tomli_w.dumps(_without_blanks(scenario))


def _without_blanks(data: Any) -> Any:
    """TOML has no null. A field that is left out reads as one, and so does an empty text in a list."""
    if isinstance(data, dict):
        return {name: _without_blanks(value) for name, value in data.items() if value is not None}
    if isinstance(data, list):
        return ["" if item is None else _without_blanks(item) for item in data]
    return data
