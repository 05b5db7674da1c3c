"""The scenario widget: a position with a goal, hints in steps, feedback and another try."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import Any, ClassVar

import htpy as h
from htpy import Node

from cloakdice.core.log import Event
from cloakdice.core.pending import Over
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import ActionKind, AnyAction
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround
from cloakdice.drawing.scene import Scene
from cloakdice.formats import line, link, save
from cloakdice.teaching import puzzle, scenario
from cloakdice.teaching.scenario import Attempt, Beat, Scenario, Verdict
from cloakdice.widgets.messages import Reply, Visit, Widget
from cloakdice.widgets.stage.actions import STAGE_ACTIONS
from cloakdice.widgets.stage.hiding import Device
from cloakdice.widgets.stage.pacing import Pace
from cloakdice.widgets.stage.stage import Stage

EVENTS_RETOLD = 3


class ScenarioCommand(Enum):
    RETRY = "retry"
    HINT = "hint"
    NEXT_BEAT = "next-beat"
    PLAY_ON = "play-on"
    PRESENT = "present"
    OPEN_IN_SANDBOX = "sandbox"


class ScenarioWidget(Stage, Widget):
    ACTIONS: ClassVar[Sequence[ActionKind]] = (*STAGE_ACTIONS, ScenarioCommand)
    match: Attempt

    def __init__(self, exhibit: Exhibit[Any], first: Scenario, visit: Visit, moves: Sequence[str] = ()) -> None:
        self.scenario = first
        self.hints = 0
        self.beat = 0
        self._shown_brief: Node = None
        self._shown_hint = ""
        pace = next((pace for pace in Pace if pace == visit.query.get("pace")), Pace.NORMAL)
        super().__init__(exhibit, scenario.run(exhibit.game, first, moves), pace)

    def begin(self, other: Scenario) -> None:
        self.hints = self.hints if other is self.scenario else 0
        self.beat = self.beat if other is self.scenario else 0
        self.scenario = other
        self.match = scenario.run(self.exhibit.game, other, ())
        self.device = Device(self.match.people)
        self.serial += 1

    def act(self, action: AnyAction) -> Reply:
        game_id = self.exhibit.game.id
        if action is ScenarioCommand.RETRY:
            self.begin(self.scenario)
        elif action is ScenarioCommand.NEXT_BEAT:
            self.beat += 1
        elif action is ScenarioCommand.HINT:
            self.hints = min(self.hints + 1, len(self.scenario.hints))
        elif action is ScenarioCommand.PLAY_ON:
            return Reply(goto=f"{game_id}/play/#game={link.pack(save.dump(self.match))}")
        elif action is ScenarioCommand.OPEN_IN_SANDBOX:
            return Reply(goto=self.sandbox_address())
        elif action is ScenarioCommand.PRESENT:
            return Reply(goto=f"{game_id}/show/?scenario={self.scenario.name}&open=on")
        return super().act(action)

    def sandbox_address(self) -> str:
        return line.address(line.from_match(self.match, 0))

    def sandbox_button(self, style: str = "small") -> Node:
        why = "Open this position in the sandbox, to change it, ask the rules or play on"
        attributes = controls.once(ScenarioCommand.OPEN_IN_SANDBOX)
        return self.exhibit.has_sandbox and controls.button("Sandbox", attributes, style, title=why)

    def surround(self, surround: Surround, scene: Scene[Any], settled: bool) -> Surround:
        verdict = self.match.verdict if settled else None
        # A game's measures cannot be taken between two steps, so a frame there keeps the words of the last one.
        if settled:
            self._shown_brief = self._brief(scene, verdict)
            self._shown_hint = self.quoting(self.scenario.hints[self.hints - 1]) if self.hints else ""
        surround = replace(surround, name=self.scenario.name, brief=self._shown_brief)
        if verdict is not None:
            verdict = replace(verdict, feedback=self.quoting(verdict.feedback))
            return replace(
                surround, banner=_verdict_line(verdict), notice=_feedback(verdict), buttons=self.ways_on(verdict)
            )
        spent = self.hints == len(self.scenario.hints)
        tools = [
            controls.button(
                "Another hint" if self.hints else "Hint", controls.act(ScenarioCommand.HINT), "small", disabled=spent
            ),
            self.undo_button(settled),
            controls.button("Start again", controls.act(ScenarioCommand.RETRY), "small"),
        ]
        hint = self._shown_hint and h.p(".cd-hint", role="status")[h.strong["Hint: "], self._shown_hint]
        beat = self._beat()
        point = (beat.point if beat else self.scenario.point) if scene.decision else ()
        return replace(
            surround,
            notice=[surround.notice, hint],
            buttons=[surround.buttons, h.span(".cd-aside")[tools]],
            point=point,
        )

    def quoting(self, text: str, other: Scenario | None = None) -> str:
        """A scenario's words with their numbers filled in. A reader's own puzzle is shown just as it was typed."""
        if self.scenario.name == puzzle.NAME or "{{" not in text:
            return text
        attempt = self.match if other is None else Attempt(self.exhibit.game, other)
        return self.exhibit.quoting(attempt.with_measures(text))

    def _beat(self) -> Beat | None:
        """The one on show. The goal follows the last, or comes at once if the learner makes a move."""
        has_moved = any(entry.seat == self.scenario.seat for entry in self.match.journal)
        beats = self.scenario.beats
        return beats[self.beat] if self.beat < len(beats) and not has_moved else None

    def _brief(self, scene: Scene[Any], verdict: Verdict | None) -> Node:
        goal = h.p(".cd-goal")[h.strong["Goal: "], self.quoting(self.scenario.goal)]
        if verdict is not None:
            story = " ".join(scene.say(event.text) for event in self._deciding_events())
            return [goal, story and h.p(".cd-happened")[h.strong["What happened: "], story]]
        beat = self._beat()
        if beat is not None:
            count = h.small[f" {self.beat + 1}/{len(self.scenario.beats)}"]
            onward = controls.button("Next", controls.act(ScenarioCommand.NEXT_BEAT), "small primary")
            return [h.div(".cd-guide", role="status")[h.p[self.quoting(beat.say), count], onward], goal]
        return [self.scenario.brief and h.p[self.quoting(self.scenario.brief)], goal]

    def _deciding_events(self) -> list[Event]:
        """The last few. If much followed the learner's last move, it is how that began and how it ended."""
        seat = self.scenario.seat
        told = [each for each in self.match.told(seat) if each.at > 0]
        last_move = max((at for at, entry in enumerate(self.match.journal, 1) if entry.seat == seat), default=0)
        since = [each.event for each in told if each.at >= last_move]
        if len(since) > EVENTS_RETOLD:
            return [*since[: EVENTS_RETOLD - 1], since[-1]]
        return [each.event for each in told[-EVENTS_RETOLD:]]

    def ways_on(self, verdict: Verdict) -> Node:
        free = controls.button("Play on as a free game", controls.act(ScenarioCommand.PLAY_ON))
        again = controls.button("Try again", controls.act(ScenarioCommand.RETRY), "" if verdict.solved else "primary")
        return [again, None if isinstance(self.match.pending, Over) else free]

    def present_button(self, style: str) -> Node:
        why = "Show it large, with open hands"
        return controls.button("Present", controls.act(ScenarioCommand.PRESENT), style, title=why)

    def head(self) -> Node:
        tools = [self.sandbox_button("quiet small"), self.present_button("quiet small")]
        return h.div(".cd-head")[h.span(".cd-kind")["Scenario"], h.strong[self.scenario.title], tools]

    def wrap(self, stage: Node) -> Node:
        return [self.head(), stage]


def _verdict_line(verdict: Verdict) -> Node:
    outcome, words = ("solved", "Solved!") if verdict.solved else ("failed", "Not this time.")
    return h.p(".cd-prompt.cd-result", data_outcome=outcome)[h.strong[words]]


def _feedback(verdict: Verdict) -> Node:
    tone = "good" if verdict.solved else "bad"
    return h.p(class_=f"cd-feedback {tone}", role="status")[verdict.feedback, " ", parts.cite(verdict.rule)]
