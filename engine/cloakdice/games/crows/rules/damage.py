"""C7 and C12: what hits do to Characters, Enemies and Towers."""

from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.pending import Chance, Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Ability, Effect, Feat, Kind
from cloakdice.games.crows.rules import dice, squads
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.squads import Toll
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import Figure, Roll, Squad, State
from cloakdice.games.crows.streets import Square


def wound(state: State, figure: Figure, hits: int, log: Log, *, provoked: bool = False) -> None:
    """`provoked` marks an attack by the other faction, to which a survivor may react even if it missed."""
    figure.health -= hits
    if figure.health <= 0:
        _eliminate(state, figure, log)
    elif provoked and figure.number not in state.shaken:
        state.shaken.append(figure.number)


def _eliminate(state: State, figure: Figure, log: Log) -> None:
    side = state.sides[figure.seat]
    log.tell(Rule.ELIMINATION, "{} was eliminated.", figure.character)
    side.lost.append(figure.character)
    state.sides[1 - figure.seat].record(Feat.ELIMINATIONS)
    if figure.automaton:
        side.scrapped.append(figure.automaton)
    if figure.chest:
        state.chests.append(figure.square)
    if dottore := state.escorted(figure):
        dottore.escort = None
    state.figures[figure.number] = Figure(
        figure.number, figure.seat, weapons=figure.weapons, inventory=figure.inventory
    )
    figure.health = 0


def damage_tower(state: State, owner: int, hits: int) -> None:
    lost = min(hits, state.sides[owner].tower)
    state.sides[owner].tower -= lost
    state.sides[1 - owner].record(Feat.TOWER_CUBES, lost)


def slay(state: State, seat: int, square: Square, guards: Squad) -> None:
    """Guards become Bodies, and their miniatures go back to the Reserve."""
    if guards:
        squads.take(state, square, guards)
        state.reserve += guards
        state.bodies[square] = state.bodies.get(square, 0) + len(guards)
        state.sides[seat].record(Feat.GUARDS, len(guards))


def of_kind(state: State, square: Square, kind: Kind) -> Squad:
    return tuple(enemy for enemy in state.enemies.get(square, ()) if enemy.kind is kind)


def exact_toll(state: State, seat: int, square: Square, toll: Toll, rule: str, log: Log) -> None:
    fallen = of_kind(state, square, Kind.CROSSBOWMAN)[: toll.crossbowmen]
    fallen += of_kind(state, square, Kind.SEEKER)[: toll.seekers]
    slay(state, seat, square, fallen)
    if fallen:
        log.tell(rule, "{:^} fell on {}.", Troop(squads.kinds(fallen)), square)
    if toll.boss_cubes:
        side, earned = state.sides[seat], traitor_xp(state, toll.boss_cubes)
        side.mission_xp += earned
        state.traitor_cubes -= toll.boss_cubes
        line = "The Traitor lost {}" + ("" if state.traitor_cubes else " and fell") + ": {} XP to the {}."
        log.tell(Rule.BOSS, line, Some(toll.boss_cubes, "cube"), earned, side.faction)
        if not state.traitor_cubes:
            squads.take(state, square, of_kind(state, square, Kind.TRAITOR))


def traitor_xp(state: State, cubes: int) -> int:
    """What the Traitor's next `cubes` cubes are worth."""
    values = state.box.traitor.xp
    return sum(values[len(values) - state.traitor_cubes :][:cubes])


@dataclass(frozen=True, slots=True)
class SpendHits(Step[State]):
    """An attacker's hits on the Enemies of one square."""

    seat: int
    square: Square
    hits: int

    def options(self, state: State) -> dict[str, Toll]:
        present = squads.kinds(state.enemies.get(self.square, ()))
        found = squads.tolls(state.box, present, state.traitor_cubes, self.hits)
        return {f"fell:{toll.crossbowmen}:{toll.seekers}:{toll.boss_cubes}": toll for toll in found}

    def pending(self, state: State) -> Decision | None:
        options = self.options(state)
        if len(options) == 1:
            return None
        return Decision(self.seat, Rule.ATTACK, f"Spend your {self.hits} hits.", tuple(options), in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, next(iter(self.options(state))), log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        exact_toll(state, self.seat, self.square, self.options(state)[choice], Rule.ATTACK, log)


@dataclass(frozen=True, slots=True)
class Volley(Step[State]):
    """Enemy dice, shared evenly among their targets before they are rolled."""

    rule: Rule
    count: int
    targets: tuple[int, ...]
    odd: tuple[int, ...] = ()
    """The targets that have been given one of the dice left over."""

    def pending(self, state: State) -> Decision | None:
        if len(self.odd) == self.count % len(self.targets):
            return None
        choices = [f"odd:{board}" for board in self.targets if board not in self.odd]
        prompt = f"{Some(self.count, 'die')} cannot be shared evenly. Who faces the odd one?"
        return Decision(state.initiative, Rule.CROSSFIRE, prompt, choices, in_the_open=True)

    def apply(self, state: State, choice: str, log: Log) -> None:
        board = int(choice[-1])
        log.tell(Rule.CROSSFIRE, "The odd die went to {}.", state.figures[board].character)
        state.push(Volley(self.rule, self.count, self.targets, (*self.odd, board)))

    def run(self, state: State, log: Log) -> None:
        shares = {board: self.count // len(self.targets) + (board in self.odd) for board in self.targets}
        state.push(*(EnemyAttack(self.rule, board, share) for board, share in shares.items() if share))


@dataclass(frozen=True, slots=True)
class EnemyAttack(Step[State]):
    rule: Rule
    board: int
    count: int

    def pending(self, state: State) -> Chance:
        return dice.roll(self.rule, state.box.enemy_die, self.count)

    def apply(self, state: State, choice: str, log: Log) -> None:
        figure, state.roll = state.figures[self.board], Roll("enemy", choice)
        hits = dice.enemy_hits(choice)
        log.tell(
            self.rule, "Enemies rolled {} at {}: {}.", Some(self.count, "die"), figure.character, Some(hits, "hit")
        )
        if hits and state.ability(figure) is Ability.IRONCLAD:
            hits -= 1
            log.tell(self.rule, "{} is ironclad, and ignored one.", figure.character)
        if hits and state.sides[figure.seat].effect is Effect.SHIELD:
            state.push(IgnoreHit(self.board, hits))
        else:
            wound(state, figure, hits, log)


@dataclass(frozen=True, slots=True)
class IgnoreHit(Step[State]):
    """The Event cancels one hit, which may be better kept for the Ally."""

    board: int
    hits: int

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        if not state.ally(me).health:
            return None
        prompt = f"{me.character} takes {Some(self.hits, 'hit')}. The Event lets you ignore one hit this turn."
        return Decision(me.seat, Rule.EVENT, prompt, ("ignore", "endure"), in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, "ignore", log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        me = state.figures[self.board]
        if choice == "ignore":
            state.sides[me.seat].effect = Effect.NOTHING
            log.tell(Rule.EVENT, "The Event spared {} one hit.", me.character)
        wound(state, me, self.hits - (choice == "ignore"), log)


@dataclass(frozen=True, slots=True)
class LeaderAttack(Step[State]):
    """The opposing Leader attacks this board's Character."""

    board: int

    def pending(self, state: State) -> Chance:
        leader = state.box.leader[state.sides[1 - self.board // 2].faction]
        return dice.roll(Rule.LEADER, state.box.enemy_die, leader.dice)

    def apply(self, state: State, choice: str, log: Log) -> None:
        figure, state.roll, hits = state.figures[self.board], Roll("enemy", choice), dice.enemy_hits(choice)
        leader = state.box.leader[state.sides[1 - figure.seat].faction]
        log.tell(Rule.LEADER, "{} attacked {}: {}.", leader.name, figure.character, Some(hits, "hit"))
        wound(state, figure, hits, log, provoked=True)
