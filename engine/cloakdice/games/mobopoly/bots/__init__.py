"""Three opponents. All of them work from the same list of plans, and differ in how they choose among them."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.bots.judgement import UNSEEN_CARD, evaluate
from cloakdice.games.mobopoly.bots.plans import Errand, Plan, Planner, Purpose
from cloakdice.games.mobopoly.bots.policy import after, choose, sound_plans, starting_with
from cloakdice.games.mobopoly.state import State, View

OPENINGS = 4
"""How many ways to go on with a turn `hard` plays out."""
DEPTH = 3
"""How many more plans it follows each with."""
WORRY = 100
"""The risk in a thousand at which `hard` thinks of a second wall."""


def easy(view: View, decision: Decision, rng: Random) -> str:
    """Takes one of the first things that come to mind, and hates to pay for moves or cards."""

    def ranking(state: State, begun: Errand) -> Iterator[Plan]:
        plans = [plan for plan in sound_plans(state, begun) if begun or _obvious(state, plan)]
        if plans and not begun and plans[0].purpose in (Purpose.SEIZE, Purpose.MUSCLE):
            plans.insert(0, rng.choice(plans[:3]))
        return iter(plans)

    return choose(view, decision, ranking)


def _obvious(state: State, plan: Plan) -> bool:
    if plan.purpose in (Purpose.CASH_IN, Purpose.ASSAULT, Purpose.FLEE, Purpose.GUARD, Purpose.ARM):
        return True
    done = after(state, plan.errands[:1]) if plan.purpose not in (Purpose.SHOP, Purpose.PAY_OFF) else None
    return done is not None and done.now.moves_bought <= 2


def normal(view: View, decision: Decision, rng: Random) -> str:
    """Always follows the plan that promises most."""
    return choose(view, decision, sound_plans)


def hard(view: View, decision: Decision, rng: Random) -> str:
    """Plays out the rest of the turn after each kind of plan, and takes the turn that ends best."""
    return choose(view, decision, _look_ahead)


class _Wary(Planner):
    """Leaves its second wall standing."""

    @cached_property
    def posted(self) -> set[int]:
        walled = self.taken.issuperset(self.porch) or self.risk() > WORRY
        return super().posted | set(self.porch if walled else ())


def _look_ahead(state: State, begun: Errand) -> Iterator[Plan]:
    planner = _Wary(state, state.active)
    plans = [plan for plan in planner.plans() if plan.gain > 0 or begun]
    if planner.risk() > WORRY:
        plans = [*planner.fortify(), *plans]
    openings: dict[Purpose, tuple[Plan, State]] = {}
    for plan in starting_with(plans, begun):
        if plan.purpose not in openings and (done := after(state, plan.errands) or after(state, plan.errands[:1])):
            openings[plan.purpose] = plan, done
    # What these gain is not on the board yet, so the evaluator cannot weigh them against the others.
    errands = [openings.pop(purpose)[0] for purpose in (Purpose.PAY_OFF, Purpose.ADVANCE) if purpose in openings]
    if Purpose.CASH_IN in openings or (begun and len(openings) == 1 and not errands):
        yield openings.get(Purpose.CASH_IN, next(iter(openings.values())))[0]
    yield from (plan for plan in errands if plan.purpose is Purpose.PAY_OFF)
    now = evaluate(state, state.active) if openings else 0
    turns = [plan._replace(gain=_best_end(plan, done) - now) for plan, done in list(openings.values())[:OPENINGS]]
    turns.sort(key=lambda plan: -plan.gain)
    yield from (plan for plan in turns if plan.gain > 0)
    yield from errands
    yield from turns if begun else ()


def _best_end(plan: Plan, state: State) -> int:
    """The best evaluation on the way, if the turn goes on as `normal` would play it."""
    seat, unseen = state.active, 0
    if plan.purpose is Purpose.SHOP:
        state.steps.pop()
        unseen = UNSEEN_CARD
    best = evaluate(state, seat)
    for _ in range(DEPTH):
        rest = (each for each in _Wary(state, seat).plans() if each.gain > 0 and each.purpose not in _UNWEIGHED)
        done = next(filter(None, (after(state, each.errands) for each in rest)), None)
        if done is None:
            break
        state = done
        best = max(best, evaluate(state, seat))
    return best + unseen


_UNWEIGHED = (Purpose.SHOP, Purpose.PAY_OFF, Purpose.ADVANCE)
BOTS = {"easy": easy, "normal": normal, "hard": hard}
