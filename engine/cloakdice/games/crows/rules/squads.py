"""Enemies on the map: who is free to go, where there is room, and who falls to a number of hits."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from cloakdice.core.log import Log
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import CROWD, POSTS, Kind
from cloakdice.games.crows.rules import names
from cloakdice.games.crows.rules.choices import Casualties
from cloakdice.games.crows.state import Enemy, Squad, State, Table
from cloakdice.games.crows.streets import Square


def kinds(squad: Sequence[Enemy]) -> tuple[Kind, ...]:
    return tuple([enemy.kind for enemy in squad])


def kinds_on(table: Table, square: Square) -> tuple[Kind, ...]:
    return kinds(table.enemies.get(square, ()))


def of_kind(table: Table, square: Square, kind: Kind) -> Squad:
    return tuple(enemy for enemy in table.enemies.get(square, ()) if enemy.kind is kind)


def room(table: Table, square: Square) -> int:
    """Bodies do not count, since arrivals displace them."""
    return CROWD - len(table.enemies.get(square, ()))


def free_to_leave(table: Table, square: Square) -> int:
    count = len(table.enemies.get(square, ()))
    return max(0, count - POSTS) if square in table.objectives else count


def detachments(squad: Squad, count: int) -> Mapping[tuple[Kind, ...], Squad]:
    """The different ways to pick `count` of a squad, by the kinds picked."""
    return {kinds(picked): picked for picked in combinations(squad, count)}


def put(state: State, square: Square, squad: Squad) -> None:
    if squad:
        state.enemies[square] = tuple(sorted(state.enemies.get(square, ()) + squad))


def take(state: State, square: Square, squad: Squad) -> None:
    staying = tuple([enemy for enemy in state.enemies.get(square, ()) if enemy not in squad])
    if staying:
        state.enemies[square] = staying
    else:
        state.enemies.pop(square, None)


def move(state: State, origin: Square, to: Square, squad: Squad, log: Log) -> None:
    take(state, origin, squad)
    put(state, to, squad)
    if log.listening:
        for enemy in squad:
            log.moved(names.enemy(enemy), origin, to)


def note_arrival(state: State, square: Square, squad: Squad) -> None:
    """They look around once the whole Enemy step has been played."""
    state.arrivals[square] = state.arrivals.get(square, ()) + squad


def remove_bodies(state: State, square: Square, count: int, log: Log) -> None:
    for _ in range(count):
        log.removed(names.body(square), square)
    state.bodies[square] -= count
    if not state.bodies[square]:
        del state.bodies[square]


def displace_bodies(state: State, square: Square, log: Log) -> None:
    surplus = state.bodies.get(square, 0) - room(state, square)
    if surplus > 0:
        remove_bodies(state, square, surplus, log)


def in_reserve(table: Table, kind: Kind) -> int:
    return kinds(table.reserve).count(kind)


def from_reserve(state: State, kind: Kind) -> Enemy | None:
    for index, enemy in enumerate(state.reserve):
        if enemy.kind is kind:
            return state.reserve.pop(index)
    return None


def attack_dice(box: Box, attackers: Sequence[Kind], at_range: bool = False) -> int:
    cards = [box.enemy[kind] for kind in attackers]
    return sum(card.dice for card in cards if card.ranged or not at_range)


def boss_dice(table: Table, square: Square) -> int:
    """How many of the dice rolled on a square are the Traitor's, who has no ranged weapon."""
    return table.box.traitor.dice if of_kind(table, square, Kind.TRAITOR) else 0


def boss_price(cubes: int, lost: int) -> int:
    """Each cube costs as many hits as the Boss has cubes at that moment."""
    return sum(range(cubes - lost + 1, cubes + 1))


NO_CASUALTIES = Casualties()


def kills_at_least(option: Casualties, other: Casualties) -> bool:
    return (
        option.crossbowmen >= other.crossbowmen
        and option.seekers >= other.seekers
        and option.boss_cubes >= other.boss_cubes
    )


def ways_to_spend(box: Box, present: Sequence[Kind], boss_cubes: int, hits: int) -> tuple[Casualties, ...]:
    """Every way to spend hits that no other way betters, with the most for the Boss first."""
    everyone = Casualties(
        present.count(Kind.CROSSBOWMAN), present.count(Kind.SEEKER), boss_cubes if Kind.TRAITOR in present else 0
    )
    return _ways_to_spend(everyone, box.crossbowman.toughness, box.seeker.toughness, hits)


@lru_cache(maxsize=1024)
def _ways_to_spend(everyone: Casualties, per_crossbowman: int, per_seeker: int, hits: int) -> tuple[Casualties, ...]:
    """Hits short of a Guard's toughness are lost."""
    found: list[Casualties] = []
    for cubes in range(everyone.boss_cubes, -1, -1):
        for seekers in range(everyone.seekers, -1, -1):
            left = hits - boss_price(everyone.boss_cubes, cubes) - seekers * per_seeker
            if left < 0:
                continue
            option = Casualties(min(everyone.crossbowmen, left // per_crossbowman), seekers, cubes)
            if not any(kills_at_least(earlier, option) for earlier in found):
                found.append(option)
    return tuple(found)


def survivors(present: Sequence[Kind], boss_cubes: int, casualties: Casualties) -> list[Kind]:
    left = [Kind.CROSSBOWMAN] * (present.count(Kind.CROSSBOWMAN) - casualties.crossbowmen)
    left += [Kind.SEEKER] * (present.count(Kind.SEEKER) - casualties.seekers)
    if Kind.TRAITOR in present and casualties.boss_cubes < boss_cubes:
        left.append(Kind.TRAITOR)
    return left
