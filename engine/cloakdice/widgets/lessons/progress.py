"""Scenarios that stand alone on a page, and record that they have been solved."""

from dataclasses import replace
from typing import Any

from htpy import Node

from cloakdice.drawing.actions import AnyAction
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats.records import Progress
from cloakdice.teaching.scenario import Scenario
from cloakdice.widgets.lessons.scenario import ScenarioWidget
from cloakdice.widgets.messages import Reply, Visit
from cloakdice.widgets.unreadable import read_or_warn


class RecordedScenarios(ScenarioWidget):
    def __init__(self, exhibit: Exhibit[Any], first: Scenario, visit: Visit) -> None:
        self.progress, self.warning = read_or_warn(Progress, visit, "Progress is not being recorded.")
        super().__init__(exhibit, first, visit)

    def act(self, action: AnyAction) -> Reply:
        reply = super().act(action)
        if self.is_done(self.scenario) and self.scenario.name not in self.progress.done:
            self.progress = replace(self.progress, done=(*self.progress.done, self.scenario.name))
            reply.store = {} if self.warning else self.progress.written()
        return reply

    def is_done(self, scenario: Scenario) -> bool:
        verdict = self.match.verdict
        is_just_solved = scenario is self.scenario and verdict is not None and verdict.solved
        return is_just_solved or scenario.name in self.progress.done

    def wrap(self, stage: Node) -> Node:
        return stage
