"""What makes a position impossible, once it has been laid out."""

from cloakdice.core.errors import Illegal, Refusal
from cloakdice.games.crows.components import CROWD, INVENTORY_SLOTS, Feat
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.rules import equipment, scoring, setup
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import SEATS, Figure, State
from cloakdice.games.crows.streets import Faction


def impossible(rule: str, reason: str) -> Illegal:
    return Illegal("position", Refusal(rule, reason))


def check_map(mission: Mission) -> None:
    if len(mission.streets.feet) != len(Faction):
        raise impossible(Rule.TOWER, "The map needs a Tower for each faction.")
    if len(mission.leaders) == 1:
        raise impossible(Rule.LEADER, "A Mission starts with both Leaders on the map, or with neither.")


def check_table(state: State) -> None:
    for figure in state.figures:
        _check_place(state, figure)
        _check_load(state, figure)
    for seat in SEATS:
        _check_side(state, seat)
    _check_crowds(state)
    _check_dottori(state)


def _check_place(state: State, me: Figure) -> None:
    others = [other for other in state.figures if other is not me]
    if me.atop is not None:
        if me.exposed or me.hidden:
            raise impossible(Rule.CLIMB, "A Character on top of a Tower is always incognito.")
        if any(other.atop == me.atop for other in others):
            raise impossible(Rule.CLIMB, "There is room for only one on a Tower.")
    if not me.hidden:
        return
    if me.exposed:
        raise impossible(Rule.HIDE, "A hidden Character cannot be exposed.")
    if me.square not in state.mission.hiding_spots:
        raise impossible(Rule.HIDE, f"There is no Hiding Spot on {me.square} for {me.character} to hide in.")
    if any(other.hidden and other.square == me.square for other in others):
        raise impossible(Rule.HIDE, "A Hiding Spot holds only one Character.")


def _check_load(state: State, me: Figure) -> None:
    if me.chest and not state.mission.carry_chests:
        raise impossible(Rule.CARRY, "Chests cannot be carried in this Mission.")
    if me.chest and me.automaton:
        raise impossible(Rule.CARRY, "Nobody can carry a Chest and an Automaton at once.")
    if equipment.free_slots(me) < 0:
        reason = f"An inventory has {INVENTORY_SLOTS} slots. The armor fills one, and so does an Automaton’s card."
        raise impossible(Rule.EQUIPMENT, reason)


def _check_side(state: State, seat: int) -> None:
    side = state.sides[seat]
    if not scoring.progress(state, seat, Feat.SURVIVORS):
        raise impossible(Rule.GOAL, f"With no Character left, the {side.faction} would already have lost.")
    if sum(figure.due for figure in state.boards(seat)) > len(side.bench):
        raise impossible(Rule.REPLACEMENT, f"The {side.faction} have no Character left to bring in.")
    if len(side.secrets) > setup.SECRETS:
        raise impossible(Rule.SECRETS, f"A faction has only {setup.SECRETS} Secret Objectives. Take one away first.")


def _check_crowds(state: State) -> None:
    for square in state.mission.streets.terrain:
        if len(state.enemies.get(square, ())) + state.bodies.get(square, 0) > CROWD:
            raise impossible(Rule.REINFORCE, f"A square holds at most {CROWD} Enemies and Bodies, so {square} is full.")


def _check_dottori(state: State) -> None:
    if len(state.dottori) > len(state.mission.dottori):
        raise impossible(Rule.ESCORT, "This Mission has no other Dottore.")
    for dottore in state.dottori:
        if dottore.escort is None:
            continue
        escort = state.figures[dottore.escort]
        if escort.square != dottore.square:
            raise impossible(Rule.ESCORT, "An escort stands on the Dottore’s square.")
        if state.escorted(escort) is not dottore:
            raise impossible(Rule.ESCORT, "A Character escorts only one Dottore.")
        if dottore.square in state.foot(escort.seat):
            raise impossible(Rule.ESCORT, "A Dottore who has been escorted home leaves the map.")
