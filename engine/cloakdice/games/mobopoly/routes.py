"""Shortest ways across the city."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from cloakdice.games.mobopoly.city import City

NO_LIMIT = 9999


@lru_cache(maxsize=256)
def distances(city: City, start: int, walls: frozenset[int] = frozenset(), limit: int = NO_LIMIT) -> Mapping[int, int]:
    """The fewest moves to each space, nearest first. A wall is reached but not crossed, so the map reads both ways."""
    exits = city.exits
    found = {start: 0}
    # The same as `space not in found`, but a list is quicker to ask.
    is_new = [True] * len(exits)
    is_new[start] = False
    frontier = [start]
    for moves in range(1, limit + 1):
        reached = []
        for space in frontier:
            for step in exits[space]:
                if is_new[step]:
                    is_new[step] = False
                    found[step] = moves
                    if step not in walls:
                        reached.append(step)
        if not reached:
            break
        frontier = reached
    return found


def route(city: City, found: Mapping[int, int], walls: frozenset[int], end: int) -> tuple[int, ...]:
    """A shortest way from the start of `found` to `end`, both included."""
    backwards = [end]
    for moves in reversed(range(found[end])):
        for step in city.exits[backwards[-1]]:
            if found.get(step) == moves and (moves == 0 or step not in walls):
                backwards.append(step)
                break
    return tuple(reversed(backwards))


def by_subway(city: City, path: Sequence[int]) -> bool:
    return any(one in city.stations and other in city.stations for one, other in pairwise(path))


def by_freeway(city: City, path: Sequence[int]) -> bool:
    return not city.freeways.isdisjoint(path)


@lru_cache(maxsize=8)
def outside(city: City, districts: tuple[int, ...]) -> frozenset[int]:
    return frozenset(number for number, space in enumerate(city.spaces) if space.district not in districts)
