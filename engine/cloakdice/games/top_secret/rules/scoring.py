"""Pairs and points."""

from collections.abc import Iterable

from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.options import MATCH_TARGET, SHOUT_PENALTY
from cloakdice.games.top_secret.state import Player

PAIR_FACTOR = 2


def is_pair(first: Card | None, second: Card | None) -> bool:
    """Two documents of one value, or a document and a special agent."""
    if isinstance(first, int):
        return second == first or second is Agent.SPECIAL
    return first is Agent.SPECIAL and isinstance(second, int)


def fits_double_side(cards: tuple[Card, Card]) -> bool:
    """Two special agents are no pair, but they score nothing on either side, so a person may put them here."""
    return is_pair(*cards) or cards == (Agent.SPECIAL, Agent.SPECIAL)


def face_value(card: Card | None) -> int:
    return card if isinstance(card, int) else 0


def single_points(cards: Iterable[Card]) -> int:
    return sum(map(face_value, cards))


def pair_points(pair: tuple[Card, Card]) -> int:
    """Both cards count double, and a special agent is worth the document beside her."""
    return len(pair) * PAIR_FACTOR * max(map(face_value, pair))


def penalty(missed_shouts: int) -> int:
    return SHOUT_PENALTY * missed_shouts


def score(player: Player) -> int:
    """Points in this game."""
    return single_points(player.single) + sum(map(pair_points, player.double)) - penalty(player.missed_shouts)


def match_total(player: Player) -> int:
    return player.earlier + score(player)


def leaders(totals: list[int]) -> tuple[int, ...]:
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


def match_winner(totals: list[int]) -> int | None:
    """Checked after a whole game. Players who are level at the top play another."""
    best = leaders(totals)
    return best[0] if len(best) == 1 and max(totals) >= MATCH_TARGET else None
