"""The cards that each player takes."""

from dataclasses import dataclass

from cloakdice.core.calculator import Calculator
from cloakdice.games.top_secret.components import Card
from cloakdice.games.top_secret.options import Players, Rules
from cloakdice.games.top_secret.rules import deal


@dataclass(frozen=True)
class Seating:
    players: Players


@dataclass(frozen=True)
class Preparation:
    hand: tuple[Card, ...]
    borrowed: tuple[Card, ...]
    left_out: tuple[Card, ...]
    cards: int
    """The safe included, as the rulebook counts them."""
    rounds: int


def prepare(seating: Seating, rules: Rules) -> Preparation:
    hand = deal.starting_hand(rules.box, seating.players)
    return Preparation(
        hand=tuple(hand),
        borrowed=deal.borrowed(seating.players),
        left_out=tuple(deal.left_out(rules.box, seating.players)),
        cards=len(hand) + 1,
        rounds=len(hand),
    )


SETUP = Calculator("setup", Seating, prepare)
