"""The `hard` bot of the first release: the veteran's habits, and a look at how the whole turn would end."""

from collections.abc import Iterator
from typing import NamedTuple

from cloakdice.games.mobopoly.bots.planner import after, starting_with
from cloakdice.games.mobopoly.bots.plans import Action, Plan, Purpose
from cloakdice.games.mobopoly.bots.policy import choose
from cloakdice.games.mobopoly.bots.veteran import Veteran
from cloakdice.games.mobopoly.state import State

OPENINGS = 3
"""How many ways to go on with a turn are played out."""
DEPTH = 3
"""How many more plans follow each of them."""
MARGIN = 200
"""How much better a turn must end for the order of the plans to be overruled."""
_NOT_PLAYED_OUT = (Purpose.CASH_IN, Purpose.SHOP, Purpose.PAY_OFF, Purpose.ADVANCE, Purpose.GUARD, Purpose.FLEE)
"""What these gain is certain, or is not on the board at the end of the turn."""


def released_hard(view, decision, rng):
    return choose(view, decision, look_ahead)


class Opening(NamedTuple):
    plan: Plan
    position: State
    """Once the plan has been carried out."""


def look_ahead(state: State, begun: Action) -> Iterator[Plan]:
    """Plays out the turn after the best plan of each kind, and takes the one whose turn ends best."""
    openings: list[Opening] = []
    for plan in starting_with(Veteran(state, state.active).plans(), begun):
        if (plan.gain <= 0 and not begun) or any(opening.plan.purpose is plan.purpose for opening in openings):
            continue
        position = after(state, plan.actions) or after(state, plan.actions[:1])
        if position is None:
            continue
        if plan.purpose not in _NOT_PLAYED_OUT:
            openings.append(Opening(plan, position))
        elif not openings:
            yield plan
        if len(openings) == OPENINGS:
            break

    if len(openings) > 1:
        endings = [_best_ending(opening.position) for opening in openings]
        endings[0] += MARGIN
        yield openings[endings.index(max(endings))].plan
    for opening in openings:
        yield opening.plan


def _best_ending(state: State) -> int:
    """The best evaluation on the way, if each further plan is simply the most promising one."""
    planner = Veteran(state, state.active)
    best = planner.evaluate()
    for _ in range(DEPTH):
        position = _after_best_plan(planner)
        if position is None:
            break
        planner = Veteran(position, position.active)
        best = max(best, planner.evaluate())
    return best


def _after_best_plan(planner: Veteran) -> State | None:
    for plan in planner.plans():
        if plan.gain > 0 and plan.purpose is not Purpose.SHOP:
            position = after(planner.state, plan.actions)
            if position is not None:
                return position
    return None
