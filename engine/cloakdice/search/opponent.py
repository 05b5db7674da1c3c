"""A fair opponent for any game, made from its `imagine` and an evaluator. It sees one seat's view and nothing else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from random import Random
from typing import Generic, TypeVar

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.core.state import State
from cloakdice.search.rollouts import Rollouts
from cloakdice.search.sealed import Plan, after, solve_round

S = TypeVar("S", bound=State)
V = TypeVar("V")


@dataclass(frozen=True)
class Opponent(Generic[S, V]):
    """Plays a round of sealed choices by its mixed strategy, and any other decision by rollouts.

    `Bot(Opponent(...).choose)` is a bot. Its work is bounded by counts, so a seed replays.
    """

    rollouts: Rollouts[S, V]
    reopen: Callable[[S], None] | None = None
    """Takes back the sealed choices of the round in progress. A game that has such rounds must supply it."""
    deals: int = 1
    """How many imagined states a sealed round is solved in. One is enough if only the sealed choices are secret."""
    iterations: int = 100
    """For a round that is not a duel in which one's gain is the other's loss."""

    def choose(self, view: V, decision: Decision, rng: Random) -> Choice:
        if len(decision.choices) == 1 and not decision.amounts:
            return decision.choices[0]
        return self.plan(view, decision, rng).draw(rng)

    def plan(self, view: V, decision: Decision, rng: Random) -> Plan:
        if decision.secret and self.reopen is not None and not decision.amounts:
            return _average([self._solve(view, self.reopen, rng)[decision.seat] for _ in range(self.deals)])
        estimates = self.rollouts.weigh(view, decision.seat, _candidates(decision), rng)
        return Plan.best_of({choice: estimate.mean for choice, estimate in estimates.items()})

    def _solve(self, view: V, reopen: Callable[[S], None], rng: Random) -> dict[int, Plan]:
        rollouts = self.rollouts
        start = rollouts.imagine(view, rng)
        reopen(start)
        seeds = [rng.getrandbits(48) for _ in range(rollouts.trials)]

        def outcome(choices: Mapping[int, Choice]) -> list[float]:
            *earlier, last = choices.values()
            before_last = after(start, earlier)
            ends = [rollouts.play_out(before_last, last, seed) for seed in seeds]
            return [_mean([rollouts.evaluate(end, seat) for end in ends]) for seat in choices]

        return solve_round(start, outcome, self.iterations)


def _candidates(decision: Decision) -> list[Choice]:
    """A run of amounts is tried at its lowest, in its middle and at its highest."""
    candidates = list(decision.choices)
    for amounts in decision.amounts:
        values = amounts.values()
        candidates += [amounts.choice(value) for value in (values[0], values[len(values) // 2], values[-1])]
    return candidates


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def _average(plans: Sequence[Plan]) -> Plan:
    choices = plans[0].mix
    mix = {choice: _mean([plan.mix[choice] for plan in plans]) for choice in choices}
    worths = {choice: _mean([plan.worths[choice] for plan in plans]) for choice in choices}
    return Plan(mix, worths)
