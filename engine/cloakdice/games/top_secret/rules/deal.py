"""Set-up."""

from cloakdice.games.top_secret.components import LOW_DOCUMENT, Agent, Box, Card, hand_order

_BORROWED_AT_SMALL_TABLES = {2: (Agent.MOLE, Agent.ASSASSIN, Agent.ASSASSIN), 3: (Agent.MOLE, Agent.ASSASSIN)}


def borrowed(players: int) -> tuple[Card, ...]:
    """The cards that each player takes from the spare colours."""
    return _BORROWED_AT_SMALL_TABLES.get(players, ())


def left_out(box: Box, players: int) -> list[Card]:
    if players not in _BORROWED_AT_SMALL_TABLES:
        return []
    return [card for card in box.colour() if card == LOW_DOCUMENT]


def starting_hand(box: Box, players: int) -> list[Card]:
    out = left_out(box, players)
    hand = [card for card in box.colour() if card not in out]
    hand.extend(borrowed(players))
    return sorted(hand, key=hand_order)
