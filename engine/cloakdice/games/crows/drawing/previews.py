"""What a choice would lead to, shown on the map while it is hovered or focused."""

from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.core.edition import Edition
from cloakdice.games.crows.calculators.odds import MOST_DICE, Assault, attack
from cloakdice.games.crows.components import Bomb, Explosive, Kind, Slot
from cloakdice.games.crows.drawing import cards, city
from cloakdice.games.crows.rules import blasts, combat, dice, enemies, movement, squads, stealth
from cloakdice.games.crows.rules.combat import Pool
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, State
from cloakdice.games.crows.streets import Square
from cloakdice.widgets.parts import percent


def risk(state: State, me: Figure, to: Square) -> Fraction:
    count = 0 if me.exposed else stealth.newcomer_dice(state, me, to)
    return dice.exposure_chance(state.box.detection_die, count, state.alert)


def _exposure(state: State, count: int) -> str:
    chance = dice.exposure_chance(state.box.detection_die, count, state.alert)
    return f"{percent(chance)} to be exposed ({Some(count, 'die')})" if count else "No risk"


def _move_lines(state: State, me: Figure, to: Square) -> list[str]:
    hunters = movement.hunter_count(state, me, to)
    if not me.exposed:
        lines = [_exposure(state, stealth.newcomer_dice(state, me, to))]
    elif hunters or stealth.among_hostiles(state, me, to):
        lines = ["You stay exposed", *[f"{Some(hunters, 'Enemy')} will Hunt you"] * bool(hunters)]
    else:
        lines = ["You turn incognito"]
    if me.exposed and state.sides[1 - me.seat].leader == me.square:
        lines.append("Their Leader attacks as you go")
    lines += [f"You test {other.character}" for other in state.opponents(me, to) if not other.exposed]
    if any(planted.square == to and planted.seat != me.seat for planted in state.planted):
        lines.append("Their Automaton may explode")
    if state.escorted(me) and to not in state.mission.streets.on_foot[me.square]:
        lines.append("The Dottore cannot follow")
    return lines


def _attack_lines(state: State, pool: Pool, at_opponents: int | None = None) -> list[str]:
    present = squads.kinds(state.enemies.get(pool.square, ()))
    victim = min(combat.prey(state, pool.seat, pool.square), key=lambda figure: figure.health, default=None)
    assault = Assault(
        min(pool.count, MOST_DICE),
        pool.bonus,
        pool.melee,
        present.count(Kind.CROSSBOWMAN),
        present.count(Kind.SEEKER),
        state.traitor_cubes * (Kind.TRAITOR in present),
        victim.health if victim else 0,
    )
    splits = attack(assault, Edition(state.options, state.box)).splits
    chosen = None if at_opponents is None else splits[min(at_opponents, len(splits) - 1)]
    duel, brawl = chosen or splits[-1], chosen or splits[0]
    lines = [f"{Some(pool.count, 'die')}" + (", if all go one way" if len(splits) > 1 and not chosen else "")]
    if victim:
        lines.append(f"{victim.character}: wound {percent(duel.wounded)}, eliminate {percent(duel.eliminated)}")
        lines += [f"A free blow back: {percent(duel.countered)}"] * bool(
            duel.countered and Slot.MELEE in victim.weapons
        )
    if brawl.boss_cubes:
        lines.append(f"A cube off the Traitor: {percent(brawl.boss_cubes[0])}")
    if present:
        lines.append(f"Fell one {percent(brawl.any_enemy)}, clear all {percent(brawl.all_enemies)}")
        lines.append(f"Retaliation: {percent(brawl.retaliation)}")
    return lines + ["It exposes you"] * any(not state.figures[board].exposed for board in pool.loud)


def _blast(state: State, card: Explosive, origin: Square) -> tuple[Square, list[str], Node]:
    area = blasts.blast_area(state, card, origin)
    lines = [f"Everyone in it: {cards.damage_words(card.hits, card.dice)}"]
    for seat in blasts.towers_hit(state, card, area):
        lines.append(f"{state.sides[seat].faction}’ Tower: {cards.damage_words(card.tower_hits, card.tower_dice)}")
    if not isinstance(card, Bomb):
        lines.append(f"Explodes {cards.TRIGGERS[card.trigger]}")
    tone = "gas" if getattr(card, "gas", False) else "fire"
    return origin, lines, [city.cell(square, {}, f"cr-blast {tone}") for square in area]


def _foresee(state: State, me: Figure, choice: str) -> tuple[Square, list[str], Node] | None:
    verb, _, target = choice.partition(":")
    first, _, second = target.partition(":")
    step = state.steps[-1]
    if verb in ("move", "place"):
        return target, _move_lines(state, me, target), None
    if verb in ("leap", "emerge"):
        count = movement.leap_dice(state, me, target) if target else stealth.newcomer_dice(state, me, me.square)
        return target or me.square, [_exposure(state, count)], None
    if verb in ("attack", "joint"):
        armed, ally = [(me, Slot(first))], state.ally(me)
        if verb == "joint":
            slots = combat.slots_reaching(state, ally, second)
            armed.append((ally, max(slots, key=lambda slot: combat.weapon_dice(state, ally, slot))))
        return second, _attack_lines(state, combat.gather(state, second, *armed)), None
    if isinstance(step, combat.SplitDice):
        return step.pool.square, _attack_lines(state, step.pool, int(target)), None
    if verb == "plant":
        return _blast(state, state.box.automaton[me.automaton], me.square)
    if verb == "throw" and isinstance(bomb := state.box.gear[second], Bomb):
        return _blast(state, bomb, first)
    return None


def preview(state: State, me: Figure, choice: str) -> Node:
    foreseen = _foresee(state, me, choice)
    if foreseen is None:
        return None
    square, lines, shading = foreseen
    (x, y), (map_width, map_height) = city.centre(square), city.size(state.mission.streets)
    width, height = 20 + round(7.6 * max(map(len, lines))), 12 + 20 * len(lines)
    left = max(4, min(x - width // 2, map_width - width - 4))
    # On the far side from the Character, and over the square itself at the map's edge.
    southward = bool(me.square) and city.centre(me.square)[1] < y
    top = max(2, min(y + 50 if southward else y - 50 - height, map_height - height - 2))
    return h.g(".cr-tip", data_preview_for=choice)[
        shading,
        city.cell(square, {}, "cr-aimed"),
        h.rect(".note", x=left, y=top, width=width, height=height, rx=6),
        [h.text(x=left + 10, y=top + 21 + 20 * row)[line] for row, line in enumerate(lines)],
    ]


def march_arrows(state: State) -> Node:
    """Where the Enemies would head if they moved now."""
    bases, arrows = enemies.red_bases(state), []
    for origin in sorted(state.enemies):
        for goal in enemies.heading(state, origin, bases, state.direction)[1] * bool(
            squads.free_to_leave(state, origin)
        ):
            (x1, y1), (x2, y2) = city.centre(origin), city.centre(goal)
            angle = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}[(x2 - x1) // city.CELL, (y2 - y1) // city.CELL]
            place = f"translate({(x1 + x2) // 2} {(y1 + y2) // 2}) rotate({angle})"
            arrows.append(h.path(d="M-20-5h20v-9l20 14-20 14v-9h-20z", transform=place))
    return h.g(".cr-arrows")[arrows]
