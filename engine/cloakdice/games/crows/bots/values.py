"""What things are worth, in XP. Everything here works on a view, where other people's cards are face down."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum

from cloakdice.games.crows.components import (
    CUBES,
    FULL_HEALTH,
    TOWER_HEALTH,
    TURNS,
    AttackDie,
    Automaton,
    Bomb,
    DetectionDie,
    EnemyDie,
    Explosive,
    Feat,
    Item,
    Kind,
    Slot,
    Trigger,
    Use,
    Weapon,
)
from cloakdice.games.crows.rules import blasts, combat, damage, dice, enemy_fire, poison, scoring, squads
from cloakdice.games.crows.rules.about import Pool
from cloakdice.games.crows.rules.choices import Casualties
from cloakdice.games.crows.state import ENEMY_PHASE, Figure, Phase, Table, rival_of
from cloakdice.games.crows.streets import Square

WIN = 40.0
HEALTH = 0.4
GUARD = 0.15
CARD = 0.45
CUBE = 0.35
FOLLOW_UP = 0.6
"""The share of the Traitor's other cubes that whoever takes one can expect, since each costs fewer hits."""
BOLDNESS = 1.5
"""A wounded Opponent must also spend cubes on getting away, so a hit is worth more than the health."""


@lru_cache(maxsize=256)
def exposure(die: DetectionDie, count: int, alert: bool) -> float:
    return float(dice.exposure_chance(die, count, alert))


@lru_cache(maxsize=256)
def enemy_hits(die: EnemyDie, count: int, hits: int = 0) -> tuple[tuple[int, float], ...]:
    return tuple((total, float(chance)) for total, chance in dice.enemy_odds(die, count, hits).items())


@lru_cache(maxsize=256)
def blows(die: AttackDie, count: int, bonus: int, parries: bool) -> tuple[tuple[dice.Blow, float], ...]:
    return tuple((blow, float(chance)) for blow, chance in dice.attack_odds(die, count, bonus, parries).items())


def turns_left(table: Table) -> int:
    """Whole turns after this one."""
    return TURNS - max(1, table.turn)


def for_later(table: Table, worth: float) -> float:
    """What pays only in a later turn is worth nothing in the last."""
    return worth if turns_left(table) else 0


def yet_to_play(table: Table, figure: Figure) -> bool:
    """Whether its step in this turn has still to begin."""
    if table.phase in ENEMY_PHASE or figure.number in table.active:
        return False
    if table.phase is Phase.SECOND:
        return figure.seat == table.initiative and figure.cubes >= CUBES - 1
    return table.phase is not Phase.THIRD


def feat(table: Table, seat: int, what: Feat, count: float = 1) -> float:
    """The share of a Secret Objective's XP that this progress earns."""
    worth = 0.0
    for card in scoring.known_secrets(table, seat):
        missing = card.count - scoring.progress(table, seat, card.feat)
        if card.feat is what and missing > 0:
            share = 1 if count >= missing else for_later(table, 0.75 * count / missing)
            worth += card.xp * share
    return worth


def harm(table: Table, figure: Figure, hits: int) -> float:
    """What it costs a faction when this Character takes hits."""
    if hits < figure.health:
        frailty = 1 + (FULL_HEALTH - figure.health) / 6
        return hits * HEALTH * (1 if turns_left(table) else 0.4) * frailty
    side = table.sides[figure.seat]
    if not side.bench and not table.ally(figure).health:
        return WIN
    load = 0.0
    if figure.automaton:
        load += 1.5
    if figure.chest or table.escorted(figure):
        load += 2
    lost = len(side.lost)
    return scoring.ELIMINATION_XP + load + for_later(table, 0.5 + 0.4 * lost * lost)


def under_fire(table: Table, figure: Figure, count: int) -> float:
    """The expected cost of facing this many Enemy dice."""
    ignored = enemy_fire.hits_ignored(table, figure)
    odds = enemy_hits(table.box.enemy_die, count)
    return fsum(chance * harm(table, figure, hits - ignored) for hits, chance in odds if hits > ignored)


def blast_harm(table: Table, figure: Figure, card: Explosive) -> float:
    odds = enemy_hits(table.box.enemy_die, card.dice, card.hits)
    return fsum(chance * harm(table, figure, hits) for hits, chance in odds)


def tower_damage(table: Table, owner: int, hits: int) -> float:
    """Cubes count for more as the Tower nears its fall."""
    left = table.sides[owner].tower
    return WIN / 2 if hits >= left else hits * (1 + (TOWER_HEALTH - left) / 20)


def tower_harm(table: Table, owner: int, card: Explosive) -> float:
    return fsum(
        chance * tower_damage(table, owner, hits) + chance * feat(table, rival_of(owner), Feat.TOWER_CUBES, hits)
        for hits, chance in enemy_hits(table.box.enemy_die, card.tower_dice, card.tower_hits)
    )


def casualties_worth(table: Table, seat: int, casualties: Casualties) -> float:
    """A Seeker counts as two Crossbowmen."""
    guards = casualties.crossbowmen + casualties.seekers
    worth = GUARD * (guards + casualties.seekers)
    if guards:
        worth += feat(table, seat, Feat.GUARDS, guards)
    if casualties.boss_cubes:
        scored = damage.traitor_xp(table, casualties.boss_cubes)
        now_cheaper = damage.traitor_xp(table, table.traitor_cubes) - scored
        worth += scored + FOLLOW_UP * now_cheaper
    return worth


def _likely_casualties(table: Table, present: Sequence[Kind], hits: int) -> Casualties:
    return squads.ways_to_spend(table.box, present, table.traitor_cubes, hits)[0]


def blast_on_people(table: Table, me: Figure, card: Explosive, area: Sequence[Square]) -> float:
    worth = 0.0
    caught = blasts.characters_hit(table, me.seat, card, area)
    for figure in sorted(caught, key=lambda figure: figure.number):
        if figure.seat != me.seat:
            worth += blast_harm(table, figure, card) + 0.2 * feat(table, me.seat, Feat.ELIMINATIONS)
        elif figure.number != me.number:
            worth -= blast_harm(table, figure, card)
    for square in area:
        for kind in squads.kinds_on(table, square):
            for hits, chance in enemy_hits(table.box.enemy_die, card.dice, card.hits):
                worth += chance * casualties_worth(table, me.seat, _likely_casualties(table, [kind], hits))
    return worth


def blast(table: Table, me: Figure, card: Explosive, origin: Square) -> float:
    """What an explosion here would gain. Characters count for less when they have time to walk away."""
    area = blasts.blast_area(table, card, origin)
    towers = fsum(
        tower_harm(table, owner, card) * (-1 if owner == me.seat else 1)
        for owner in blasts.towers_hit(table, card, area)
    )
    if not isinstance(card, Automaton):
        return towers + blast_on_people(table, me, card, area)
    if card.trigger is Trigger.FUSE:
        return towers + blast_on_people(table, me, card, area) / 2
    traffic = 0.5 if origin in table.objectives or origin in table.rival_foot(me.seat) else 0.1
    chance_of_going_off = 0.25 + 0.12 * turns_left(table)
    return chance_of_going_off * (towers + traffic * (card.hits + card.dice / 2))


def weakest_target(table: Table, pool: Pool) -> Figure | None:
    return min(combat.attackable(table, pool.seat, pool.square), key=lambda figure: figure.health, default=None)


def _blow_back(table: Table, pool: Pool, victim: Figure) -> float:
    if not (pool.melee and table.options.counter and Slot.MELEE in victim.weapons):
        return 0
    likely_hits = round(combat.weapon_dice(table, victim, Slot.MELEE) * 0.6)
    return harm(table, table.figures[pool.attackers[0]], likely_hits)


def _gains_on_an_opponent(table: Table, pool: Pool, count: int) -> Iterator[float]:
    victim = weakest_target(table, pool)
    assert victim is not None
    blow_back = _blow_back(table, pool, victim)
    for blow, chance in blows(table.box.attack_die, count, pool.bonus, pool.parries):
        gain = BOLDNESS * harm(table, victim, blow.hits)
        if blow.hits >= victim.health:
            gain += feat(table, pool.seat, Feat.ELIMINATIONS)
        elif blow.retaliation:
            gain -= blow_back * 0.8
        yield chance * gain


def _chance_of_provoking(table: Table, pool: Pool, at_opponents: int) -> float:
    if not table.options.any_die_provokes:
        return 0
    odds = blows(table.box.attack_die, at_opponents, pool.bonus, pool.parries)
    return fsum(chance for blow, chance in odds if blow.retaliation)


def _gains_on_enemies(table: Table, pool: Pool, count: int) -> Iterator[float]:
    provoked_already = _chance_of_provoking(table, pool, pool.count - count)
    me = table.figures[pool.attackers[0]]
    present = squads.kinds_on(table, pool.square)
    for blow, chance in blows(table.box.attack_die, count, pool.bonus, pool.parries):
        casualties = _likely_casualties(table, present, blow.hits)
        yield chance * casualties_worth(table, me.seat, casualties)
        provoked = 1 if blow.retaliation else provoked_already
        if provoked:
            answer = squads.attack_dice(table.box, squads.survivors(present, table.traitor_cubes, casualties))
            yield -chance * provoked * under_fire(table, me, answer // len(pool.attackers)) * 0.7


def strike(table: Table, pool: Pool, at_opponents: int) -> float:
    """The expected gain from one attack, less the blows that it draws."""
    gains: list[float] = []
    if at_opponents:
        gains += _gains_on_an_opponent(table, pool, at_opponents)
    if pool.square in table.enemies:
        gains += _gains_on_enemies(table, pool, pool.count - at_opponents)
    return fsum(gains)


def best_strike(table: Table, pool: Pool) -> float:
    """With all the dice on one kind of target."""
    splits = []
    if pool.square in table.enemies:
        splits.append(0)
    if combat.attackable(table, pool.seat, pool.square):
        splits.append(pool.count)
    return max(strike(table, pool, at_opponents) for at_opponents in splits)


def poisoning(table: Table, me: Figure, victim: Figure) -> float:
    worth = harm(table, victim, poison.BLADE_DAMAGE)
    if victim.health <= poison.BLADE_DAMAGE:
        worth += feat(table, me.seat, Feat.ELIMINATIONS)
    return worth + feat(table, me.seat, Feat.POISONINGS)


def card_worth(table: Table, name: str) -> float:
    match table.box.gear.get(name):
        case Bomb() as bomb:
            return 0.4 * (bomb.tower_hits + bomb.tower_dice)
        case Item(use=use, amount=amount):
            return {Use.SMOKE: 0.5, Use.HEAL: 0.15 * amount, Use.CALM: 0.1, Use.HASTE: 0.6 * amount}[use]
        case Weapon() as weapon:
            return 0.1 * weapon.dice + (0.15 if weapon.slot is Slot.RANGED else 0)
    return CARD


def automaton_worth(card: Automaton) -> float:
    certainty = 1 if card.trigger is Trigger.FUSE else 0.5
    return certainty * (card.tower_hits + card.tower_dice / 2 + 0.2 * card.hits)
