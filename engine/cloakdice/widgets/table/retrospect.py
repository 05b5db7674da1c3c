"""Stepping through a game without leaving it, and the coach's review once it is finished."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

import htpy as h
from htpy import Node

from cloakdice.core.pending import Decision
from cloakdice.drawing import controls
from cloakdice.drawing.actions import Action, AnyAction, Set, Toggle
from cloakdice.drawing.layout import Surround
from cloakdice.drawing.log import LOG_LINES, LookAt, look_at
from cloakdice.formats.data import decode
from cloakdice.formats.save import dump
from cloakdice.teaching.history import History
from cloakdice.teaching.review import Review, TurningPoint
from cloakdice.widgets.messages import Job, JobDone, Reply
from cloakdice.widgets.stage.stage import Stage
from cloakdice.widgets.table import tools
from cloakdice.widgets.tasks import ReviewGame


@dataclass(frozen=True)
class StepBy(Action):
    DO = "step"
    moments: int


@dataclass(frozen=True)
class PlayFrom(Action):
    DO = "branch"
    at: int


@dataclass(frozen=True)
class LookAs(Action):
    DO = "seat"
    seat: int


class RetrospectCommand(Enum):
    BACK_TO_RESULT = "result"


RETROSPECT_ACTIONS = (StepBy, LookAt, PlayFrom, LookAs, RetrospectCommand)


class Retrospect:
    def __init__(self, stage: Stage, is_finished: bool) -> None:
        self.is_finished = is_finished
        self.stage = stage
        self.match = match = stage.match
        self.history = History(match)
        self.seat = next(iter(match.people), 0) if is_finished else stage.device.viewer(None)
        """While people who share the device are still playing, they look back as onlookers."""
        self.review: Review | None = None
        self.at = len(match.journal)

    def stops(self) -> list[int]:
        """The moments worth a look: before each of the seat's own decisions, and after anything that it was told."""
        journal, start = self.match.journal, self.history.start
        told = (at + 1 for at in range(start, len(journal)) if any(e.visible_to(self.seat) for e in journal[at].events))
        own = (at for at in range(start, len(journal)) if journal[at].seat in self.match.people)
        return sorted({start, len(journal), *told, *own})

    def act(self, action: AnyAction) -> Reply:
        match action:
            case JobDone(ticket, result) if ticket == self._ticket():
                self.review = decode(Review, result)
            case LookAs(seat) if self.is_finished and seat in self.match.people:
                self.seat = seat
                self.review = None
            case LookAt(at):
                self.at = max(self.history.start, min(at, len(self.match.journal)))
            case Toggle(flag):
                self.stage.painter.flags ^= {flag}
            case StepBy(moments):
                self._go_to_stop(bisect_left(self.stops(), self.at) + moments)
            case Set(_, slider):
                self._go_to_stop(int(slider))
        return self.reply()

    def _go_to_stop(self, index: int) -> None:
        stops = self.stops()
        self.at = stops[max(0, min(index, len(stops) - 1))]

    def reply(self) -> Reply:
        match, at, stops = self.match, self.at, self.stops()
        scene = self.stage.scene(self.history.state_at(at), self.seat)
        scene.news = [event for event in match.journal[at - 1].events if event.visible_to(self.seat)] if at else []
        turn_start = self.history.turn_start(at)
        scene.turn_facts = match.facts_between(turn_start, at, self.seat)
        if turn_start > self.history.start:
            scene.last_turn_facts = match.facts_between(self.history.turn_start(turn_start - 1), turn_start, self.seat)
        index = bisect_left(stops, at)
        way_back = "Back to the result" if self.is_finished else "Back to the game"
        buttons = [
            controls.button("‹ Back", controls.act(StepBy(-1)), disabled=index == 0),
            h.input(
                ".cd-slider", controls.field("at"), type="range", max=len(stops) - 1, value=index, aria_label="Move"
            ),
            controls.button("On ›", controls.act(StepBy(1)), disabled=index == len(stops) - 1),
            self.is_finished
            and controls.button("Play from here", controls.act(PlayFrom(at)), disabled=at == len(match.journal)),
            controls.button(way_back, controls.act(RetrospectCommand.BACK_TO_RESULT), "primary"),
        ]
        has_review = self.is_finished and match.game.coach is not None
        surround = Surround(
            serial=self.stage.serial,
            log=match.told(self.seat, LOG_LINES, at),
            may_look_back=True,
            back=tools.back_button(),
            banner=h.p(".cd-prompt")[f"Looking back: moment {index + 1} of {len(stops)}"],
            buttons=buttons,
            tools=[self.is_finished and self._seats(), self.stage.exhibit.has_sandbox and tools.sandbox_button()],
            aside=has_review and h.div(".cd-review")[self._review()],
        )
        reply = Reply([self.stage.painter.frame(scene, surround)])
        if has_review and self.review is None:
            reply.job = Job.of(self._ticket(), ReviewGame(dump(match), self.seat or 0))
        return reply

    def _ticket(self) -> int:
        """Negative, to stay clear of the stage's own tickets."""
        return -1 - (self.seat or 0)

    def _seats(self) -> Node:
        people, seats = self.match.people, self.match.seats
        return len(people) > 1 and [
            controls.button(
                seats[seat].name, {**controls.act(LookAs(seat)), **controls.pressed(seat == self.seat)}, "small"
            )
            for seat in people
        ]

    def _review(self) -> Node:
        if self.review is None:
            return h.p(".cd-note", role="status")["The coach is going over the game…"]
        if not any(entry.seat == self.seat for entry in self.match.journal[self.history.start :]):
            return h.p["You made no move for the coach to go over."]
        points = self.review.turning_points
        return [
            h.p(".cd-subhead")["How you stood"],
            _chart(self.review.standing, [point.turn for point in points]),
            h.p(".cd-note")["The coach's rough guess at your chances, from what you knew."],
            h.p(".cd-subhead")["Decisions that mattered most"],
            [self._point(number, point) for number, point in enumerate(points, 1)]
            or h.p["The coach found no clear mistake."],
        ]

    def _point(self, number: int, point: TurningPoint) -> Node:
        state = self.history.state_at(point.at)
        scene, decision = self.stage.scene(state, self.seat), self.match.game.pending(state)
        assert isinstance(decision, Decision)
        scene.decision = decision
        scene.deciding = self.seat

        def words(choice_id: str) -> str:
            choice = decision.find(choice_id)
            assert choice is not None
            return self.stage.exhibit.words(scene, choice).rstrip(".")

        turn_word = self.match.game.turn_word.capitalize()
        return h.div(".cd-turning-point")[
            h.p[
                h.b[f"{number}. {turn_word} {point.turn}. "],
                f"You chose “{words(point.played)}”. Better: ",
                h.b[words(point.better)],
                ". ",
                scene.say(point.reason),
            ],
            controls.button("See it", look_at(point.at), "small"),
            " ",
            controls.button("Replay from there", controls.showing_board(controls.act(PlayFrom(point.at))), "small"),
        ]


def _chart(standing: Sequence[tuple[int, int]], marked: Sequence[int]) -> Node:
    last = max(1, len(standing) - 1)
    spots = {turn: (34 + 228 * index // last, 88 - 78 * share // 100) for index, (turn, share) in enumerate(standing)}
    shares = [share for _, share in standing] or [0]
    words = (
        f"Your standing began at {shares[0]}%, ranged from {min(shares)}% to {max(shares)}% and ended at {shares[-1]}%."
    )
    return h.svg(".cd-chart", viewBox="0 0 272 98", role="img", aria_label=words)[
        [
            [h.path(d=f"M34 {y}H262"), h.text(x=29, y=y + 4)[label]]
            for y, label in ((10, "100%"), (49, "50%"), (88, "0"))
        ],
        h.polyline(points=" ".join(f"{x},{y}" for x, y in spots.values())),
        [
            h.g(".mark", transform="translate({} {})".format(*spots[turn]))[h.circle(r=8), h.text(y=4)[number]]
            for number, turn in enumerate(marked, 1)
        ],
    ]
