"""Three opponents. All of them work from the same list of plans, and differ in how they choose among them."""

from random import Random

from cloakdice.core.bot import Bot
from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.bots.mastermind import Mastermind
from cloakdice.games.mobopoly.bots.planner import after, sound_plans
from cloakdice.games.mobopoly.bots.plans import Action, Plan, Purpose
from cloakdice.games.mobopoly.bots.policy import choose, follow
from cloakdice.games.mobopoly.state import State
from cloakdice.games.mobopoly.view import View

MOST_MOVES_FOR_A_BOSS = 6
"""The most moves that `easy` thinks of buying to reach a Boss. For anything else it buys one."""
_ALWAYS_SEEN = (Purpose.CASH_IN, Purpose.FLEE, Purpose.GUARD)
_OVERLOOKED = (Purpose.SHOP, Purpose.PAY_OFF, Purpose.ARM)


def easy(view: View, decision: Decision, rng: Random) -> Choice:
    """Takes one of the first things that come to mind, hates to pay for moves, and never buys a card."""

    def ranking(state: State, begun: Action) -> list[Plan]:
        plans = [plan for plan in sound_plans(state, begun) if begun or _is_obvious(state, plan)]
        if plans and not begun and plans[0].purpose in (Purpose.SEIZE, Purpose.MUSCLE):
            plans.insert(0, rng.choice(plans[:3]))
        return plans

    return choose(view, decision, ranking)


def _is_obvious(state: State, plan: Plan) -> bool:
    if plan.purpose in _ALWAYS_SEEN:
        return True
    if plan.purpose in _OVERLOOKED:
        return False
    done = after(state, plan.actions)
    most_bought = MOST_MOVES_FOR_A_BOSS if plan.purpose is Purpose.ASSAULT else 1
    return done is not None and done.now.moves_bought <= most_bought


def normal(view: View, decision: Decision, rng: Random) -> Choice:
    """Always follows the plan that promises most."""
    return choose(view, decision, sound_plans)


def hard(view: View, decision: Decision, rng: Random) -> Choice:
    """Counts the Red cards, and so knows which to buy and what a rival could do to its Boss."""
    return follow(Mastermind, view, decision, rng)


BOTS = {"easy": Bot(easy), "normal": Bot(normal), "hard": Bot(hard, needs_time=True)}
