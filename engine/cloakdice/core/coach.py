"""What a game supplies in order to teach: a coach for hints and reviews, and quizzes for practice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from cloakdice.core.pending import Decision

S = TypeVar("S")
V = TypeVar("V")


class Advice(NamedTuple):
    choice: str
    reason: str


@dataclass(frozen=True)
class Coach(Generic[V]):
    """It is given a seat's view and never the state, so it cannot give a secret away."""

    standing: Callable[[V, int], float]
    """How well a seat stands, as a rough chance of winning from 0 to 1."""
    rate: Callable[[V, Decision, Random], Mapping[str, float]]
    """The worth of the sensible choices at least, on one scale for all decisions, so that mistakes can be ranked."""
    explain: Callable[[V, Decision, str], str]
    """Why a choice is good, in the game's terms. It may hold seats, as log lines do."""

    def advise(self, view: V, decision: Decision, rng: Random) -> Advice:
        ratings = self.rate(view, decision, rng)
        best = max(ratings, key=lambda choice: ratings[choice])
        return Advice(best, self.explain(view, decision, best))


@dataclass(frozen=True)
class Question(Generic[S]):
    """ "What happens next?" about a position, which is drawn as `seat` sees it. Texts may hold seats."""

    state: S
    seat: int
    text: str
    right: str
    wrong: Sequence[str]
    """What a learner might expect instead. Any that equals `right` is dropped."""
    why: str


@dataclass(frozen=True)
class Quiz(Generic[S]):
    """Makes questions on one rule. The right answer must come from running the rules."""

    rule: str
    ask: Callable[[S, int, Random], Question[S] | None]
    """Gets a copy of a real position, free to change, and the seat to move. Returns None if they do not suit."""
