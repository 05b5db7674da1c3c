"""The guide of a first game. It says one thing at a time beside the choices, and it leads less as the game goes on."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.coach import Advice
from cloakdice.core.match import Match
from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround
from cloakdice.drawing.scene import Scene
from cloakdice.teaching import guide
from cloakdice.widgets.table.coaching import CoachCommand, Coaching

WELCOME = ""
"""Stands among the rules for the guide's first words."""


class Guiding(Coaching):
    def __init__(self, exhibit: Exhibit[Any], match: Match) -> None:
        super().__init__(exhibit, match)
        self.guide = guide.load(match.game)
        self._waiting = [WELCOME] if self._moves_made() == 0 else []
        """The rules whose notes are yet to be read. The first is on show."""
        self._said = set() if self._waiting else {str(rule) for rule in self._explained}
        self._shown_at: int | None = None

    def _moves_made(self) -> int:
        return sum(entry.seat == 0 for entry in self.match.journal) - len(self.guide.opening)

    def act(self, command: CoachCommand, serial: int) -> None:
        if command is CoachCommand.DISMISS_NOTES:
            self._waiting = self._waiting[1:]
        else:
            super().act(command, serial)

    def surround(self, surround: Surround, scene: Scene[Any]) -> Surround:
        self._note_rules(scene, surround.serial)
        if scene.decision is None:
            return surround
        # While notes are waiting to be read, the advice would only crowd them.
        if self._moves_made() < self.guide.led_moves and not self._waiting:
            self.hint_for = surround.serial
        note = self._note()
        return self.with_hint(replace(surround, notice=[surround.notice, note]), scene)

    def _runner_up(self, advice: Advice, scene: Scene[Any]) -> Node:
        """A newcomer who is being led has enough to read."""
        return super()._runner_up(advice, scene) if self._moves_made() >= self.guide.led_moves else None

    def _note_rules(self, scene: Scene[Any], serial: int) -> None:
        applying = {str(event.rule) for event in scene.news}
        if scene.decision is not None:
            applying.add(str(scene.decision.rule))
            # A note that was on show while the newcomer moved has been read.
            if self._shown_at not in (None, serial):
                self._waiting = self._waiting[1:]
        fresh = [rule for rule in self.guide.notes if rule in applying and rule not in self._said]
        self._said.update(fresh)
        self._waiting += fresh
        if scene.decision is not None:
            self._shown_at = serial if self._waiting else None

    def _note(self) -> Node:
        if not self._waiting:
            return None
        rule = self._waiting[0]
        words = self.exhibit.quoting(self.guide.notes[rule] if rule else self.guide.welcome)
        onward = controls.button(
            "Next" if self._waiting[1:] else "Got it", controls.once(CoachCommand.DISMISS_NOTES), "small"
        )
        return h.div(".cd-guide", role="status")[h.p[words, rule and [" ", parts.cite(rule)]], onward]
