"""What a game gives game night: the page that stands beside a real box on a real table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import htpy as h
from htpy import Node

from cloakdice.core.edition import Edition

T = TypeVar("T")


@dataclass(frozen=True)
class Party:
    """Who is playing, in the order of their seats, and by which rules."""

    names: Sequence[str]
    edition: Edition[Any, Any]
    now: int = 0
    """Seconds since 1970, for a tracker's clock."""


class Slide(NamedTuple):
    """One screen: a picture, and a few sentences to do or to read aloud."""

    title: str
    words: Node
    picture: Node
    rule: str | None = None


class Tracker(ABC, Generic[T]):
    """Keeps what tables forget. Its sheet is a frozen dataclass, which is stored, so its fields are permanent."""

    sheet_type: type[T]
    restart = "New game"
    """The words on the button that starts a fresh sheet."""

    @abstractmethod
    def start(self, party: Party) -> T: ...

    @abstractmethod
    def draw(self, sheet: T, party: Party) -> Node:
        """Its controls edit the sheet by its paths, or through `controls.perform`."""

    def check(self, sheet: T, party: Party) -> None:
        """Raises BadInput if a sheet cannot be right, or does not fit the party."""
        return

    def perform(self, sheet: T, party: Party, name: str, value: str) -> T:
        """A change that a plain edit cannot make."""
        raise NotImplementedError


@dataclass(frozen=True)
class GameNight:
    players: range
    """How many people can play."""
    options: Callable[[int], dict[str, Any]]
    """The options that a game for this many people has."""
    components: Callable[[Party], Sequence[str]]
    """The checklist: what the booklet says is in the box, and never a stand-in."""
    set_up: Callable[[Party], Sequence[Slide]]
    script: Callable[[Party], Sequence[Slide]]
    """The three-minute explanation, as pictures to show round."""
    first_round: Callable[[Party], Sequence[Slide]]
    """Leads the table through one round with its own cards."""
    calculators: Sequence[str]
    """The most useful at a table, by name."""
    tracker: Tracker[Any]
    asked_options: Sequence[str] = ()
    """Options that the table chooses along with its names, such as the mission."""


def countdown(until: int, at_zero: str) -> Node:
    """The time left until a moment, given as `Party.now` is. The shell keeps it running."""
    return h.cd_countdown(data_until=until, data_at_zero=at_zero, role="timer")
