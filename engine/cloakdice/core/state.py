"""A game's state is plain data with a stack of open steps, and one loop runs them."""

from dataclasses import dataclass, field
from typing import Generic, Self, TypeVar

from cloakdice.core.codec import Tagged
from cloakdice.core.log import SILENT, Log
from cloakdice.core.pending import Chance, Decision, Over, Pending, Refusal

S = TypeVar("S")


class Step(Tagged, Generic[S]):
    """One step of the rulebook, holding its prompt, offers, refusals and effects together.

    Subclasses are frozen dataclasses of public facts; secrets belong in the state. A step leaves the stack before it
    acts, and pushes whatever comes next, itself included if it is to ask again.
    """

    __slots__ = ()

    def pending(self, state: S) -> Decision | Chance | None:
        """What this step waits for. With None it waits for nothing, and `run` is called."""
        return None

    def run(self, state: S, log: Log) -> None:
        """Acts without asking."""

    def apply(self, state: S, choice: str, log: Log) -> None:
        """Acts on a legal choice or a chance outcome."""
        raise NotImplementedError

    def why_not(self, state: S, choice: str) -> Refusal | None:
        """Explains a choice that `pending` does not offer. `choice` may be any text."""
        return None


@dataclass(kw_only=True, slots=True)
class State:
    """What every game's state has. A game adds `options`, `box` and its own fields."""

    steps: list[Step[Self]] = field(default_factory=list)
    turn: int = 0
    """The turn in progress, from 1. A save takes its snapshot whenever this changes."""
    clock: int = 0
    """Milliseconds spent on timed decisions, the one being applied included."""
    result: Over | None = None

    def push(self, *steps: Step[Self]) -> None:
        """Opens steps, to be taken in the order given and before any that are already open."""
        self.steps.extend(steps[::-1])


def settle(state: State, log: Log = SILENT) -> Pending:
    """Runs steps until one has to wait."""
    while state.result is None:
        pending = state.steps[-1].pending(state)
        if pending is not None:
            return pending
        log.beat()
        state.steps.pop().run(state, log)
    return state.result


def apply(state: State, choice: str, log: Log = SILENT) -> Pending:
    """Makes a legal choice or takes a chance outcome, in place and unchecked, and returns what is pending next."""
    state.steps.pop().apply(state, choice, log)
    return settle(state, log)
