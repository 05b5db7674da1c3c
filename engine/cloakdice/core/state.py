"""A game's state is plain data with a stack of open steps, and one loop runs them."""

from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice, Move
from cloakdice.core.errors import Refusal
from cloakdice.core.log import SILENT, Log
from cloakdice.core.pending import Decision, Over, Pending
from cloakdice.core.schema import Tagged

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

    def apply(self, state: S, move: Any, log: Log, /) -> None:
        """Acts on a legal choice or a chance outcome. Each step declares the types that it offers."""
        raise NotImplementedError

    def why_not(self, state: S, choice: Choice) -> Refusal | None:
        """Explains a choice that `pending` does not offer. It may be of any of the game's types, with any fields."""
        return None

    def about(self, state: S) -> object:
        """What this step is about, as a typed value that everyone may know: the piece in hand, or the deal on offer.

        Drawing, bots and the coach read it from the view, so that none of them looks at the steps.
        """
        return None


@dataclass(kw_only=True)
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

    @property
    def about(self: Self) -> object:
        return self.steps[-1].about(self) if self.steps and self.result is None else None

    def waiting_for(self: Self) -> Decision | Chance | None:
        """What the next step waits for, if anything."""
        return self.steps[-1].pending(self)

    def why_not(self: Self, choice: Choice) -> Refusal | None:
        return self.steps[-1].why_not(self, choice)

    def run_step(self: Self, log: Log = SILENT) -> None:
        """Takes the next step, which waits for nothing."""
        self.steps.pop().run(self, log)

    def take(self: Self, move: Move, log: Log = SILENT) -> None:
        """Gives the next step the move that it waits for, unchecked."""
        self.steps.pop().apply(self, move, log)


def settle(state: State, log: Log = SILENT) -> Pending:
    """Runs steps until one has to wait."""
    while state.result is None:
        pending = state.steps[-1].pending(state)
        if pending is not None:
            return pending
        log.beat()
        state.steps.pop().run(state, log)
    return state.result


def apply(state: State, move: Move, log: Log = SILENT) -> Pending:
    """Makes a legal choice or takes a chance outcome, in place and unchecked, and returns what is pending next."""
    state.steps.pop().apply(state, move, log)
    return settle(state, log)
