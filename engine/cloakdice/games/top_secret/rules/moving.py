"""Moves cards to a safe or to the discard pile, and reports each move as a fact."""

from collections.abc import Sequence

from cloakdice.core.log import Log
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.rules.scoring import face_value, pair_points
from cloakdice.games.top_secret.state import State


def put_on_single_side(state: State, seat: int, card: Card, taken_from: int, log: Log) -> None:
    """Banks a card that has been picked up from in front of the seat `taken_from`."""
    player = state.players[seat]
    if log.listening:
        side = places.single_side(seat)
        log.moved(places.card_at(side, card, player.single), places.spot(taken_from), side)
        log.scored(seat, face_value(card))
    player.single.append(card)


def bank_singly(state: State, seat: int, cards: Sequence[Card], log: Log) -> None:
    for card in cards:
        state.players[seat].face_up.remove(card)
        put_on_single_side(state, seat, card, seat, log)


def bank_pair(state: State, seat: int, pair: tuple[Card, Card], log: Log) -> None:
    player = state.players[seat]
    player.face_up = []
    player.double.append(pair)
    if log.listening:
        side = places.double_side(seat)
        for piece in places.cards_at(side, player.doubled)[-2:]:
            log.moved(piece, places.spot(seat), side)
        log.scored(seat, pair_points(pair))


def discard_mole(state: State, seat: int, log: Log) -> None:
    if log.listening:
        log.moved(places.card_at(places.DISCARD, Agent.MOLE, state.discard), places.spot(seat), places.DISCARD)
    state.players[seat].played = None
    state.discard.append(Agent.MOLE)
