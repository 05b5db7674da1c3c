"""A toy game of sealed choices: rock, paper, scissors, in which a win with rock pays double.

Its one equilibrium for two players is rock 1/4, paper 1/2 and scissors 1/4. More players each settle with every other.
"""

from dataclasses import dataclass, field

from cloakdice.core import state as core
from cloakdice.core.choice import Choice
from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step

WINNINGS = {("rock", "scissors"): 2, ("paper", "rock"): 1, ("scissors", "paper"): 1}


@dataclass(frozen=True, slots=True)
class Sign(Choice):
    ID = "sign:{name}"
    name: str


SIGNS = (Sign("rock"), Sign("paper"), Sign("scissors"))


@dataclass(kw_only=True, slots=True)
class State(core.State):
    points: list[int]
    sealed: dict[int, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class PickSign(Step[State]):
    seat: int

    def pending(self, state):
        return Decision(self.seat, "showdown.pick", "Pick a sign.", SIGNS, secret=True)

    def apply(self, state, choice, log):
        state.sealed[self.seat] = choice.name


@dataclass(frozen=True, slots=True)
class ShowSigns(Step[State]):
    def run(self, state, log):
        for seat, own in state.sealed.items():
            for other in state.sealed.values():
                state.points[seat] += WINNINGS.get((own, other), 0) - WINNINGS.get((other, own), 0)
        state.sealed = {}
        state.turn += 1
        state.push(*map(PickSign, range(len(state.points))), self)


def setup(seats):
    state = State(points=[0] * seats)
    state.push(*map(PickSign, range(seats)), ShowSigns())
    return state


def view(state):
    """The state with the sealed signs blanked."""
    seen = clone(state)
    seen.sealed = dict.fromkeys(state.sealed, "")
    return seen


def imagine(seen, rng):
    state = clone(seen)
    state.sealed = {seat: rng.choice(SIGNS).name for seat in seen.sealed}
    return state


def reopen(state):
    state.push(*map(PickSign, state.sealed))
    state.sealed = {}
