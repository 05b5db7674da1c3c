"""Slow work that a widget hands to the second worker. A task carries all that it needs, as plain data."""

from dataclasses import dataclass
from typing import Any

from cloakdice.core.schema import Tagged
from cloakdice.search.sampling import Sample


class Task(Tagged):
    pass


@dataclass(frozen=True)
class Think(Task):
    """A bot's choice. The result is its id."""

    edition: Any
    state: Any
    bot: str
    seed: str


@dataclass(frozen=True)
class ReviewGame(Task):
    save: Any
    seat: int


@dataclass(frozen=True)
class PausedGame:
    state: Any
    legs: int


@dataclass(frozen=True)
class PlayGames(Task):
    """Goes on with a series that plays each game under each edition in turn. The result is a `GamesPlayed`."""

    editions: tuple[Any, ...]
    games: int
    """Under each edition."""
    played: int
    """So far, under all editions together."""
    paused: PausedGame | None


@dataclass(frozen=True)
class GamesPlayed:
    samples: tuple[Sample, ...]
    paused: PausedGame | None
    """The next game of the series, if it has begun."""
