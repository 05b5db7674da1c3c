"""How a family could bring attackers to a victim, and at what cost. The danger overlay and the bots share it."""

from collections.abc import Mapping
from typing import NamedTuple

from cloakdice.games.mobopoly.city import distances
from cloakdice.games.mobopoly.components import MOST_ATTACKERS, MOVE_PRICE, SITE_PRICE, THUGS_FOR_A_BOSS
from cloakdice.games.mobopoly.rules.buying import thug_price
from cloakdice.games.mobopoly.rules.movement import blocked, fare, moves_for_sale
from cloakdice.games.mobopoly.state import Piece, State

AVERAGE_ROLL = 7
BEST_ROLL = 12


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


def muster(
    state: State, seat: int, victim: Piece, walls: frozenset[int], reluctance: Mapping[int, int] | None = None
) -> list[Leg]:
    """Up to three attackers, each the cheapest left. `reluctance` adds dollars to the cost of using a Thug, by id."""
    city, extra = state.box.city, reluctance or {}
    posts = [post for post in city.posts[victim.at] if post not in walls]
    wage, agency, thugs = thug_price(state, seat), state.agency(seat), state.thugs(seat)
    deposit = SITE_PRICE + (0 if state.options.thug_included else wage)
    taken = {piece.at for piece in state.pieces}.union(state.now.sites_bought if seat == state.active else ())
    ways: list[tuple[int, Leg]] = []
    for post in posts:
        found = distances(city, post, walls)
        for thug in thugs:
            if (moves := found.get(thug.at)) is not None:
                ways.append((moves and moves * MOVE_PRICE + extra.get(thug.id, 0), Leg(thug, thug.at, post, moves)))
        if (moves := found.get(agency)) is not None:
            ways += [(moves * MOVE_PRICE + wage, Leg(None, agency, post, moves, wage))] * MOST_ATTACKERS
        empty = sorted((found[site], site) for site in city.sites if site in found and site not in taken)
        for moves, site in empty[:MOST_ATTACKERS]:
            ways.append((moves * MOVE_PRICE + deposit, Leg(None, site, post, moves, deposit, True)))

    legs: list[Leg] = []
    for _, leg in sorted(ways, key=lambda way: way[0]):
        if not any(_clash(leg, other, victim.at in city.streets) for other in legs):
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
    """As many attackers as the rival could bring on the best roll."""
    walls: frozenset[int]
    roll: int
    """The lowest roll that gets enough of them there."""


def threats(state: State, seat: int, unguarded: bool = False) -> list[Threat]:
    """The rivals whose Thugs could attack this seat's Boss in one turn, with the cash they have and no cards.

    With `unguarded`, as if the street spaces beside him were empty.
    """
    found, boss = [], state.boss(seat)
    for rival in state.rivals(seat):
        walls = obstacles(state, rival).difference(state.box.city.adjacent[boss.at] if unguarded else ())
        legs, cash = muster(state, rival, boss, walls), state.players[rival].cash
        while legs and not affordable(state, legs, cash, BEST_ROLL):
            legs.pop()
        if len(legs) >= THUGS_FOR_A_BOSS:
            pair = legs[:THUGS_FOR_A_BOSS]
            roll = next(roll for roll in range(2, BEST_ROLL + 1) if affordable(state, pair, cash, roll))
            found.append(Threat(rival, legs, walls, roll))
    return found
