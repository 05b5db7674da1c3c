"""Finds the place and the card behind the name of a spot or a piece."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Card
from cloakdice.games.top_secret.state import State


class Zone(Enum):
    HAND = auto()
    WAITING = auto()
    PLAYED = auto()
    SINGLE = auto()
    DOUBLE = auto()
    DISCARD = auto()


class Location(NamedTuple):
    zone: Zone
    seat: int = 0


class Found(NamedTuple):
    zone: Zone
    seat: int
    card: Card
    number: int
    """Its index among the cards there."""


def find_spot(state: State, spot: str) -> Location | None:
    spots = {places.DISCARD: Location(Zone.DISCARD), places.MIDDLE: Location(Zone.DISCARD)}
    for seat in range(len(state.players)):
        spots[places.hand(seat)] = Location(Zone.HAND, seat)
        spots[places.waiting_slot(seat)] = Location(Zone.WAITING, seat)
        spots[places.played_slot(seat)] = Location(Zone.PLAYED, seat)
        spots[places.spot(seat)] = Location(Zone.PLAYED, seat)
        spots[places.safe(seat)] = Location(Zone.SINGLE, seat)
        spots[places.single_side(seat)] = Location(Zone.SINGLE, seat)
        spots[places.double_side(seat)] = Location(Zone.DOUBLE, seat)
    return spots.get(spot)


def find_piece(state: State, piece: str) -> Found | None:
    pieces = _pieces(Zone.DISCARD, 0, places.DISCARD, state.discard)
    for seat, player in enumerate(state.players):
        pieces |= _pieces(Zone.HAND, seat, places.hand(seat), player.hand)
        pieces |= _pieces(Zone.WAITING, seat, places.spot(seat), player.face_up)
        pieces |= _pieces(Zone.SINGLE, seat, places.single_side(seat), player.single)
        pieces |= _pieces(Zone.DOUBLE, seat, places.double_side(seat), player.doubled)
        if seat in state.face_down:
            pieces[places.face_down_card(seat)] = Found(Zone.PLAYED, seat, state.face_down[seat], 0)
        if player.played is not None:
            name = places.card_at(places.spot(seat), player.played, player.face_up)
            pieces[name] = Found(Zone.PLAYED, seat, player.played, 0)
    return pieces.get(piece)


def _pieces(zone: Zone, seat: int, place: str, cards: Sequence[Card]) -> dict[str, Found]:
    names = places.cards_at(place, cards)
    return {name: Found(zone, seat, cards[number], number) for number, name in enumerate(names)}
