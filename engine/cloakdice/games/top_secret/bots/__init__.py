"""The opponents."""

from random import Random

from cloakdice.core.game import Bot
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret.bots.habits import rule_of_thumb
from cloakdice.games.top_secret.bots.outlook import rate
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair
from cloakdice.games.top_secret.state import View

FORGETFULNESS = 0.2
WHIM = 25
"""Points by which the hard bot may prefer one choice for no reason, so that it cannot be read."""


def easy(view: View, decision: Decision, rng: Random) -> str:
    """Goes for every pair at once, grabs the biggest number, and otherwise plays whatever comes to hand."""
    me = view.players[decision.seat]
    if decision.rule == Rule.SHOUT:
        return "forget" if rng.random() < FORGETFULNESS else "shout"
    if decision.rule == Rule.CHOOSE:
        matches = [card for card in me.hand if is_pair(me.waiting, card)]
        return f"play:{rng.choice(matches if matches and rng.random() < 0.6 else me.hand)!s}"
    if decision.rule == Rule.BANK_OR_WAIT:
        return decision.sample(rng)
    return max(decision.choices, key=lambda choice: face_value(view.players[int(choice[-1])].played))


def normal(view: View, decision: Decision, rng: Random) -> str:
    return rule_of_thumb(view.players, decision, rng)


def hard(view: View, decision: Decision, rng: Random) -> str:
    ratings = rate(view, decision, rng)
    return max(ratings, key=lambda choice: ratings[choice] + WHIM * rng.random())


BOTS: dict[str, Bot[View]] = {"easy": easy, "normal": normal, "hard": hard}
