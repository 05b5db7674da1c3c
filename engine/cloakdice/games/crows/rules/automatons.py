"""C10: taking an Automaton and placing it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.pending import Chance, Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Ability, Feat, Trigger
from cloakdice.games.crows.rules import blasts
from cloakdice.games.crows.rules.action import PLAIN, Action, free_for, out_of_reach
from cloakdice.games.crows.rules.equipment import TRUCE, free_slots
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import ENEMY_PHASE, Figure, Planted, State

DRAWN = 2


def cannot_carry(state: State, me: Figure) -> Refusal | None:
    if me.automaton:
        return Refusal(Rule.TAKE, "A Character carries only one Automaton at a time.")
    if me.chest:
        return Refusal(Rule.CARRY, "Nobody can carry a Chest and an Automaton at once.")
    if free_slots(me) < 1:
        return Refusal(Rule.TAKE, "Its card needs a free inventory slot. Discard something first.")
    if not state.sides[me.seat].stock:
        return Refusal(Rule.TAKE, "Your Stock is empty.")
    return None


def fetch(state: State, me: Figure, log: Log) -> None:
    log.tell(Rule.TAKE, "{} took an Automaton.", me.character)
    draws = [DrawBlueprint(me.seat)] * min(DRAWN, len(state.sides[me.seat].stock))
    state.push(*draws, ChooseBlueprint(me.number))


class Take(Action):
    verb = "take"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if not me.automaton and me.square in state.foot(me.seat) else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if me.square and me.square not in state.foot(me.seat):
            if any(planted.square == me.square for planted in state.planted):
                return Refusal(Rule.PLANT, "An Automaton that has been placed can never be picked up.")
            return Refusal(Rule.TAKE, "Automatons are taken at the foot of your own Tower.")
        return out_of_reach(me) or cannot_carry(state, me)

    def cost(self, state: State, me: Figure, target: str) -> int:
        return free_for(Ability.TINKER, state, me)

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        fetch(state, me, log)


@dataclass(frozen=True, slots=True)
class DrawBlueprint(Step[State]):
    seat: int

    def pending(self, state: State) -> Chance:
        return state.sides[self.seat].stock.draw(Rule.TAKE, (self.seat,))

    def apply(self, state: State, choice: str, log: Log) -> None:
        side = state.sides[self.seat]
        side.blueprints.append(side.stock.take(choice))


@dataclass(frozen=True, slots=True)
class ChooseBlueprint(Step[State]):
    board: int

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        cards = state.sides[me.seat].blueprints
        if len(cards) == 1:
            return None
        prompt = f"Which Automaton does {me.character} carry? The other goes under the deck."
        return Decision(me.seat, Rule.TAKE, prompt, [f"build:{card}" for card in cards], secret=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, f"build:{state.sides[self.board // 2].blueprints[0]}", log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        me = state.figures[self.board]
        side, me.automaton = state.sides[me.seat], choice.partition(":")[2]
        side.blueprints.remove(me.automaton)
        while side.blueprints:
            side.stock.bury(side.blueprints.pop(), (me.seat,))
        log.tell(Rule.TAKE, "It was the {}.", me.automaton, to=(me.seat,))


def _is_an_attack(state: State, me: Figure) -> bool:
    """An Automaton that is sure to explode this turn on an Opponent or their Tower."""
    card = state.box.automaton[me.automaton]
    area = blasts.blast_area(state, card, me.square) if card.trigger is Trigger.FUSE else []
    return 1 - me.seat in blasts.towers_hit(state, card, area) or any(
        opponent.square in area for opponent in state.boards(1 - me.seat)
    )


class Plant(Action):
    """Allowed even when exposed among hostiles. Those already on the square do not set it off."""

    verb = "plant"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if me.automaton else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if not me.automaton:
            return Refusal(Rule.PLANT, "This Character carries no Automaton.")
        return out_of_reach(me) or (TRUCE if state.phase in ENEMY_PHASE and _is_an_attack(state, me) else None)

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        state.planted.append(Planted(me.seat, me.square, me.automaton))
        me.automaton = ""
        state.sides[me.seat].record(Feat.AUTOMATONS)
        log.tell(Rule.PLANT, "{} placed an Automaton on {}.", me.character, me.square)
