"""From plans to single choices. A bot has no memory, so in the middle of an action it works out again what it meant."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from random import Random

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.bots import bargaining, limits
from cloakdice.games.mobopoly.bots.judgement import BOSS, Judge, best_of
from cloakdice.games.mobopoly.bots.planner import Planner, sound_plans
from cloakdice.games.mobopoly.bots.plans import Action, Plan
from cloakdice.games.mobopoly.rules.about import (
    Acting,
    Aiming,
    Attacking,
    Buying,
    Declaring,
    Losing,
    Moving,
    Offer,
    Proposing,
    Stationing,
)
from cloakdice.games.mobopoly.rules.attempts import possible_casualties
from cloakdice.games.mobopoly.rules.choices import (
    BUY_BUSINESS,
    CANCEL,
    END,
    RETIRE,
    DealWith,
    Dismiss,
    Hit,
    Lose,
    Pick,
    Play,
    Site,
    Target,
    naming,
)
from cloakdice.games.mobopoly.rules.crews import crews
from cloakdice.games.mobopoly.rules.deals import has_heard_enough
from cloakdice.games.mobopoly.rules.debt import dismissable
from cloakdice.games.mobopoly.state import State
from cloakdice.games.mobopoly.view import View, imagine

Ranking = Callable[[State, Action], Iterable[Plan]]
"""The plans whose first action starts with the given choices, best first."""
Scores = dict[Choice, int]
PLANNED = (Acting, Moving, Buying, Stationing, Aiming)
"""The decisions that a plan answers."""
HIT = 1
OFFER = 2
PLAN = 3
"""The least scores of each, which put attempts last of all, and offers just before them."""


def guess(view: View) -> State:
    """The guess only fills the decks so that the rules can run. No bot reads a card that its seat cannot see."""
    return imagine(view, Random(0))


def rewind(state: State) -> Action:
    """Goes back to the turn's main prompt, and returns the choices that were made since."""
    begun: Action
    match state.about:
        case Moving(piece):
            begun = (naming(Pick, state, piece),)
        case Buying():
            begun = (BUY_BUSINESS,)
        case Stationing(site):
            begun = (BUY_BUSINESS, Site(state.box.city.ids[site]))
        case Aiming(rider) if state.on_show is not None:
            play = Play(state.on_show)
            begun = (play,) if rider is None else (play, naming(Target, state, rider))
        case _:
            return ()
    state.take(CANCEL)
    # Going back does not use up the last decision of a game on the clock.
    state.now.stopped = False
    return begun


def scores(
    view: View, decision: Decision, ranking: Ranking = sound_plans, most: int = 40, mind: type[Judge] = Judge
) -> Scores:
    """Dollars that each choice should gain, for the choices worth weighing. At most `most` plans are looked at."""
    state = guess(view)
    if isinstance(view.about, PLANNED):
        return _planned_scores(state, decision, ranking, most, mind)
    judge = mind(state, decision.seat)
    match view.about:
        case Declaring():
            found: Scores = {decision.choices[-1]: 0}
            return found | {naming(Hit, state, victim): worth for victim, _, worth in judge.prospects()}
        case Attacking(victim):
            return {choice: judge.attempt_worth(victim, crew) for choice, crew in crews(state, victim).items()}
        case Losing(attempt):
            return {naming(Lose, state, piece): -judge.loss(piece) for piece in possible_casualties(attempt)}
        case Offer() as offer:
            return bargaining.answers(judge, offer)
        case Proposing() as proposing:
            meant = [terms for terms in bargaining.terms_for(judge, proposing) if decision.allows(terms)]
            return dict.fromkeys(meant, OFFER) or {CANCEL: 0}
    return _ways_to_pay(judge, decision)


def _planned_scores(state: State, decision: Decision, ranking: Ranking, most: int, mind: type[Judge]) -> Scores:
    begun = rewind(state)
    found: Scores = {}
    for plan in islice(ranking(state, begun), most):
        next_choice = plan.actions[0][len(begun)]
        found.setdefault(next_choice, PLAN + max(plan.gain, 0))
    if not begun and (not found or most > 1):
        found = ways_to_finish(mind(state, decision.seat)) | found
    return {choice: gain for choice, gain in found.items() if decision.allows(choice)} or {CANCEL: 0}


def ways_to_finish(judge: Judge) -> Scores:
    found: Scores = {END: 0}
    if prospects := judge.prospects():
        best = best_of(prospects)
        found[naming(Hit, judge.state, best.victim)] = HIT if best.worth > 0 else best.worth - 1
    for rival, _ in bargaining.offers(judge):
        found[DealWith(rival)] = OFFER
    return found


def _ways_to_pay(judge: Judge, decision: Decision) -> Scores:
    state = judge.state
    found: Scores = {}
    # If Thugs alone cannot cover the debt, the cards are tried before the family is broken up.
    if not decision.allows(RETIRE):
        for thug in dismissable(state, judge.seat):
            found[naming(Dismiss, state, thug)] = -judge.loss(thug)
    for rival in judge.rivals:
        # Where the table sets no limit on refusals, a bot still keeps to it.
        if not has_heard_enough(state, judge.seat, rival):
            found[DealWith(rival)] = bargaining.worth_of_a_forced_sale(judge, rival)
    for choice in decision.choices:
        if isinstance(choice, Play):
            found[choice] = OFFER
    found[RETIRE] = -2 * BOSS
    return {choice: gain for choice, gain in found.items() if decision.allows(choice)}


def choose(view: View, decision: Decision, ranking: Ranking, mind: type[Judge] = Judge) -> Choice:
    """`ranking` orders the plans, and `mind` judges attempts, deals and debts."""
    if isinstance(view.about, Declaring) and limits.has_attacked_enough(view.now):
        return decision.choices[-1]

    def within_limits(state: State, begun: Action) -> Iterable[Plan]:
        return (plan for plan in ranking(state, begun) if begun or limits.allow(state, plan, mind.budget))

    found = scores(view, decision, within_limits, most=1, mind=mind)
    return max(found, key=lambda choice: found[choice])


def follow(planner: type[Planner], view: View, decision: Decision, rng: Random) -> Choice:
    """Always takes the plan that this planner puts first."""
    return choose(view, decision, partial(sound_plans, planner=planner), planner)
