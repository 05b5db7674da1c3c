"""The tasks that the challenges hand to the second worker, and their results."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cloakdice.core.puzzle import Grade
from cloakdice.formats.results import Finish
from cloakdice.widgets.tasks import Task


@dataclass(frozen=True)
class SumUp(Task):
    """A finished save's `Result`."""

    save: Any
    when: str


@dataclass(frozen=True)
class PlayPar(Task):
    """Plays the par of a day's challenge on from these moves. The result is a `ParSoFar`."""

    date: str
    moves: tuple[str, ...]


@dataclass(frozen=True)
class ParSoFar:
    moves: tuple[str, ...] = ()
    turn: int = 1
    finish: Finish | None = None


@dataclass(frozen=True)
class MinePuzzles(Task):
    """Mines the game with this seed. The result is a list of `MinedPuzzle`."""

    seed: int
    grade: Grade | None = None
    is_urgent: bool = False
    """It stops at the first that it finds."""
    only_move: int | None = None


@dataclass(frozen=True)
class MinedPuzzle:
    name: str
    """Its game's seed and its move's number, from which it can be mined again."""
    grade: Grade
    edition: Any
    start: Any
    moves: tuple[str, ...]
    """They lead from the start to the decision."""
    seat: int
    question: str
    worths: Mapping[str, str]
    """The worth in words of each choice that may be given as the answer, best first."""
    is_exact: bool
    rule: str
    why: str
    faults: Mapping[str, str]
    question_points: tuple[str, ...]
    answer_points: tuple[str, ...]
