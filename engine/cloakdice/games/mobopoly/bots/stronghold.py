"""The cheapest way to stand a Boss and his guards so that losing any one guard still lets no attempt through."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cloakdice.games.mobopoly.city import City, distances
from cloakdice.games.mobopoly.components import MOST_ATTACKERS, THUGS_FOR_A_BOSS

MOST_GUARDS = 5
MOST_SPACES = 9
"""A map with more street than this round its Penthouse is not searched."""


class Stronghold(NamedTuple):
    boss: int
    guards: tuple[int, ...]


def behind_doors(city: City, penthouse: int) -> Stronghold:
    return Stronghold(penthouse, city.adjacent[penthouse])


@lru_cache(maxsize=12)
def strongest(city: City, penthouse: int, agency: int) -> Stronghold:
    """A Boss on the street can be safer than at home, because there each space beside him holds only one attacker."""
    doors = city.adjacent[penthouse]
    near = sorted(city.streets & {*doors, *(space for door in doors for space in city.adjacent[door])})
    candidates = [
        Stronghold(boss, guards)
        for size in (range(1, MOST_GUARDS + 1) if len(near) <= MOST_SPACES else ())
        for boss in (penthouse, *doors)
        for guards in combinations([space for space in near if space != boss], size)
        if city.streets.intersection(city.adjacent[boss]) <= set(guards)
    ]
    far = distances(city, agency)
    for boss, guards in sorted(candidates, key=lambda each: (len(each.guards), sum(far[at] for at in each.guards))):
        if all(_attackers(city, boss, frozenset(guards) - {lost}) < THUGS_FOR_A_BOSS for lost in guards):
            return Stronghold(boss, guards)
    return behind_doors(city, penthouse)


def _attackers(city: City, boss: int, guards: frozenset[int]) -> int:
    walls = guards | (city.streets & {boss})
    reached = distances(city, min(city.freeways), walls)
    posts = sum(post in reached and post not in walls for post in city.posts[boss])
    return posts if boss in city.streets else posts * MOST_ATTACKERS
