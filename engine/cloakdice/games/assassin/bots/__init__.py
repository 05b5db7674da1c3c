"""Opponents. None sees a card that its seat has not been shown."""

from random import Random

from cloakdice.core.bot import Bot
from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.assassin.bots.evaluator import Mind
from cloakdice.games.assassin.bots.judgement import Judge
from cloakdice.games.assassin.rules.choices import (
    FINISH_TURN,
    ROLL_TO_MOVE,
    Attack,
    BonusAttack,
    Buy,
    PlayCharacter,
    SellAll,
    offered,
)
from cloakdice.games.assassin.state import View

NORMAL = Mind(power=0.5, cushion=20_000, patience=0.9)
HARD = Mind(power=0.72, cushion=3_000, patience=0.83, readiness=3, reserve=0.65, attentive=True)
"""The weights were found by play against `normal`."""
CAUTIOUS_PURCHASE = 3
ATTACK_IMPULSE = 0.7
BONUS_IMPULSE = 0.3


def easy(view: View, decision: Decision, rng: Random) -> Choice:
    """Sells when it can, buys a few cards at a time, attacks on impulse with any class, and hoards the rest."""
    sales = offered(decision, SellAll)
    if sales:
        return sales[0]
    attacks = offered(decision, Attack)
    if attacks and rng.random() < ATTACK_IMPULSE:
        return rng.choice(attacks)
    bonuses = offered(decision, BonusAttack)
    if bonuses and rng.random() < BONUS_IMPULSE:
        return rng.choice(bonuses)
    purchases = [purchase for purchase in offered(decision, Buy) if purchase.count <= CAUTIOUS_PURCHASE]
    if purchases:
        return rng.choice(purchases)
    for choice in (ROLL_TO_MOVE, FINISH_TURN):
        if decision.allows(choice):
            return choice
    return decision.sample(rng)


def best_choice(view: View, decision: Decision, mind: Mind) -> Choice:
    if len(decision.choices) == 1:
        return decision.choices[0]
    scores = Judge(view, decision.seat, mind).scores(decision)
    # Rounded, so that the last bit of a float cannot make the browser and CPython play differently.
    return max(scores, key=lambda choice: round(scores[choice], 9))


def normal(view: View, decision: Decision, rng: Random) -> Choice:
    """Weighs each option by the averages of the box, and keeps no count of cards or squares."""
    if offered(decision, PlayCharacter):
        return decision.sample(rng)
    return best_choice(view, decision, NORMAL)


def hard(view: View, decision: Decision, rng: Random) -> Choice:
    """Knows the exact odds from every card shown, and looks at where the next roll can lead."""
    characters = offered(decision, PlayCharacter)
    if characters:
        safe_from_cartier = [choice for choice in characters if view.box.characters[choice.index].woman]
        return rng.choice(safe_from_cartier or characters)
    return best_choice(view, decision, HARD)


BOTS: dict[str, Bot[View]] = {"easy": Bot(easy), "normal": Bot(normal), "hard": Bot(hard, needs_time=True)}
