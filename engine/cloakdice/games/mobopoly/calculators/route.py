"""The ways from one space of the city to another, and what each costs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.errors import Illegal
from cloakdice.core.schema import Label, Range, Size
from cloakdice.games.mobopoly.city import City
from cloakdice.games.mobopoly.components import (
    SITE_PRICE,
)
from cloakdice.games.mobopoly.options import MOVE_CAP, Rules
from cloakdice.games.mobopoly.routes import by_freeway, by_subway, distances, route
from cloakdice.games.mobopoly.rules import movement

SpaceId = Annotated[str, Size(1, 40)]


class End(StrEnum):
    START = "start"
    GOAL = "goal"
    BLOCK = "block"


@dataclass(frozen=True)
class Trip:
    start: Annotated[SpaceId, Label("From")]
    goal: Annotated[SpaceId, Label("To")]
    moves: Annotated[int, Range(0, 99), Label("Moves in hand")] = 7
    """Moves that are already paid for."""
    blocked: Annotated[tuple[SpaceId, ...], Size(0, 200)] = ()
    """Spaces with a piece on them: streets cannot be passed, and businesses cannot be bought."""
    placing: End = End.GOAL


class Means(StrEnum):
    FOOT = "foot"
    FREEWAY = "freeway"
    SUBWAY = "subway"
    PURCHASE = "purchase"


@dataclass(frozen=True)
class Way:
    means: Means
    moves: int
    cost: int
    spaces: tuple[str, ...]
    allowed: bool = True
    """False if it needs more bought moves than this table allows."""


@dataclass(frozen=True)
class Ways:
    cheapest: Means | None
    ways: tuple[Way, ...]


def plan_trip(trip: Trip, rules: Rules) -> Ways:
    city = rules.box.city
    start = city.find(trip.start, "start")
    goal = city.find(trip.goal, "goal")
    occupied = frozenset(city.find(space, f"blocked[{index}]") for index, space in enumerate(trip.blocked)) - {start}
    walls = city.streets & occupied
    if goal in walls:
        raise Illegal("goal", movement.STREET_TAKEN)

    ways = []
    above_ground = city.without_subway()
    path = shortest(above_ground, start, goal, walls | city.freeways)
    if path and not by_freeway(city, path):
        ways.append(_priced(Means.FOOT, path, trip, rules))
    path = shortest(above_ground, start, goal, walls)
    if by_freeway(city, path):
        ways.append(_priced(Means.FREEWAY, path, trip, rules))
    path = shortest(city, start, goal, walls)
    if by_subway(city, path):
        ways.append(_priced(Means.SUBWAY, path, trip, rules))
    from_goal = distances(city, goal, walls)
    for_sale = [space for space in from_goal if space in city.sites and space not in occupied and space != start]
    if for_sale:
        path = route(city, from_goal, walls, for_sale[0])[::-1]
        ways.append(_priced(Means.PURCHASE, path, trip, rules))

    allowed = [way for way in ways if way.allowed]
    best = min(allowed, key=lambda way: (way.cost, way.moves), default=None)
    return Ways(None if best is None else best.means, tuple(ways))


def shortest(city: City, start: int, goal: int, walls: frozenset[int]) -> tuple[int, ...]:
    """Empty if there is no way."""
    found = distances(city, start, walls)
    return route(city, found, walls, goal) if goal in found else ()


def _priced(means: Means, path: tuple[int, ...], trip: Trip, rules: Rules) -> Way:
    moves = len(path) - 1
    cost = movement.fare(moves, trip.moves)
    if means is Means.PURCHASE:
        cost += SITE_PRICE
    allowed = not rules.options.move_cap or moves - trip.moves <= MOVE_CAP
    return Way(means, moves, cost, tuple(rules.box.city.ids[space] for space in path), allowed)


ROUTE = Calculator("route", Trip, plan_trip)
