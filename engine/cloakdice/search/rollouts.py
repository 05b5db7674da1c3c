"""Weighs choices by playing on after each of them, in states imagined from one seat's view."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from random import Random
from typing import Generic, NamedTuple, TypeVar

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice, Move
from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.core.state import State
from cloakdice.search.playing import play_on

S = TypeVar("S", bound=State)
V = TypeVar("V")


class Estimate(NamedTuple):
    mean: float
    error: float
    """The standard error of the mean."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        count = len(samples)
        mean = fsum(samples) / count
        variance = fsum((sample - mean) ** 2 for sample in samples) / max(1, count - 1)
        return cls(mean, sqrt(variance / count))


def at_random(state: State, decision: Decision, rng: Random) -> Choice:
    return decision.sample(rng)


def turn_has_changed(start: State, now: State) -> bool:
    return now.turn != start.turn


@dataclass(frozen=True)
class Rollouts(Generic[S, V]):
    """Its work is bounded by counts and never by a clock, so a seed always gives the same answer."""

    imagine: Callable[[V, Random], S]
    evaluate: Callable[[S, int], float]
    """How well a seat stands where a trial stops."""
    policy: Callable[[S, Decision, Random], Choice] = at_random
    """How every seat plays after the choice that is being weighed."""
    is_far_enough: Callable[[S, S], bool] = turn_has_changed
    """Whether a trial may stop, given the state that it began from and the state now."""
    trials: int = 16
    most_moves: int = 100
    """A trial stops after this many decisions and chance outcomes, wherever it is."""

    def samples(self, view: V, seat: int, choices: Iterable[Choice], rng: Random) -> dict[Choice, list[float]]:
        """Each choice meets the same secrets and the same luck in a trial, so that few trials tell them apart."""
        found: dict[Choice, list[float]] = {choice: [] for choice in choices}
        for _ in range(self.trials):
            start = self.imagine(view, rng)
            seed = rng.getrandbits(48)
            for choice, results in found.items():
                results.append(self.evaluate(self.play_out(start, choice, seed), seat))
        return found

    def weigh(self, view: V, seat: int, choices: Iterable[Choice], rng: Random) -> dict[Choice, Estimate]:
        return {choice: Estimate.of(results) for choice, results in self.samples(view, seat, choices, rng).items()}

    def play_out(self, start: S, choice: Choice, seed: int) -> S:
        """Where one trial stops. `start` is left as it is."""
        luck = Random(2 * seed)
        minds = Random(2 * seed + 1)
        moves = 0

        def answer(state: S, pending: Decision | Chance) -> Move | None:
            nonlocal moves
            moves += 1
            if moves > self.most_moves:
                return None
            if isinstance(pending, Decision):
                return self.policy(state, pending, minds)
            outcome: Move = pending.sample(luck)
            return outcome

        state = clone(start)
        state.take(choice)
        play_on(state, answer, until=lambda now: self.is_far_enough(start, now))
        return state
