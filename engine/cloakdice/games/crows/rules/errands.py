"""What there is to do on a square: Objectives, Chests, Bodies and the Dottore."""

from collections.abc import Sequence

from cloakdice.core.log import Log
from cloakdice.core.pending import Refusal
from cloakdice.games.crows.components import Ability, Deck, Feat
from cloakdice.games.crows.rules import stealth
from cloakdice.games.crows.rules.action import ON_TOWER, PLAIN, Action, free_for, out_of_reach
from cloakdice.games.crows.rules.equipment import DrawGear, MakeRoom
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.scoring import DOTTORE_XP
from cloakdice.games.crows.state import Dottore, Figure, State
from cloakdice.games.crows.streets import Square

_NO_CHEST = Refusal(Rule.CHEST, "There is no Chest on this square.")


class Complete(Action):
    verb = "objective"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if me.square in state.objectives else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if me.square not in state.objectives:
            return Refusal(Rule.OBJECTIVE, "There is no Objective on this square.") if me.square else ON_TOWER
        return out_of_reach(me) or (None if state.options.contested_objectives else stealth.blocked(state, me))

    def cost(self, state: State, me: Figure, target: str) -> int:
        return state.objectives[me.square].cost

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        objective = state.objectives.pop(me.square)
        state.sides[me.seat].objective_xp.append(objective.xp)
        log.tell(Rule.OBJECTIVE, "{} completed “{}” for {} XP.", me.character, objective.name, objective.xp)


class OpenChest(Action):
    verb = "open"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if me.square in state.chests else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        return out_of_reach(me) or (stealth.blocked(state, me) if me.square in state.chests else _NO_CHEST)

    def cost(self, state: State, me: Figure, target: str) -> int:
        return free_for(Ability.SCAVENGER, state, me)

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        state.chests.remove(me.square)
        state.sides[me.seat].record(Feat.CHESTS)
        log.tell(Rule.CHEST, "{} opened a Chest for 1 XP.", me.character)
        state.push(DrawGear(me.number, Deck.CHEST))


class Search(Action):
    """One card however many Bodies there are, and they are all put out of sight."""

    verb = "search"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if me.square in state.bodies else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if me.square not in state.bodies:
            return Refusal(Rule.SEARCH, "There is no Body on this square.") if me.square else ON_TOWER
        return stealth.blocked(state, me)

    def cost(self, state: State, me: Figure, target: str) -> int:
        return free_for(Ability.SCAVENGER, state, me)

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        del state.bodies[me.square]
        state.sides[me.seat].record(Feat.SEARCHES)
        log.tell(Rule.SEARCH, "{} searched and hid the Bodies on {}.", me.character, me.square)
        state.push(DrawGear(me.number, Deck.EQUIPMENT))


class LiftChest(Action):
    verb = "lift"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if state.mission.carry_chests and me.square in state.chests else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if not state.mission.carry_chests:
            return Refusal(Rule.CARRY, "Chests cannot be carried in this Mission.")
        if me.chest or me.automaton:
            return Refusal(Rule.CARRY, "A Character carries one Chest or one Automaton, never more.")
        return out_of_reach(me) or (stealth.blocked(state, me) if me.square in state.chests else _NO_CHEST)

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        state.chests.remove(me.square)
        me.chest = True
        log.tell(Rule.CARRY, "{} picked up a Chest.", me.character)


class DropChest(Action):
    verb = "drop"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if me.chest else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        return out_of_reach(me) if me.chest else Refusal(Rule.CARRY, "This Character carries no Chest.")

    def cost(self, state: State, me: Figure, target: str) -> int:
        return 0

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        state.chests.append(me.square)
        me.chest = False
        log.tell(Rule.CARRY, "{} put a Chest down on {}.", me.character, me.square)


def _available(state: State, me: Figure) -> Dottore | None:
    """One with no escort, or else an Ally's, who can change hands once on each square."""
    here = [dottore for dottore in state.dottori if dottore.square == me.square]
    free = [dottore for dottore in here if dottore.escort is None]
    return next(iter(free or [each for each in here if each.escort == me.number ^ 1 and not each.relayed]), None)


def meet_dottori(state: State, me: Figure) -> None:
    for dottore in state.dottori:
        if dottore.square == me.square and not dottore.met:
            dottore.met = True
            if state.set_aside:
                me.inventory.append(state.set_aside.pop())
                state.push(MakeRoom(me.number))


class Escort(Action):
    verb = "escort"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if state.dottori else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if state.escorted(me):
            return Refusal(Rule.ESCORT, "A Character escorts only one Dottore.")
        if _available(state, me):
            return out_of_reach(me)
        if any(dottore.square == me.square for dottore in state.dottori):
            return Refusal(Rule.ESCORT, "That Dottore already has an escort on his square.")
        return Refusal(Rule.ESCORT, "There is no Dottore on this square.")

    def cost(self, state: State, me: Figure, target: str) -> int:
        return 0

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        dottore = _available(state, me)
        assert dottore is not None
        dottore.relayed, dottore.escort = dottore.escort is not None, me.number
        log.tell(Rule.ESCORT, "{} began to escort a Dottore.", me.character)
        meet_dottori(state, me)
        _deliver(state, me, dottore, log)


def lead_dottore(state: State, me: Figure, to: Square, log: Log) -> None:
    """A Dottore follows his escort wherever he can walk, and is otherwise left behind."""
    dottore = state.escorted(me)
    if dottore is None:
        return
    if to in state.mission.streets.on_foot[dottore.square]:
        dottore.square, dottore.relayed = to, False
        _deliver(state, me, dottore, log)
    else:
        dottore.escort = None
        log.tell(Rule.ESCORT, "The Dottore could not follow, and stayed on {}.", dottore.square)


def _deliver(state: State, me: Figure, dottore: Dottore, log: Log) -> None:
    if dottore.square in state.foot(me.seat):
        state.dottori.remove(dottore)
        state.sides[me.seat].mission_xp += DOTTORE_XP
        log.tell(Rule.ESCORT, "{} brought a Dottore home for {} XP.", me.character, DOTTORE_XP)
