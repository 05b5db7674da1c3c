"""Opponents. Each sees only its seat's view, and all three share one sense of what things are worth."""

from random import Random

from cloakdice.core.game import Bot
from cloakdice.core.pending import Decision
from cloakdice.games.crows.bots.judgement import score_options
from cloakdice.games.crows.state import View

HORIZON = 4
"""The cubes that `hard` looks ahead after the action that it is weighing."""
WHIM = 0.18


def _best(scores: dict[str, float], rng: Random, blur: float) -> str:
    return max(scores, key=lambda choice: scores[choice] + blur * rng.random())


def easy(view: View, decision: Decision, rng: Random) -> str:
    """Heads for what glitters, misjudges close calls, and now and then just tries something."""
    if rng.random() < WHIM:
        return decision.sample(rng)
    return _best(score_options(view.table, decision, 0), rng, 0.6)


def normal(view: View, decision: Decision, rng: Random) -> str:
    """Weighs one action at a time."""
    return _best(score_options(view.table, decision, 0), rng, 0.001)


def hard(view: View, decision: Decision, rng: Random) -> str:
    """Plans a Character's whole step, and reckons with the Opponents and the Enemies' march."""
    return _best(score_options(view.table, decision, HORIZON), rng, 0.001)


BOTS: dict[str, Bot[View]] = {"easy": easy, "normal": normal, "hard": hard}
