"""Runs a match in front of people. It takes each move from its source, and makes the frames that show it."""

from collections.abc import Sequence
from typing import Any

from htpy import Node

from cloakdice.core.chance import Chance
from cloakdice.core.choice import id_of
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.log import Log
from cloakdice.core.match import Match, Told
from cloakdice.core.pending import Decision, Over
from cloakdice.core.schema import Range
from cloakdice.drawing import complaints, controls, parts
from cloakdice.drawing.actions import AnyAction, Toggle, write_action
from cloakdice.drawing.choices import Choose
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround
from cloakdice.drawing.log import LOG_LINES, LogCommand
from cloakdice.drawing.scene import Scene
from cloakdice.formats.typed.reading import whole_number
from cloakdice.widgets.messages import Frame, JobDone, Reply
from cloakdice.widgets.stage import painter, slow_work
from cloakdice.widgets.stage.actions import StageCommand, TimeOut
from cloakdice.widgets.stage.hiding import Device
from cloakdice.widgets.stage.pacing import Pace, Pacer
from cloakdice.widgets.stage.painter import News, Painter
from cloakdice.widgets.stage.sources import Source, Sources

MOVES_PER_REPLY = 60
"""Bots hand control back this often, so that other widgets and the reader get a turn."""


class Stage:
    def __init__(self, exhibit: Exhibit[Any], match: Match, pace: Pace = Pace.NORMAL) -> None:
        self.exhibit = exhibit
        self.match = match
        self.device = Device(match.people)
        self.pacer = Pacer(pace)
        self.painter = Painter(exhibit, self.wrap)
        self.sources = Sources()
        self.serial = 0
        """Goes up whenever what may be clicked changes."""
        self._news = News()

    def surround(self, surround: Surround, scene: Scene[Any], settled: bool) -> Surround:
        """Lets a widget add its own banner, buttons and tools to a frame."""
        return surround

    def wrap(self, stage: Node) -> Node:
        return stage

    def open(self) -> Reply:
        return self.reply()

    def act(self, action: AnyAction) -> Reply:
        frames: list[Frame] = []
        match action:
            case Choose() if action.at in (None, self.serial):
                return self._choose(action)
            case TimeOut(self.serial):
                self._time_out(frames)
            case StageCommand.THROW if self.source is Source.THROW:
                self._play(self.match.automatic_move(), 0, frames)
            case StageCommand.PLAY_ON:
                self._play_on(frames)
            case JobDone(self.serial, choice_id) if self.source is Source.SLOW_BOT:
                self._play(choice_id, 0, frames)
                self._play_on(frames)
            case StageCommand.HAND_OVER if self.source is Source.PERSON and isinstance(self.match.pending, Decision):
                self.device.hand_over(self.match.pending)
                self.serial += 1
            case StageCommand.UNDO if self.can_undo():
                self._undo()
                self.serial += 1
            case StageCommand.SKIP:
                self.pacer.skip()
            case Toggle(flag):
                self.painter.flags ^= {flag}
            case LogCommand.SHOW_EARLIER:
                self.painter.log_lines += 5 * LOG_LINES
        return self.reply(frames)

    @property
    def source(self) -> Source:
        source = self.sources.next(self.match)
        return Source.MATCH if source is Source.THROW and self.pacer.pace is Pace.INSTANT else source

    def offered(self) -> Decision | None:
        """The decision that whoever has the device may make now."""
        pending = self.match.pending
        if self.source is Source.PERSON and isinstance(pending, Decision) and self.device.may_ask(pending):
            return pending
        return None

    def can_undo(self) -> bool:
        decision = self.match.undoable
        return decision is not None and self.source is not Source.NOBODY and self.device.may_undo(decision)

    def undo_button(self, settled: bool) -> Node:
        able = settled and self.can_undo()
        why = None if able else "Undo stops at dice, draws, reveals and other players' decisions."
        return controls.button("Undo", controls.act(StageCommand.UNDO), "small", disabled=not able, title=why)

    def scene(self, state: Any, seat: int | None) -> Scene[Any]:
        return self.painter.scene(self.match, self.device, state, seat)

    def reply(self, frames: Sequence[Frame] = (), notice: Node = None) -> Reply:
        reply = Reply([*frames, self._settled_frame(notice)])
        if self.source is Source.SLOW_BOT:
            reply.job = slow_work.thinking(self.match, self.serial)
        elif self.source is Source.MATCH:
            reply.follow = write_action(StageCommand.PLAY_ON)
        return reply

    def _choose(self, action: Choose) -> Reply:
        decision = self.offered()
        if decision is None and self.source is not Source.BY_HAND:
            return self.reply()
        frames: list[Frame] = []
        try:
            self._play(_with_amount(action, decision), action.ms, frames)
            for choice_id in action.then:
                if self.offered() is not None:
                    self._play(choice_id, 0, frames)
        except Illegal as error:
            return self.reply(notice=parts.alert(error.refusal.reason, error.refusal.rule))
        except BadInput as error:
            return self.reply(notice=parts.alert(complaints.sentence(error), self.match.pending.rule))
        return self.reply(frames)

    def _undo(self) -> None:
        """Goes back to a decision that a person is asked, past any that was made for them."""
        self.match.undo()
        while self.source is Source.MATCH and self.can_undo():
            self.match.undo()

    def _time_out(self, frames: list[Frame]) -> None:
        decision = self.offered()
        if decision is not None and decision.timer is not None:
            self._play(id_of(decision.timer.default), decision.timer.ms, frames)

    def _play_on(self, frames: list[Frame]) -> None:
        """Plays chance and the quick bots until there is something to show."""
        for _ in range(MOVES_PER_REPLY):
            has_news = self._news.has_words_for(self.device.viewer(None)) and not self.pacer.is_instant
            if self.source is not Source.MATCH or frames or has_news:
                return
            self._play(self.sources.automatic_move(self.match), 0, frames)

    def _play(self, move_id: str, ms: int, frames: list[Frame]) -> None:
        def between_steps(log: Log) -> None:
            self._news.note(log)
            if self._news.has_words_for(self.device.viewer(None)):
                frames.append(self._frame_between_steps(log))

        log = self.match.play(move_id, ms, None if self.pacer.is_instant else between_steps)
        self._news.note(log)
        self.device.follow(log, self.match.pending)
        self.serial += 1

    def _frame_between_steps(self, log: Log) -> Frame:
        scene, surround = self._picture(self.device.viewer(None), log)
        return self._watched_frame(scene, surround, settled=False)

    def _settled_frame(self, notice: Node) -> Frame:
        pending = self.match.pending
        scene, surround = self._picture(self.device.viewer(pending), Log(), notice)
        scene.decision = self.offered()
        scene.deciding = pending.seat if isinstance(pending, Decision) else None
        scene.over = pending if isinstance(pending, Over) else None
        if self.source in (Source.MATCH, Source.SLOW_BOT):
            return self._watched_frame(scene, surround, settled=True)
        self.pacer.rest()
        if self.source is Source.PERSON and isinstance(pending, Decision) and scene.decision is None:
            surround = painter.with_hand_over(surround, pending, scene.name(pending.seat))
        elif self.source is Source.THROW and isinstance(pending, Chance):
            roller = self.match.game.roller(self.match.state)
            surround = painter.with_throw(surround, pending, scene.name(roller or 0) if self.device.is_shared else None)
        elif self.source is Source.BY_HAND and isinstance(pending, Chance):
            surround = painter.with_entry_by_hand(surround, pending, scene)
        return self.painter.frame(scene, self.surround(surround, scene, settled=True))

    def _watched_frame(self, scene: Scene[Any], surround: Surround, settled: bool) -> Frame:
        hold = self.pacer.hold(scene.news)
        if self.pacer.may_skip:
            surround = painter.with_skip(surround)
        return self.painter.frame(scene, self.surround(surround, scene, settled), hold)

    def _picture(self, seat: int | None, open_move: Log, notice: Node = None) -> tuple[Scene[Any], Surround]:
        """`open_move` is the log of a move that is not yet in the journal."""
        match = self.match
        scene = self.scene(match.state, seat)
        self._news.deliver(scene)
        journalled = match.facts_between(match.checkpoint.at, len(match.journal), seat)
        scene.turn_facts = [*journalled, *(fact for fact in open_move.facts if fact.visible_to(seat))]
        scene.last_turn_facts = match.facts_between(match.last_turn_at, match.checkpoint.at, seat)
        shown = self.painter.log_lines
        newest = [event for event in open_move.events if event.visible_to(seat)]
        lines = match.told(seat, shown + 1)
        turn = match.checkpoint.state.turn
        lines += [Told(event, len(match.journal) + 1, number, turn) for number, event in enumerate(newest)]
        return scene, Surround(self.serial, self.pacer.pace, lines[-shown:], len(lines) > shown, notice=notice)


def _with_amount(action: Choose, decision: Decision | None) -> str:
    """The id of the choice, with the amount that was typed for it."""
    if action.amount is None or decision is None:
        return action.choice
    for run in decision.amounts:
        if id_of(run.lowest) == action.choice:
            value = whole_number(action.amount, "amount")
            Range(run.low, run.high, run.step).check(value, "amount")
            return id_of(run.choice(value))
    return action.choice
