"""The actions that begin an attack with weapons, alone or with an Ally."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Slot
from cloakdice.games.crows.rules import combat, strikes
from cloakdice.games.crows.rules.about import Helping
from cloakdice.games.crows.rules.action import TRUCE, UNSEEN, Action, not_in_the_open, pay, spendable_cubes
from cloakdice.games.crows.rules.choices import Attack, CoordinatedAttack, JoinWith
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Board, Figure, State, Table, ally_of
from cloakdice.games.crows.streets import Square, edge

_attack = lru_cache(maxsize=1024)(Attack)


def _occupied_in_reach(table: Table, me: Figure) -> list[tuple[Slot, Square]]:
    if not me.square:
        return []
    first, second = table.rival_boards(me.seat)
    found = []
    for slot in sorted(me.weapons):
        for square in combat.reach(table, me.square, slot):
            if square in table.enemies or square == first.square or square == second.square:
                found.append((slot, square))
    return found


def _cannot_attack(table: Table, me: Figure, slot: Slot, square: Square) -> Refusal | None:
    if refusal := not_in_the_open(me):
        return refusal
    if slot not in me.weapons:
        return Refusal(Rule.ATTACK, "This Character has no such weapon ready.")
    if square not in combat.reach(table, me.square, slot):
        if slot is Slot.RANGED and edge(me.square, square) in table.mission.streets.walls:
            return Refusal(Rule.ATTACK, "A square behind a wall is not Nearby, so no weapon reaches it.")
        return Refusal(Rule.ATTACK, "Melee reaches your own square; a ranged weapon also reaches those Nearby.")
    if square in table.enemies or combat.attackable(table, me.seat, square):
        return None
    opponents = [figure for figure in table.rival_boards(me.seat) if figure.square == square]
    if opponents:
        return TRUCE if any(figure.exposed for figure in opponents) else UNSEEN
    if square in table.rival_foot(me.seat):
        return Refusal(Rule.TOWER, "Weapons cannot harm a Tower. It takes an Automaton or an Explosive Bomb.")
    return Refusal(Rule.ATTACK, "There is nobody to attack there.")


class Attacking(Action[Attack]):
    choice_type = Attack

    def candidates(self, table: Table, me: Figure) -> Sequence[Attack]:
        return [_attack(slot, square) for slot, square in _occupied_in_reach(table, me)]

    def refusal(self, table: Table, me: Figure, choice: Attack) -> Refusal | None:
        return _cannot_attack(table, me, choice.slot, choice.square)

    def perform(self, state: State, me: Figure, choice: Attack, log: Log) -> None:
        log.tell(Rule.ATTACK, "{} attacked {} with the {}.", me.character, choice.square, me.weapons[choice.slot])
        state.push(strikes.SplitDice(combat.pool_dice(state, choice.square, (me, choice.slot))))


class AttackingTogether(Action[CoordinatedAttack]):
    choice_type = CoordinatedAttack

    def candidates(self, table: Table, me: Figure) -> Sequence[CoordinatedAttack]:
        ally = table.ally(me)
        if not (me.square and ally.square and spendable_cubes(table, ally)):
            return ()
        if table.mission.streets.distance[me.square][ally.square] > 2:
            return ()
        return [CoordinatedAttack(slot, square) for slot, square in _occupied_in_reach(table, me)]

    def refusal(self, table: Table, me: Figure, choice: CoordinatedAttack) -> Refusal | None:
        if refusal := _cannot_attack(table, me, choice.slot, choice.square):
            return refusal
        if not combat.slots_reaching(table, table.ally(me), choice.square):
            return Refusal(Rule.COORDINATED, "Your Ally needs a ready weapon that reaches the same square.")
        if not spendable_cubes(table, table.ally(me)):
            return Refusal(Rule.COORDINATED, "Your Ally must pay a cube too: a saved one, outside its own step.")
        return None

    def perform(self, state: State, me: Figure, choice: CoordinatedAttack, log: Log) -> None:
        pay(state, state.ally(me), 1, log)
        state.push(JoinIn(me.number, choice.slot, choice.square))


@dataclass(frozen=True, slots=True)
class JoinIn(Step[State]):
    """The Ally of `board` picks a weapon."""

    board: Board
    slot: Slot
    square: Square

    def about(self, state: State) -> Helping:
        return Helping(ally_of(self.board))

    def _choices(self, state: State) -> list[JoinWith]:
        return [
            JoinWith(slot) for slot in combat.slots_reaching(state, state.figures[ally_of(self.board)], self.square)
        ]

    def pending(self, state: State) -> Decision | None:
        choices = self._choices(state)
        if len(choices) == 1:
            return None
        ally = state.figures[ally_of(self.board)]
        return Decision(ally.seat, Rule.COORDINATED, f"Which weapon does {ally.character} join in with?", choices)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, self._choices(state)[0], log)

    def apply(self, state: State, choice: JoinWith, log: Log) -> None:
        me = state.figures[self.board]
        ally = state.ally(me)
        log.tell(Rule.COORDINATED, "{} and {} attacked {} together.", me.character, ally.character, self.square)
        state.push(strikes.SplitDice(combat.pool_dice(state, self.square, (me, self.slot), (ally, choice.slot))))
