"""Hints and reviews. Worth is in dollars, as the `hard` bot reckons it."""

from math import exp, fsum

from cloakdice.core.coach import Coach
from cloakdice.games.mobopoly.bots import policy
from cloakdice.games.mobopoly.bots.judgement import CERTAIN, Judge
from cloakdice.games.mobopoly.coach.comparing import compare
from cloakdice.games.mobopoly.coach.rating import NOISE, rate
from cloakdice.games.mobopoly.coach.reasons import explain
from cloakdice.games.mobopoly.view import View

SWING = 4000
"""A lead of this many dollars makes a family about 2.7 times as likely to win as the other."""
MOST_SWINGS = 30


def standing(view: View, seat: int) -> float:
    if view.result is not None:
        return 1 / len(view.result.winners) if seat in view.result.winners else 0
    if view.players[seat].out:
        return 0
    state = policy.guess(view)
    wealth = {family: Judge(state, seat).wealth(family) for family in state.living()}
    hopes = {}
    for family in state.living():
        behind = (max(wealth.values()) - wealth[family]) / SWING
        survival = CERTAIN + 1 - Judge(state, family).risk()
        hopes[family] = exp(-min(behind, MOST_SWINGS)) * survival
    return hopes[seat] / fsum(hopes.values())


COACH = Coach(standing, rate, explain, compare, NOISE)
