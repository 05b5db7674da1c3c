"""Three opponents. All of them work from the same list of plans, and differ in how they choose among them."""

from collections.abc import Iterator
from random import Random

from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.bots.plans import Errand, Plan, Purpose
from cloakdice.games.mobopoly.bots.policy import after, choose, sound_plans
from cloakdice.games.mobopoly.bots.veteran import look_ahead
from cloakdice.games.mobopoly.state import State, View

SPLURGE = 6
"""The most moves that `easy` thinks of buying, even to reach a Boss."""
_OVERLOOKED = (Purpose.SHOP, Purpose.PAY_OFF, Purpose.ARM)


def easy(view: View, decision: Decision, rng: Random) -> str:
    """Takes one of the first things that come to mind, hates to pay for moves, and never buys a card."""

    def ranking(state: State, begun: Errand) -> Iterator[Plan]:
        plans = [plan for plan in sound_plans(state, begun) if begun or _obvious(state, plan)]
        if plans and not begun and plans[0].purpose in (Purpose.SEIZE, Purpose.MUSCLE):
            plans.insert(0, rng.choice(plans[:3]))
        return iter(plans)

    return choose(view, decision, ranking)


def _obvious(state: State, plan: Plan) -> bool:
    if plan.purpose in (Purpose.CASH_IN, Purpose.FLEE, Purpose.GUARD):
        return True
    done = after(state, plan.errands) if plan.purpose not in _OVERLOOKED else None
    return done is not None and done.now.moves_bought <= (SPLURGE if plan.purpose is Purpose.ASSAULT else 1)


def normal(view: View, decision: Decision, rng: Random) -> str:
    """Always follows the plan that promises most."""
    return choose(view, decision, sound_plans)


def hard(view: View, decision: Decision, rng: Random) -> str:
    """Plays out the rest of the turn after each kind of plan, and takes the turn that ends best."""
    return choose(view, decision, look_ahead)


BOTS = {"easy": easy, "normal": normal, "hard": hard}
