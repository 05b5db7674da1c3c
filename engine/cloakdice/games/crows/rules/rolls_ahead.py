"""The exact chances of the rolls ahead. A choice is made on a copy of the state, to see which dice follow it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from cloakdice.core.chance import Chance, Dice
from cloakdice.core.choice import Choice
from cloakdice.core.clone import clone
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Kind
from cloakdice.games.crows.rules import combat, dice, squads
from cloakdice.games.crows.rules.about import Pool
from cloakdice.games.crows.rules.acting import Aftermath
from cloakdice.games.crows.rules.blasts import EnemyBlast, FigureBlast, TowerBlast
from cloakdice.games.crows.rules.choices import Casualties
from cloakdice.games.crows.rules.stealth import BodyTest, DetectionTest
from cloakdice.games.crows.rules.strikes import SplitDice, StrikeEnemies, StrikeOpponents
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import State
from cloakdice.search.playing import run_to_wait


class Roll(NamedTuple):
    title: str
    chances: dict[str, Fraction]
    """Each outcome, in words."""


def due(state: State) -> list[Roll]:
    """The roll or draw that the state waits for."""
    return list(_of_step(state, state.steps[-1]))


def is_resolved(state: State) -> bool:
    """Whether the action under way has been played out."""
    return isinstance(state.steps[-1], Aftermath)


def after(state: State, choice: Choice) -> Iterator[Roll]:
    """The first roll, and the tests or blasts that are rolled along with it."""
    line = clone(state)
    line.take(choice)
    pending = run_to_wait(line, is_resolved)
    if pending is None:
        return
    first, *rest = reversed(line.steps)
    if isinstance(first, SplitDice):
        yield _at_opponents(line, first.pool, first.pool.count)
        yield _at_enemies(line, first.pool, provoked=False)
    elif isinstance(pending, Chance) and isinstance(pending.source, Dice):
        yield from _of_step(line, first)
        for step in rest:
            if isinstance(step, DetectionTest | TowerBlast | FigureBlast):
                yield from _of_step(line, step)


def _roll(title: str, outcomes: Iterable[tuple[str, Fraction]]) -> Roll:
    chances: dict[str, Fraction] = {}
    for words, chance in outcomes:
        if chance:
            chances[words] = chances.get(words, Fraction(0)) + chance
    return Roll(title, chances)


def _of_step(state: State, step: Step[State]) -> Iterator[Roll]:
    chance = step.pending(state)
    if not isinstance(chance, Chance):
        return
    match step:
        case DetectionTest(board, count, alert):
            title = f"{Some(count, 'die')} against {state.figures[board].character}"
            seen = dice.exposure_chance(state.box.detection_die, count, alert)
            yield _roll(title, [("Exposed", seen), ("Still incognito", 1 - seen)])
        case BodyTest(square, count):
            seen = dice.exposure_chance(state.box.detection_die, count, alert=False)
            yield _roll(f"{Some(count, 'die')} for a Body on {square}", [("Found", seen), ("Unnoticed", 1 - seen)])
        case StrikeOpponents(pool, count):
            yield _at_opponents(state, pool, count)
        case StrikeEnemies(pool, provoked):
            yield _at_enemies(state, pool, provoked)
        case TowerBlast() | FigureBlast() | EnemyBlast():
            yield _blast(state, step)
        case _:
            yield _plain(chance)


def _blows(state: State, pool: Pool, count: int) -> list[tuple[dice.Blow, Fraction]]:
    return sorted(dice.attack_odds(state.box.attack_die, count, pool.bonus, pool.parries).items(), reverse=True)


def _at_opponents(state: State, pool: Pool, count: int) -> Roll:
    victim = min(combat.attackable(state, pool.seat, pool.square), key=lambda figure: figure.health)

    def harm(hits: int) -> str:
        if hits >= victim.health:
            return "Eliminated"
        return f"Loses {hits} health" if hits else "Unhurt"

    outcomes = [(harm(blow.hits), chance) for blow, chance in _blows(state, pool, count)]
    return _roll(f"{Some(count, 'die')} at {victim.character}", outcomes)


def _fallen(casualties: Casualties) -> str:
    guards = [Kind.CROSSBOWMAN] * casualties.crossbowmen + [Kind.SEEKER] * casualties.seekers
    if not casualties.boss_cubes:
        return f"Kills {Troop(guards)}"
    cubes = f"Takes {Some(casualties.boss_cubes, 'Boss cube')}"
    return f"{cubes}, kills {Troop(guards)}" if guards else cubes


def _at_enemies(state: State, pool: Pool, provoked: bool) -> Roll:
    """Where hits can be spent in several ways, they go to the toughest first."""
    present = squads.kinds_on(state, pool.square)
    outcomes = []
    for blow, chance in _blows(state, pool, pool.count):
        casualties = squads.ways_to_spend(state.box, present, state.traitor_cubes, blow.hits)[0]
        words = _fallen(casualties)
        if (provoked or blow.retaliation) and squads.survivors(present, state.traitor_cubes, casualties):
            words += ", draws Retaliation"
        outcomes.append((words, chance))
    return _roll(f"{Some(pool.count, 'die')} at the Enemies", outcomes)


def _blast(state: State, step: TowerBlast | FigureBlast | EnemyBlast) -> Roll:
    match step:
        case TowerBlast():
            victim = f"the Tower of the {state.sides[step.owner].faction}"
        case FigureBlast():
            victim = state.figures[step.board].character
        case EnemyBlast():
            victim = f"{Troop([step.kind])}"
    odds = sorted(dice.enemy_odds(state.box.enemy_die, step.count, step.hits).items(), reverse=True)
    return _roll(f"The blast on {victim}", [(f"{Some(hits, 'hit')}".capitalize(), chance) for hits, chance in odds])


def _plain(chance: Chance) -> Roll:
    """Any other roll by the faces that hit, and a draw by its cards."""
    source = chance.source
    odds = chance.odds()
    if not isinstance(source, Dice):
        return _roll(source.question, [(source.label(outcome), share) for outcome, share in odds.items()])
    by_hits = sorted(((dice.read_attack(faces, 0).hits, share) for faces, share in odds.items()), reverse=True)
    outcomes = [(f"{Some(hits, 'hit')} rolled".capitalize(), share) for hits, share in by_hits]
    return _roll(f"{source.number} × {source.name}", outcomes)
