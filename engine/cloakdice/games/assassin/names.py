"""What the pieces and places of the table are called, both in the facts that the rules report and in the drawing."""

from collections.abc import Sequence

from cloakdice.games.assassin.components import Good, Grade, Square

BODYGUARD = "bodyguard"
LOCATION_PILE = "pile-locations"
WEAPON_PILE = "pile-weapons"
FILE_SLOT = "slot-file"
LOCATION_SLOT = "slot-location"
WEAPON_SLOT = "slot-weapons"
HIT_DICE = "dice"
"""Where the dice of an attempt are thrown. A roll to move has no place."""


def squares(track: Sequence[Square]) -> list[str]:
    """Each square goes by its printed name. One that repeats an earlier name adds its number."""
    places: list[str] = []
    for index, square in enumerate(track):
        places.append(f"{square.name}#{index}" if square.name in places else square.name)
    return places


def marker(seat: int) -> str:
    return f"marker{seat}"


def player(seat: int) -> str:
    return f"player{seat}"


def hand(seat: int) -> str:
    """A seat's row among the open hands."""
    return f"hand{seat}"


def commodity_pile(good: Good) -> str:
    return f"pile-{good}"


def file_pile(grade: Grade) -> str:
    return f"pile-class-{grade}"


def new_card(good: Good, index: int) -> str:
    """One card of a purchase, face down."""
    return f"new-{good}{index}"


def held_card(seat: int, good: Good) -> str:
    """Any card of a holding, face down."""
    return f"held{seat}-{good}"


def commodity_card(good: Good, value: int) -> str:
    """A commodity card, face up."""
    return f"{good}-{value}"


def file_card(name: str) -> str:
    return f"file-{name}"


def location_card(name: str) -> str:
    return f"location-{name}"


def weapon_card(name: str) -> str:
    return f"weapons-{name}"
