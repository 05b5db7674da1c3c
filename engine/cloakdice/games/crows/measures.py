"""The numbers that a lesson or scenario can test and quote."""

from cloakdice.core.chance import Chance
from cloakdice.core.pending import Decision, Over
from cloakdice.games.crows.components import Kind
from cloakdice.games.crows.rules import scoring
from cloakdice.games.crows.rules.about import Acting
from cloakdice.games.crows.state import State, rival_of


def measures(state: State, seat: int, pending: Decision | Chance | Over) -> dict[str, int]:
    own = _measures_of(state, seat)
    rivals = {f"rival_{name}": value for name, value in _measures_of(state, rival_of(seat)).items()}
    # The last cube is paid before its dice are rolled, so `cubes == 0` alone would end a try too early.
    is_choosing_an_action = isinstance(pending, Decision) and pending.seat == seat and isinstance(state.about, Acting)
    found = {
        "alert": int(state.alert),
        "enemies": sum(map(len, state.enemies.values())),
        "toughness": _greatest_toughness(state),
        "traitor": state.traitor_cubes,
        "objective_cost": min((objective.cost for objective in state.objectives.values()), default=0),
        "rolling": int(isinstance(pending, Chance)),
        "out_of_cubes": int(is_choosing_an_action and own["cubes"] == 0),
    }
    return found | own | rivals


def _greatest_toughness(state: State) -> int:
    """Of the Guards on the map."""
    kinds = {enemy.kind for squad in state.enemies.values() for enemy in squad}
    guards = {Kind.CROSSBOWMAN: state.box.crossbowman, Kind.SEEKER: state.box.seeker}
    return max((guard.toughness for kind, guard in guards.items() if kind in kinds), default=0)


def _measures_of(state: State, seat: int) -> dict[str, int]:
    side = state.sides[seat]
    boards = state.boards(seat)
    return {
        "xp": scoring.xp(state, seat),
        "tower": side.tower,
        "lost": len(side.lost),
        "in_play": sum(figure.health > 0 for figure in boards),
        "health": sum(figure.health for figure in boards),
        "exposed": sum(figure.exposed for figure in boards),
        "hidden": sum(figure.hidden for figure in boards),
        "cubes": sum(figure.cubes + figure.saved for figure in boards),
        "saved": sum(figure.saved for figure in boards),
        "carried": sum(bool(figure.automaton) for figure in boards),
        "planted": sum(planted.seat == seat for planted in state.planted),
    }
