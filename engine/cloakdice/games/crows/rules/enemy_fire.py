"""C12: Enemy dice rolled at Characters, by Guards, the Traitor or a Leader."""

from dataclasses import dataclass, replace
from typing import Annotated

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice, Faces
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.schema import Range, Size
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Ability, DiceCount, Effect, Leader
from cloakdice.games.crows.rules import damage, dice
from cloakdice.games.crows.rules.about import DiceFacing, HitsOn
from cloakdice.games.crows.rules.choices import Endure, IgnoreOne
from cloakdice.games.crows.rules.enemy_choices import OddDie
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Board, Figure, Pooled, State, Table, rival_of, seat_of


@dataclass(frozen=True, slots=True)
class Volley(Step[State]):
    """Enemy dice, shared evenly among their targets before they are rolled."""

    rule: Rule
    count: Pooled
    targets: Annotated[tuple[Board, ...], Size(1, 4)]
    odd: tuple[Board, ...] = ()
    """The targets that have been given one of the dice left over, once for each."""
    boss_dice: DiceCount = 0
    """How many of the dice are the Traitor's."""

    def _shares(self) -> dict[int, int]:
        each = self.count // len(self.targets)
        return {board: each + self.odd.count(board) for board in self.targets}

    def about(self, state: State) -> DiceFacing:
        return DiceFacing(tuple(self._shares().items()))

    def pending(self, state: State) -> Decision | None:
        if len(self.odd) >= self.count % len(self.targets):
            return None
        choices = [OddDie(board) for board in self.targets]
        prompt = f"{Some(self.count, 'die')} cannot be shared evenly. Who faces one that is left over?"
        return Decision(state.initiative, Rule.CROSSFIRE, prompt, choices, in_the_open=True)

    def apply(self, state: State, choice: OddDie, log: Log) -> None:
        log.tell(Rule.CROSSFIRE, "The odd die went to {}.", state.figures[choice.board].character)
        state.push(replace(self, odd=(*self.odd, choice.board)))

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, OddDie):
            return Refusal(Rule.CROSSFIRE, "The dice are shared only among the exposed Characters under this attack.")
        return None

    def run(self, state: State, log: Log) -> None:
        shares = self._shares()
        from_guards = dict(shares)
        for _ in range(min(self.boss_dice, self.count)):
            most = max(self.targets, key=lambda board: from_guards[board])
            from_guards[most] -= 1
        attacks = [
            EnemyAttack(self.rule, board, share, boss_dice=share - from_guards[board])
            for board, share in shares.items()
            if share
        ]
        state.push(*attacks)


def _roll_at(state: State, figure: Figure, faces: Faces, log: Log) -> int:
    """By C2, the other player rolls."""
    dice.report(log, state.box.enemy_die, faces, rival_of(figure.seat), figure.square)
    return dice.enemy_hits(faces)


def hits_ignored(table: Table, figure: Figure) -> int:
    """Of each attack by Enemies."""
    return 1 if table.ability(figure) is Ability.IRONCLAD else 0


@dataclass(frozen=True, slots=True)
class EnemyAttack(Step[State]):
    """An Event can cancel a Guard's hit but not the Traitor's, so under it his dice are rolled first, apart."""

    rule: Rule
    board: Board
    count: Pooled
    boss_dice: DiceCount = 0
    boss_hits: DiceCount = 0
    """From the Traitor's dice, once they have been rolled apart."""

    def _is_shielded(self, state: State) -> bool:
        return state.sides[seat_of(self.board)].effect is Effect.SHIELD

    def _rolls_for_the_boss(self, state: State) -> bool:
        return self.boss_dice > 0 and self._is_shielded(state)

    def pending(self, state: State) -> Chance | None:
        count = self.boss_dice if self._rolls_for_the_boss(state) else self.count
        return dice.roll(self.rule, state.box.enemy_die, count) if count else None

    def run(self, state: State, log: Log) -> None:
        self._land(state, 0, log)

    def apply(self, state: State, faces: Faces, log: Log) -> None:
        figure = state.figures[self.board]
        hits = _roll_at(state, figure, faces, log)
        for_the_boss = self._rolls_for_the_boss(state)
        who = "The Traitor" if for_the_boss else "Enemies"
        log.tell(
            self.rule, "{} rolled {} at {}: {}.", who, Some(len(faces), "die"), figure.character, Some(hits, "hit")
        )
        if for_the_boss:
            state.push(EnemyAttack(self.rule, self.board, max(0, self.count - self.boss_dice), boss_hits=hits))
        else:
            self._land(state, hits, log)

    def _land(self, state: State, guard_hits: int, log: Log) -> None:
        figure = state.figures[self.board]
        hits = guard_hits + self.boss_hits
        if hits and hits_ignored(state, figure):
            hits -= 1
            log.tell(self.rule, "{} is ironclad, and ignored one.", figure.character)
        if hits and guard_hits and self._is_shielded(state):
            state.push(IgnoreHit(self.board, hits))
        else:
            damage.wound(state, figure, hits, log)


@dataclass(frozen=True, slots=True)
class IgnoreHit(Step[State]):
    """The Event cancels one hit, which may be better kept for the Ally."""

    board: Board
    hits: Annotated[int, Range(1, 130)]

    def about(self, state: State) -> HitsOn:
        return HitsOn(self.hits, (self.board,))

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        if not state.ally(me).health:
            return None
        prompt = f"{me.character} takes {Some(self.hits, 'hit')}. The Event lets you ignore one hit this turn."
        return Decision(me.seat, Rule.EVENT, prompt, (IgnoreOne(), Endure()), in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, IgnoreOne(), log)

    def apply(self, state: State, choice: IgnoreOne | Endure, log: Log) -> None:
        me = state.figures[self.board]
        hits = self.hits
        if isinstance(choice, IgnoreOne):
            hits -= 1
            state.sides[me.seat].effect = Effect.NOTHING
            log.tell(Rule.EVENT, "The Event spared {} one hit.", me.character)
        damage.wound(state, me, hits, log)


def opposing_leader(table: Table, figure: Figure) -> Leader:
    return table.box.leader[table.rival_side(figure.seat).faction]


@dataclass(frozen=True, slots=True)
class LeaderAttack(Step[State]):
    """The opposing Leader attacks this board's Character."""

    board: Board

    def pending(self, state: State) -> Chance:
        return dice.roll(Rule.LEADER, state.box.enemy_die, opposing_leader(state, state.figures[self.board]).dice)

    def apply(self, state: State, faces: Faces, log: Log) -> None:
        figure = state.figures[self.board]
        hits = _roll_at(state, figure, faces, log)
        leader = opposing_leader(state, figure)
        log.tell(Rule.LEADER, "{} attacked {}: {}.", leader.name, figure.character, Some(hits, "hit"))
        damage.wound(state, figure, hits, log, may_react=True)
