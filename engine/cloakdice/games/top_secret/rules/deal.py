"""Set-up."""

from cloakdice.games.top_secret.components import LOW_DOCUMENT, Agent, Box, Card, hand_order

_BORROWED = {2: (Agent.MOLE, Agent.ASSASSIN, Agent.ASSASSIN), 3: (Agent.MOLE, Agent.ASSASSIN)}


def borrowed(players: int) -> tuple[Card, ...]:
    """The cards that each player takes from the spare colours."""
    return _BORROWED.get(players, ())


def left_out(box: Box, players: int) -> list[Card]:
    return [card for card in box.colour() if card == LOW_DOCUMENT and players in _BORROWED]


def starting_hand(box: Box, players: int) -> list[Card]:
    out = left_out(box, players)
    return sorted([*(card for card in box.colour() if card not in out), *borrowed(players)], key=hand_order)
