"""All of a game's scenarios as a grid, by difficulty. One opens at a time, in the whole window."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.drawing import controls
from cloakdice.drawing.actions import Action, AnyAction
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround, back_label
from cloakdice.drawing.scene import Scene
from cloakdice.teaching import scenario
from cloakdice.teaching.scenario import Difficulty, Scenario, Verdict
from cloakdice.widgets.lessons.progress import RecordedScenarios
from cloakdice.widgets.messages import Frame, Reply, Visit


@dataclass(frozen=True)
class OpenScenario(Action):
    DO = "open-scenario"
    index: int


class GridCommand(Enum):
    LEAVE = "leave"


class PuzzlesWidget(RecordedScenarios):
    ACTIONS = (*RecordedScenarios.ACTIONS, OpenScenario, GridCommand)

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        every = [scenario.load(exhibit.game, name) for name in scenario.names(exhibit.game)]
        self.scenarios = sorted(every, key=lambda each: (list(Difficulty).index(each.difficulty), each.order))
        named = [each for each in self.scenarios if each.name == visit.query.get("scenario")]
        self.is_open = bool(named)
        super().__init__(exhibit, (named or self.scenarios)[0], visit)

    def open(self) -> Reply:
        return super().open() if self.is_open else self._grid()

    def act(self, action: AnyAction) -> Reply:
        if action is GridCommand.LEAVE:
            self.is_open = False
            self.painter.sent = set()
        elif isinstance(action, OpenScenario):
            self.is_open = True
            self.begin(self.scenarios[action.index])
        reply = super().act(action) if self.is_open else self._grid()
        reply.query["scenario"] = self.scenario.name if self.is_open else None
        return reply

    def surround(self, surround: Surround, scene: Scene[Any], settled: bool) -> Surround:
        title = [h.strong[self.scenario.title], self.sandbox_button(), self.present_button("small")]
        words = back_label("All")
        back = controls.button(words, controls.act(GridCommand.LEAVE), "small cd-back", title="All the scenarios")
        return replace(super().surround(surround, scene, settled), back=back, tools=title)

    def ways_on(self, verdict: Verdict) -> Node:
        following = self.scenarios.index(self.scenario) + 1
        has_next = verdict.solved and following < len(self.scenarios)
        onward = has_next and controls.button("Next scenario", controls.once(OpenScenario(following)), "primary")
        return [onward, super().ways_on(verdict)]

    def _grid(self) -> Reply:
        solved = sum(each.name in self.progress.done for each in self.scenarios)
        head = h.div(".cd-head")[h.span(".cd-kind")["Scenarios"], h.strong[f"{solved} of {len(self.scenarios)} solved"]]
        groups = []
        for difficulty in Difficulty:
            cards = [self._card(each) for each in self.scenarios if each.difficulty is difficulty]
            groups += cards and [h.p(".cd-subhead")[difficulty.capitalize()], h.div(".cd-puzzles")[cards]]
        return Reply([Frame.of([head, h.div(".cd-inputs")[self.warning, groups]])])

    def _card(self, each: Scenario) -> Node:
        is_done = each.name in self.progress.done
        opens = controls.once(OpenScenario(self.scenarios.index(each)))
        return h.button(opens, class_=["cd-puzzle", {"done": is_done}], type="button")[
            h.b[is_done and h.span(role="img", aria_label="Solved:")["✓ "], each.title],
            h.span[self.quoting(each.goal, each)],
        ]
