"""C10: taking an Automaton and placing it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.chance import Cards, Chance
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Ability, Feat, Trigger
from cloakdice.games.crows.rules import blasts, equipment, names
from cloakdice.games.crows.rules.action import TRUCE, Action, Need, free_for, not_in_the_open
from cloakdice.games.crows.rules.choices import Build, PlaceAutomaton, TakeAutomaton
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import ENEMY_PHASE, Board, Figure, Planted, Seat, State, Table, rival_of, seat_of

DRAWN = 2
_DECK = Cards("Automaton deck")
_TAKE = (TakeAutomaton(),)
_PLACE = (PlaceAutomaton(),)


def cannot_carry(table: Table, me: Figure) -> Refusal | None:
    if me.automaton:
        return Refusal(Rule.TAKE, "A Character carries only one Automaton at a time.")
    if me.chest:
        return Refusal(Rule.CARRY, "Nobody can carry a Chest and an Automaton at once.")
    if equipment.free_slots(me) < 1:
        return Refusal(Rule.TAKE, "Its card needs a free inventory slot. Discard something first.")
    if not table.sides[me.seat].stock:
        return Refusal(Rule.TAKE, "Your Stock is empty.")
    return None


def fetch(state: State, me: Figure, log: Log) -> None:
    log.tell(Rule.TAKE, "{} took an Automaton.", me.character)
    draws = [DrawBlueprint(me.seat)] * min(DRAWN, len(state.sides[me.seat].stock))
    state.push(*draws, ChooseBlueprint(me.number))


class Taking(Action[TakeAutomaton]):
    choice_type = TakeAutomaton
    needs = Need.TOWER
    can_be_free = True

    def candidates(self, table: Table, me: Figure) -> Sequence[TakeAutomaton]:
        return _TAKE if not me.automaton and me.square in table.mission.streets.all_feet else ()

    def refusal(self, table: Table, me: Figure, choice: TakeAutomaton) -> Refusal | None:
        if me.square and me.square not in table.foot(me.seat):
            if any(planted.square == me.square for planted in table.planted):
                return Refusal(Rule.PLANT, "An Automaton that has been placed can never be picked up.")
            return Refusal(Rule.TAKE, "Automatons are taken at the foot of your own Tower.")
        return not_in_the_open(me) or cannot_carry(table, me)

    def cost(self, table: Table, me: Figure, choice: TakeAutomaton) -> int:
        return free_for(Ability.TINKER, table, me)

    def perform(self, state: State, me: Figure, choice: TakeAutomaton, log: Log) -> None:
        fetch(state, me, log)


@dataclass(frozen=True, slots=True)
class DrawBlueprint(Step[State]):
    seat: Seat

    def pending(self, state: State) -> Chance:
        return state.sides[self.seat].stock.draw(Rule.TAKE, (self.seat,), source=_DECK)

    def apply(self, state: State, card: str, log: Log) -> None:
        side = state.sides[self.seat]
        side.blueprints.append(side.stock.take(card))
        names.report_secret_card(log, card, self.seat, names.stock(self.seat), names.side(self.seat))


@dataclass(frozen=True, slots=True)
class ChooseBlueprint(Step[State]):
    board: Board

    def _choices(self, state: State) -> list[Build]:
        return [Build(card) for card in state.sides[seat_of(self.board)].blueprints]

    def pending(self, state: State) -> Decision | None:
        choices = self._choices(state)
        if len(choices) == 1:
            return None
        me = state.figures[self.board]
        prompt = f"Which Automaton does {me.character} carry? The other goes under the deck."
        return Decision(me.seat, Rule.TAKE, prompt, choices, secret=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, self._choices(state)[0], log)

    def apply(self, state: State, choice: Build, log: Log) -> None:
        me = state.figures[self.board]
        side = state.sides[me.seat]
        side.blueprints.remove(choice.card)
        me.automaton = choice.card
        names.report_secret_card(log, choice.card, me.seat, names.side(me.seat), names.board(me.number))
        while side.blueprints:
            side.stock.bury(side.blueprints.pop(), (me.seat,))
            log.moved(names.CARD, names.side(me.seat), names.stock(me.seat))
        log.tell(Rule.TAKE, "The Automaton was the {}.", me.automaton, to=(me.seat,))


def _is_an_attack(table: Table, me: Figure) -> bool:
    """An Automaton that is sure to explode this turn on an Opponent or their Tower."""
    card = table.box.automaton[me.automaton]
    if card.trigger is not Trigger.FUSE:
        return False
    area = blasts.blast_area(table, card, me.square)
    if rival_of(me.seat) in blasts.towers_hit(table, card, area):
        return True
    return any(opponent.square in area for opponent in table.rival_boards(me.seat))


class Planting(Action[PlaceAutomaton]):
    """Allowed even when exposed among hostiles. Those already on the square do not set it off."""

    choice_type = PlaceAutomaton

    def candidates(self, table: Table, me: Figure) -> Sequence[PlaceAutomaton]:
        return _PLACE if me.automaton else ()

    def refusal(self, table: Table, me: Figure, choice: PlaceAutomaton) -> Refusal | None:
        if not me.automaton:
            return Refusal(Rule.PLANT, "This Character carries no Automaton.")
        if refusal := not_in_the_open(me):
            return refusal
        return TRUCE if table.phase in ENEMY_PHASE and _is_an_attack(table, me) else None

    def perform(self, state: State, me: Figure, choice: PlaceAutomaton, log: Log) -> None:
        state.planted.append(Planted(me.seat, me.square, me.automaton))
        me.automaton = ""
        state.sides[me.seat].record(Feat.AUTOMATONS)
        log.moved(names.automaton(me.seat, me.square), names.board(me.number), me.square)
        log.moved(names.CARD, names.board(me.number), me.square)
        log.tell(Rule.PLANT, "{} placed an Automaton on {}.", me.character, me.square)
