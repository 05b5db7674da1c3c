"""A calculator's input as a position, with the options that the position needs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cloakdice.games.crows.calculators import maps, referee
from cloakdice.games.crows.calculators.maps import Briefing, Detonation, Patrol
from cloakdice.games.crows.calculators.referee import Company, Moment, Situation
from cloakdice.games.crows.components import Trigger
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.position.arranging import arrange
from cloakdice.games.crows.position.dealing import equip
from cloakdice.games.crows.position.describing import with_table
from cloakdice.games.crows.position.records import Board, Placed, Position
from cloakdice.games.crows.rules import squads
from cloakdice.games.crows.state import SEATS, Phase
from cloakdice.games.crows.streets import Faction

Opened = tuple[Position, Mapping[str, Any]]
_TOWER_MARKS = {Faction.ASSASSINS: "A", Faction.CROWS: "C"}


def _with_both_towers(mission: Mission) -> Mission:
    """A game needs both, so any that is missing stands on an island south of the map, where it changes nothing."""
    missing = [mark for faction, mark in _TOWER_MARKS.items() if faction not in mission.streets.feet]
    if not missing:
        return mission
    feet = " ~ ".join(". ." for _ in missing)
    towers = "".join(f" {mark}    " for mark in missing)
    return replace(mission, map="\n".join([mission.map, "", "~", "", feet, towers, feet]))


def _in_full(position: Position, rules: Rules) -> Position:
    position = replace(position, faction=Faction.ASSASSINS)
    return with_table(position, arrange(rules.options, rules.box, position))


def of_detonation(detonation: Detonation, rules: Rules) -> Opened:
    """Just before the Automaton goes off: a Crow is about to enter its square, or the turn is about to end."""
    card = detonation.automaton(rules)
    yard = _with_both_towers(detonation.yard())
    beside = next(iter(yard.streets.nearby[detonation.at]), detonation.at)
    owner = card.faction or Faction.ASSASSINS
    owner_seat = list(Faction).index(owner)
    victim = Board(rules.box.team(owner.rival)[0], beside, saved=True)
    position = Position(
        yard,
        Phase.END if card.trigger is Trigger.FUSE else Phase.SECOND,
        initiative=owner_seat,
        boards=(victim,) if owner_seat else (Board(), Board(), victim),
        planted=(Placed(owner_seat, detonation.at, card.name),),
    )
    return _in_full(position, rules), {}


def of_patrol(patrol: Patrol, rules: Rules) -> Opened:
    state = maps.sketch(patrol, rules)
    state.mission = _with_both_towers(state.mission)
    return with_table(Position(phase=Phase.REINFORCEMENT), state), {}


def of_briefing(briefing: Briefing, rules: Rules) -> Opened:
    """The start of the first turn, with each faction's first two Characters and their starting weapons."""
    options = replace(rules.options, mission=briefing.mission)
    start = Position(phase=Phase.EVENT, faction=Faction.ASSASSINS)
    state = arrange(options, rules.box, start)
    for seat in SEATS:
        equip(state, seat)
    return with_table(start, state), {"mission": briefing.mission}


def of_situation(situation: Situation, rules: Rules) -> Opened:
    state = referee.stage(situation, rules)
    state.mission = _with_both_towers(state.mission)
    me = state.figures[referee.ME]
    me.character = state.sides[me.seat].bench[0]
    if situation.opponent is not Company.NONE:
        opponent = state.figures[referee.OPPONENT]
        opponent.character = state.sides[opponent.seat].bench[0]
    referee.post_guards(state, situation)
    state.bodies[referee.HERE] = min(1, squads.room(state, referee.HERE))
    timings = {
        Moment.OWN_STEP: Position(acting=me.number),
        Moment.ALLY_STEP: Position(acting=me.number, second_leads=True),
        Moment.REACTION: Position(phase=Phase.SECOND, reacting=(me.number,)),
        Moment.ENEMY_PHASE: Position(phase=Phase.MOVEMENT),
    }
    return replace(with_table(timings[situation.moment], state), reserve=None), {}
