"""Rules of thumb. They count cards from what has been played, and never see a sealed choice."""

from collections.abc import Sequence
from random import Random

from cloakdice.core.pending import Decision
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair, pair_points
from cloakdice.games.top_secret.state import Player


def loot_worth(player: Player, card: Card | None) -> int:
    """Roughly what stealing `card` gains this player."""
    waiting = player.waiting
    if card is not None and waiting is not None and is_pair(waiting, card):
        return pair_points((waiting, card)) - face_value(waiting)
    return face_value(card) or (35 if waiting is None else 0)


def best_target(players: Sequence[Player], thief: int, victims: Sequence[int]) -> int:
    def worth(victim: int) -> float:
        card = players[victim].played
        return loot_worth(players[thief], card) + loot_worth(players[victim], card) / (len(players) - 1)

    return max(victims, key=worth)


def rule_of_thumb(players: Sequence[Player], decision: Decision, rng: Random) -> str:
    me = players[decision.seat]
    if decision.rule == Rule.CHOOSE:
        return f"play:{rng.choices(me.hand, appetites(players, decision.seat))[0]!s}"
    if decision.rule == Rule.BANK_OR_WAIT:
        hopeful = [index for index, kept in enumerate(me.face_up) if any(is_pair(kept, card) for card in me.hand)]
        if not hopeful:
            return "bank"
        return "wait" if len(me.face_up) == 1 else f"keep:{max(hopeful, key=lambda i: face_value(me.face_up[i]))}"
    if decision.rule == Rule.SHOUT:
        return "shout"
    return f"steal:{best_target(players, decision.seat, [int(choice[-1]) for choice in decision.choices])}"


def appetites(players: Sequence[Player], seat: int) -> list[float]:
    """How keen a sound player is on each card in hand. Playing by weight keeps the bot hard to read."""
    me = players[seat]
    waiting = me.waiting
    exposed = sum(face_value(rival.waiting) for rival in players if rival is not me) / (len(players) - 1)

    def appetite(card: Card) -> float:
        if card is Agent.ASSASSIN:
            return 0.05 if isinstance(waiting, int) else 0.3 + exposed / 12
        if card is Agent.MOLE:
            return 0.4 if waiting is not None else 0.8 + exposed / 40
        if waiting is None:
            return 0.3 if card is Agent.SPECIAL else 1.5 if me.hand.count(card) > 1 else 0.7
        if not is_pair(waiting, card):
            return 0.05
        return 12 if card == waiting else max(face_value(waiting), face_value(card)) ** 2 / 400

    return [appetite(card) for card in me.hand]
