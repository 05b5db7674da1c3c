"""What each choice is worth, together with the plan that makes it so. Reasons are read from these ratings."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.bots import policy
from cloakdice.games.mobopoly.bots.business import ARMING
from cloakdice.games.mobopoly.bots.judgement import BOSS, UNSEEN_CARD, Judge, Prospect
from cloakdice.games.mobopoly.bots.mastermind import Mastermind
from cloakdice.games.mobopoly.bots.planner import sound_plans
from cloakdice.games.mobopoly.bots.plans import Plan, Purpose
from cloakdice.games.mobopoly.components import RED_PRICES, THUG_PRICE
from cloakdice.games.mobopoly.rules import choices, movement
from cloakdice.games.mobopoly.rules.about import Acting, Attacking, Moving
from cloakdice.games.mobopoly.state import BANK, Piece
from cloakdice.games.mobopoly.view import View

NOISE = policy.PLAN + ARMING
"""No rating depends on chance. Ratings up to this size only put the steps of a turn in order, and are not dollars."""
_MOST_FOR_LEAVING = BOSS // 4
"""What moving a piece from its place is taken to lose, at the worst."""


class Rating(NamedTuple):
    worth: int
    plan: Plan | None = None
    """The best plan that goes on with this choice."""


Ratings = dict[Choice, Rating]


def rate(view: View, decision: Decision, rng: Random) -> dict[Choice, float]:
    return {choice: rating.worth for choice, rating in ratings(view, decision).items()}


def ratings(view: View, decision: Decision) -> Ratings:
    """The bot's plans, and for a choice that is in none of them, what that choice throws away."""
    judge = Mastermind(policy.guess(view), decision.seat)
    if not isinstance(view.about, policy.PLANNED):
        scores = policy.scores(view, decision, mind=Mastermind)
        if isinstance(view.about, Attacking):
            # Of equal crews, the one whose odds the last hint quoted comes first.
            scores = {judge.prospect(view.about.victim).crew: 0, **scores}
        return {choice: Rating(worth) for choice, worth in scores.items()}

    found = _planned(view, decision)
    others = _main_prompt(judge) if isinstance(view.about, Acting) else {choices.CANCEL: 0}
    if isinstance(view.about, Moving):
        others |= _aimless_walks(judge, view.about.piece)
    for choice, worth in others.items():
        if decision.allows(choice):
            found.setdefault(choice, Rating(worth))
    return _with_cards_first(found)


def _planned(view: View, decision: Decision) -> Ratings:
    if isinstance(view.about, Moving) and view.about.hired:
        found = _by_next_choice(_plans_that_hired(view, view.about.piece), 1, decision)
        if found:
            return found
    state = policy.guess(view)
    begun = policy.rewind(state)
    return _by_next_choice(sound_plans(state, begun, Mastermind), len(begun), decision)


def _plans_that_hired(view: View, thug: Piece) -> list[Plan]:
    """Takes the hire back, so that the new Thug goes where the hint to hire him said."""
    state = policy.guess(view)
    policy.rewind(state)
    state.pieces.remove(thug)
    if not state.options.free_rehire:
        state.pay(BANK, thug.seat, THUG_PRICE)
    elif state.players[thug.seat].fallen:
        state.players[thug.seat].fallen += 1
    else:
        # The table does not show whether he replaced the last dead Thug or was paid for.
        return []
    return [plan for plan in sound_plans(state, (choices.HIRE,), Mastermind) if plan.gain > 0]


def _by_next_choice(plans: Iterable[Plan], choices_made: int, decision: Decision) -> Ratings:
    found: Ratings = {}
    for plan in plans:
        choice = plan.actions[0][choices_made]
        if decision.allows(choice):
            # A plan that gains nothing ranks below going back.
            worth = policy.PLAN + plan.gain if plan.gain > 0 else plan.gain - 1
            found.setdefault(choice, Rating(worth, plan))
    return found


def _with_cards_first(found: Ratings) -> Ratings:
    """Cashing in a card comes first, but leaving it until later loses next to nothing."""
    cards = [choice for choice, (_, plan) in found.items() if plan is not None and plan.purpose is Purpose.CASH_IN]
    next_best = max((rating.worth for choice, rating in found.items() if choice not in cards), default=0)
    return found | {card: found[card]._replace(worth=next_best + 1) for card in cards}


def _main_prompt(judge: Judge) -> dict[Choice, int]:
    """What each choice is worth if no plan wants it."""
    state = judge.state
    found = policy.ways_to_finish(judge)
    found[choices.END] -= judge.spoils()
    prospects = judge.prospects()
    for piece in movement.movable(state):
        found[choices.naming(choices.Pick, state, piece)] = -1 - cost_of_leaving(judge, piece, prospects)
    found[choices.HIRE] = -1 - THUG_PRICE // 2
    if state.now.reds_bought < len(RED_PRICES):
        found[choices.BUY_RED] = -1 - RED_PRICES[state.now.reds_bought] + UNSEEN_CARD // 2
    return found


def _aimless_walks(judge: Judge, piece: Piece) -> dict[Choice, int]:
    state = judge.state
    go_to = choices.go_to_each(judge.city)
    loss = cost_of_leaving(judge, piece, judge.prospects())
    walks = movement.destinations(state, piece).items()
    return {go_to[space]: -1 - loss - movement.fare(moves, state.now.moves) for space, moves in walks}


def cost_of_leaving(judge: Judge, piece: Piece, prospects: Iterable[Prospect]) -> int:
    """What a piece guards or holds where it stands, or else the attempt that it is placed for."""
    token = choices.token_of(judge.state, piece)
    attempts = [prospect.worth for prospect in prospects if token in prospect.crew.attackers]
    return min(max([judge.loss(piece), *attempts]), _MOST_FOR_LEAVING)
