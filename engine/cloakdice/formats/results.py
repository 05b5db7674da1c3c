"""The records of finished games, of the daily challenge's pars and of puzzles."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Self

from cloakdice.core.schema import Range
from cloakdice.formats.records import Record

Count = Annotated[int, Range(0, 10**9)]


class Outcome(StrEnum):
    """Worst first."""

    CONCEDED = "conceded"
    LOST = "lost"
    DREW = "drew"
    SHARED = "shared"
    WON = "won"


class Mark(StrEnum):
    """Something that sets a game apart from a plain one."""

    HINTS = "hints"
    TAKE_BACKS = "take-backs"
    OWN_BOX = "own-box"
    REPLAYED = "replayed"
    SET_POSITION = "set-position"
    BOT_FINISHED = "bot-finished"
    FROM_A_LINK = "from-a-link"
    NOT_SOLO = "not-solo"


AIDS = (Mark.HINTS, Mark.TAKE_BACKS, Mark.OWN_BOX)
"""A game with these marks still counts. One with any other is only listed."""


@dataclass(frozen=True)
class Finish:
    """How a game ended for one seat."""

    outcome: Outcome
    merit: int = 0
    words: str = ""

    @property
    def rank(self) -> tuple[int, int]:
        return list(Outcome).index(self.outcome), self.merit


@dataclass(frozen=True)
class Result(Record):
    """One game. Its name is this key, a hyphen and the id of its save, and it outlives that save."""

    key = "result"
    title = "a game of your record"
    finish: Finish | None = None
    """None if the game was taken up again, or if its save cannot be read."""
    when: str = ""
    """Local time, such as `2026-12-29T20:15`."""
    checksum: int = 0
    """Of the seed and the moves, so that a copy of a game is not counted again."""
    opponents: tuple[str, ...] = ()
    """The bots."""
    marks: tuple[Mark, ...] = ()
    figures: Mapping[str, int] = field(default_factory=dict)
    """For the personal bests, by their ids."""
    feat: tuple[str, str] | None = None
    daily: str = ""
    """The date of the challenge that it was, if any."""

    @property
    def counts(self) -> bool:
        return all(mark in AIDS for mark in self.marks)

    @property
    def is_win(self) -> bool:
        return self.finish is not None and self.finish.outcome in (Outcome.WON, Outcome.SHARED)


@dataclass(frozen=True)
class Pars(Record):
    key = "pars"
    title = "the pars of your daily challenges"
    days: Mapping[str, Finish] = field(default_factory=dict)

    def merged(self, other: Self) -> Self:
        return replace(self, days={**other.days, **self.days})


@dataclass(frozen=True)
class Puzzles(Record):
    key = "puzzles"
    title = "your puzzles"
    tried: Mapping[str, Count] = field(default_factory=dict)
    """By grade."""
    solved: Mapping[str, Count] = field(default_factory=dict)
    streak: Count = 0
    best_streak: Count = 0
    answered: tuple[str, ...] = ()
    """The latest puzzles, so that a second answer to one does not count."""

    def merged(self, other: Self) -> Self:
        fuller = max(self, other, key=lambda record: sum(record.tried.values()))
        return replace(fuller, best_streak=max(self.best_streak, other.best_streak))
