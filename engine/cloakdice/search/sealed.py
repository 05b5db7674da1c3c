"""Solves a round of sealed choices: secret decisions, one for each of several seats, with no step between them."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import product
from math import fsum
from random import Random
from typing import NamedTuple, TypeVar

from cloakdice.core.choice import Choice
from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.core.state import State
from cloakdice.search.regrets import Strategy, solve_by_sampling, solve_matrix

S = TypeVar("S", bound=State)
ROUNDING = 1e-5
"""Payoffs whose sums differ by less than this are taken to have one sum."""


class Plan(NamedTuple):
    """How one seat should choose."""

    mix: Mapping[Choice, float]
    """The share of the time that it makes each choice."""
    worths: Mapping[Choice, float]
    """What each choice is worth against the other seats' plans."""

    @classmethod
    def of(cls, choices: Sequence[Choice], strategy: Strategy) -> "Plan":
        return cls(dict(zip(choices, strategy.mix, strict=True)), dict(zip(choices, strategy.worths, strict=True)))

    @classmethod
    def best_of(cls, worths: Mapping[Choice, float]) -> "Plan":
        """The plan for a choice that nobody has to guess."""
        best = max(worths, key=lambda choice: worths[choice])
        return cls({choice: float(choice == best) for choice in worths}, worths)

    @property
    def value(self) -> float:
        return fsum(share * self.worths[choice] for choice, share in self.mix.items())

    def draw(self, rng: Random) -> Choice:
        [choice] = rng.choices(list(self.mix), list(self.mix.values()))
        return choice


def sealed_decisions(state: State) -> list[Decision]:
    """The decision that the state waits for, and those that are sealed together with it."""
    trial = clone(state)
    decisions: list[Decision] = []
    while trial.steps and trial.result is None:
        pending = trial.waiting_for()
        if not isinstance(pending, Decision) or any(pending.seat == each.seat for each in decisions):
            break
        if not pending.secret:
            return decisions or [pending]
        decisions.append(pending)
        trial.take(pending.choices[0])
    return decisions


def after(state: S, choices: Sequence[Choice]) -> S:
    """A copy of the state in which the choices of a round have been made, in the order of its decisions."""
    made = clone(state)
    for choice in choices:
        made.take(choice)
    return made


def solve_round(
    state: State, outcome: Callable[[Mapping[int, Choice]], Sequence[float]], iterations: int
) -> dict[int, Plan]:
    """A plan for each seat that chooses in the round which `state` opens.

    `outcome` is given their choices by seat, in the order of play, and says how well each of them then stands.
    """
    decisions = sealed_decisions(state)
    counts = [len(decision.choices) for decision in decisions]

    @cache
    def payoffs(picks: tuple[int, ...]) -> Sequence[float]:
        return outcome({each.seat: each.choices[pick] for each, pick in zip(decisions, picks, strict=True)})

    if len(decisions) == 1:
        [only] = decisions
        return {only.seat: Plan.best_of({choice: payoffs((pick,))[0] for pick, choice in enumerate(only.choices)})}

    strategies: Sequence[Strategy]
    sums = [fsum(payoffs(picks)) for picks in product(*map(range, counts))] if len(counts) == 2 else []
    if sums and max(sums) - min(sums) < ROUNDING:
        matrix = [[payoffs((row, column))[0] for column in range(counts[1])] for row in range(counts[0])]
        rows, columns = solve_matrix(matrix)
        strategies = [rows, Strategy(columns.mix, [sums[0] + worth for worth in columns.worths])]
    else:
        strategies = solve_by_sampling(counts, payoffs, iterations)
    return {
        decision.seat: Plan.of(decision.choices, strategy)
        for decision, strategy in zip(decisions, strategies, strict=True)
    }
