"""What a game tells the record and the daily challenge about a finished game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

S = TypeVar("S")


class Score(NamedTuple):
    merit: int
    """Of two games with the same outcome, the one with more went better."""
    words: str
    """It follows the outcome, as in "Won with 410 points"."""


@dataclass(frozen=True)
class Best(Generic[S]):
    """A kind of personal best."""

    id: str
    """Stored results hold it, so it never changes."""
    title: str
    figure: Callable[[S, int], int | None]
    """For a finished game and a seat. None if that game cannot set this best."""
    words: Callable[[int], str]
    is_lowest: bool = False


@dataclass(frozen=True)
class Feats(Generic[S]):
    """A grid of things to win, such as each mission with each faction."""

    title: str
    rows: Mapping[str, str]
    """Headings, by an id that never changes."""
    columns: Mapping[str, str]
    cell: Callable[[S, int], tuple[str, str]]
    """The row and the column that a seat played."""
    options: Callable[[str, str], Mapping[str, object]]
    """The options under which the first seat plays a cell."""


@dataclass(frozen=True)
class Scorecard(Generic[S]):
    score: Callable[[S, int], Score] = lambda state, seat: Score(0, "")
    bests: Sequence[Best[S]] = ()
    daily_options: Callable[[Random], Mapping[str, Any]] = lambda rng: {}
    """A day's players and other options. Changing it changes every day's deal."""
    feats: Feats[S] | None = None


def has_won(state: Any, seat: int) -> bool:
    return state.result is not None and seat in state.result.winners
