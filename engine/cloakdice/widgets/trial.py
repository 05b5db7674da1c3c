""" "Does it matter?": bots play with and without a change, and the two sets of games are charted side by side."""

from collections.abc import Callable, Sequence
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core import intervals
from cloakdice.core.codec import decode
from cloakdice.core.edition import Edition
from cloakdice.core.game import AnyGame
from cloakdice.core.intervals import Interval
from cloakdice.core.simulate import Sample
from cloakdice.widgets import controls, parts
from cloakdice.widgets.reply import Action, Job

GAMES = 200
FEWEST_TO_CHART = 5


class Trial:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.editions: Sequence[Edition[Any, Any]] = ()
        self.labels: Sequence[str] = ()
        self.samples: tuple[list[Sample], list[Sample]] = [], []
        self.running = False
        self._ticket = 0

    def start(self, editions: Sequence[Edition[Any, Any]], labels: Sequence[str]) -> None:
        self.clear()
        self.editions, self.labels, self.running = editions, labels, True

    def clear(self) -> None:
        self.samples, self.running = ([], []), False
        self._ticket += 1

    def act(self, action: Action) -> None:
        if action.do == "cancel":
            self.running = False
        elif action.do == "job" and action.at == self._ticket and self.running:
            for samples, batch in zip(self.samples, action.value, strict=True):
                samples += [decode(Sample, sample) for sample in batch]
            self.running = len(self.samples[0]) < GAMES
            self._ticket += 1

    def job(self) -> Job | None:
        if not self.running:
            return None
        editions = [self.game.edition_data(edition) for edition in self.editions]
        return Job.of(self._ticket, "trial", editions=editions, first=len(self.samples[0]), last=GAMES)

    def button(self) -> Node:
        if self.running:
            return controls.button("Cancel", controls.act("cancel"), "small")
        return controls.button("Does it matter?", controls.act("trial"), "small")

    def draw(self) -> Node:
        played = len(self.samples[0])
        return (self.running or played > 0) and h.div(".cd-trial")[
            self.running and h.progress(max=GAMES, value=played, aria_label="Games played"),
            played >= FEWEST_TO_CHART and self._charts(),
            h.p(".cd-note")[
                f"{played} of {GAMES} games each way,",
                f" between {self.game.seat_count(self.editions[0].options)} normal bots.",
                " A dot is the result and its line the 95% interval. People may play a change differently.",
            ],
        ]

    def _charts(self) -> Node:
        def shares(count: Callable[[Sample], float]) -> list[Interval]:
            return [intervals.share(sum(map(count, samples)), len(samples)) for samples in self.samples]

        def ended(ending: str) -> list[Interval]:
            return shares(lambda sample: sample.ending == ending)

        lengths = [intervals.mean([sample.turns for sample in samples]) for samples in self.samples]
        endings = sorted({sample.ending for samples in self.samples for sample in samples})
        return [
            self._chart("Turns in a game", lengths, 1.1 * max(length.high for length in lengths) or 1, "{:.1f}".format),
            self._chart("First player wins", shares(lambda sample: float(sample.first_player_share)), 1, parts.percent),
            [self._chart(f"Ending: {ending}", ended(ending), 1, parts.percent) for ending in endings],
        ]

    def _chart(self, title: str, pair: Sequence[Interval], top: float, show: Callable[[float], str]) -> Node:
        rows = [
            h.div(".cd-bar")[
                h.span[label],
                h.span(".cd-interval", style=f"--low:{low / top:.1%};--at:{value / top:.1%};--high:{high / top:.1%}"),
                h.span[h.b[show(value)], " ", h.small[f"{show(low)} to {show(high)}"]],
            ]
            for label, (value, low, high) in zip(self.labels, pair, strict=True)
        ]
        verdict = "no clear difference" if pair[0].overlaps(pair[1]) else "differs"
        return h.div[h.p[h.b[title], h.small[f" · {verdict}"]], rows]
