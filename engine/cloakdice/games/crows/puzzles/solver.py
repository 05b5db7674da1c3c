"""Solves the rest of one Character's step exactly, on the rules' own tree of choices and chance."""

from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar, NamedTuple, Protocol

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice, Move
from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.games.crows.rules import acting, rolls_ahead
from cloakdice.games.crows.rules.about import Acting, Occasion
from cloakdice.games.crows.rules.choices import CoordinatedAttack, End, Pass, Switch, Trade
from cloakdice.games.crows.state import State, seat_of
from cloakdice.search.playing import run_to_wait

MOST_STATES = 700
NEEDS_THE_ALLY = (Switch, Trade, CoordinatedAttack)


class Unsolved(Exception):
    """The tree is too large, or its value depends on a choice of the other faction."""


class Target(Protocol):
    LIKELY: ClassVar[tuple[type[Choice], ...]]
    """The kinds of choice to try first."""

    def reached(self, state: State) -> Fraction:
        """The value of ending the step here."""

    def ceiling(self, state: State) -> Fraction:
        """No way of going on from here is worth more."""


class Played(NamedTuple):
    before: State
    choice: Choice


class Solution(NamedTuple):
    value: Fraction
    line: tuple[Played, ...] = ()
    """The Character's actions, if the dice fall as well as they can."""


class Solver:
    """The Character acts alone, and nobody reacts."""

    target: Target

    def __init__(self, board: int) -> None:
        self.board = board
        self.states = 0
        """Counted over every target that it solves."""

    def solve(self, state: State, decision: Decision, target: Target) -> dict[Choice, Solution]:
        self.target = target
        return {choice: self._after(state, choice) for choice in decision.choices}

    def _after(self, state: State, choice: Choice) -> Solution:
        """The best that can be had by beginning with this choice."""
        if isinstance(choice, (End, *NEEDS_THE_ALLY)):
            return self._stopping(state)
        solution = self._solve(*self._branch(state, choice))
        if not acting.is_action(choice):
            return solution
        return solution._replace(line=(Played(state, choice), *solution.line))

    def _stopping(self, state: State) -> Solution:
        return Solution(self.target.reached(state))

    def _branch(self, state: State, move: Move) -> tuple[State, Decision | Chance | None]:
        self.states += 1
        if self.states > MOST_STATES:
            raise Unsolved
        branch = clone(state)
        branch.take(move)
        return branch, run_to_wait(branch, self._is_eliminated)

    def _is_eliminated(self, state: State) -> bool:
        """The action that did it is played out first."""
        return not state.figures[self.board].health and rolls_ahead.is_resolved(state)

    def _solve(self, state: State, pending: Decision | Chance | None) -> Solution:
        if pending is None:
            return self._stopping(state)
        if isinstance(pending, Chance):
            return self._rolling(state, pending)
        about = state.about
        if isinstance(about, Acting) and about.occasion is Occasion.REACTION:
            return self._solve(*self._branch(state, Pass()))
        if isinstance(about, Acting):
            return self._acting(state, pending)
        solutions = [self._after(state, choice) for choice in pending.choices]
        if pending.seat != seat_of(self.board) and any(each.value != solutions[0].value for each in solutions):
            raise Unsolved
        return max(solutions, key=lambda solution: solution.value)

    def _acting(self, state: State, decision: Decision) -> Solution:
        best = self._stopping(state)
        ceiling = self.target.ceiling(state)
        for choice in sorted(decision.choices, key=self._unlikelihood):
            if best.value >= ceiling:
                break
            solution = self._after(state, choice)
            if (solution.value, -len(solution.line)) > (best.value, -len(best.line)):
                best = solution
        return best

    def _unlikelihood(self, choice: Choice) -> int:
        likely = self.target.LIKELY
        return likely.index(type(choice)) if type(choice) in likely else len(likely)

    def _rolling(self, state: State, chance: Chance) -> Solution:
        solved = [(self._solve(branch, pending), share) for branch, pending, share in self._outcomes(state, chance)]
        luckiest = max((solution for solution, _ in solved), key=lambda each: (each.value, -len(each.line)))
        return luckiest._replace(value=sum((solution.value * share for solution, share in solved), Fraction(0)))

    def _outcomes(self, state: State, chance: Chance) -> Iterator[tuple[State, Decision | Chance | None, Fraction]]:
        """Rolls that lead to the same state are solved once."""
        branches: list[tuple[State, Decision | Chance | None]] = []
        shares: list[Fraction] = []
        for outcome, share in chance.odds().items():
            branch = self._branch(state, outcome)
            if branch in branches:
                shares[branches.index(branch)] += share
            else:
                branches.append(branch)
                shares.append(share)
        for (line, pending), share in zip(branches, shares, strict=True):
            yield line, pending, share
