"""Advice in the game's own terms, from the judgement that the hard bot uses."""

from collections.abc import Hashable, Mapping
from random import Random

from cloakdice.core.choice import Choice
from cloakdice.core.coach import Coach
from cloakdice.core.pending import Decision
from cloakdice.games.assassin.bots import HARD, evaluator
from cloakdice.games.assassin.bots.judgement import Judge
from cloakdice.games.assassin.coach.comparisons import compare
from cloakdice.games.assassin.coach.reasons import explain
from cloakdice.games.assassin.rules.choices import HireClass, SellAll, SellCard, offered
from cloakdice.games.assassin.state import View

NOISE = 0.01
"""The ratings use no dice, but their weights are estimates. This is how far the normal bot's weights move the gap
between the best two choices: a median of 0.010, over 1,553 decisions in 100 games of three players.
"""


def standing(view: View, seat: int) -> float:
    return evaluator.share(HARD, evaluator.standings(view, HARD), seat)


def rate(view: View, decision: Decision, rng: Random) -> Mapping[Choice, float]:
    scores = Judge(view, decision.seat, HARD).scores(decision)
    # Selling one card gives up nothing, since the rest can follow.
    for sale in offered(decision, SellCard):
        scores[sale] = scores[SellAll(sale.good)]
    return scores


def kind(choice: Choice) -> Hashable:
    """Hiring too cheaply and hiring too dearly are different lessons. The two ways to sell are one."""
    if isinstance(choice, HireClass):
        return choice.grade
    return SellAll.ID if isinstance(choice, SellCard) else choice.ID


COACH = Coach(standing, rate, explain, compare, NOISE, kind)
