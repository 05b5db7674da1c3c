"""What the facts and the drawing call the pieces and places. A space of the city goes by its id."""

import re

from cloakdice.games.mobopoly.state import Piece

PLAZA = "plaza"
"""The middle of the board, where a turn's dice are rolled and its White card is read out."""
WHITE_DECK = "white-deck"
RED_DECK = "red-deck"
FACE_DOWN = "face-down"
"""A Red card, to those who cannot see which one it is."""


def key(name: str) -> str:
    """A business or a card in the name of a measure or a figure: “Loan Office” is `loan_office`."""
    return re.sub(r"\W+", "_", name.lower().replace("'", ""))


def piece(figure: Piece) -> str:
    return numbered_piece(figure.id)


def numbered_piece(piece_id: int) -> str:
    return f"mb-{piece_id}"


def sign(space_id: str) -> str:
    """The outline, name and pay that a puzzle can put on a property."""
    return f"sign.{space_id}"


def family(seat: int) -> str:
    """Where a seat keeps its cash and its Red cards."""
    return f"family{seat}"


def white_card(card_id: str) -> str:
    return f"white.{card_id}"


def red_card(card_id: str) -> str:
    return f"red.{card_id}"


def held_card(seat: int, card_id: str) -> str:
    """A Red card in an open hand other than the viewer's."""
    return f"held{seat}.{card_id}"
