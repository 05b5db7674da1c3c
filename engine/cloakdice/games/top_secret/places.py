"""The names of the table's places and pieces, which the rules' facts and the drawing share.

Cards of one face are alike, so a card is named for where it lies: `spot1-30`, and `spot1-30-2` for a second one there.
A move names its card as it lies afterwards, and a removal as it lay before.
"""

from collections.abc import Sequence

from cloakdice.core.choice import id_of
from cloakdice.games.top_secret.components import Agent, Card

DISCARD = "discard"
MIDDLE = "middle"


def hand(seat: int) -> str:
    return f"hand{seat}"


def spot(seat: int) -> str:
    """In front of a safe, where cards are played and where one may wait."""
    return f"spot{seat}"


def waiting_slot(seat: int) -> str:
    """The left half of a spot, on the sandbox's table."""
    return f"waiting{seat}"


def played_slot(seat: int) -> str:
    """The right half."""
    return f"played{seat}"


def safe(seat: int) -> str:
    return f"safe{seat}"


def single_side(seat: int) -> str:
    return f"single{seat}"


def double_side(seat: int) -> str:
    return f"double{seat}"


def whole_hand(seat: int) -> str:
    """A seat's unplayed cards, as one piece."""
    return f"held{seat}"


def face_down_card(seat: int) -> str:
    """It has the same name whatever its face."""
    return f"sealed{seat}"


def card_at(place: str, card: Card, beneath: Sequence[Card] = ()) -> str:
    """The name of a card that came to a place after the cards `beneath` it."""
    name = f"{place}-{id_of(card)}"
    twins = beneath.count(card)
    return f"{name}-{twins + 1}" if twins else name


def cards_at(place: str, cards: Sequence[Card]) -> list[str]:
    return [card_at(place, card, cards[:index]) for index, card in enumerate(cards)]


def face_of(piece: str) -> Card:
    """The card that `card_at` gave this name."""
    face = piece.split("-")[1]
    return int(face) if face.isdecimal() else Agent(face)
