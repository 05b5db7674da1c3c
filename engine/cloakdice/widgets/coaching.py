"""The coach at the table: each rule explained the first time it comes up, and hints on request."""

from dataclasses import replace
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.coach import Advice
from cloakdice.core.match import Match
from cloakdice.widgets import controls
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.layout import Trim
from cloakdice.widgets.scene import Scene

NOTES_AT_ONCE = 2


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

    def dismiss(self) -> None:
        self._noted_at = None

    def trim(self, trim: Trim, scene: Scene[Any]) -> Trim:
        decision = scene.decision
        self._queue += [event.rule for event in scene.news if event.rule not in (*self._explained, *self._queue)]
        if decision is not None and self._noted_at != trim.serial:
            fresh = [rule for rule in dict.fromkeys([decision.rule, *self._queue]) if rule not in self._explained]
            self._notes, self._queue, self._noted_at = fresh[:NOTES_AT_ONCE], fresh[NOTES_AT_ONCE:], trim.serial
            self._explained.update(self._notes)
        trim = replace(trim, aside=[self._explanations(), trim.aside])
        if decision is None or self.match.game.coach is None:
            return trim
        button = controls.button("Hint", controls.act("hint"), "small")
        trim = replace(trim, buttons=[trim.buttons, h.span(".cd-aside")[button]])
        if self.hint_for != trim.serial:
            return trim
        advice = self._advice(scene)
        words = self.exhibit.words(scene, advice.choice).rstrip(".")
        hint = h.p(".cd-hint", role="status")[h.strong[f"{words}. "], scene.say(advice.reason)]
        return replace(trim, notice=[trim.notice, hint], point=[advice.choice])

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
                controls.button("Got it", controls.act("got-it"), "small"),
            ]
        )
