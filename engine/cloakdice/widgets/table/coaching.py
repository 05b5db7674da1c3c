"""The coach at the table: each rule explained the first time it comes up, and hints on request."""

from dataclasses import replace
from enum import Enum
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.choice import id_of
from cloakdice.core.coach import Advice, how_often
from cloakdice.core.match import Match
from cloakdice.drawing import controls
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround
from cloakdice.drawing.scene import Scene

NOTES_AT_ONCE = 2


class CoachCommand(Enum):
    HINT = "hint"
    DISMISS_NOTES = "got-it"


class Coaching:
    def __init__(self, exhibit: Exhibit[Any], match: Match) -> None:
        self.exhibit = exhibit
        self.match = match
        self.hint_for: int | None = None
        """The serial of the frame at which a hint was asked for."""
        self._explained = {event.rule for entry in match.journal for event in entry.events}
        self._queue: list[str] = []
        self._notes: list[str] = []
        self._noted_at: int | None = None

    def act(self, command: CoachCommand, serial: int) -> None:
        if command is CoachCommand.HINT:
            self.hint_for = serial
        else:
            self._noted_at = None

    def surround(self, surround: Surround, scene: Scene[Any]) -> Surround:
        decision = scene.decision
        self._queue += [event.rule for event in scene.news if event.rule not in (*self._explained, *self._queue)]
        if decision is not None and self._noted_at != surround.serial:
            fresh = [rule for rule in dict.fromkeys([decision.rule, *self._queue]) if rule not in self._explained]
            self._notes = fresh[:NOTES_AT_ONCE]
            self._queue = fresh[NOTES_AT_ONCE:]
            self._noted_at = surround.serial
            self._explained.update(self._notes)
        return self.with_hint(replace(surround, aside=[self._explanations(), surround.aside]), scene)

    def with_hint(self, surround: Surround, scene: Scene[Any]) -> Surround:
        if scene.decision is None or self.match.game.coach is None:
            return surround
        button = controls.button("Hint", controls.act(CoachCommand.HINT), "small")
        surround = replace(surround, buttons=[surround.buttons, h.span(".cd-aside")[button]])
        if self.hint_for != surround.serial:
            return surround
        advice = self._advice(scene)
        words = self.exhibit.words(scene, advice.choice).rstrip(".")
        hint = h.p(".cd-hint", role="status")[
            h.strong[f"{words}. "], scene.say(advice.reason), self._runner_up(advice, scene)
        ]
        return replace(surround, notice=[surround.notice, hint], point=[id_of(advice.choice)])

    def _runner_up(self, advice: Advice, scene: Scene[Any]) -> Node:
        if advice.mix:
            return self._mix(advice, scene)
        if advice.runner_up is None:
            return None
        words = self.exhibit.words(scene, advice.runner_up).rstrip(".")
        return h.small(".cd-runner-up")[f"Next best: {words}. {scene.say(advice.difference)}"]

    def _mix(self, advice: Advice, scene: Scene[Any]) -> Node:
        parts = []
        for choice, share in advice.main_parts():
            words = self.exhibit.words(scene, choice).rstrip(".")
            parts.append(f"{words[:1].lower()}{words[1:]} {how_often(share)}")
        if len(parts) < len(advice.mix):
            parts.append("otherwise something else")
        return h.small(".cd-runner-up")[f"Mix your play, so that nobody can read you: {'; '.join(parts)}."]

    def _advice(self, scene: Scene[Any]) -> Advice:
        match = self.match
        assert match.game.coach is not None and scene.decision is not None
        view = match.game.view(match.state, scene.decision.seat)
        return match.game.coach.advise(view, scene.decision, Random(len(match.journal)))

    def _explanations(self) -> Node:
        return (
            self._notes
            and h.div(".cd-coach")[
                [h.div(data_explain=rule) for rule in self._notes],
                controls.button("Got it", controls.act(CoachCommand.DISMISS_NOTES), "small"),
            ]
        )
