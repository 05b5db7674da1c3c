"""Changes to a position that keep all hands of one size. Each returns a new position, which is not yet checked."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from cloakdice.core.errors import Illegal, Refusal
from cloakdice.games.top_secret.components import Box, Card
from cloakdice.games.top_secret.position import Moment, Position
from cloakdice.games.top_secret.position_check import why_not_dealt
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.ids import Rule

T = TypeVar("T")


def with_place(position: Position, seat: int, **changes: Any) -> Position:
    places = list(position.players)
    places[seat] = replace(places[seat], **changes)
    return replace(position, players=tuple(places))


def without(items: Sequence[T], item: T) -> tuple[T, ...]:
    """With one copy fewer."""
    rest = list(items)
    rest.remove(item)
    return tuple(rest)


def next_to_leave(position: Position, seat: int) -> Card:
    """The card that has been longest in a hand. The chosen card leaves last."""
    place = position.players[seat]
    others = place.hand if place.chosen is None else without(place.hand, place.chosen)
    return (others or place.hand)[0]


def take_from_hand(position: Position, seat: int, card: Card) -> Position:
    """Leaves the hand one card short."""
    place = position.players[seat]
    hand = without(place.hand, card)
    return with_place(position, seat, hand=hand, chosen=place.chosen if place.chosen in hand else None)


def add_to_hand(position: Position, seat: int, card: Card) -> Position:
    return with_place(position, seat, hand=(*position.players[seat].hand, card))


def exchange(position: Position, seat: int, old: Card, new: Card) -> Position:
    return add_to_hand(take_from_hand(position, seat, old), seat, new)


def deal(position: Position, seat: int, card: Card) -> Position:
    return exchange(position, seat, next_to_leave(position, seat), card)


def choose(position: Position, seat: int, card: Card | None) -> Position:
    """A card that the player does not hold is dealt to them first."""
    if card is not None and card not in position.players[seat].hand:
        position = deal(position, seat, card)
    return replace(with_place(position, seat, chosen=card), moment=Moment.PLAYING)


def fill_hands(box: Box, position: Position, size: int, unwanted: Collection[Card] = ()) -> Position:
    """Brings each hand up to a size with discarded cards, documents first, and `unwanted` cards last."""
    for seat, place in enumerate(position.players):
        for _ in range(size - len(place.hand)):
            position = _with_one_more(box, position, seat, unwanted)
    return position


def _with_one_more(box: Box, position: Position, seat: int, unwanted: Collection[Card]) -> Position:
    faces = dict.fromkeys(starting_hand(box, len(position.players)))
    for face in sorted(faces, key=lambda face: face in unwanted):
        larger = add_to_hand(position, seat, face)
        if why_not_dealt(box, larger) is None:
            return larger
    no_card = Refusal(Rule.DEAL, "All hands must be of one size, and no discarded card is left to fill one.")
    raise Illegal("", why_not_dealt(box, position) or no_card)


def resize_hands(box: Box, position: Position, size: int) -> Position:
    for seat, place in enumerate(position.players):
        for _ in range(len(place.hand) - size):
            position = take_from_hand(position, seat, next_to_leave(position, seat))
    return fill_hands(box, position, size)
