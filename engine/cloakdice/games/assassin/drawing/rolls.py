"""The dice on the table, which are read from the facts of the turn."""

from cloakdice.core.facts import Revealed, Rolled
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin import names
from cloakdice.games.assassin.state import View


def _pips(roll: Rolled) -> list[int]:
    return [int(face) for face in roll.faces]


def last_move(scene: Scene[View]) -> list[int] | None:
    """The latest roll to move, or for who starts."""
    for fact in reversed(scene.turn_facts):
        if isinstance(fact, Rolled) and fact.place is None:
            return _pips(fact)
    return None


def last_strike(scene: Scene[View]) -> list[int] | None:
    """The latest roll of the attempt whose file is on the table."""
    if scene.view.open_attempt.dossier is None:
        return None
    for fact in reversed(scene.turn_facts):
        if isinstance(fact, Rolled) and fact.place == names.HIT_DICE:
            return _pips(fact)
        if isinstance(fact, Revealed) and names.FILE_SLOT in fact.places:
            break
    return None
