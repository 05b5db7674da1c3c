"""How a family could bring attackers to a victim, and at what cost. The danger overlay and the bots share it."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from cloakdice.games.mobopoly.city import distances
from cloakdice.games.mobopoly.components import MOST_ATTACKERS, MOVE_PRICE, SITE_PRICE, THUGS_FOR_A_BOSS
from cloakdice.games.mobopoly.rules.buying import thug_price
from cloakdice.games.mobopoly.rules.movement import blocked, fare, moves_for_sale
from cloakdice.games.mobopoly.state import Piece, State

AVERAGE_ROLL = 7
WORST_ROLL, BEST_ROLL = 2, 12
LIKELY_WAYS = 12
"""Only this many of the shortest walks, and as many purchases, are tried in pairs."""


class Leg(NamedTuple):
    """One attacker's way to his post."""

    thug: Piece | None
    """None is a new one."""
    start: int
    post: int
    moves: int
    price: int = 0
    """For hiring him, and for buying `start` if `bought`."""
    bought: bool = False


def obstacles(state: State, seat: int) -> frozenset[int]:
    """The streets that stop a family's attack. Its own Thugs do not: the one in front goes first."""
    return blocked(state).difference([thug.at for thug in state.thugs(seat)])


def _ways(
    state: State, seat: int, victim: Piece, walls: frozenset[int], pieces: list[Piece], deposit: int
) -> list[Leg]:
    """Every way to fill a post: with one of `pieces`, with a new Thug, or through a purchase that costs `deposit`."""
    city, wage, agency = state.box.city, thug_price(state, seat), state.agency(seat)
    taken = {piece.at for piece in state.pieces}.union(state.now.sites_bought if seat == state.active else ())
    ways: list[Leg] = []
    for post in city.posts[victim.at]:
        if post in walls:
            continue
        found = distances(city, post, walls)
        ways += [Leg(piece, piece.at, post, found[piece.at]) for piece in pieces if piece.at in found]
        if agency in found:
            ways += [Leg(None, agency, post, found[agency], wage)] * MOST_ATTACKERS
        empty = sorted((found[site], site) for site in city.sites if site in found and site not in taken)
        ways += [Leg(None, site, post, moves, deposit, True) for moves, site in empty[:MOST_ATTACKERS]]
    return ways


def muster(
    state: State, seat: int, victim: Piece, walls: frozenset[int], reluctance: Mapping[int, int] | None = None
) -> list[Leg]:
    """Up to three Thugs, each the cheapest left. `reluctance` adds dollars to the cost of moving one, by his id."""

    def cost(leg: Leg) -> int:
        extra = reluctance.get(leg.thug.id, 0) if reluctance and leg.thug and leg.moves else 0
        return leg.moves * MOVE_PRICE + leg.price + extra

    deposit = SITE_PRICE + (0 if state.options.thug_included else thug_price(state, seat))
    legs: list[Leg] = []
    for leg in sorted(_ways(state, seat, victim, walls, state.thugs(seat), deposit), key=cost):
        if not any(_clash(leg, other, victim.at in state.box.city.streets) for other in legs):
            legs.append(leg)
            if len(legs) == MOST_ATTACKERS:
                break
    return legs


def _clash(leg: Leg, other: Leg, on_street: bool) -> bool:
    same_thug = leg.thug is not None and leg.thug == other.thug
    return (
        same_thug
        or (leg.bought and other.bought and leg.start == other.start)
        or (on_street and leg.post == other.post)
    )


def bill(legs: list[Leg], free_moves: int) -> int:
    return sum(leg.price for leg in legs) + fare(sum(leg.moves for leg in legs), free_moves)


def affordable(state: State, legs: list[Leg], cash: int, free_moves: int, bought: int = 0) -> bool:
    left = cash - sum(leg.price for leg in legs)
    return left >= 0 and sum(leg.moves for leg in legs) <= free_moves + moves_for_sale(state.options, left, bought)


class Threat(NamedTuple):
    rival: int
    legs: list[Leg]
    """The two attackers who need the lowest roll, or else the rival's Boss by himself."""
    walls: frozenset[int]
    roll: int


def threats(state: State, seat: int, unguarded: bool = False) -> list[Threat]:
    """The rivals who could attack this seat's Boss in one turn, with the cash they have and no cards.

    With `unguarded`, as if the street spaces beside him were empty.
    """
    found, boss, city = [], state.boss(seat), state.box.city
    for rival in state.rivals(seat):
        walls = obstacles(state, rival).difference([state.boss(rival).at], city.adjacent[boss.at] if unguarded else ())
        family = [piece for piece in state.pieces if piece.seat == rival]
        # A family with Thugs to spare stations one of those on a purchase, and pays no wage.
        spare = state.options.thug_included or len(family) > THUGS_FOR_A_BOSS
        ways = _ways(state, rival, boss, walls, family, SITE_PRICE + (0 if spare else thug_price(state, rival)))
        ways.sort(key=lambda leg: leg.moves)
        likely = [
            leg for bought in (False, True) for leg in [way for way in ways if way.bought is bought][:LIKELY_WAYS]
        ]
        # Of the pairs that cost the same, only the one that walks least can matter.
        by_price: dict[int, list[Leg]] = {}
        for one, other in sorted(combinations(likely, 2), key=lambda pair: pair[0].moves + pair[1].moves):
            if one.price + other.price not in by_price and not _clash(one, other, boss.at in city.streets):
                by_price[one.price + other.price] = [one, other]
        pairs = list(by_price.values())
        alone = [[leg] for leg in ways if leg.thug is not None and leg.thug.boss]
        for crews in (pairs, alone):
            rolls = [(_roll_needed(state, rival, legs), legs) for legs in crews]
            roll, legs = min(rolls, key=lambda entry: entry[0], default=(BEST_ROLL + 1, []))
            if roll <= BEST_ROLL:
                found.append(Threat(rival, legs, walls, roll))
                break
    return found


def _roll_needed(state: State, seat: int, legs: list[Leg]) -> int:
    left = state.players[seat].cash - sum(leg.price for leg in legs)
    short = sum(leg.moves for leg in legs) - moves_for_sale(state.options, left)
    return BEST_ROLL + 1 if left < 0 else max(WORST_ROLL, short)
