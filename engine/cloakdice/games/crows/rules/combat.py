"""C12: attacks with weapons and with the Poison Blade."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cloakdice.core.log import Listed, Log
from cloakdice.core.pending import Chance, Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Ability, Die, Effect, Feat, Kind, Slot
from cloakdice.games.crows.rules import damage, dice, squads, stealth
from cloakdice.games.crows.rules.action import ON_TOWER, Action, out_of_reach, pay, purse
from cloakdice.games.crows.rules.damage import SpendHits, Volley
from cloakdice.games.crows.rules.equipment import TRUCE, UNSEEN
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import ENEMY_PHASE, Figure, Roll, State
from cloakdice.games.crows.streets import Square

BLADE_DAMAGE = 3
SLOTS = {slot.value: slot for slot in Slot}
_KNACKS = {Slot.MELEE: Ability.DUELLIST, Slot.RANGED: Ability.MARKSMAN}


def weapon_dice(state: State, me: Figure, slot: Slot) -> int:
    extra = (state.ability(me) is _KNACKS[slot]) + (state.sides[me.seat].effect is Effect.FURY)
    return state.box.weapon[me.weapons[slot]].dice + extra


def reach(state: State, square: Square, slot: Slot) -> tuple[Square, ...]:
    return (square,) if slot is Slot.MELEE else (square, *state.mission.streets.nearby[square])


def prey(state: State, seat: int, square: Square) -> list[Figure]:
    """The Opponents that `seat` may attack on a square."""
    if state.phase in ENEMY_PHASE:
        return []
    return [figure for figure in state.boards(1 - seat) if figure.exposed and figure.square == square]


def slots_reaching(state: State, me: Figure, square: Square) -> list[Slot]:
    if out_of_reach(me) or not me.health:
        return []
    return [slot for slot in sorted(me.weapons) if square in reach(state, me.square, slot)]


@dataclass(frozen=True, slots=True)
class Pool:
    """The dice of one attack."""

    attackers: tuple[int, ...]
    square: Square
    count: int
    bonus: int
    melee: bool
    loud: tuple[int, ...]

    @property
    def seat(self) -> int:
        return self.attackers[0] // 2


def gather(state: State, square: Square, *armed: tuple[Figure, Slot]) -> Pool:
    """Whoever fights hand to hand is listed first, as the one that a blow back would hit."""
    armed = tuple(sorted(armed, key=lambda pair: pair[1] is not Slot.MELEE))
    weapons = {me.number: state.box.weapon[me.weapons[slot]] for me, slot in armed}
    return Pool(
        tuple(weapons),
        square,
        sum(weapon_dice(state, me, slot) for me, slot in armed),
        max(weapon.special for weapon in weapons.values()),
        armed[0][1] is Slot.MELEE,
        tuple(board for board, weapon in weapons.items() if weapon.loud),
    )


class Attack(Action):
    """The target reads `melee:c3`."""

    verb = "attack"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        if not me.square:
            return ()
        first, second = state.boards(1 - me.seat)
        return [
            f"{slot}:{square}"
            for slot in sorted(me.weapons)
            for square in reach(state, me.square, slot)
            if square in state.enemies or square == first.square or square == second.square
        ]

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        name, _, square = target.partition(":")
        if refusal := out_of_reach(me):
            return refusal
        if name not in me.weapons:
            return Refusal(Rule.ATTACK, "This Character has no such weapon ready.")
        if square not in reach(state, me.square, SLOTS[name]):
            return Refusal(Rule.ATTACK, "Melee reaches your own square; a ranged weapon also reaches those Nearby.")
        if square in state.enemies or prey(state, me.seat, square):
            return None
        if others := [figure for figure in state.boards(1 - me.seat) if figure.square == square]:
            return TRUCE if any(figure.exposed for figure in others) else UNSEEN
        if square in state.foot(1 - me.seat):
            return Refusal(Rule.TOWER, "Weapons cannot harm a Tower. It takes an Automaton or an Explosive Bomb.")
        return Refusal(Rule.ATTACK, "There is nobody to attack there.")

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        name, _, square = target.partition(":")
        log.tell(Rule.ATTACK, "{} attacked {} with the {}.", me.character, square, me.weapons[SLOTS[name]])
        state.push(SplitDice(gather(state, square, (me, SLOTS[name]))))


class CoordinatedAttack(Attack):
    verb = "joint"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        ally, streets = state.ally(me), state.mission.streets
        close = me.square and ally.square and streets.distance[me.square][ally.square] <= 2
        return Attack.targets(self, state, me) if close and purse(state, ally) else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if refusal := super().refusal(state, me, target):
            return refusal
        if not slots_reaching(state, state.ally(me), target.partition(":")[2]):
            return Refusal(Rule.COORDINATED, "Your Ally needs a ready weapon that reaches the same square.")
        if not purse(state, state.ally(me)):
            return Refusal(Rule.COORDINATED, "Your Ally must pay a cube too: a saved one, outside its own step.")
        return None

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        name, _, square = target.partition(":")
        pay(state, state.ally(me), 1)
        state.push(JoinIn(me.number, SLOTS[name], square))


@dataclass(frozen=True, slots=True)
class JoinIn(Step[State]):
    board: int
    slot: Slot
    square: Square

    def pending(self, state: State) -> Decision | None:
        ally = state.figures[self.board ^ 1]
        choices = [f"with:{slot}" for slot in slots_reaching(state, ally, self.square)]
        prompt = f"Which weapon does {ally.character} join in with?"
        return Decision(ally.seat, Rule.COORDINATED, prompt, choices) if len(choices) > 1 else None

    def run(self, state: State, log: Log) -> None:
        self.apply(state, slots_reaching(state, state.figures[self.board ^ 1], self.square)[0], log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        me, ally = state.figures[self.board], state.figures[self.board ^ 1]
        log.tell(Rule.COORDINATED, "{} and {} attacked {} together.", me.character, ally.character, self.square)
        state.push(SplitDice(gather(state, self.square, (me, self.slot), (ally, SLOTS[choice.rpartition(":")[2]]))))


@dataclass(frozen=True, slots=True)
class SplitDice(Step[State]):
    """On a square with both kinds of target, the dice are shared out before they are rolled."""

    pool: Pool

    def pending(self, state: State) -> Decision | None:
        pool = self.pool
        if pool.square not in state.enemies or not prey(state, pool.seat, pool.square):
            return None
        choices = [f"split:{count}" for count in range(pool.count + 1)]
        return Decision(pool.seat, Rule.SPLIT, "Share out your dice before you roll.", choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self._roll(state, 0 if self.pool.square in state.enemies else self.pool.count)

    def apply(self, state: State, choice: str, log: Log) -> None:
        count = int(choice.partition(":")[2])
        log.tell(Rule.SPLIT, "Of {}, {} went against the Opponents.", Some(self.pool.count, "die"), count or "none")
        self._roll(state, count)

    def _roll(self, state: State, at_opponents: int) -> None:
        state.push(StrikeOpponents(self.pool, at_opponents) if at_opponents else StrikeEnemies(self.pool))


@dataclass(frozen=True, slots=True)
class StrikeOpponents(Step[State]):
    pool: Pool
    count: int

    def pending(self, state: State) -> Chance:
        return dice.roll(Rule.DUEL, state.box.attack_die, self.count)

    def apply(self, state: State, choice: str, log: Log) -> None:
        pool, blow, state.roll = self.pool, dice.read_attack(choice, self.pool.bonus), Roll("attack", choice)
        targets = tuple(figure.number for figure in prey(state, pool.seat, pool.square))
        rest = replace(pool, count=pool.count - self.count, bonus=0 if blow.special else pool.bonus)
        countered = blow.retaliation and pool.melee and state.options.counter
        counter = [Counter(pool.attackers[0], targets)] if countered else []
        state.push(ShareHits(blow.hits, targets), StrikeEnemies(rest), *counter)


@dataclass(frozen=True, slots=True)
class ShareHits(Step[State]):
    """Between two Opponents, hits are shared out after the roll."""

    hits: int
    targets: tuple[int, ...]

    def pending(self, state: State) -> Decision | None:
        if len(self.targets) == 1 or not self.hits:
            return None
        choices = [f"share:{hits}" for hits in range(self.hits + 1)]
        prompt = f"Share out {Some(self.hits, 'hit')}."
        return Decision(1 - self.targets[0] // 2, Rule.DUEL, prompt, choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, f"share:{self.hits}", log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        first = int(choice.partition(":")[2])
        for board, hits in zip(self.targets, (first, self.hits - first), strict=False):
            log.tell(Rule.DUEL, "{} took {}.", state.figures[board].character, Some(hits, "hit"))
            damage.wound(state, state.figures[board], hits, log, provoked=True)


@dataclass(frozen=True, slots=True)
class StrikeEnemies(Step[State]):
    """The last part of every attack, even one that has no dice left for Enemies."""

    pool: Pool

    def pending(self, state: State) -> Chance | None:
        return dice.roll(Rule.ATTACK, state.box.attack_die, self.pool.count) if self.pool.count else None

    def run(self, state: State, log: Log) -> None:
        state.push(Retaliate(self.pool, False))

    def apply(self, state: State, choice: str, log: Log) -> None:
        pool, blow, state.roll = self.pool, dice.read_attack(choice, self.pool.bonus), Roll("attack", choice)
        log.tell(Rule.ATTACK, "{} scored {} on the Enemies.", Some(pool.count, "die"), Some(blow.hits, "hit"))
        state.push(SpendHits(pool.seat, pool.square, blow.hits), Retaliate(pool, blow.retaliation))


@dataclass(frozen=True, slots=True)
class Retaliate(Step[State]):
    pool: Pool
    provoked: bool

    def run(self, state: State, log: Log) -> None:
        pool = self.pool
        survivors = squads.kinds(state.enemies.get(pool.square, ())) if self.provoked else []
        if survivors:
            log.tell(Rule.RETALIATION, "Crossed swords: {} retaliated.", Troop(survivors))
            state.push(Volley(Rule.RETALIATION, squads.attack_dice(state.box, survivors), pool.attackers))
        noticed = [state.figures[board] for board in (pool.attackers if survivors else pool.loud)]
        if noticed := [figure for figure in noticed if not figure.exposed]:
            rule = Rule.RETALIATION if survivors else Rule.ATTACK
            log.tell(rule, "The attack exposed {}.", Listed([figure.character for figure in noticed]))
            for figure in noticed:
                stealth.expose(state, figure, log)


@dataclass(frozen=True, slots=True)
class Counter(Step[State]):
    """Crossed swords in melee: one surviving target strikes back for free, and nothing answers that."""

    attacker: int
    targets: tuple[int, ...]

    def defender(self, state: State) -> Figure | None:
        figures = (state.figures[board] for board in self.targets if state.figures[self.attacker].health)
        return next((figure for figure in figures if figure.health and Slot.MELEE in figure.weapons), None)

    def pending(self, state: State) -> Chance | None:
        me = self.defender(state)
        return dice.roll(Rule.COUNTER, state.box.attack_die, weapon_dice(state, me, Slot.MELEE)) if me else None

    def apply(self, state: State, choice: str, log: Log) -> None:
        me, attacker, state.roll = self.defender(state), state.figures[self.attacker], Roll("attack", choice)
        assert me is not None
        hits = dice.read_attack(choice, state.box.weapon[me.weapons[Slot.MELEE]].special).hits
        line = "Crossed swords: {} struck back at {} for {}."
        log.tell(Rule.COUNTER, line, me.character, attacker.character, Some(hits, "hit"))
        stealth.expose(state, attacker, log)
        damage.wound(state, attacker, hits, log)


class PoisonBlade(Action):
    """The target is a kind of Guard or an Opponent's board."""

    verb = "blade"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        if me.exposed or not me.square:
            return ()
        guards = dict.fromkeys(enemy.kind.value for enemy in state.enemies.get(me.square, ()))
        return [*guards, *(str(other.number) for other in state.opponents(me, me.square))]

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if not me.square:
            return ON_TOWER
        if me.exposed:
            return Refusal(Rule.BLADE, "The Poison Blade works only while you are incognito.")
        if target == Kind.TRAITOR:
            return Refusal(Rule.BOSS, "The Poison Blade kills Guards. A Boss must be worn down with hits.")
        if target not in self.targets(state, me):
            return Refusal(Rule.BLADE, "The victim must stand in the open on your own square.")
        if not target.isdigit():
            return None
        if state.phase in ENEMY_PHASE:
            return TRUCE
        return None if state.figures[int(target)].exposed or state.options.blade_unseen else UNSEEN

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        state.sides[me.seat].record(Feat.POISONINGS)
        if not target.isdigit():
            kind = Kind(target)
            damage.slay(state, me.seat, me.square, damage.of_kind(state, me.square, kind)[:1])
            log.tell(Rule.BLADE, "{} poisoned {}.", me.character, Troop([kind]))
            state.push(PartingAttack(me.seat, me.square, state.box.enemy[kind].dice, by_guard=True))
            return
        victim = state.figures[int(target)]
        count = max((weapon_dice(state, victim, slot) for slot in victim.weapons), default=0)
        log.tell(Rule.BLADE, "{} poisoned {} for {} health.", me.character, victim.character, BLADE_DAMAGE)
        damage.wound(state, victim, BLADE_DAMAGE, log, provoked=True)
        if victim.health:
            log.tell(Rule.BLADE, "{} lived, so {} was exposed.", victim.character, me.character)
            stealth.expose(state, me, log)
        else:
            state.push(PartingAttack(me.seat, me.square, count, by_guard=False))


@dataclass(frozen=True, slots=True)
class PartingAttack(Step[State]):
    """Whoever dies of the poison lashes out at the Crossbowmen on the square."""

    seat: int
    square: Square
    count: int
    by_guard: bool

    def pending(self, state: State) -> Chance | None:
        if not (state.options.parting_attack and self.count and damage.of_kind(state, self.square, Kind.CROSSBOWMAN)):
            return None
        die: Die = state.box.enemy_die if self.by_guard else state.box.attack_die
        return dice.roll(Rule.BLADE, die, self.count)

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.roll = Roll("enemy" if self.by_guard else "attack", choice)
        hits = dice.enemy_hits(choice) if self.by_guard else dice.read_attack(choice, 0).hits
        log.tell(Rule.BLADE, "The victim lashed out at the Crossbowmen: {}.", Some(hits, "hit"))
        toll = squads.Toll(hits // state.box.crossbowman.toughness)
        damage.exact_toll(state, self.seat, self.square, toll, Rule.BLADE, log)
