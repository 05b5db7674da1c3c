"""What the names on the board stand for."""

from typing import NamedTuple

from cloakdice.drawing.sandbox import Tap
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.rules.choices import GoTo
from cloakdice.games.mobopoly.state import Piece, State


class HeldCard(NamedTuple):
    seat: int
    card: str


def piece_named(state: State, name: str) -> Piece | None:
    return next((piece for piece in state.pieces if names.piece(piece) == name), None)


def card_named(state: State, name: str) -> HeldCard | None:
    """The viewer's own cards are named without their seat. In the editor, the viewer is the first seat."""
    for seat, hand in enumerate(state.hands):
        for card in hand:
            if name in (names.red_card(card), names.held_card(seat, card)):
                return HeldCard(seat, card)
    return None


def seat_named(state: State, name: str) -> int | None:
    return next((seat for seat in range(len(state.players)) if names.family(seat) == name), None)


def space_tapped(state: State, tap: Tap) -> int | None:
    """In a scenario's cut of the city, a building is known only by the move that a tap on it tries."""
    tried = GAME.read_choice(tap.tried) if tap.tried else None
    space = tried.space if isinstance(tried, GoTo) else tap.spot
    return state.box.city.numbers.get(space)
