"""The coach. It weighs choices as the hard bot does, and says what each is for."""

from collections.abc import Mapping
from math import exp
from random import Random

from cloakdice.core.choice import Choice
from cloakdice.core.coach import Coach
from cloakdice.core.pending import Decision
from cloakdice.games.crows.bots import values
from cloakdice.games.crows.bots.judgement import evaluate, score_options
from cloakdice.games.crows.bots.style import HARD
from cloakdice.games.crows.coach.comparisons import compare
from cloakdice.games.crows.coach.reasons import explain
from cloakdice.games.crows.rules.choices import End, Pass, Rest
from cloakdice.games.crows.state import View

NOISE = 0.14
"""In XP. Three times in four, a plan's rating changes by less than this when it is rated again one move later."""


def standing(view: View, seat: int) -> float:
    """A lead counts for more as the turns run out."""
    lead = evaluate(view, seat) / (2 + values.turns_left(view))
    return 1 / (1 + exp(-lead))


def rate(view: View, decision: Decision, rng: Random) -> Mapping[Choice, float]:
    return score_options(view, decision, HARD)


def kind(choice: Choice) -> object:
    """The ways of spending no cube are one kind."""
    return End if isinstance(choice, Pass | Rest) else type(choice)


COACH = Coach(standing, rate, explain, compare, NOISE, kind)
