"""Every plan for the active seat, and trying one on the rules."""

from collections.abc import Iterable, Iterator

from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.bots.assault import assault_plans
from cloakdice.games.mobopoly.bots.business import business_plans, card_plans, shopping_plans
from cloakdice.games.mobopoly.bots.defence import boss_plans, guard_plans
from cloakdice.games.mobopoly.bots.plans import Action, Organiser, Plan
from cloakdice.games.mobopoly.state import State
from cloakdice.search.playing import run_to_wait


class Planner(Organiser):
    def plans(self) -> list[Plan]:
        """Best first. A plan may yet be refused by the rules, so try it before trusting it."""
        found = [*card_plans(self), *self.defence(), *business_plans(self), *self.shopping()]
        for rival in self.rivals:
            found += assault_plans(self, rival)
        return sorted(found, key=lambda plan: -plan.gain)

    def defence(self) -> list[Plan]:
        return [*guard_plans(self), *boss_plans(self)]

    def shopping(self) -> Iterable[Plan]:
        return shopping_plans(self)


def after(state: State, actions: Iterable[Action]) -> State | None:
    """The position that these actions lead to, or None if the rules refuse one. It stops short of any chance."""
    state = clone(state)
    for action in actions:
        for choice in action:
            pending = run_to_wait(state)
            if not isinstance(pending, Decision) or not pending.allows(choice):
                return None
            state.take(choice)
    return state


def starting_with(plans: Iterable[Plan], begun: Action) -> Iterator[Plan]:
    return (plan for plan in plans if plan.actions and plan.actions[0][: len(begun)] == begun)


def sound_plans(state: State, begun: Action = (), planner: type[Planner] = Planner) -> Iterator[Plan]:
    """The plans that gain something and that the rules allow to begin. One that is already begun need not gain."""
    for plan in starting_with(planner(state, state.active).plans(), begun):
        if (plan.gain > 0 or begun) and after(state, plan.actions[:1]) is not None:
            yield plan
