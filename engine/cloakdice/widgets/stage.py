"""Runs a match in front of people: takes their choices, paces chance and bots, and keeps hands hidden between them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core import save
from cloakdice.core.errors import Illegal
from cloakdice.core.log import Event
from cloakdice.core.match import Match, Moment
from cloakdice.core.pending import Decision, Over
from cloakdice.widgets import controls, layout, parts
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.layout import LOG_LINES, Trim
from cloakdice.widgets.reply import Action, Frame, Job, Reply
from cloakdice.widgets.scene import Scene

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.4, "instant": 0.0}
LONG_WAIT, BRISKER = 6, 0.55
"""Once people have watched this many frames without a say, the rest are held for this share of the usual time,
and can be skipped."""
MOVES_PER_REPLY = 60
"""Bots hand control back this often, so that other widgets and the reader get a turn."""


class Stage:
    def __init__(self, exhibit: Exhibit[Any], match: Match, pace: str = "normal") -> None:
        self.exhibit = exhibit
        self.match = match
        self.pace = pace
        people = match.people
        self.you = people[0] if len(people) == 1 else None
        self.holder = self.you
        """The person who has the device, and so may see their own secrets."""
        self.serial = 0
        self.flags: set[str] = set()
        self.open_hands = False
        self._sent: set[str] = set()
        self._news: list[Event] = []
        self._log_lines = LOG_LINES
        self._watched = 0
        self._skipping = False
        """The pace is instant until a person is next asked something."""

    def open(self) -> Reply:
        return self.reply()

    def act(self, action: Action) -> Reply:
        match, frames = self.match, list[Frame]()
        if action.do in ("choose", "timeout"):
            decision = self.offered()
            if decision is None or action.at not in (None, self.serial):
                return self.reply()
            timer = decision.timer if action.do == "timeout" else None
            try:
                self._play(timer.default if timer else action.choice, timer.ms if timer else action.ms, frames)
            except Illegal as error:
                return self.reply(notice=parts.alert(error.refusal.reason, error.refusal.rule))
        elif action.do == "tick":
            self._play_on(frames)
        elif action.do == "job" and action.at == self.serial and self._searching():
            self._play(action.value, 0, frames)
            self._play_on(frames)
        elif action.do == "take" and isinstance(match.pending, Decision) and not match.automatic:
            self.holder = match.pending.seat
            self.serial += 1
        elif action.do == "undo" and self.can_undo():
            match.undo()
            self.serial += 1
        elif action.do == "skip":
            self._skipping = True
        elif action.do == "toggle":
            self.flags ^= {action.flag}
        elif action.do == "earlier":
            self._log_lines += 5 * LOG_LINES
        elif action.do == "set" and action.value in PACES:
            self.pace = action.value
        return self.reply(frames)

    def offered(self) -> Decision | None:
        """The decision that the person holding the device may make now."""
        pending = self.match.pending
        if not isinstance(pending, Decision) or self.match.automatic:
            return None
        return pending if pending.in_the_open or pending.seat == self.holder else None

    def can_undo(self) -> bool:
        return self.match.undo_seat is not None and self.holder in (None, self.match.undo_seat)

    def undo_button(self, settled: bool) -> Node:
        able = settled and self.can_undo()
        why = None if able else "Undo stops at dice, draws, reveals and other players' decisions."
        return controls.button("Undo", controls.act("undo"), "small", disabled=not able, title=why)

    def trim(self, trim: Trim, scene: Scene[Any], settled: bool) -> Trim:
        """Lets a widget add its own banner, buttons and tools to a frame."""
        return trim

    def wrap(self, stage: Node) -> Node:
        return stage

    def scene(self, state: Any, seat: int | None) -> Scene[Any]:
        """A position as one seat sees it, with nothing to choose."""
        game, names = self.match.game, [place.name for place in self.match.seats]
        hands = {other: game.view(state, other) for other in range(len(names))} if self.open_hands else {}
        return Scene(game.view(state, seat), seat, names, self.you, flags=self.flags, open_hands=hands, sent=self._sent)

    def draw(self, scene: Scene[Any], trim: Trim, hold: int = 0) -> Frame:
        node = self.wrap(layout.stage(self.exhibit, scene, trim))
        self._sent = scene.kept
        return Frame.of(node, hold)

    def reply(self, frames: Sequence[Frame] = (), notice: Node = None) -> Reply:
        match = self.match
        reply = Reply([*frames, self._frame(self.holder, settled=True, notice=notice)])
        if self._searching():
            reply.job = Job.of(
                self.serial,
                "think",
                edition=match.game.edition_data(match.edition),
                state=save.snapshot(Moment(0, match.state)).state,
                bot=match.next_bot,
                seed=match.bot_seed,
            )
        elif match.automatic:
            reply.follow = "tick"
        return reply

    def _tempo(self) -> float:
        return 0 if self._skipping else PACES[self.pace] * (BRISKER if self._watched > LONG_WAIT else 1)

    def _searching(self) -> bool:
        return self.match.next_bot == "hard"

    def _play_on(self, frames: list[Frame]) -> None:
        """Plays chance and the bots until there is something to show."""
        for _ in range(MOVES_PER_REPLY):
            if not self.match.automatic or self._searching() or frames or (self._news and self._tempo()):
                return
            self._play(self.match.automatic_move(), 0, frames)

    def _play(self, move: str, ms: int, frames: list[Frame]) -> None:
        match, told = self.match, 0

        def note(events: Sequence[Event]) -> None:
            nonlocal told
            self._news.extend(events[told:])
            told = len(events)

        def beat(events: Sequence[Event]) -> None:
            note(events)
            # Between steps nobody knows who is next, so people sharing a device get the onlooker's picture.
            if any(event.visible_to(self.you) for event in self._news):
                frames.append(self._frame(self.you, unjournalled=events))

        match.play(move, ms, beat if self._tempo() else None)
        note(match.journal[-1].events)
        self.serial += 1
        pending = match.pending
        if self.you is None and isinstance(pending, Decision) and pending.seat != self.holder:
            self.holder = None
        self._news = [event for event in self._news if event.visible_to(self.holder)]

    def _frame(
        self, seat: int | None, *, settled: bool = False, unjournalled: Sequence[Event] = (), notice: Node = None
    ) -> Frame:
        match, pending = self.match, self.match.pending
        scene = self.scene(match.state, seat)
        scene.news, self._news = [event for event in self._news if event.visible_to(seat)], []
        if settled:
            scene.decision = self.offered()
            scene.deciding = pending.seat if isinstance(pending, Decision) else None
            scene.over = pending if isinstance(pending, Over) else None
        log = match.events(seat, self._log_lines + 1) + [event for event in unjournalled if event.visible_to(seat)]
        trim = Trim(self.serial, self.pace, log[-self._log_lines :], len(log) > self._log_lines, notice=notice)
        if scene.deciding in match.people and scene.decision is None:
            trim = _curtain(trim, scene.name(scene.deciding))
        letters = sum(len(event.text) for event in scene.news)
        hold = min(450 + 14 * letters, 2200) if letters and (match.automatic or not settled) else 0
        self._watched += bool(hold)
        if settled and not match.automatic:
            self._watched, self._skipping = 0, False
        elif self._watched > LONG_WAIT and self._tempo():
            why = "Play on at once until you have something to decide, or the game is over."
            trim = replace(trim, buttons=controls.button("Skip ahead", controls.act("skip"), "small", title=why))
        return self.draw(scene, self.trim(trim, scene, settled), round(hold * self._tempo()))


def _curtain(trim: Trim, name: str) -> Trim:
    take = controls.button(f"I am {name}", {**controls.act("take"), "data-choice": "take-device"}, "primary")
    banner = h.p(".cd-prompt")["Pass the device to ", h.strong[name], ". Secrets stay hidden until then."]
    return replace(trim, banner=banner, buttons=take)
