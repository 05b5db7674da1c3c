"""A ready-made set-up, for positions that nobody has played to."""

from cloakdice.games.crows.components import CUBES, FULL_HEALTH
from cloakdice.games.crows.rules import setup
from cloakdice.games.crows.state import State


def equip(state: State, seat: int) -> None:
    """Gives a faction what the set-up would, and stands its Characters at their Tower."""
    side = state.sides[seat]
    boards = state.boards(seat)
    side.secrets = [state.secret_deck.pop() for _ in range(setup.SECRETS)]
    for name in state.box.starting_weapons(seat == state.initiative):
        slot = state.box.weapon[name].slot
        next(figure for figure in boards if slot not in figure.weapons).weapons[slot] = name
    for figure, square in zip(boards, state.foot(seat), strict=False):
        figure.character = side.bench.pop(0)
        figure.square = square
        figure.health = FULL_HEALTH
        figure.cubes = CUBES
        figure.inventory.append(state.equipment.pop(len(state.equipment) // 2))
