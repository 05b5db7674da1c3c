"""Advice in the game's own terms."""

from math import exp, sqrt

from cloakdice.core.coach import Coach
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret.bots.outlook import prospects, rate
from cloakdice.games.top_secret.components import Agent, Card, card_from
from cloakdice.games.top_secret.options import SHOUT_PENALTY
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair, pair_points
from cloakdice.games.top_secret.state import Player, View

SWING = 25
"""Roughly how many points one round can move a lead."""


def standing(view: View, seat: int) -> float:
    spread = SWING * sqrt(1 + len(view.players[seat].hand))
    worth = prospects(view.players)
    return 1 / sum(exp(min(50, (each - worth[seat]) / spread)) for each in worth)


def explain(view: View, decision: Decision, choice: str) -> str:
    me = view.players[decision.seat]
    rivals = [player for player in view.players if player is not me]
    verb, _, detail = choice.partition(":")
    if verb == "play":
        return _why_play(me, rivals, card_from(detail))
    if verb == "steal":
        victim = view.players[int(detail)]
        if me.waiting is not None and victim.played is not None and is_pair(me.waiting, victim.played):
            return f"It pairs with your {me.waiting}, for {pair_points((me.waiting, victim.played))} points."
        if is_pair(victim.waiting, victim.played):
            return f"It would complete {Who(int(detail)):'s} pair, and it is yours instead."
        return f"Of the cards on offer, the {victim.played} does most for you."
    if verb == "shout":
        return f"Silence costs {SHOUT_PENALTY} points."
    if verb == "bank":
        if any(is_pair(me.waiting, card) for card in me.hand):
            return f"Your other cards have better uses than to pair with this one. {_bombs(rivals)}"
        return "Nothing in your hand pairs with it, and in the safe no bomb can reach it."
    return f"A pair scores double, and that is worth the risk. {_bombs(rivals)}"


def _why_play(me: Player, rivals: list[Player], card: Card) -> str:
    exposed = sum(face_value(rival.waiting) for rival in rivals)
    if me.waiting is not None and is_pair(me.waiting, card):
        shield = " She also shields it from a bomb." if card is Agent.SPECIAL else ""
        return f"It pairs with your waiting {me.waiting}, for {pair_points((me.waiting, card))} points.{shield}"
    if card is Agent.ASSASSIN:
        if exposed:
            return f"Your rivals have {exposed} points waiting in the open, and will be trying to double them."
        return "It has to be played some time, and now it costs you least."
    if card is Agent.MOLE:
        if exposed:
            return "A rival with a card waiting is likely to play its partner, and your mole can take that."
        return "A mole risks none of your documents, and may win you one."
    if card is Agent.SPECIAL:
        return "No bomb can hurt her, and she can wait for your best document."
    if any(is_pair(card, other) for other in me.hand if other != card) or me.hand.count(card) > 1:
        return f"You hold a partner for it, so it can start a pair. {_bombs(rivals)}"
    return f"It is the card that you can best afford to risk now. {_bombs(rivals)}"


def _bombs(rivals: list[Player]) -> str:
    left = sum(rival.hand.count(Agent.ASSASSIN) for rival in rivals)
    return f"Your rivals have {left or 'no'} assassin{'' if left == 1 else 's'} left."


COACH = Coach(standing, rate, explain)
