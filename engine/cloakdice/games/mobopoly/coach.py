"""Hints and reviews. Worth is in dollars, as the `normal` bot reckons it."""

from math import exp, fsum
from random import Random

from cloakdice.core.coach import Coach
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly import knowledge
from cloakdice.games.mobopoly.bots import policy
from cloakdice.games.mobopoly.bots.judgement import BOSS, UNSEEN_CARD, Judge
from cloakdice.games.mobopoly.bots.plans import Plan, Purpose
from cloakdice.games.mobopoly.components import RED_PRICES, THUG_PRICE
from cloakdice.games.mobopoly.rules import attempts, movement
from cloakdice.games.mobopoly.rules.deals import Answer, Deal
from cloakdice.games.mobopoly.rules.movement import Move
from cloakdice.games.mobopoly.rules.turn import Act
from cloakdice.games.mobopoly.state import State, View

SWING = 4000
"""A lead of this many dollars makes a family about 2.7 times as likely to win as the other."""


def standing(view: View, seat: int) -> float:
    table = view.table
    if table.result is not None:
        return (seat in table.result.winners) / max(1, len(table.result.winners))
    if table.players[seat].out:
        return 0
    state = knowledge.imagine(view, Random(0))
    judges = {other: Judge(state, other) for other in state.living()}
    onlooker = judges[seat]
    wealth = {other: onlooker.standing(other) for other in judges}
    hopes = {
        other: exp(max(-30, (wealth[other] - max(wealth.values())) / SWING)) * (1001 - judge.risk())
        for other, judge in judges.items()
    }
    return hopes[seat] / fsum(hopes.values())


def rate(view: View, decision: Decision, rng: Random) -> dict[str, float]:
    """The bot's own scores, and for a choice that is in none of its plans, what that choice throws away."""
    state, step = view.table, view.table.steps[-1]
    judge = Judge(state, decision.seat)
    found: dict[str, float] = dict(policy.scores(view, decision))
    # Cashing in a card comes first, but leaving it until later loses next to nothing.
    second = max((gain for gain in found.values() if gain != BOSS + policy.OFFER + 1), default=0)
    found = {choice: second + 1 if gain == BOSS + policy.OFFER + 1 else gain for choice, gain in found.items()}
    if isinstance(step, Act):
        waste = {f"pick:{token}": min(judge.loss(piece), BOSS // 4) for token, piece in movement.movable(state).items()}
        waste |= {"hire": THUG_PRICE // 2, "red": RED_PRICES[min(state.now.reds_bought, 2)] - UNSEEN_CARD // 2}
        found = {choice: -1.0 - cost for choice, cost in waste.items() if decision.allows(choice)} | found
        found["end"] -= judge.spoils()
    elif isinstance(step, Move):
        loss, ids = min(judge.loss(step.piece), BOSS // 4), state.box.city.ids
        for space, moves in movement.destinations(state, step.piece).items():
            found.setdefault(f"to:{ids[space]}", -1 - loss - movement.fare(moves, state.now.moves))
        found.setdefault("cancel", 0)
    return found


def explain(view: View, decision: Decision, choice: str) -> str:
    state = knowledge.imagine(view, Random(0))
    step, judge = state.steps[-1], Judge(state, decision.seat)
    verb, _, detail = choice.partition(":")
    if isinstance(step, policy.ERRAND_STEPS):
        begun = (*policy.rewind(state), choice)
        if plan := next(policy.sound_plans(state, begun), None):
            return _purpose(state, judge, plan)
    if verb == "hit":
        victim = attempts.victims(state)[detail]
        crew = attempts.crews(state, victim)[judge.hits()[detail][1]]
        kills, backfires = attempts.odds(state.box.chart(victim.boss, len(crew)), state.now.edge)
        held = judge.holders.get(victim.at) == victim
        prize = " and win you his family" if victim.boss else " and win you the business" if held else ""
        return f"Of 36 rolls, {kills} kill him{prize}, and {backfires} kill an attacker."
    if isinstance(step, Answer):
        return _answer(state, step, choice == "accept")
    if verb == "deal" and not isinstance(step, Act):
        return "A Red card may fetch more than a Thug does, and selling it keeps your pieces on the board."
    return _REASONS.get(verb, "It gains more than anything else that you can do now.")


_REASONS = {
    "end": "Nothing else is worth its price, and cash in hand pays the bills that White cards bring.",
    "roll": "No other attempt is worth the risk to the attackers.",
    "cancel": "There is nothing here that is worth its price, so go back.",
    "crew": "More attackers kill more often, and this crew risks least for its chance.",
    "lose": "Of the attackers, this one holds and guards the least.",
    "dismiss": "Of your Thugs, this one holds and guards the least.",
    "play": "This card raises money without costing you a piece.",
    "retire": "There is no way left to raise the money.",
    "deal": "An offer costs nothing, and this family has a reason to listen.",
    Deal.SALE: "The card is worth more to you as cash.",
    Deal.EXTORTION: "That is about what your attempts would cost them, so they may pay to be spared.",
    Deal.ATTORNEY: "Their Thugs are in position, and would improve your attempts by more than the fee.",
}


def _answer(state: State, offer: Answer, accept: bool) -> str:
    if offer.deal is Deal.SALE:
        return "The card is worth that much." if accept else "The card is not worth that much to you now."
    if offer.deal is Deal.ATTORNEY:
        if accept:
            return f"The fee is fair, and {Who(offer.seat)} cannot use your Thugs to get at your Boss."
        return "Whoever moves your Thugs can walk them out of your businesses and away from your doors."
    if accept:
        return f"The attempts that {Who(offer.seat)} has lined up would cost you more."
    if state.players[offer.seat].broken_promises:
        return f"{Who(offer.seat)} has broken a promise before, and nothing enforces this one."
    return "Paying would not buy that much safety, and nothing enforces the promise."


def _purpose(state: State, judge: Judge, plan: Plan) -> str:
    city, (verb, _, detail) = state.box.city, plan.errands[0][-1].partition(":")
    if verb == "send":
        detail = plan.errands[0][1].partition(":")[2]
    goal = city.numbers.get(detail if verb != "target" else detail.rpartition(":")[0])
    place = "there" if goal is None else city.name(goal)
    if plan.purpose is Purpose.SEIZE and goal in city.sites:
        index = city.sites[goal]
        business, held = state.box.businesses[index], judge.holdings[judge.seat][index]
        if more := business.pays(held + 1) - business.pays(held):
            return f"{place} is empty, and a Thug there adds ${more:,} to every Pay Day."
        return f"{place} is empty. It pays nothing yet, but counts towards a set worth ${business.pay[-1]:,}."
    return {
        Purpose.CASH_IN: "This card is money, moves or Thugs, and they are most useful now.",
        Purpose.GUARD: f"Your Boss is exposed, and a Thug at {place} protects him.",
        Purpose.FLEE: "Your Boss is safer there than where he stands.",
        Purpose.SEIZE: "The cab saves a Thug a long walk to an empty business.",
        Purpose.MUSCLE: f"It is worth fighting for {place}: whoever is left inside gets its pay.",
        Purpose.ASSAULT: "You can get attackers to a rival Boss this turn, and killing him wins his whole family.",
        Purpose.PAY_OFF: f"Your Boss can collect a pay-off at {place} and still get home this turn.",
        Purpose.SHOP: "You have cash to spare, and a Red card may be the one that opens a rival's door.",
        Purpose.ARM: "You have an attempt lined up, and this card makes it likelier to kill.",
        Purpose.ADVANCE: "Unused moves are lost, so spend them on a Thug's way to your next business.",
    }[plan.purpose]


COACH = Coach(standing, rate, explain)
