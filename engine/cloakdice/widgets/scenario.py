"""The scenario widget: a position with a goal, hints in steps, feedback and another try."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core import link, save, scenario
from cloakdice.core.pending import Decision, Over
from cloakdice.core.scenario import Attempt, Scenario, Verdict
from cloakdice.widgets import controls, parts
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.layout import Trim
from cloakdice.widgets.reply import Action, Reply, Visit, Widget
from cloakdice.widgets.scene import Scene
from cloakdice.widgets.stage import PACES, Stage


class ScenarioWidget(Stage, Widget):
    match: Attempt

    def __init__(self, exhibit: Exhibit[Any], first: Scenario, visit: Visit, moves: Sequence[str] = ()) -> None:
        self.scenario = first
        self.hints = 0
        pace = visit.query.get("pace", "")
        super().__init__(exhibit, scenario.run(exhibit.game, first, moves), pace if pace in PACES else "normal")

    def begin(self, other: Scenario) -> None:
        self.hints = self.hints if other is self.scenario else 0
        self.scenario = other
        self.match = scenario.run(self.exhibit.game, other, ())
        self.you = self.holder = other.seat
        self.serial += 1

    def act(self, action: Action) -> Reply:
        game_id = self.exhibit.game.id
        if action.do == "retry":
            self.begin(self.scenario)
        elif action.do == "hint":
            self.hints = min(self.hints + 1, len(self.scenario.hints))
        elif action.do == "play-on":
            return Reply(goto=f"{game_id}/play/#game={link.pack(save.dump(self.match))}")
        elif action.do == "present":
            return Reply(goto=f"{game_id}/show/?scenario={self.scenario.name}&open=on")
        return super().act(action)

    def offered(self) -> Decision | None:
        return super().offered() if self.match.verdict is None else None

    def can_undo(self) -> bool:
        return self.match.verdict is None and super().can_undo()

    def trim(self, trim: Trim, scene: Scene[Any], settled: bool) -> Trim:
        quoting = self.exhibit.quoting
        goal = h.p(".cd-goal")[h.strong["Goal: "], quoting(self.scenario.goal)]
        trim = replace(trim, name=self.scenario.name, brief=[h.p[quoting(self.scenario.brief)], goal])
        verdict = self.match.verdict if settled else None
        if verdict is not None:
            verdict = replace(verdict, feedback=quoting(verdict.feedback))
            return replace(
                trim, banner=_verdict_line(verdict), notice=_feedback(verdict), buttons=self.ways_on(verdict)
            )
        spent = self.hints == len(self.scenario.hints)
        tools = [
            controls.button("Another hint" if self.hints else "Hint", controls.act("hint"), "small", disabled=spent),
            self.undo_button(settled),
            controls.button("Start again", controls.act("retry"), "small"),
        ]
        hints = [
            h.p(".cd-hint", role="status")[h.strong["Hint: "], quoting(hint)]
            for hint in self.scenario.hints[: self.hints]
        ]
        point = self.scenario.point if scene.decision else ()
        return replace(trim, notice=[trim.notice, hints], buttons=h.span(".cd-aside")[tools], point=point)

    def ways_on(self, verdict: Verdict) -> Node:
        free = controls.button("Play on as a free game", controls.act("play-on"))
        again = controls.button("Try again", controls.act("retry"), "" if verdict.solved else "primary")
        return [again, None if isinstance(self.match.pending, Over) else free]

    def head(self) -> Node:
        present = controls.button(
            "Present", controls.act("present"), "quiet small", title="Show it large, with open hands"
        )
        return h.div(".cd-head")[h.span(".cd-kind")["Scenario"], h.strong[self.scenario.title], present]

    def wrap(self, stage: Node) -> Node:
        return [self.head(), stage]


def _verdict_line(verdict: Verdict) -> Node:
    outcome, words = ("solved", "Solved!") if verdict.solved else ("failed", "Not this time.")
    return h.p(".cd-prompt.cd-result", data_outcome=outcome)[h.strong[words]]


def _feedback(verdict: Verdict) -> Node:
    tone = "good" if verdict.solved else "bad"
    return h.p(class_=f"cd-feedback {tone}", role="status")[verdict.feedback, " ", parts.cite(verdict.rule)]
