"""Enemies on the map: who is free to go, where there is room, and who falls to a number of hits."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from cloakdice.games.crows.components import CROWD, POSTS, Box, Kind
from cloakdice.games.crows.state import Enemy, Squad, State
from cloakdice.games.crows.streets import Square


def kinds(squad: Sequence[Enemy]) -> list[Kind]:
    return [enemy.kind for enemy in squad]


def room(state: State, square: Square) -> int:
    """Bodies do not count, since arrivals displace them."""
    return CROWD - len(state.enemies.get(square, ()))


def free_to_leave(state: State, square: Square) -> int:
    count = len(state.enemies.get(square, ()))
    return max(0, count - POSTS) if square in state.objectives else count


def detachments(squad: Squad, count: int) -> Mapping[str, Squad]:
    """The different ways to pick `count` of a squad, by the kinds picked."""
    return {"+".join(kinds(picked)): picked for picked in combinations(squad, count)}


def put(state: State, square: Square, squad: Squad) -> None:
    if squad:
        state.enemies[square] = tuple(sorted(state.enemies.get(square, ()) + squad))


def take(state: State, square: Square, squad: Squad) -> None:
    if left := tuple(enemy for enemy in state.enemies.get(square, ()) if enemy not in squad):
        state.enemies[square] = left
    else:
        state.enemies.pop(square, None)


def displace_bodies(state: State, square: Square) -> None:
    if square in state.bodies:
        state.bodies[square] = min(state.bodies[square], room(state, square))
        if not state.bodies[square]:
            del state.bodies[square]


def from_reserve(state: State, kind: Kind) -> Enemy | None:
    for index, enemy in enumerate(state.reserve):
        if enemy.kind is kind:
            return state.reserve.pop(index)
    return None


def attack_dice(box: Box, attackers: Sequence[Kind], at_range: bool = False) -> int:
    return sum(card.dice for card in map(box.enemy.__getitem__, attackers) if card.ranged or not at_range)


def boss_price(cubes: int, lost: int) -> int:
    """Each cube costs as many hits as the Boss has cubes at that moment."""
    return sum(range(cubes - lost + 1, cubes + 1))


class Toll(NamedTuple):
    crossbowmen: int = 0
    seekers: int = 0
    boss_cubes: int = 0


def tolls(box: Box, present: Sequence[Kind], boss_cubes: int, hits: int) -> list[Toll]:
    """Every way to spend hits that no other way betters. Hits short of a Guard's toughness are lost."""
    crossbowmen, seekers, found = present.count(Kind.CROSSBOWMAN), present.count(Kind.SEEKER), list[Toll]()
    for cubes in range(boss_cubes if Kind.TRAITOR in present else 0, -1, -1):
        for elite in range(seekers, -1, -1):
            left = hits - boss_price(boss_cubes, cubes) - elite * box.seeker.toughness
            toll = Toll(min(crossbowmen, left // box.crossbowman.toughness), elite, cubes)
            if left >= 0 and not any(all(map(int.__ge__, better, toll)) for better in found):
                found.append(toll)
    return found
