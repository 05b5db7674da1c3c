"""What things are worth, in XP. Everything here works on a view's table, where other people's cards are face down."""

from functools import lru_cache
from math import fsum

from cloakdice.games.crows.components import (
    CUBES,
    FULL_HEALTH,
    TOWER_HEALTH,
    TURNS,
    Ability,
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
)
from cloakdice.games.crows.rules import blasts, combat, damage, dice, scoring, squads
from cloakdice.games.crows.rules.combat import Pool
from cloakdice.games.crows.state import ENEMY_PHASE, Figure, Phase, State
from cloakdice.games.crows.streets import Square

WIN = 40.0
HEALTH = 0.4
GUARD = 0.15
CARD = 0.45
CUBE = 0.35
BOLDNESS = 1.5
"""A wounded Opponent must also spend cubes on getting away, so a hit is worth more than the health."""


@lru_cache(maxsize=256)
def exposure(die: DetectionDie, count: int, alert: bool) -> float:
    return float(dice.exposure_chance(die, count, alert))


@lru_cache(maxsize=256)
def enemy_hits(die: EnemyDie, count: int, hits: int = 0) -> tuple[tuple[int, float], ...]:
    return tuple((total, float(chance)) for total, chance in dice.enemy_odds(die, count, hits).items())


@lru_cache(maxsize=256)
def blows(die: AttackDie, count: int, bonus: int) -> tuple[tuple[int, bool, float], ...]:
    return tuple(
        (blow.hits, blow.retaliation, float(odds)) for blow, odds in dice.attack_odds(die, count, bonus).items()
    )


def turns_left(state: State) -> int:
    """Whole turns after this one."""
    return TURNS - max(1, state.turn)


def yet_to_play(state: State, figure: Figure) -> bool:
    """Whether its step in this turn has still to begin."""
    if state.phase in ENEMY_PHASE or figure.number in state.active:
        return False
    if state.phase is Phase.SECOND:
        return figure.seat == state.initiative and figure.cubes >= CUBES - 1
    return state.phase is not Phase.THIRD


def feat(state: State, seat: int, what: Feat, count: float = 1) -> float:
    """The share of a Secret Objective's XP that this progress earns."""
    side, worth = state.sides[seat], 0.0
    for card in map(state.box.secret_objective.get, side.secrets):
        if card and card.feat is what and (missing := card.count - side.feats.get(what, 0)) > 0:
            worth += card.xp * (1 if count >= missing else 0.75 * count / missing * bool(turns_left(state)))
    return worth


def harm(state: State, figure: Figure, hits: int) -> float:
    """What it costs a faction when this Character takes hits."""
    if hits < figure.health:
        return hits * HEALTH * (1 if turns_left(state) else 0.4) * (1 + (FULL_HEALTH - figure.health) / 6)
    if not state.sides[figure.seat].bench and not state.ally(figure).health:
        return WIN
    load = 1.5 * bool(figure.automaton) + 2 * (figure.chest or state.escorted(figure) is not None)
    lost = len(state.sides[figure.seat].lost)
    return scoring.ELIMINATION_XP + load + (0.5 + 0.4 * lost * lost) * bool(turns_left(state))


def under_fire(state: State, figure: Figure, count: int) -> float:
    spared = state.ability(figure) is Ability.IRONCLAD
    odds = enemy_hits(state.box.enemy_die, count)
    return fsum(chance * harm(state, figure, hits - spared) for hits, chance in odds if hits > spared)


def tower_harm(state: State, owner: int, card: Explosive) -> float:
    left = state.sides[owner].tower
    return fsum(
        chance * (WIN / 2 if hits >= left else hits * (1 + (TOWER_HEALTH - left) / 20))
        + chance * feat(state, 1 - owner, Feat.TOWER_CUBES, hits)
        for hits, chance in enemy_hits(state.box.enemy_die, card.tower_dice, card.tower_hits)
    )


def toll_worth(state: State, seat: int, toll: squads.Toll) -> float:
    guards = toll.crossbowmen + toll.seekers
    worth = GUARD * (guards + toll.seekers) + (feat(state, seat, Feat.GUARDS, guards) if guards else 0)
    return worth + (damage.traitor_xp(state, toll.boss_cubes) if toll.boss_cubes else 0)


def blast(state: State, me: Figure, card: Explosive, origin: Square) -> float:
    """What an explosion here would gain. Characters count for less when they have time to walk away."""
    area, odds = blasts.blast_area(state, card, origin), enemy_hits(state.box.enemy_die, card.dice, card.hits)
    towers = fsum(
        tower_harm(state, owner, card) * (-1 if owner == me.seat else 1)
        for owner in blasts.towers_hit(state, card, area)
    )
    people = 0.0
    for figure in state.figures:
        if figure.square in area and figure.number != me.number:
            toll = fsum(chance * harm(state, figure, hits) for hits, chance in odds)
            people += -toll if figure.seat == me.seat else toll + 0.2 * feat(state, me.seat, Feat.ELIMINATIONS)
    for square in area:
        for enemy in state.enemies.get(square, ()):
            for hits, chance in odds:
                people += chance * toll_worth(state, me.seat, _toll(state, [enemy.kind], hits))
    if not isinstance(card, Automaton):
        return towers + people
    if card.trigger is Trigger.FUSE:
        return towers + people / 2
    lure = 0.5 if origin in state.objectives or origin in state.foot(1 - me.seat) else 0.1
    return (0.25 + 0.12 * turns_left(state)) * (towers + lure * (card.hits + card.dice / 2))


def _toll(state: State, present: list[Kind], hits: int) -> squads.Toll:
    return squads.tolls(state.box, present, state.traitor_cubes, hits)[0]


def strike(state: State, pool: Pool, at_opponents: int) -> float:
    """The expected gain from one attack, less the blows that it draws."""
    me, die, worth = state.figures[pool.attackers[0]], state.box.attack_die, 0.0
    if at_opponents:
        victim = min(combat.prey(state, me.seat, pool.square), key=lambda figure: figure.health)
        armed = pool.melee and state.options.counter and Slot.MELEE in victim.weapons
        back = harm(state, me, round(combat.weapon_dice(state, victim, Slot.MELEE) * 0.6)) if armed else 0
        for hits, crossed, chance in blows(die, at_opponents, pool.bonus):
            rest = feat(state, me.seat, Feat.ELIMINATIONS) if hits >= victim.health else -back * crossed * 0.8
            worth += chance * (BOLDNESS * harm(state, victim, hits) + rest)
    if count := pool.count - at_opponents:
        present = squads.kinds(state.enemies[pool.square])
        for hits, crossed, chance in blows(die, count, pool.bonus):
            toll = _toll(state, present, hits)
            worth += chance * toll_worth(state, me.seat, toll)
            if crossed:
                fallen = [Kind.CROSSBOWMAN] * toll.crossbowmen + [Kind.SEEKER] * toll.seekers
                fallen += [Kind.TRAITOR] * (0 < toll.boss_cubes == state.traitor_cubes)
                answer = squads.attack_dice(state.box, present) - squads.attack_dice(state.box, fallen)
                worth -= chance * under_fire(state, me, answer // len(pool.attackers)) * 0.7
    return worth


def best_strike(state: State, pool: Pool) -> float:
    splits = [0] * (pool.square in state.enemies) + [pool.count] * bool(combat.prey(state, pool.seat, pool.square))
    return max(strike(state, pool, count) for count in splits)


def card_worth(state: State, name: str) -> float:
    card = state.box.gear.get(name)
    if card is None:
        return CARD
    if isinstance(card, Bomb):
        return 0.4 * (card.tower_hits + card.tower_dice)
    if isinstance(card, Item):
        return {Use.SMOKE: 0.5, Use.HEAL: 0.15 * card.amount, Use.CALM: 0.1, Use.HASTE: 0.6 * card.amount}[card.use]
    return 0.1 * card.dice + 0.15 * (card.slot is Slot.RANGED)


def automaton_worth(card: Automaton) -> float:
    sure = 1 if card.trigger is Trigger.FUSE else 0.5
    return sure * (card.tower_hits + card.tower_dice / 2 + 0.2 * card.hits)
