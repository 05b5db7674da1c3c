"""How a family could bring attackers to a victim, and at what cost. The danger overlay and the bots share it."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from cloakdice.games.mobopoly.components import MOST_ATTACKERS, MOVE_PRICE, SITE_PRICE, THUGS_FOR_A_BOSS
from cloakdice.games.mobopoly.routes import distances
from cloakdice.games.mobopoly.rules.buying import thug_price
from cloakdice.games.mobopoly.rules.crews import all_count, enough_for_a_boss
from cloakdice.games.mobopoly.rules.movement import blocked, moves_for_sale
from cloakdice.games.mobopoly.state import Piece, Table

AVERAGE_ROLL = 7
WORST_ROLL = 2
BEST_ROLL = 12
LIKELY_APPROACHES = 12
"""Only this many of the shortest walks, and as many purchases, are tried in pairs."""


class Approach(NamedTuple):
    """One attacker's way to his post."""

    piece: Piece | None
    """None is a new Thug."""
    start: int
    post: int
    moves: int
    price: int = 0
    """For hiring him, and for buying `start` if `bought`."""
    bought: bool = False

    @property
    def by_boss(self) -> bool:
        return self.piece is not None and self.piece.boss


class Threat(NamedTuple):
    rival: int
    crew: list[Approach]
    """The two attackers who need the lowest roll, or else the rival's Boss by himself."""
    walls: frozenset[int]
    roll: int


def obstacles(table: Table, seat: int) -> frozenset[int]:
    """The streets that stop a family's attack. Its own Thugs do not: the one in front goes first."""
    return blocked(table).difference([thug.at for thug in table.thugs(seat)])


def _approaches(
    table: Table, seat: int, victim: Piece, walls: frozenset[int], pieces: list[Piece], purchase_price: int
) -> list[Approach]:
    """Every way to fill a post: with one of `pieces`, with a new Thug, or through a purchase."""
    city = table.box.city
    wage = thug_price(table, seat)
    agency = table.agency(seat)
    not_for_sale = {piece.at for piece in table.pieces}
    if seat == table.active:
        not_for_sale.update(table.now.sites_bought)

    found: list[Approach] = []
    for post in city.posts[victim.at]:
        if post in walls:
            continue
        moves_from = distances(city, post, walls)
        found += [Approach(piece, piece.at, post, moves_from[piece.at]) for piece in pieces if piece.at in moves_from]
        if agency in moves_from:
            found += [Approach(None, agency, post, moves_from[agency], wage) for _ in range(MOST_ATTACKERS)]
        sites = sorted(
            (moves_from[site], site) for site in city.sites if site in moves_from and site not in not_for_sale
        )
        for moves, site in sites[:MOST_ATTACKERS]:
            found.append(Approach(None, site, post, moves, purchase_price, bought=True))
    return found


def _go_together(table: Table, victim: Piece, one: Approach, other: Approach) -> bool:
    if one.piece is not None and one.piece == other.piece:
        return False
    if one.bought and other.bought and one.start == other.start:
        return False
    return all_count(table, victim, (one.post, other.post))


def cheapest_crew(
    table: Table, seat: int, victim: Piece, walls: frozenset[int], reluctance: Mapping[int, int] | None = None
) -> list[Approach]:
    """Up to three Thugs, each the cheapest left. `reluctance` adds dollars to the cost of moving one, by his id."""

    def cost(approach: Approach) -> int:
        dollars = approach.moves * MOVE_PRICE + approach.price
        if reluctance and approach.piece and approach.moves:
            dollars += reluctance.get(approach.piece.id, 0)
        return dollars

    wage = 0 if table.options.thug_included else thug_price(table, seat)
    crew: list[Approach] = []
    for approach in sorted(_approaches(table, seat, victim, walls, table.thugs(seat), SITE_PRICE + wage), key=cost):
        if all(_go_together(table, victim, approach, other) for other in crew):
            crew.append(approach)
            if len(crew) == MOST_ATTACKERS:
                break
    return crew


def total_moves(crew: Sequence[Approach]) -> int:
    return sum(approach.moves for approach in crew)


def total_price(crew: Sequence[Approach]) -> int:
    return sum(approach.price for approach in crew)


def affordable(table: Table, crew: Sequence[Approach], cash: int, free_moves: int, bought: int = 0) -> bool:
    left = cash - total_price(crew)
    return left >= 0 and total_moves(crew) <= free_moves + moves_for_sale(table.options, left, bought)


def threats(table: Table, seat: int, unguarded: bool = False) -> list[Threat]:
    """The rivals who could attack this seat's Boss in one turn, with the cash they have and no cards.

    With `unguarded`, as if the street spaces beside him were empty.
    """
    boss = table.boss(seat)
    found = []
    for rival in table.rivals(seat):
        walls = obstacles(table, rival) - {table.boss(rival).at}
        if unguarded:
            walls = walls.difference(table.box.city.adjacent[boss.at])
        if threat := _threat_from(table, rival, boss, walls):
            found.append(threat)
    return found


def _threat_from(table: Table, rival: int, boss: Piece, walls: frozenset[int]) -> Threat | None:
    family = [piece for piece in table.pieces if piece.seat == rival]
    # A family with Thugs to spare stations one of those on a purchase, and pays no wage.
    has_spare = table.options.thug_included or len(family) > THUGS_FOR_A_BOSS
    purchase_price = SITE_PRICE if has_spare else SITE_PRICE + thug_price(table, rival)
    approaches = _approaches(table, rival, boss, walls, family, purchase_price)
    approaches.sort(key=lambda approach: approach.moves)

    lone_boss = [[approach] for approach in approaches if approach.by_boss]
    for crews in (_best_pairs(table, boss, approaches), lone_boss):
        possible = [crew for crew in crews if affordable(table, crew, table.players[rival].cash, BEST_ROLL)]
        if possible:
            crew = min(possible, key=lambda crew: _roll_needed(table, rival, crew))
            return Threat(rival, crew, walls, _roll_needed(table, rival, crew))
    return None


def _best_pairs(table: Table, boss: Piece, nearest_first: list[Approach]) -> list[list[Approach]]:
    """Of the pairs that cost the same, only the one that walks least can matter."""
    walks = [approach for approach in nearest_first if not approach.bought]
    purchases = [approach for approach in nearest_first if approach.bought]
    likely = walks[:LIKELY_APPROACHES] + purchases[:LIKELY_APPROACHES]
    by_price: dict[int, list[Approach]] = {}
    for one, other in sorted(combinations(likely, 2), key=lambda pair: pair[0].moves + pair[1].moves):
        price = one.price + other.price
        if price in by_price or not _go_together(table, boss, one, other):
            continue
        with_boss = one.by_boss or other.by_boss
        if enough_for_a_boss(table, thugs=1 if with_boss else 2, with_boss=with_boss):
            by_price[price] = [one, other]
    return list(by_price.values())


def _roll_needed(table: Table, seat: int, crew: Sequence[Approach]) -> int:
    left = table.players[seat].cash - total_price(crew)
    return max(WORST_ROLL, total_moves(crew) - moves_for_sale(table.options, left))
