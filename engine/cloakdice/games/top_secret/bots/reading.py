"""Makes the most of a rival's habits at a table for two, as far as is safe against one who has none."""

from cloakdice.games.top_secret.bots.duel import solve_duel
from cloakdice.games.top_secret.bots.evaluation import Judge
from cloakdice.games.top_secret.bots.habits import appetites
from cloakdice.games.top_secret.bots.holdings import holdings_of
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.rules.choices import play_card
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.state import Table
from cloakdice.search.regrets import Mix, Strategy, exploit_safely, shares
from cloakdice.search.sealed import Plan

TRUST = 0.4
"""How often a rival is expected to follow habit."""
RISK = 0.15
"""The most that one round gives away to a rival who sees through this, in percentage points of the chance to win."""
DOUBT = 0.5
"""How many cards it takes to show a rival's leaning."""
SHARPNESS = 4
"""How strongly a leaning is believed."""


def card_plan(table: Table, seat: int) -> Plan:
    holdings = holdings_of(table.players)
    duel = solve_duel(Judge.of(table), *holdings)
    safe = duel.strategies[seat]
    habit = _habit(table, 1 - seat, holdings[1 - seat].cards)
    mix = exploit_safely(duel.matrix_for(seat), safe.mix, habit, TRUST, RISK)
    return Plan.of([play_card(card) for card in holdings[seat].cards], Strategy(mix, safe.worths))


def _habit(table: Table, rival: int, cards: list[Card]) -> Mix:
    """How often the rival would play each card by rules of thumb, and by the leanings shown so far in this game."""
    hand = table.players[rival].hand
    dealt = starting_hand(table.box, len(table.players))
    keenness = dict.fromkeys(cards, 0.0)
    for card, appetite in zip(hand, appetites(table.players, rival), strict=True):
        keenness[card] += appetite
    return shares([keenness[card] * _leaning(card, hand, dealt) for card in cards])


def _leaning(card: Card, hand: list[Card], dealt: list[Card]) -> float:
    """How much sooner than chance the rival has been playing this kind of agent."""
    if not isinstance(card, Agent):
        return 1
    played = max(0, dealt.count(card) - hand.count(card))
    expected = max(0, 1 - len(hand) / len(dealt)) * dealt.count(card)
    return max(1, round(((played + DOUBT) / (expected + DOUBT)) ** SHARPNESS, 3))
