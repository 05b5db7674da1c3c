"""How soon rivals could attack a piece on each space that it might move to.

`danger` works out one position in full, with cash and purchases. This counts only moves, for the whole city at once.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from cloakdice.games.mobopoly.city import City
from cloakdice.games.mobopoly.components import THUGS_FOR_A_BOSS
from cloakdice.games.mobopoly.danger import obstacles
from cloakdice.games.mobopoly.rules.buying import thug_price
from cloakdice.games.mobopoly.rules.crews import all_count
from cloakdice.games.mobopoly.state import Piece, Table

NEVER = 10**6
"""More moves than any city takes to cross."""


class Exposure(NamedTuple):
    moves: int
    """The fewest that bring enough Thugs into position. It takes no account of the victim standing in their way."""
    rival: int


class Arrival(NamedTuple):
    moves: int
    thug: int
    """Tells one Thug from another."""


def exposures(table: Table, piece: Piece, spaces: Iterable[int]) -> dict[int, Exposure]:
    """The nearest rival's attack on this piece, for each of these spaces where there could be one."""
    city = table.box.city
    needed = THUGS_FOR_A_BOSS if piece.boss else 1
    found: dict[int, Exposure] = {}
    spaces = list(spaces)
    for rival in table.rivals(piece.seat):
        walls = obstacles(table, rival) - {piece.at}
        arrivals = _first_arrivals(city, _starts(table, rival, needed), walls, needed)
        soonest = [first[0].moves if first else NEVER for first in arrivals]
        for space in spaces:
            to_beat = found[space].moves if space in found else NEVER
            nearest = min([soonest[post] for post in city.posts[space]], default=NEVER)
            # Every Thug of a crew walks at least as far as the nearest one, so most rivals need no closer look.
            if needed * nearest >= to_beat:
                continue
            moves = _moves_for_a_pair(table, piece._replace(at=space), arrivals) if piece.boss else nearest
            if moves < to_beat:
                found[space] = Exposure(moves, rival)
    return found


def _starts(table: Table, rival: int, needed: int) -> list[int]:
    """Where the rival's Thugs stand, with those that it could hire."""
    price = thug_price(table, rival)
    hires = min(needed, table.players[rival].cash // price) if price else needed
    standing = Counter(thug.at for thug in table.thugs(rival))
    standing[table.agency(rival)] += hires
    return [space for space, thugs in standing.items() for _ in range(min(thugs, needed))]


def _first_arrivals(city: City, starts: Sequence[int], walls: frozenset[int], needed: int) -> list[list[Arrival]]:
    """For each space, the first `needed` Thugs who can get there, nearest first."""
    arrivals: list[list[Arrival]] = [[] for _ in city.spaces]
    frontier = [(space, thug) for thug, space in enumerate(starts)]
    for space, thug in frontier:
        arrivals[space].append(Arrival(0, thug))
    visited = set(frontier)
    full = {space for space in starts if len(arrivals[space]) == needed}
    closed = full | walls
    moves = 0
    while frontier:
        moves += 1
        reached = []
        for space, thug in frontier:
            for step in city.exits[space]:
                if step in closed or (step, thug) in visited:
                    continue
                visited.add((step, thug))
                reached.append((step, thug))
                arrivals[step].append(Arrival(moves, thug))
                if len(arrivals[step]) == needed:
                    closed.add(step)
        frontier = reached
    return arrivals


def _moves_for_a_pair(table: Table, boss: Piece, arrivals: Sequence[Sequence[Arrival]]) -> int:
    ways = [(post, arrival) for post in table.box.city.posts[boss.at] for arrival in arrivals[post]]
    fewest = NEVER
    for (post, one), (other_post, other) in combinations(ways, 2):
        moves = one.moves + other.moves
        if moves < fewest and one.thug != other.thug and all_count(table, boss, (post, other_post)):
            fewest = moves
    return fewest
