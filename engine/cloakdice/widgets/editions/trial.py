""" "Does it matter?": bots play with and without a change, and the two sets of games are charted side by side."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.edition import Edition
from cloakdice.core.game import AnyGame
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import AnyAction
from cloakdice.formats.data import decode
from cloakdice.formats.editions import edition_data
from cloakdice.search import intervals
from cloakdice.search.intervals import Interval
from cloakdice.search.sampling import CUT_SHORT, MOST_MOVES, Sample
from cloakdice.widgets.messages import Job, JobDone
from cloakdice.widgets.tasks import GamesPlayed, PausedGame, PlayGames

GAMES = 200
FEWEST_TO_CHART = 5
ENDLESS = 5
"""The trial stops once this many games on one side, and most of that side's games, have been cut short."""


class TrialCommand(Enum):
    START = "trial"
    CANCEL = "cancel"


def _title_of(ending: str) -> str:
    return "Cut short" if ending == CUT_SHORT else f"Ending: {ending}"


class Trial:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.editions: Sequence[Edition[Any, Any]] = ()
        self.labels: Sequence[str] = ()
        self.running = False
        self._played: list[Sample] = []
        """Each game under the first edition and then under the second."""
        self._paused: PausedGame | None = None
        self._ticket = 0

    @property
    def samples(self) -> tuple[list[Sample], list[Sample]]:
        """Under each edition, of the games that have been played under both."""
        second = self._played[1::2]
        return self._played[0::2][: len(second)], second

    def start(self, editions: Sequence[Edition[Any, Any]], labels: Sequence[str]) -> None:
        self.clear()
        self.editions, self.labels, self.running = editions, labels, True

    def clear(self) -> None:
        self._played = []
        self._paused = None
        self.running = False
        self._ticket += 1

    def act(self, action: AnyAction) -> None:
        if action is TrialCommand.CANCEL:
            self.running = False
        elif isinstance(action, JobDone) and action.ticket == self._ticket and self.running:
            batch = decode(GamesPlayed, action.result)
            self._played += batch.samples
            self._paused = batch.paused
            self.running = len(self.samples[0]) < GAMES and not self._seems_endless()
            self._ticket += 1

    def _cut_short(self) -> list[int]:
        return [sum(sample.ending == CUT_SHORT for sample in samples) for samples in self.samples]

    def _seems_endless(self) -> bool:
        most = max(self._cut_short())
        return most >= ENDLESS and 2 * most > len(self.samples[0])

    def job(self) -> Job | None:
        if not self.running:
            return None
        editions = [edition_data(self.game, edition) for edition in self.editions]
        return Job.of(self._ticket, PlayGames(tuple(editions), GAMES, len(self._played), self._paused))

    def button(self) -> Node:
        if self.running:
            return controls.button("Cancel", controls.act(TrialCommand.CANCEL), "small")
        return controls.button("Does it matter?", controls.act(TrialCommand.START), "small")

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
            self._note_on_cuts(),
        ]

    def _note_on_cuts(self) -> Node:
        sides = [f"{label}: {games}" for label, games in zip(self.labels, self._cut_short(), strict=True) if games]
        return (
            bool(sides)
            and h.p(".cd-note")[
                f"A game with no result after {MOST_MOVES:,} choices, rolls and draws is cut short",
                f" ({'; '.join(sides)}).",
                f" It counts the {self.game.turn_word}s that it had reached, and nobody wins it.",
                self._seems_endless() and " The trial stopped early, because most of those games did not end.",
            ]
        )

    def _charts(self) -> Node:
        def shares(count: Callable[[Sample], float]) -> list[Interval]:
            return [intervals.share(sum(map(count, samples)), len(samples)) for samples in self.samples]

        def ended(ending: str) -> list[Interval]:
            return shares(lambda sample: sample.ending == ending)

        lengths = [intervals.mean([sample.turns for sample in samples]) for samples in self.samples]
        length_title = f"{self.game.turn_word.capitalize()}s in a game"
        endings = sorted({sample.ending for samples in self.samples for sample in samples})
        return [
            self._chart(length_title, lengths, 1.1 * max(length.high for length in lengths) or 1, "{:.1f}".format),
            self._chart("First player wins", shares(lambda sample: float(sample.first_player_share)), 1, parts.percent),
            [self._chart(_title_of(ending), ended(ending), 1, parts.percent) for ending in endings],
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
