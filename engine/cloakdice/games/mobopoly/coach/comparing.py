"""How one choice falls short of a better one, read from the ratings of the two."""

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.bots import policy
from cloakdice.games.mobopoly.bots.judgement import ROLLS, Judge
from cloakdice.games.mobopoly.bots.mastermind import Mastermind
from cloakdice.games.mobopoly.bots.plans import Plan, Purpose
from cloakdice.games.mobopoly.coach.rating import cost_of_leaving, ratings
from cloakdice.games.mobopoly.rules import choices, movement
from cloakdice.games.mobopoly.rules.about import Attacking, Moving
from cloakdice.games.mobopoly.rules.attempts import odds_against
from cloakdice.games.mobopoly.state import Piece
from cloakdice.games.mobopoly.view import View

ROUNDED_TO = 10
_AIMS = {
    Purpose.CASH_IN: "Playing that card",
    Purpose.GUARD: "Guarding {place}",
    Purpose.FLEE: "That move by your Boss",
    Purpose.SEIZE: "Going for {place}",
    Purpose.MUSCLE: "Fighting for {place}",
    Purpose.ASSAULT: "That attack on a Boss",
    Purpose.BESIEGE: "Closing in on a guard from {place}",
    Purpose.RELIEVE: "Fighting back from {place}",
    Purpose.PAY_OFF: "That pay-off",
    Purpose.SHOP: "A card off the deck",
    Purpose.ARM: "Playing that card now",
    Purpose.ADVANCE: "Using up the spare moves",
}
_WASTES: dict[type[Choice], str] = {
    choices.End: "Ending the turn now gives up {gap}.",
    choices.RollAttempts: "Leaving out that attempt gives up {gap}.",
    choices.Cancel: "Going back gives up {gap}.",
    choices.Hire: "A new Thug has nothing to do now that is worth the price of hiring him.",
    choices.BuyRed: "The money for a card is better kept for other things.",
    choices.DealWith: "A deal can wait until the rest is done.",
    choices.Lose: "That piece holds or guards {gap} more.",
    choices.Dismiss: "That Thug is worth {gap} more to you.",
}


def compare(view: View, decision: Decision, best: Choice, other: Choice) -> str:
    found = ratings(view, decision)
    judge = Mastermind(policy.guess(view), decision.seat)
    gap = _about(found[best].worth - found[other].worth)
    best_plan = found[best].plan
    other_plan = found[other].plan
    if other_plan is not None:
        return _compare_plans(judge, best_plan, other_plan, gap)
    match other, view.about:
        case choices.Crew(), Attacking(victim) if isinstance(best, choices.Crew):
            return _compare_crews(view, victim, best, other)
        case choices.Pick(token), _:
            return _aimless(judge, choices.named(view, movement.movable(view), token))
        case choices.GoTo(), Moving(piece):
            return _aimless(judge, piece)
        case choices.Hit(), _ if best_plan is not None:
            return "Nobody moves or buys after an attempt, so leave it until last."
    return _WASTES.get(type(other), "It is worth {gap} less over the game.").format(gap=gap)


def _about(dollars: int) -> str:
    return f"about ${max(1, round(dollars / ROUNDED_TO)) * ROUNDED_TO:,}"


def _site_to_seize(judge: Judge, plan: Plan | None) -> int | None:
    if plan is None or plan.purpose is not Purpose.SEIZE or plan.goal not in judge.city.sites:
        return None
    return plan.goal


def _compare_plans(judge: Judge, best: Plan | None, other: Plan, gap: str) -> str:
    best_site = _site_to_seize(judge, best)
    other_site = _site_to_seize(judge, other)
    if best is None or best_site is None or other_site is None:
        place = "" if other.goal is None else judge.city.name(other.goal)
        return f"{_AIMS[other.purpose].format(place=place)} is worth {gap} less over the game."
    # A seizure gains what the site is worth, less what it costs to get a Thug there. The larger difference is named.
    best_worth = judge.site_worth(judge.seat, best_site, held=False)
    less_pay = best_worth - judge.site_worth(judge.seat, other_site, held=False)
    more_cost = best.gain - other.gain - less_pay
    place = judge.city.name(other_site)
    if less_pay >= more_cost:
        return f"{place} should bring {_about(less_pay)} less over the Pay Days to come."
    return f"Getting to {place} that way takes {_about(more_cost)} more in cash and moves."


def _compare_crews(view: View, victim: Piece, best: choices.Crew, other: choices.Crew) -> str:
    best_kills = odds_against(view, victim, len(best.attackers)).kills
    other_kills = odds_against(view, victim, len(other.attackers)).kills
    if other_kills < best_kills:
        return f"It kills on {best_kills - other_kills} fewer of the {ROLLS} rolls."
    return "It risks a piece that is worth more to you."


def _aimless(judge: Judge, piece: Piece) -> str:
    """For a move that is in no plan."""
    if piece.boss:
        return "If your Boss dies you are out, and that move gains nothing to make up for the risk."
    if piece.seat == judge.seat and piece.at in judge.doors:
        return "It takes a guard away from your Boss."
    if piece.seat == judge.seat and judge.holders.get(piece.at) == piece:
        return f"It takes away the Thug who holds {judge.city.name(piece.at)}."
    if cost_of_leaving(judge, piece, judge.prospects()):
        return "That Thug is in place for an attempt."
    return "That move is part of no plan that gains as much."
