"""After a game: stepping through it, and the coach's review."""

from bisect import bisect_left
from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.core.codec import decode
from cloakdice.core.history import History
from cloakdice.core.pending import Decision
from cloakdice.core.review import Review, TurningPoint
from cloakdice.core.save import dump
from cloakdice.widgets import controls
from cloakdice.widgets.layout import LOG_LINES, Trim
from cloakdice.widgets.reply import Action, Job, Reply
from cloakdice.widgets.stage import Stage


class Retrospect:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.match = match = stage.match
        self.history = History(match)
        self.seat = next(iter(match.people), 0)
        self.review: Review | None = None
        self.at = len(match.journal)

    def stops(self) -> list[int]:
        """The moments worth a look: before each of the seat's own decisions, and after anything that it was told."""
        journal, start = self.match.journal, self.history.start
        told = (at + 1 for at in range(start, len(journal)) if any(e.visible_to(self.seat) for e in journal[at].events))
        own = (at for at in range(start, len(journal)) if journal[at].seat == self.seat)
        return sorted({start, len(journal), *told, *own})

    def act(self, action: Action) -> Reply:
        stops = self.stops()
        if action.do == "job" and action.at == self._ticket():
            self.review = decode(Review, action.value)
        elif action.do == "seat" and action.value in self.match.people:
            self.seat, self.review = action.value, None
        elif action.do == "see":
            self.at = action.value
        elif action.do == "toggle":
            self.stage.flags ^= {action.flag}
        elif action.do in ("step", "set"):
            index = int(action.value) + (bisect_left(stops, self.at) if action.do == "step" else 0)
            self.at = stops[max(0, min(index, len(stops) - 1))]
        return self.reply()

    def reply(self) -> Reply:
        match, at, stops = self.match, self.at, self.stops()
        scene = self.stage.scene(self.history.state_at(at), self.seat)
        events = [*match.opening, *(event for entry in match.journal[:at] for event in entry.events)]
        log = [event for event in events if event.visible_to(self.seat)][-LOG_LINES:]
        scene.news = [event for event in match.journal[at - 1].events if event.visible_to(self.seat)] if at else []
        index = bisect_left(stops, at)
        buttons = [
            controls.button("‹ Back", controls.act("step", value=-1), disabled=index == 0),
            h.input(
                ".cd-slider", controls.field("at"), type="range", max=len(stops) - 1, value=index, aria_label="Move"
            ),
            controls.button("On ›", controls.act("step", value=1), disabled=index == len(stops) - 1),
            controls.button("Play from here", controls.act("branch", value=at), disabled=at == len(match.journal)),
        ]
        trim = Trim(
            log=log,
            banner=h.p(".cd-prompt")[f"Looking back: moment {index + 1} of {len(stops)}"],
            buttons=buttons,
            tools=[controls.button("Back to the result", controls.act("result"), "small"), self._seats()],
            aside=match.game.coach is not None and h.div(".cd-review")[self._review()],
        )
        reply = Reply([self.stage.draw(scene, trim)])
        if match.game.coach and self.review is None:
            reply.job = Job.of(self._ticket(), "review", save=dump(match), seat=self.seat)
        return reply

    def _ticket(self) -> int:
        """Negative, to stay clear of the stage's own tickets."""
        return -1 - self.seat

    def _seats(self) -> Node:
        people, seats = self.match.people, self.match.seats
        return len(people) > 1 and [
            controls.button(
                seats[seat].name, {**controls.act("seat", value=seat), **controls.pressed(seat == self.seat)}, "small"
            )
            for seat in people
        ]

    def _review(self) -> Node:
        if self.review is None:
            return h.p(".cd-note", role="status")["The coach is going over the game…"]
        points = self.review.turning_points
        return [
            h.p(".cd-subhead")["How you stood"],
            _chart(self.review.standing, [point.turn for point in points]),
            h.p(".cd-note")["The coach's rough guess at your chances, from what you knew."],
            h.p(".cd-subhead")["Decisions that mattered most"],
            [self._point(number, point) for number, point in enumerate(points, 1)]
            or h.p["The coach would have played as you did."],
        ]

    def _point(self, number: int, point: TurningPoint) -> Node:
        state = self.history.state_at(point.at)
        scene, decision = self.stage.scene(state, self.seat), self.match.game.pending(state)
        assert isinstance(decision, Decision)
        scene.decision, scene.deciding = decision, self.seat
        played, better = (
            self.stage.exhibit.words(scene, choice).rstrip(".") for choice in (point.played, point.better)
        )
        return h.div(".cd-turning-point")[
            h.p[
                h.b[f"{number}. Turn {point.turn}. "],
                f"You chose “{played}”. Better: ",
                h.b[better],
                ". ",
                scene.say(point.reason),
            ],
            controls.button("See it", controls.act("see", value=point.at), "small"),
            " ",
            controls.button("Replay from there", controls.act("branch", value=point.at), "small"),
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
