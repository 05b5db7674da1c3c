"""What a game supplies in order to teach: a coach for hints and reviews, and quizzes for practice."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision

S = TypeVar("S")
V = TypeVar("V")

MAIN_PARTS = 3
"""A hint names no more of a mix's choices than this."""
SMALL_SHARE = 0.05
"""A share no larger than this rounds to no times in 10."""


class Advice(NamedTuple):
    choice: Choice
    reason: str
    runner_up: Choice | None = None
    difference: str = ""
    """Why the runner-up is worse."""
    mix: Sequence[tuple[Choice, float]] = ()
    """If the right play is a mix: its choices with their shares, the largest first. There is then no runner-up."""

    def main_parts(self) -> list[tuple[Choice, float]]:
        """The parts of the mix that are worth naming, the largest first. The advised choice is always among them."""
        others = [choice for choice, share in self.mix if choice != self.choice and share > SMALL_SHARE]
        named = [self.choice, *others][:MAIN_PARTS]
        return [(choice, share) for choice, share in self.mix if choice in named]


def how_often(share: float) -> str:
    """A choice's share of a mix, in plain words."""
    tenths = round(10 * share)
    if tenths == 0:
        return "now and then"
    if tenths == 10:
        return "nearly always"
    return "about 1 time in 10" if tenths == 1 else f"about {tenths} times in 10"


@dataclass(frozen=True)
class Coach(Generic[V]):
    """It is given a seat's view and never the state, so it cannot give a secret away."""

    standing: Callable[[V, int], float]
    """How well a seat stands, as a rough chance of winning from 0 to 1."""
    rate: Callable[[V, Decision, Random], Mapping[Choice, float]]
    """The worth of the sensible choices at least, on one scale for all decisions, so that mistakes can be ranked."""
    explain: Callable[[V, Decision, Choice], str]
    """Why a choice is good, in the game's terms. It may hold seats, as log lines do."""
    compare: Callable[[V, Decision, Choice, Choice], str] | None = None
    """How the second choice falls short of the first, from the terms that `rate` added up."""
    noise: float = 0
    """Ratings that differ by no more than this may differ by chance alone."""
    kind: Callable[[Choice], Hashable] = type
    """What sort of choice this is. The review makes one point only about taking one sort in place of another."""
    mix: Callable[[V, Decision], Mapping[Choice, float]] | None = None
    """How often to make each choice, in a game where a rival who could predict it would gain by that."""

    def mixed(self, view: V, decision: Decision) -> dict[Choice, float]:
        """The choices that belong to the mix, the largest share first. It is empty if one choice is simply right."""
        shares = {} if self.mix is None else self.mix(view, decision)
        parts = sorted((choice for choice in shares if shares[choice] > 0), key=lambda choice: -shares[choice])
        return {choice: shares[choice] for choice in parts} if len(parts) > 1 else {}

    def advise(self, view: V, decision: Decision, rng: Random) -> Advice:
        ratings = self.rate(view, decision, rng)
        best = max(ratings, key=lambda choice: ratings[choice])
        reason = self.explain(view, decision, best)
        if mix := self.mixed(view, decision):
            return Advice(best, reason, mix=tuple(mix.items()))
        runner_up = max((choice for choice in ratings if choice != best), key=lambda each: ratings[each], default=None)
        if runner_up is None or self.compare is None:
            return Advice(best, reason)
        is_close = ratings[best] - ratings[runner_up] <= self.noise
        difference = "It is about as good." if is_close else self.compare(view, decision, best, runner_up)
        return Advice(best, reason, runner_up, difference)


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
