"""The scenario widget: a position with a goal, hints in steps, feedback and another try."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.pending import Decision, Over
from cloakdice.core.scenario import Attempt, Scenario, Verdict
from cloakdice.widgets import controls, parts
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.layout import Trim
from cloakdice.widgets.reply import Action, Reply, Visit, Widget
from cloakdice.widgets.stage import PACES, Stage


class ScenarioWidget(Stage, Widget):
    match: Attempt

    def __init__(self, exhibit: Exhibit[Any], scenario: Scenario, visit: Visit) -> None:
        self.scenario = scenario
        self.hints = 0
        pace = visit.query.get("pace", "")
        super().__init__(exhibit, self._fresh(exhibit), pace if pace in PACES else "normal")

    def _fresh(self, exhibit: Exhibit[Any]) -> Attempt:
        attempt = Attempt(exhibit.game, self.scenario)
        attempt.advance()
        return attempt

    def act(self, action: Action) -> Reply:
        if action.do == "retry":
            self.match = self._fresh(self.exhibit)
            self.serial += 1
        elif action.do == "hint":
            self.hints = min(self.hints + 1, len(self.scenario.hints))
        elif action.do == "play-on":
            self.match.play_on()
        return super().act(action)

    def offered(self) -> Decision | None:
        return super().offered() if self.match.verdict is None else None

    def trim(self, trim: Trim, settled: bool) -> Trim:
        verdict = self.match.verdict if settled else None
        retry = controls.act("retry")
        if verdict is not None:
            free = controls.button("Play on from here", controls.act("play-on"))
            again = controls.button("Try again", retry, "" if verdict.solved else "primary")
            buttons = [again, None if isinstance(self.match.pending, Over) else free]
            return replace(trim, banner=_verdict_line(verdict), notice=_feedback(verdict), buttons=buttons)
        spent = self.hints == len(self.scenario.hints) or not self.match.judging
        tools = [
            controls.button("Another hint" if self.hints else "Hint", controls.act("hint"), "small", disabled=spent),
            self.undo_button(settled),
            controls.button("Start again", retry, "small"),
        ]
        hints = self.scenario.hints[: self.hints] if self.match.judging else ()
        notice = [trim.notice, [h.p(".cd-hint", role="status")[h.strong["Hint: "], hint] for hint in hints]]
        return replace(trim, notice=notice, buttons=h.span(".cd-aside")[tools])

    def wrap(self, stage: Node, settled: bool) -> Node:
        scenario = self.scenario
        goal: Node = [h.strong["Goal: "], scenario.goal] if self.match.judging else "You are now playing a free game."
        return [
            h.div(".cd-head")[h.span(".cd-kind")["Scenario"], h.strong[scenario.title]],
            h.div(".cd-brief")[h.p[scenario.brief], h.p(".cd-goal")[goal]],
            stage,
        ]


def _verdict_line(verdict: Verdict) -> Node:
    outcome = "solved" if verdict.solved else "failed"
    return h.p(".cd-prompt.cd-result", data_outcome=outcome)[
        h.strong["Solved!" if verdict.solved else "Not this time."]
    ]


def _feedback(verdict: Verdict) -> Node:
    tone = "good" if verdict.solved else "bad"
    return h.p(class_=f"cd-feedback {tone}", role="status")[verdict.feedback, " ", parts.cite(verdict.rule)]
