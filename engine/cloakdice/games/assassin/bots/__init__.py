"""Opponents. None sees a card that its seat has not been shown."""

from random import Random

from cloakdice.core.game import Bot
from cloakdice.core.pending import Decision
from cloakdice.games.assassin.bots.evaluator import Mind
from cloakdice.games.assassin.bots.judgement import Judge
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.state import View

NORMAL = Mind(power=0.5, cushion=20_000, patience=0.9)
HARD = Mind(power=0.72, cushion=3_000, patience=0.83, readiness=3, reserve=0.65, attentive=True)
"""The weights were found by play against `normal`."""
CAUTIOUS_PURCHASE = 3


def easy(view: View, decision: Decision, rng: Random) -> str:
    """Sells when it can, buys a few cards at a time, attacks on impulse with any class, and hoards the rest."""

    def offered(verb: str) -> list[str]:
        return [choice for choice in decision.choices if choice.startswith(verb)]

    if sales := offered("sell:"):
        return sales[0]
    if (attacks := offered("attack:")) and rng.random() < 0.7:
        return rng.choice(attacks)
    if (bonuses := offered("bonus:")) and rng.random() < 0.3:
        return rng.choice(bonuses)
    if purchases := [choice for choice in offered("buy:") if int(choice.rpartition(":")[2]) <= CAUTIOUS_PURCHASE]:
        return rng.choice(purchases)
    return next((choice for choice in ("roll", "end") if choice in decision.choices), None) or decision.sample(rng)


def best_choice(view: View, decision: Decision, mind: Mind) -> str:
    if len(decision.choices) == 1:
        return decision.choices[0]
    scores = Judge(view, decision.seat, mind).scores(decision)
    # Rounded, so that the last bit of a float cannot make the browser and CPython play differently.
    return max(scores, key=lambda choice: round(scores[choice], 9))


def normal(view: View, decision: Decision, rng: Random) -> str:
    """Weighs each option by the averages of the box, and keeps no count of cards or squares."""
    return decision.sample(rng) if decision.rule == Rule.CHARACTER else best_choice(view, decision, NORMAL)


def hard(view: View, decision: Decision, rng: Random) -> str:
    """Knows the exact odds from every card shown, and looks at where the next roll can lead."""
    if decision.rule == Rule.CHARACTER:
        safe = [choice for choice in decision.choices if view.box.characters[int(choice.partition(":")[2])].woman]
        return rng.choice(safe or decision.choices)
    return best_choice(view, decision, HARD)


BOTS: dict[str, Bot[View]] = {"easy": easy, "normal": normal, "hard": hard}
