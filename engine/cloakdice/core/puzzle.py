"""What a game supplies so that puzzles can be mined from its play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Generic, NamedTuple, TypeVar

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision

V = TypeVar("V")


class Grade(StrEnum):
    EASY = "easy"
    """Both `easy` and `normal` mostly find the answer."""
    MEDIUM = "medium"
    """One of them does."""
    HARD = "hard"
    """Neither does."""


class Worth(NamedTuple):
    value: float
    """More is better."""
    words: str
    """The value for a reader, such as "Kills in 21 of 36 rolls"."""
    error: float = 0
    """The standard error of a search's estimate. It is 0 for an exact value."""
    fault: str = ""
    """What goes wrong after this choice. It is told to a reader who makes it."""


@dataclass(frozen=True)
class Analysis:
    """A decision, with every choice measured by one stated aim. Texts may hold seats, as log lines do."""

    question: str
    """It states the aim and all that the measure assumes, so that no other answer can be argued for."""
    worths: Mapping[Choice, Worth]
    """Every legal choice."""
    margin: float
    """The least lead over the next choice that makes the best one clearly right."""
    rule: str
    """The rule that the answer turns on."""
    why: str
    """Why the best choice is best, by that rule."""
    question_points: Sequence[str] = ()
    """The spots and pieces that the question names, as the drawing names them. They are marked and kept in sight."""
    answer_points: Sequence[str] = ()
    """The same for the explanation."""
    shortlist: Sequence[Choice] = ()
    """The choices that the question names, if it names some. Only these are then offered."""


@dataclass(frozen=True)
class Analyst(Generic[V]):
    analyse: Callable[[V, Decision, Random], Analysis | None]
    """Is shown each decision of a real game. Where it cannot measure one, it must return None at once."""
    options: Callable[[Random], Mapping[str, object]] = lambda rng: {}
    """The options of a game to mine, such as its players or its mission."""
