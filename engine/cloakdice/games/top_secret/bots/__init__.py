"""The opponents."""

from random import Random

from cloakdice.core.bot import Bot
from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret.bots import planning, reading
from cloakdice.games.top_secret.bots.habits import rule_of_thumb, victims_offered
from cloakdice.games.top_secret.rules.choices import FORGET, SHOUT, play_card, steal_from
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair
from cloakdice.games.top_secret.state import View
from cloakdice.search.sealed import Plan

FORGETFULNESS = 0.2
"""How often the easy bot forgets to shout."""
EAGERNESS = 0.6
"""How often the easy bot makes a point of playing the partner of its waiting card."""


def easy(view: View, decision: Decision, rng: Random) -> Choice:
    """Goes for every pair at once, grabs the biggest number, and otherwise plays whatever comes to hand."""
    me = view.players[decision.seat]
    if decision.rule == Rule.SHOUT:
        return FORGET if rng.random() < FORGETFULNESS else SHOUT
    if decision.rule == Rule.CHOOSE:
        partners = [card for card in me.hand if is_pair(me.waiting, card)]
        if partners and rng.random() < EAGERNESS:
            return play_card(rng.choice(partners))
        return play_card(rng.choice(me.hand))
    if decision.rule == Rule.BANK_OR_WAIT:
        return decision.sample(rng)
    richest = max(victims_offered(decision), key=lambda victim: face_value(view.players[victim].played))
    return steal_from(richest)


def normal(view: View, decision: Decision, rng: Random) -> Choice:
    return rule_of_thumb(view, decision, rng)


def hard(view: View, decision: Decision, rng: Random) -> Choice:
    if len(decision.choices) == 1:
        return decision.choices[0]
    return strategy(view, decision, rng).draw(rng)


def strategy(view: View, decision: Decision, rng: Random) -> Plan:
    """The mix from which the hard bot draws. To know it is of little use."""
    if decision.rule == Rule.CHOOSE and len(view.players) == 2:
        return reading.card_plan(view, decision.seat)
    return planning.plan(view, decision, rng)


BOTS: dict[str, Bot[View]] = {"easy": Bot(easy), "normal": Bot(normal), "hard": Bot(hard, needs_time=True)}
