"""The cheapest way to stand a Boss and his guards so that losing any one guard still lets no attempt through."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cloakdice.games.mobopoly.city import City
from cloakdice.games.mobopoly.components import MOST_ATTACKERS, THUGS_FOR_A_BOSS
from cloakdice.games.mobopoly.routes import distances

MOST_GUARDS = 5
MOST_SPACES = 9
"""A map with more street than this round its Penthouse is not searched."""


class Stronghold(NamedTuple):
    boss: int
    guards: tuple[int, ...]


def behind_doors(city: City, penthouse: int) -> Stronghold:
    return Stronghold(penthouse, city.adjacent[penthouse])


def strongest(city: City, penthouse: int, agency: int) -> Stronghold:
    return next(iter(strongholds(city, penthouse, agency)), behind_doors(city, penthouse))


@lru_cache(maxsize=12)
def strongholds(city: City, penthouse: int, agency: int) -> tuple[Stronghold, ...]:
    """The cheapest first. A Boss on the street can be safer than at home: each space beside him holds one attacker."""
    moves_to = distances(city, agency)

    def effort(stronghold: Stronghold) -> tuple[int, int]:
        return len(stronghold.guards), sum(moves_to[guard] for guard in stronghold.guards)

    cheapest: dict[int, Stronghold] = {}
    for stronghold in sorted(_closed_rings(city, penthouse), key=effort):
        guards = frozenset(stronghold.guards)
        if all(_attackers(city, stronghold.boss, guards - {lost}) < THUGS_FOR_A_BOSS for lost in guards):
            cheapest.setdefault(stronghold.boss, stronghold)
    return tuple(cheapest.values())


def _closed_rings(city: City, penthouse: int) -> Iterator[Stronghold]:
    """Every way to fill the streets beside a Boss who stands at home or in one of its doors."""
    doors = city.adjacent[penthouse]
    near = city.streets.intersection([*doors, *(space for door in doors for space in city.adjacent[door])])
    if len(near) > MOST_SPACES:
        return
    for size in range(1, MOST_GUARDS + 1):
        for boss in (penthouse, *doors):
            beside = city.streets.intersection(city.adjacent[boss])
            for guards in combinations(sorted(near - {boss}), size):
                if beside.issubset(guards):
                    yield Stronghold(boss, guards)


def _attackers(city: City, boss: int, guards: frozenset[int]) -> int:
    """How many could get at the Boss from outside."""
    on_street = boss in city.streets
    walls = guards | {boss} if on_street else guards
    reached = distances(city, min(city.freeways), walls)
    posts = sum(post in reached and post not in walls for post in city.posts[boss])
    return posts if on_street else posts * MOST_ATTACKERS
