"""What a choice would lead to, shown on the map while it is hovered or focused."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import htpy as h
from htpy import Node

from cloakdice.core.choice import Choice, id_of
from cloakdice.core.edition import Edition
from cloakdice.drawing.parts import percent
from cloakdice.games.crows.bots import values
from cloakdice.games.crows.calculators.odds import MOST_DICE, Assault, attack
from cloakdice.games.crows.components import Automaton, Bomb, Explosive, Kind, Slot
from cloakdice.games.crows.drawing import cards, city
from cloakdice.games.crows.rules import (
    acting,
    blasts,
    combat,
    damage,
    dice,
    dottori,
    enemy_combat,
    equipment,
    march,
    movement,
    squads,
    stealth,
)
from cloakdice.games.crows.rules.about import Acting, Occasion, Pool
from cloakdice.games.crows.rules.choices import (
    Attack,
    CoordinatedAttack,
    Leap,
    Move,
    PlaceAutomaton,
    Split,
    StartOn,
    StepOut,
    Throw,
)
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, Table, View
from cloakdice.games.crows.streets import Square


class Forecast(NamedTuple):
    square: Square
    lines: list[str]
    shading: Node = None


def risk(table: Table, me: Figure, to: Square) -> Fraction:
    count = 0 if me.exposed else stealth.newcomer_dice(table, me, to)
    return dice.exposure_chance(table.box.detection_die, count, table.alert)


def _exposure(table: Table, count: int) -> str:
    chance = dice.exposure_chance(table.box.detection_die, count, table.alert)
    return f"{percent(chance)} to be exposed ({Some(count, 'die')})" if count else "No risk"


def _move_lines(table: Table, me: Figure, to: Square) -> Iterator[str]:
    if not me.exposed:
        yield _exposure(table, stealth.newcomer_dice(table, me, to))
    elif movement.stays_exposed(table, me, to):
        yield "You stay exposed"
    else:
        yield "You turn incognito"
    if hunters := movement.hunter_count(table, me, to):
        yield f"{Some(hunters, 'Enemy')} will Hunt you"
    if enemy_combat.faces_their_leader(table, me):
        yield "Their Leader attacks as you go"
    for opponent in table.opponents(me, to):
        if not opponent.exposed:
            yield f"You test {opponent.character}"
    ally = table.ally(me)
    if table.options.test_ally and table.opponents(me, to) and ally.square == to and not (ally.exposed or ally.hidden):
        yield f"{ally.character} is tested too"
    if any(planted.square == to and planted.seat != me.seat for planted in table.planted):
        yield "Their Automaton may explode"
    if table.escorted(me) and not dottori.can_follow(table, me.square, to):
        yield "The Dottore cannot follow"


def _assault(table: Table, pool: Pool, victim: Figure | None) -> Assault:
    present = squads.kinds_on(table, pool.square)
    return Assault(
        dice=min(pool.count, MOST_DICE),
        special=pool.bonus,
        melee=pool.melee,
        crossbowmen=present.count(Kind.CROSSBOWMAN),
        seekers=present.count(Kind.SEEKER),
        boss_cubes=table.traitor_cubes if Kind.TRAITOR in present else 0,
        opponent_health=victim.health if victim else 0,
        parry=pool.parries,
    )


def _attack_lines(table: Table, pool: Pool, at_opponents: int | None = None) -> Iterator[str]:
    victim = values.weakest_target(table, pool)
    splits = attack(_assault(table, pool, victim), Edition(table.options, table.box)).splits
    if at_opponents is None:
        on_opponent = splits[-1]
        on_enemies = splits[0]
    else:
        on_opponent = on_enemies = splits[min(at_opponents, len(splits) - 1)]
    count = Some(pool.count, "die")
    yield f"{count}" if on_opponent is on_enemies else f"{count}, if all go one way"
    if victim:
        yield f"{victim.character}: wound {percent(on_opponent.wounded)}, eliminate {percent(on_opponent.eliminated)}"
        if on_opponent.countered and Slot.MELEE in victim.weapons:
            # The calculator knows one weapon at a time, so for a mixed pool its figure is only a bound.
            bound = "" if pool.melee_dice == pool.count else "less than "
            yield f"A free blow back: {bound}{percent(on_opponent.countered)}"
    if on_enemies.boss_cubes:
        yield f"{Some(damage.traitor_price(table), 'hit')} for a Traitor’s cube: {percent(on_enemies.boss_cubes[0])}"
    if pool.square in table.enemies:
        yield f"Fell one {percent(on_enemies.any_enemy)}, clear all {percent(on_enemies.all_enemies)}"
        yield f"Retaliation: {percent(on_enemies.retaliation)}"
    if any(not table.figures[board].exposed for board in pool.loud):
        yield "It exposes you"


def _blast(table: Table, card: Explosive, origin: Square) -> Forecast:
    area = blasts.blast_area(table, card, origin)
    victims = "Everyone in it" if blasts.hits_the_incognito(table, card) else "All but incognito Opponents"
    lines = [f"{victims}: {cards.damage_words(card.hits, card.dice)}"]
    for seat in blasts.towers_hit(table, card, area):
        lines.append(f"{table.sides[seat].faction}’ Tower: {cards.damage_words(card.tower_hits, card.tower_dice)}")
    if isinstance(card, Automaton):
        lines.append(f"Explodes {cards.TRIGGERS[card.trigger]}")
    tone = "gas" if isinstance(card, Automaton) and card.gas else "fire"
    return Forecast(origin, lines, [city.cell(square, {}, f"cr-blast {tone}") for square in area])


def _forecast(view: View, me: Figure, choice: Choice) -> Forecast | None:
    match choice:
        case Leap(square):
            return Forecast(square, [_exposure(view, stealth.newcomer_dice(view, me, square))])
        case StepOut():
            return Forecast(me.square, [_exposure(view, stealth.newcomer_dice(view, me, me.square))])
        case Attack() | CoordinatedAttack():
            return Forecast(choice.square, list(_attack_lines(view, combat.strongest_pool(view, me, choice))))
        case Split(at_opponents) if isinstance(view.about, Pool):
            return Forecast(view.about.square, list(_attack_lines(view, view.about, at_opponents)))
        case PlaceAutomaton():
            return _blast(view, view.box.automaton[me.automaton], me.square)
        case Throw(square, card) if bomb := equipment.held(view, me, card, Bomb):
            return _blast(view, bomb, square)
    return None


def arrival_words(view: View, me: Figure, choice: Move | StartOn | Leap) -> str:
    """The cost and the risks of going to a square."""
    if isinstance(choice, Leap):
        lines = [_exposure(view, stealth.newcomer_dice(view, me, choice.square))]
    else:
        lines = list(_move_lines(view, me, choice.square))
    if isinstance(view.about, Acting):
        cost = acting.price(view, me, choice, reacting=view.about.occasion is Occasion.REACTION)
        lines.insert(0, f"{Some(cost, 'cube')}" if cost else "Free")
    return " · ".join(lines)


def _note(table: Table, me: Figure, forecast: Forecast) -> Node:
    """It lies on the far side from the Character, and over the square itself at the map's edge."""
    x, y = city.centre(forecast.square)
    map_width, map_height = city.size(table.mission.streets)
    width = 20 + round(7.6 * max(map(len, forecast.lines)))
    height = 12 + 20 * len(forecast.lines)
    southward = bool(me.square) and city.centre(me.square)[1] < y
    top = y + 50 if southward else y - 50 - height
    top = max(2, min(top, map_height - height - 2))
    left = max(4, min(x - width // 2, map_width - width - 4))
    return [
        h.rect(".note", x=left, y=top, width=width, height=height, rx=6),
        [h.text(x=left + 10, y=top + 21 + 20 * row)[line] for row, line in enumerate(forecast.lines)],
    ]


def preview(view: View, me: Figure, choice: Choice) -> Node:
    forecast = _forecast(view, me, choice)
    if forecast is None:
        return None
    return h.g(".cr-tip", data_preview_for=id_of(choice))[
        forecast.shading, city.cell(forecast.square, {}, "cr-aimed"), _note(view, me, forecast)
    ]


_ANGLES = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


def arrow(origin: Square, to: Square) -> Node:
    x1, y1 = city.centre(origin)
    x2, y2 = city.centre(to)
    angle = _ANGLES[(x2 - x1) // city.CELL, (y2 - y1) // city.CELL]
    place = f"translate({(x1 + x2) // 2} {(y1 + y2) // 2}) rotate({angle})"
    return h.path(d="M-20-5h20v-9l20 14-20 14v-9h-20z", transform=place)


def march_arrows(table: Table) -> Node:
    """Where the Enemies would head if they moved now."""
    bases = march.red_bases(table)
    mobile = [origin for origin in sorted(table.enemies) if squads.free_to_leave(table, origin)]
    arrows = [arrow(origin, to) for origin in mobile for to in march.heading(table, origin, bases).goals]
    return h.g(".cr-arrows")[arrows]
