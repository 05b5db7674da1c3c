"""Rules of thumb. They count cards from what has been played, and never see a sealed choice."""

from collections.abc import Sequence
from random import Random

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.rules.choices import BANK, SHOUT, WAIT, Banking, Keep, StealFrom, play_card, steal_from
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair, pair_points
from cloakdice.games.top_secret.state import Player, Table

FREE_AGENT_WORTH = 35
"""What a special agent is worth, in points, to a player who can let her wait."""
RELUCTANT = 0.05
"""The appetite for a card that would cost its player the waiting one."""
KEEN = 12
"""The appetite for the waiting document's twin."""


def rule_of_thumb(table: Table, decision: Decision, rng: Random) -> Choice:
    me = table.players[decision.seat]
    if decision.rule == Rule.CHOOSE:
        [card] = rng.choices(me.hand, appetites(table.players, decision.seat))
        return play_card(card)
    if decision.rule == Rule.BANK_OR_WAIT:
        return _banking(me)
    if decision.rule == Rule.SHOUT:
        return SHOUT
    victims = victims_offered(decision)
    if decision.rule == Rule.RACE_LOSER:
        # If every mole went for the best card, all but one would get nothing.
        worths = [1 + _theft_worth(table.players, decision.seat, victim) for victim in victims]
        [victim] = rng.choices(victims, worths)
        return steal_from(victim)
    return steal_from(best_victim(table.players, decision.seat, victims))


def _banking(me: Player) -> Banking:
    """Lets a card wait only if the hand holds a partner for it."""
    hopeful = [card for card in me.face_up if any(is_pair(card, held) for held in me.hand)]
    if not hopeful:
        return BANK
    if len(me.face_up) == 1:
        return WAIT
    return Keep(me.face_up.index(max(hopeful, key=face_value)))


def victims_offered(decision: Decision) -> list[int]:
    return [choice.victim for choice in decision.choices if isinstance(choice, StealFrom)]


def best_victim(players: Sequence[Player], thief: int, victims: Sequence[int]) -> int:
    return max(victims, key=lambda victim: _theft_worth(players, thief, victim))


def _theft_worth(players: Sequence[Player], thief: int, victim: int) -> float:
    """The thief's gain, and the victim's loss as a share among all the rivals."""
    card = players[victim].played
    rivals = len(players) - 1
    return _card_worth(players[thief], card) + _card_worth(players[victim], card) / rivals


def _card_worth(player: Player, card: Card | None) -> int:
    """Roughly what getting `card` gains this player."""
    waiting = player.waiting
    if card is not None and waiting is not None and is_pair(waiting, card):
        return pair_points((waiting, card)) - face_value(waiting)
    if card is Agent.SPECIAL and waiting is None:
        return FREE_AGENT_WORTH
    return face_value(card)


def appetites(players: Sequence[Player], seat: int) -> list[float]:
    """How keen a sound player is on each card in hand. Playing by weight keeps the bot hard to read."""
    me = players[seat]
    rivals = [player for player in players if player is not me]
    exposed = sum(face_value(rival.waiting) for rival in rivals) / len(rivals)
    return [_appetite(me, card, exposed) for card in me.hand]


def _appetite(me: Player, card: Card, exposed: float) -> float:
    """An ordinary card has about 1. `exposed` is the points that the average rival has waiting."""
    waiting = me.waiting
    if card is Agent.ASSASSIN:
        return RELUCTANT if isinstance(waiting, int) else 0.3 + exposed / 12
    if card is Agent.MOLE:
        return 0.4 if waiting is not None else 0.8 + exposed / 40
    if waiting is None:
        return _appetite_to_lead(me, card)
    if card == waiting and isinstance(card, int):
        return KEEN
    if is_pair(waiting, card):
        # A special agent is best spent on a big document.
        document = max(face_value(waiting), face_value(card))
        return document**2 / 400
    return RELUCTANT


def _appetite_to_lead(me: Player, card: Card) -> float:
    """With nothing waiting, the best card is a document whose twin is in hand."""
    if card is Agent.SPECIAL:
        return 0.3
    return 1.5 if me.hand.count(card) > 1 else 0.7
