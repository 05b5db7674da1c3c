"""What a move would risk, in words for a destination's tip."""

from collections.abc import Collection
from functools import cache

from cloakdice.core.dice import chance_of_totals
from cloakdice.drawing.parts import count, percent
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly.danger import BEST_ROLL, WORST_ROLL
from cloakdice.games.mobopoly.exposure import Exposure, exposures
from cloakdice.games.mobopoly.rules.control import holds
from cloakdice.games.mobopoly.state import Piece
from cloakdice.games.mobopoly.view import View


def risk_words(scene: Scene[View], piece: Piece, spaces: Collection[int]) -> dict[int, str]:
    """For each space, who could attack the piece there, and what it would leave behind."""
    exposed = exposures(scene.view, piece, spaces)
    left_behind = _left_behind(scene.view, piece)
    return {space: "\n".join([_attack_words(scene, piece, exposed.get(space)), *left_behind]) for space in spaces}


def _left_behind(view: View, piece: Piece) -> list[str]:
    city = view.box.city
    penthouse = view.penthouse(piece.seat)
    if piece.at in city.adjacent[penthouse] and view.boss(piece.seat).at == penthouse:
        return ["Leaves his door to the Boss open."]
    if _gives_up_a_business(view, piece):
        return [f"Gives up {city.name(piece.at)}."]
    return []


def _gives_up_a_business(view: View, piece: Piece) -> bool:
    heir = next((other for other in view.pieces if other.at == piece.at and other != piece), None)
    return holds(view, piece) and (heir is None or heir.seat != piece.seat)


def _attack_words(scene: Scene[View], piece: Piece, exposure: Exposure | None) -> str:
    if exposure is None:
        return "No rival has enough Thugs who can walk here."
    rival = scene.names[exposure.rival]
    attack = "attack here with two Thugs" if piece.boss else "attack here"
    if not exposure.moves:
        return f"Risk: {rival} can {attack} without moving."
    return f"Risk: {rival} can {attack} in {_moves_and_chance(exposure.moves)}."


@cache
def _moves_and_chance(moves: int) -> str:
    if moves > BEST_ROLL:
        return f"{moves} moves (more than any roll)"
    if moves <= WORST_ROLL:
        return f"{count(moves, 'move')} (any roll)"
    return f"{moves} moves ({percent(chance_of_totals(range(moves, BEST_ROLL + 1)))} of rolls)"
