"""Exact odds, from the rules' own tree of chance. Calculators, bots and the coach all enumerate through here."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import Generic, NamedTuple, TypeVar

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice, Move
from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.core.state import State
from cloakdice.search.playing import Stop, play_on, run_to_wait

S = TypeVar("S", bound=State)
R = TypeVar("R", bound=Hashable)
Decide = Callable[[S, Decision], Choice]
MOST_STEPS = 600
TRIALS = 300


class Outlook(NamedTuple, Generic[R]):
    chances: Mapping[R, Fraction]
    trials: int | None = None
    """How many trials the chances are estimated from. None if they are exact."""


def leaves(state: S, until: Stop[S] | None = None, decide: Decide[S] | None = None) -> Iterator[tuple[S, Fraction]]:
    """Every way that chance can go from `state`, which is left as it is, each with its probability.

    A line ends when `until` holds, no step is open, the game is over, or a seat must choose and there is no `decide`.
    """
    lines = [(clone(state), Fraction(1))]
    while lines:
        line, probability = lines.pop()
        pending = run_to_wait(line, until)
        if pending is None:
            yield line, probability
        elif not isinstance(pending, Decision):
            for outcome, share in reversed(pending.odds().items()):
                branch = clone(line)
                branch.take(outcome)
                lines.append((branch, probability * share))
        elif decide is None:
            yield line, probability
        else:
            line.take(decide(line, pending))
            lines.append((line, probability))


def odds(
    state: S, result: Callable[[S], R], until: Stop[S] | None = None, decide: Decide[S] | None = None
) -> dict[R, Fraction]:
    """The exact chance of each `result` over the `leaves`."""
    found: dict[R, Fraction] = {}
    for leaf, probability in leaves(state, until, decide):
        outcome = result(leaf)
        found[outcome] = found.get(outcome, 0) + probability
    return found


def outlook(
    state: S, result: Callable[[S], R], until: Stop[S] | None = None, decide: Decide[S] | None = None
) -> Outlook[R]:
    """The `odds` if the tree is small enough to walk while a reader waits, and else a seeded estimate of them."""
    steps = 0

    def until_or_too_long(line: S) -> bool:
        nonlocal steps
        steps += 1
        if steps > MOST_STEPS:
            raise _TooLarge
        return until is not None and until(line)

    try:
        return Outlook(odds(state, result, until_or_too_long, decide))
    except _TooLarge:
        return Outlook(_estimate(state, result, until, decide), TRIALS)


class _TooLarge(Exception):
    """A tree may have no end at all, as when a tie is rolled again."""


def _estimate(state: S, result: Callable[[S], R], until: Stop[S] | None, decide: Decide[S] | None) -> dict[R, Fraction]:
    rng = Random("outlook")

    def answer(line: S, pending: Decision | Chance) -> Move | None:
        if isinstance(pending, Chance):
            outcome: Move = pending.sample(rng)
            return outcome
        return decide(line, pending) if decide else None

    estimated: dict[R, Fraction] = {}
    for _ in range(TRIALS):
        trial = clone(state)
        play_on(trial, answer, until)
        outcome = result(trial)
        estimated[outcome] = estimated.get(outcome, 0) + Fraction(1, TRIALS)
    return estimated
