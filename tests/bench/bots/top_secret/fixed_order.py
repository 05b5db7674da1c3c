"""A beam search for one order of cards, with its banking, that beats a bot whatever the bot plays."""

from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from cloakdice.core.chance import Chance
from cloakdice.core.pending import Over
from cloakdice.formats.editions import read_edition
from cloakdice.games.top_secret.bots.duel import banking_value, estimate
from cloakdice.games.top_secret.bots.evaluation import Judge
from cloakdice.games.top_secret.bots.holdings import Holding, ways_to_bank
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.rules.choices import BANK, WAIT, PlayCard
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.state import Phase
from cloakdice.search.sealed import after

ME = 1
"""The bot seals its choice first, so one answer from it serves every card that is tried."""


class Order(NamedTuple):
    cards: tuple = ()
    waits: tuple = ()
    """For each round, whether a card that is then face up is left to wait."""

    def __str__(self):
        return ", ".join(f"{card}{'*' * waits}" for card, waits in zip(self.cards, self.waits, strict=True))

    @property
    def player(self):
        return partial(_follow, self)


def _follow(order, view, decision, rng):
    if decision.rule == Rule.CHOOSE:
        return PlayCard(order.cards[view.turn - 1])
    if decision.rule == Rule.BANK_OR_WAIT:
        return WAIT if order.waits[view.turn - 1] else BANK
    return decision.choices[0]


class Beam(NamedTuple):
    order: Order
    games: list
    """The games in which the order has been played so far."""


def search(bot, seed, width, games):
    """The last beam's orders, the most promising first. Each beam is played in `games` games against `bot`."""
    rng = Random(f"{seed}:order")
    edition = read_edition(GAME, seats=2)
    start = GAME.setup(edition.options, edition.box)
    GAME.settle(start)
    judge = Judge.of(start)

    def best(beams):
        return sorted(beams, key=lambda beam: -fmean(_payoff(judge, state) for state in beam.games))[:width]

    def onward(state, rule):
        """The game at the order's next decision under `rule`, or in the next round if this one has none."""
        state = after(state, [])
        pending = GAME.settle(state)
        while not isinstance(pending, Over):
            if isinstance(pending, Chance):
                move = pending.sample(rng)
            elif pending.rule == Rule.CHOOSE != rule or (pending.seat, pending.rule) == (ME, rule):
                break
            elif pending.seat == ME:
                move = pending.choices[0]
            else:
                move = bot(GAME.view(state, pending.seat), pending, rng)
            pending = GAME.apply(state, move)
        return state

    beams = [Beam(Order(), [start] * games)]
    for _ in starting_hand(edition.box, 2):
        with_card = []
        for order, states in beams:
            states = [onward(state, Rule.CHOOSE) for state in states]
            for card in dict.fromkeys(states[0].players[ME].hand):
                played = [_revealed(after(state, [PlayCard(card)])) for state in states]
                with_card.append(Beam(order._replace(cards=(*order.cards, card)), played))
        with_banking = []
        for order, states in best(with_card):
            states = [onward(state, Rule.BANK_OR_WAIT) for state in states]
            for choice in (BANK, WAIT) if any(map(_is_banking, states)) else (BANK,):
                banked = [_revealed(after(state, [choice])) if _is_banking(state) else state for state in states]
                with_banking.append(Beam(order._replace(waits=(*order.waits, choice == WAIT)), banked))
        beams = best(with_banking)
    return [beam.order for beam in beams]


def _is_banking(state):
    return state.result is None and state.phase is Phase.BANK


def _revealed(state):
    """Plays on to the next real decision. At a table for two a mole has no choice."""
    pending = GAME.settle(state)
    while not isinstance(pending, Over) and pending.rule == Rule.MOLE:
        pending = GAME.apply(state, pending.choices[0])
    return state


def _payoff(judge, state):
    holdings = [Holding.of(player) for player in state.players]
    if not _is_banking(state):
        return judge.payoffs(holdings)[ME]
    ways = [
        ways_to_bank(holding.points, holding.hand, player.face_up)
        for holding, player in zip(holdings, state.players, strict=True)
    ]
    return banking_value(judge, ways[ME], ways[1 - ME], partial(estimate, judge))
