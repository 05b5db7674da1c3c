"""The Poison Blade."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Faces
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.schema import Range
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Die, Feat, Kind
from cloakdice.games.crows.rules import combat, damage, dice, scoring, squads, stealth
from cloakdice.games.crows.rules.action import ON_TOWER, TRUCE, UNSEEN, Action
from cloakdice.games.crows.rules.choices import Casualties, PoisonGuard, PoisonOpponent
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import ENEMY_PHASE, Figure, Seat, State, Table
from cloakdice.games.crows.streets import Square

BLADE_DAMAGE = 3
_NOT_HERE = Refusal(Rule.BLADE, "The victim must stand in the open on your own square.")


def _cannot_use_the_blade(me: Figure) -> Refusal | None:
    if not me.square:
        return ON_TOWER
    if me.exposed:
        return Refusal(Rule.BLADE, "The Poison Blade works only while you are incognito.")
    return None


class PoisoningAGuard(Action[PoisonGuard]):
    choice_type = PoisonGuard

    def candidates(self, table: Table, me: Figure) -> Sequence[PoisonGuard]:
        if me.exposed or me.square not in table.enemies:
            return ()
        return [PoisonGuard(kind) for kind in dict.fromkeys(squads.kinds_on(table, me.square))]

    def refusal(self, table: Table, me: Figure, choice: PoisonGuard) -> Refusal | None:
        if refusal := _cannot_use_the_blade(me):
            return refusal
        if choice.kind is Kind.TRAITOR:
            return Refusal(Rule.BOSS, "The Poison Blade kills Guards. A Boss must be worn down with hits.")
        return None if choice.kind in squads.kinds_on(table, me.square) else _NOT_HERE

    def perform(self, state: State, me: Figure, choice: PoisonGuard, log: Log) -> None:
        state.sides[me.seat].record(Feat.POISONINGS)
        victim = squads.of_kind(state, me.square, choice.kind)[0]
        damage.slay(state, me.seat, me.square, (victim,), log)
        log.tell(Rule.BLADE, "{} poisoned {}.", me.character, Troop([choice.kind]))
        state.push(PartingAttack(me.seat, me.square, state.box.enemy[choice.kind].dice, by_guard=True))


class PoisoningAnOpponent(Action[PoisonOpponent]):
    choice_type = PoisonOpponent

    def candidates(self, table: Table, me: Figure) -> Sequence[PoisonOpponent]:
        first, second = table.rival_boards(me.seat)
        if me.square != first.square and me.square != second.square:
            return ()
        return [PoisonOpponent(other.number) for other in table.opponents(me, me.square)]

    def refusal(self, table: Table, me: Figure, choice: PoisonOpponent) -> Refusal | None:
        if refusal := _cannot_use_the_blade(me):
            return refusal
        if choice.board not in [other.number for other in table.opponents(me, me.square)]:
            return _NOT_HERE
        if table.phase in ENEMY_PHASE:
            return TRUCE
        return None if table.figures[choice.board].exposed or table.options.blade_unseen else UNSEEN

    def perform(self, state: State, me: Figure, choice: PoisonOpponent, log: Log) -> None:
        state.sides[me.seat].record(Feat.POISONINGS)
        victim = state.figures[choice.board]
        best_dice = max((combat.weapon_dice(state, victim, slot) for slot in victim.weapons), default=0)
        log.tell(Rule.BLADE, "{} poisoned {} for {} health.", me.character, victim.character, BLADE_DAMAGE)
        damage.wound(state, victim, BLADE_DAMAGE, log, may_react=True)
        if victim.health:
            log.tell(Rule.BLADE, "{} lived, so {} was exposed.", victim.character, me.character)
            stealth.expose(state, me, log)
        else:
            state.push(scoring.CheckVictory(), PartingAttack(me.seat, me.square, best_dice, by_guard=False))


@dataclass(frozen=True, slots=True)
class PartingAttack(Step[State]):
    """Whoever dies of the poison lashes out at the Crossbowmen on the square."""

    seat: Seat
    square: Square
    count: Annotated[int, Range(0, 20)]
    by_guard: bool

    def _die(self, state: State) -> Die:
        return state.box.enemy_die if self.by_guard else state.box.attack_die

    def pending(self, state: State) -> Chance | None:
        if not state.options.parting_attack or not self.count:
            return None
        if not squads.of_kind(state, self.square, Kind.CROSSBOWMAN):
            return None
        return dice.roll(Rule.BLADE, self._die(state), self.count)

    def apply(self, state: State, faces: Faces, log: Log) -> None:
        dice.report(log, self._die(state), faces, None, self.square)
        hits = dice.enemy_hits(faces) if self.by_guard else dice.read_attack(faces, 0).hits
        log.tell(Rule.BLADE, "The victim lashed out at the Crossbowmen: {}.", Some(hits, "hit"))
        fallen = Casualties(crossbowmen=hits // state.box.crossbowman.toughness)
        damage.inflict(state, self.seat, self.square, fallen, Rule.BLADE, log)
