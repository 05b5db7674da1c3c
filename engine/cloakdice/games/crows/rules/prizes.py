"""What there is to gain on a square: Objectives, Chests and Bodies."""

from collections.abc import Sequence

from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.games.crows.components import Ability, Deck, Feat
from cloakdice.games.crows.rules import equipment, names, scoring, squads, stealth
from cloakdice.games.crows.rules.action import ON_TOWER, Action, Need, free_for, not_in_the_open
from cloakdice.games.crows.rules.choices import Complete, DropChest, LiftChest, OpenChest, Search
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Figure, State, Table

_NO_CHEST = Refusal(Rule.CHEST, "There is no Chest on this square.")
_COMPLETE = (Complete(),)
_OPEN = (OpenChest(),)
_SEARCH = (Search(),)
_LIFT = (LiftChest(),)
_DROP = (DropChest(),)


class Completing(Action[Complete]):
    choice_type = Complete
    always_costs_one_at_most = False
    needs = Need.PRIZE

    def candidates(self, table: Table, me: Figure) -> Sequence[Complete]:
        return _COMPLETE if me.square in table.objectives else ()

    def refusal(self, table: Table, me: Figure, choice: Complete) -> Refusal | None:
        if me.square and me.square not in table.objectives:
            return Refusal(Rule.OBJECTIVE, "There is no Objective on this square.")
        if refusal := not_in_the_open(me):
            return refusal
        return None if table.options.contested_objectives else stealth.blocked(table, me)

    def cost(self, table: Table, me: Figure, choice: Complete) -> int:
        return table.objectives[me.square].cost

    def perform(self, state: State, me: Figure, choice: Complete, log: Log) -> None:
        objective = state.objectives.pop(me.square)
        state.sides[me.seat].objective_xp.append(objective.xp)
        log.moved(names.objective(me.square), me.square, names.side(me.seat))
        log.scored(me.seat, objective.xp)
        log.tell(Rule.OBJECTIVE, "{} completed “{}” for {} XP.", me.character, objective.name, objective.xp)


def _no_chest_at_hand(table: Table, me: Figure) -> Refusal | None:
    return not_in_the_open(me) or (None if me.square in table.chests else _NO_CHEST)


class OpeningAChest(Action[OpenChest]):
    choice_type = OpenChest
    needs = Need.PRIZE
    can_be_free = True

    def candidates(self, table: Table, me: Figure) -> Sequence[OpenChest]:
        return _OPEN if me.square in table.chests else ()

    def refusal(self, table: Table, me: Figure, choice: OpenChest) -> Refusal | None:
        return _no_chest_at_hand(table, me) or stealth.blocked(table, me)

    def cost(self, table: Table, me: Figure, choice: OpenChest) -> int:
        return free_for(Ability.SCAVENGER, table, me)

    def perform(self, state: State, me: Figure, choice: OpenChest, log: Log) -> None:
        chests_before = scoring.watch_chests(state, log)
        state.chests.remove(me.square)
        state.sides[me.seat].record(Feat.CHESTS)
        log.removed(names.chest(me.square), me.square)
        log.scored(me.seat, scoring.CHEST_XP)
        log.tell(Rule.CHEST, "{} opened a Chest for {} XP.", me.character, scoring.CHEST_XP)
        scoring.report_chests(state, chests_before, log)
        state.push(equipment.DrawGear(me.number, Deck.CHEST))


class Searching(Action[Search]):
    """One card however many Bodies there are, and they are all put out of sight."""

    choice_type = Search
    needs = Need.PRIZE
    can_be_free = True

    def candidates(self, table: Table, me: Figure) -> Sequence[Search]:
        return _SEARCH if me.square in table.bodies else ()

    def refusal(self, table: Table, me: Figure, choice: Search) -> Refusal | None:
        if not me.square:
            return ON_TOWER
        if me.square not in table.bodies:
            return Refusal(Rule.SEARCH, "There is no Body on this square.")
        return stealth.blocked(table, me)

    def cost(self, table: Table, me: Figure, choice: Search) -> int:
        return free_for(Ability.SCAVENGER, table, me)

    def perform(self, state: State, me: Figure, choice: Search, log: Log) -> None:
        squads.remove_bodies(state, me.square, state.bodies[me.square], log)
        state.sides[me.seat].record(Feat.SEARCHES)
        log.tell(Rule.SEARCH, "{} searched and hid the Bodies on {}.", me.character, me.square)
        state.push(equipment.DrawGear(me.number, Deck.EQUIPMENT))


class LiftingAChest(Action[LiftChest]):
    choice_type = LiftChest
    needs = Need.LOAD

    def candidates(self, table: Table, me: Figure) -> Sequence[LiftChest]:
        return _LIFT if table.mission.carry_chests and me.square in table.chests else ()

    def refusal(self, table: Table, me: Figure, choice: LiftChest) -> Refusal | None:
        if not table.mission.carry_chests:
            return Refusal(Rule.CARRY, "Chests cannot be carried in this Mission.")
        if me.chest or me.automaton:
            return Refusal(Rule.CARRY, "A Character carries one Chest or one Automaton, never more.")
        return _no_chest_at_hand(table, me)

    def perform(self, state: State, me: Figure, choice: LiftChest, log: Log) -> None:
        chests_before = scoring.watch_chests(state, log)
        state.chests.remove(me.square)
        me.chest = True
        log.moved(names.chest(me.square), me.square, names.board(me.number))
        if me.square in state.rival_foot(me.seat):
            line = "{} stole a Chest: {} XP less for the {}."
            log.tell(Rule.CARRY, line, me.character, scoring.CHEST_HOME_XP, state.rival_side(me.seat).faction)
        else:
            log.tell(Rule.CARRY, "{} picked up a Chest.", me.character)
        scoring.report_chests(state, chests_before, log)


class DroppingAChest(Action[DropChest]):
    choice_type = DropChest
    can_be_free = True
    needs = Need.LOAD

    def candidates(self, table: Table, me: Figure) -> Sequence[DropChest]:
        return _DROP if me.chest else ()

    def refusal(self, table: Table, me: Figure, choice: DropChest) -> Refusal | None:
        return not_in_the_open(me) if me.chest else Refusal(Rule.CARRY, "This Character carries no Chest.")

    def cost(self, table: Table, me: Figure, choice: DropChest) -> int:
        return 0

    def perform(self, state: State, me: Figure, choice: DropChest, log: Log) -> None:
        chests_before = scoring.watch_chests(state, log)
        state.chests.append(me.square)
        me.chest = False
        log.moved(names.chest(me.square), names.board(me.number), me.square)
        log.tell(Rule.CARRY, "{} put a Chest down on {}.", me.character, me.square)
        scoring.report_chests(state, chests_before, log)
