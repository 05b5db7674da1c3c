"""C12: an attack from the sharing of its dice to the blows that answer it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import comb
from typing import Annotated

from cloakdice.core.chance import Chance, Lot
from cloakdice.core.choice import Choice, Faces
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log
from cloakdice.core.pending import Decision
from cloakdice.core.schema import Range, Size
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Kind, Slot, WeaponAbility
from cloakdice.games.crows.rules import combat, damage, dice, scoring, squads, stealth
from cloakdice.games.crows.rules.about import HitsOn, Pool
from cloakdice.games.crows.rules.action import gain_cubes, lose_cubes
from cloakdice.games.crows.rules.choices import Share, Split
from cloakdice.games.crows.rules.damage import SpendHits
from cloakdice.games.crows.rules.enemy_fire import Volley
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import Board, Figure, Pooled, State, rival_of, seat_of


@dataclass(frozen=True, slots=True)
class SplitDice(Step[State]):
    """On a square with both kinds of target, the dice are shared out before they are rolled."""

    pool: Pool

    def about(self, state: State) -> Pool:
        return self.pool

    def pending(self, state: State) -> Decision | None:
        pool = self.pool
        if pool.square not in state.enemies or not combat.attackable(state, pool.seat, pool.square):
            return None
        choices = [Split(count) for count in range(pool.count + 1)]
        return Decision(pool.seat, Rule.SPLIT, "Share out your dice before you roll.", choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self._roll(state, 0 if self.pool.square in state.enemies else self.pool.count)

    def apply(self, state: State, choice: Split, log: Log) -> None:
        count = choice.at_opponents
        log.tell(Rule.SPLIT, "Of {}, {} went against the Opponents.", Some(self.pool.count, "die"), count or "none")
        self._roll(state, count)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Split):
            return Refusal(Rule.SPLIT, f"Opponents and Enemies share one attack of {Some(self.pool.count, 'die')}.")
        return None

    def _roll(self, state: State, at_opponents: int) -> None:
        state.push(StrikeOpponents(self.pool, at_opponents) if at_opponents else StrikeEnemies(self.pool))


def _read_roll(state: State, pool: Pool, faces: Faces, log: Log) -> dice.Blow:
    dice.report(log, state.box.attack_die, faces, pool.seat, pool.square)
    blow = dice.read_attack(faces, pool.bonus, pool.parries)
    attacker = state.figures[pool.attackers[0]]
    if blow.special and pool.parries and "retaliation" in faces:
        log.tell(Rule.ATTACK, "{} parried the crossed swords.", attacker.character)
    if blow.special and pool.ability is WeaponAbility.SWIFT and attacker.number in state.active:
        gain_cubes(attacker, 1, log)
        log.tell(Rule.ATTACK, "{} struck swiftly, and got the cube back.", attacker.character)
    return blow


def _daze(opponents: Sequence[Figure], log: Log) -> None:
    for opponent in opponents:
        if opponent.cubes:
            lose_cubes(opponent, 1, log)
            log.tell(Rule.ATTACK, "{} was dazed, and lost a cube.", opponent.character)


@dataclass(frozen=True, slots=True)
class StrikeOpponents(Step[State]):
    pool: Pool
    count: Annotated[int, Range(1, 20)]

    def pending(self, state: State) -> Chance:
        return dice.roll(Rule.DUEL, state.box.attack_die, self.count)

    def apply(self, state: State, faces: Faces, log: Log) -> None:
        pool = self.pool
        blow = _read_roll(state, pool, faces, log)
        opponents = combat.attackable(state, pool.seat, pool.square)
        targets = tuple(figure.number for figure in opponents)
        rest = replace(pool, count=pool.count - self.count)
        if blow.special:
            rest = replace(rest, bonus=0, ability=WeaponAbility.NONE)
            if pool.ability is WeaponAbility.DAZE:
                _daze(opponents, log)
        provoked = blow.retaliation and state.options.any_die_provokes
        steps: list[Step[State]] = [ShareHits(blow.hits, targets), StrikeEnemies(rest, provoked)]
        # An attacker who shares out dice sends those of a blade or a ranged weapon against the Opponents first.
        melee_dice = self.count - (pool.count - pool.melee_dice)
        if blow.retaliation and melee_dice > 0 and state.options.counter:
            steps.append(
                FindCrossedSwords(self.count, melee_dice, faces.count("retaliation"), pool.attackers[0], targets)
            )
        state.push(*steps)


@dataclass(frozen=True, slots=True)
class OnMeleeDie(Choice):
    ID = "swords:melee"


@dataclass(frozen=True, slots=True)
class OnOtherDice(Choice):
    ID = "swords:other"


_WHOSE_DICE = Lot(
    "Which weapon's dice show the crossed swords?",
    lambda outcome: "The melee weapon's" if isinstance(outcome, OnMeleeDie) else "Only the other weapon's",
)


@dataclass(frozen=True, slots=True)
class FindCrossedSwords(Step[State]):
    """A Coordinated Attack is rolled as one pool, but crossed swords count only on the melee weapon's dice."""

    rolled: Annotated[int, Range(1, 20)]
    melee_dice: Annotated[int, Range(1, 20)]
    swords: Annotated[int, Range(1, 20)]
    attacker: Board
    targets: tuple[Board, ...]

    def pending(self, state: State) -> Chance | None:
        all_on_other_dice = comb(max(0, self.rolled - self.melee_dice), self.swords)
        if not all_on_other_dice:
            return None
        weights = {OnMeleeDie(): comb(self.rolled, self.swords) - all_on_other_dice, OnOtherDice(): all_on_other_dice}
        return Chance.weighted(Rule.COUNTER, weights, _WHOSE_DICE)

    def run(self, state: State, log: Log) -> None:
        state.push(Counter(self.attacker, self.targets))

    def apply(self, state: State, outcome: OnMeleeDie | OnOtherDice, log: Log) -> None:
        if isinstance(outcome, OnMeleeDie):
            self.run(state, log)
        else:
            log.tell(
                Rule.COUNTER, "The crossed swords were on the blade's or the ranged weapon's dice, and meant nothing."
            )


@dataclass(frozen=True, slots=True)
class ShareHits(Step[State]):
    """Between two Opponents, hits are shared out after the roll."""

    hits: Pooled
    targets: Annotated[tuple[Board, ...], Size(1, 2)]

    @property
    def attacking_seat(self) -> int:
        return rival_of(seat_of(self.targets[0]))

    def about(self, state: State) -> HitsOn:
        return HitsOn(self.hits, self.targets)

    def pending(self, state: State) -> Decision | None:
        if len(self.targets) == 1 or not self.hits:
            return None
        choices = [Share(hits) for hits in range(self.hits + 1)]
        prompt = f"Share out {Some(self.hits, 'hit')}."
        return Decision(self.attacking_seat, Rule.DUEL, prompt, choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, Share(self.hits), log)

    def apply(self, state: State, choice: Share, log: Log) -> None:
        shares = (choice.on_first, self.hits - choice.on_first)
        for board, hits in zip(self.targets, shares, strict=False):
            log.tell(Rule.DUEL, "{} took {}.", state.figures[board].character, Some(hits, "hit"))
            damage.wound(state, state.figures[board], hits, log, may_react=True)
        scoring.check_victory(state, log)


@dataclass(frozen=True, slots=True)
class StrikeEnemies(Step[State]):
    """The last part of every attack, even one that has no dice left for Enemies."""

    pool: Pool
    provoked: bool = False
    """The dice rolled against Opponents showed crossed swords."""

    def pending(self, state: State) -> Chance | None:
        return dice.roll(Rule.ATTACK, state.box.attack_die, self.pool.count) if self.pool.count else None

    def run(self, state: State, log: Log) -> None:
        state.push(Retaliate(self.pool, self.provoked))

    def apply(self, state: State, faces: Faces, log: Log) -> None:
        pool = self.pool
        blow = _read_roll(state, pool, faces, log)
        line = "{} scored {} on the Enemies."
        if squads.of_kind(state, pool.square, Kind.TRAITOR):
            line += f" The Traitor’s cube takes {Some(damage.traitor_price(state), 'hit')}."
        log.tell(Rule.ATTACK, line, Some(pool.count, "die"), Some(blow.hits, "hit"))
        state.push(SpendHits(pool.seat, pool.square, blow.hits), Retaliate(pool, self.provoked or blow.retaliation))


def _expose_attackers(state: State, boards: Sequence[int], rule: Rule, log: Log) -> None:
    incognito = [state.figures[board] for board in boards if not state.figures[board].exposed]
    if incognito:
        log.tell(rule, "The attack exposed {}.", Listed([figure.character for figure in incognito]))
    for figure in incognito:
        stealth.expose(state, figure, log)


@dataclass(frozen=True, slots=True)
class Retaliate(Step[State]):
    pool: Pool
    provoked: bool

    def run(self, state: State, log: Log) -> None:
        pool = self.pool
        survivors = squads.kinds_on(state, pool.square)
        if not self.provoked or not survivors:
            _expose_attackers(state, pool.loud, Rule.ATTACK, log)
            return
        log.tell(Rule.RETALIATION, "Crossed swords: {} retaliated.", Troop(survivors))
        _expose_attackers(state, pool.attackers, Rule.RETALIATION, log)
        count = squads.attack_dice(state.box, survivors)
        state.push(Volley(Rule.RETALIATION, count, pool.attackers, boss_dice=squads.boss_dice(state, pool.square)))


@dataclass(frozen=True, slots=True)
class Counter(Step[State]):
    """Crossed swords in melee: one surviving target strikes back for free. Its own crossed swords mean nothing."""

    attacker: Board
    targets: tuple[Board, ...]

    def defender(self, state: State) -> Figure | None:
        if not state.figures[self.attacker].health:
            return None
        for board in self.targets:
            target = state.figures[board]
            if target.health and Slot.MELEE in target.weapons:
                return target
        return None

    def pending(self, state: State) -> Chance | None:
        defender = self.defender(state)
        if defender is None or not state.figures[self.attacker].exposed:
            return None
        return dice.roll(Rule.COUNTER, state.box.attack_die, combat.weapon_dice(state, defender, Slot.MELEE))

    def run(self, state: State, log: Log) -> None:
        """Only the exposed can be attacked, so the crossed swords expose an incognito attacker first."""
        if self.defender(state) is not None:
            _expose_attackers(state, [self.attacker], Rule.COUNTER, log)
            state.push(self)

    def apply(self, state: State, faces: Faces, log: Log) -> None:
        defender = self.defender(state)
        assert defender is not None
        attacker = state.figures[self.attacker]
        dice.report(log, state.box.attack_die, faces, defender.seat, attacker.square)
        hits = dice.read_attack(faces, state.box.weapon[defender.weapons[Slot.MELEE]].special).hits
        line = "Crossed swords: {} struck back at {} for {}."
        log.tell(Rule.COUNTER, line, defender.character, attacker.character, Some(hits, "hit"))
        damage.wound(state, attacker, hits, log)
        if attacker.health:
            state.struck_back = attacker.number
