"""A game's state is plain data with a stack of open steps."""

from dataclasses import dataclass, field
from typing import Generic, Self, TypeVar

from cloakdice.core.codec import Tagged
from cloakdice.core.log import Log
from cloakdice.core.pending import Chance, Decision, Over, Refusal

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
