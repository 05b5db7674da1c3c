"""Attempts on a street corner, and routes across the city."""

from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Annotated

from cloakdice.core import reading
from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Range, Size
from cloakdice.core.dice import TWO_DICE
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.pending import Refusal
from cloakdice.games.mobopoly.city import DISTRICTS, City, distances, route
from cloakdice.games.mobopoly.components import (
    MOST_ATTACKERS,
    SITE_PRICE,
    Box,
    Business,
    Public,
    Rank,
    Totals,
)
from cloakdice.games.mobopoly.options import MOVE_CAP, Options, Rules
from cloakdice.games.mobopoly.rules import attempts, movement
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import Player, State

SpaceId = Annotated[str, Size(1, 40)]

CORNER = """
B B . . U
B B . . U
. . . . .
. . . . .
K K . . #
"""


@cache
def corner() -> Box:
    """A street corner that is the same whichever box is in use."""
    return Box(
        game="mobopoly",
        districts=("the",) * DISTRICTS,
        map=CORNER,
        freeway=2,
        businesses=(Business("B", "Business", (0,) * DISTRICTS),),
        public=(Public("K", "Park"),),
        charts=(),
        white=(),
        red=(),
    )


def corner_spaces() -> dict[str, int]:
    """By the names that the attempt builder takes, such as `c3`, `business` and `freeway-1`."""
    city = corner().city
    return {space.id[2:]: number for number, space in enumerate(city.spaces) if space.district == 0}


@dataclass(frozen=True)
class Figure:
    at: SpaceId
    rank: Rank = Rank.THUG


class Tool(StrEnum):
    THUG = "thug"
    BOSS = "boss"
    VICTIM = "victim"


@dataclass(frozen=True)
class Ambush:
    victim: Figure
    attackers: Annotated[tuple[Figure, ...], Size(0, 12)] = ()
    edge: Annotated[int, Range(0, 10)] = 0
    victim_dies: Totals | None = None
    attacker_dies: Totals | None = None
    """These two replace the box's chart."""
    placing: Tool = Tool.THUG
    """What a click on the corner puts down."""


@dataclass(frozen=True)
class Prospects:
    legal: bool
    strength: int
    counted: tuple[int, ...]
    """The attackers who take part, by their place in the input."""
    rule: str
    reason: str | None
    kill: Fraction
    attacker_dies: Fraction
    kill_totals: tuple[int, ...] = ()
    death_totals: tuple[int, ...] = ()


def attempt(ambush: Ambush, rules: Rules) -> Prospects:
    spaces, box = corner_spaces(), corner()
    state = State(options=Options(), box=box, players=[Player(0), Player(1)])
    fields = ["victim", *(f"attackers[{index}]" for index in range(len(ambush.attackers)))]
    for field, figure in zip(fields, (ambush.victim, *ambush.attackers), strict=True):
        at = spaces[reading.one_of(figure.at, spaces, f"{field}.at", "space")]
        if at in movement.blocked(state):
            raise Illegal(f"{field}.at", Refusal(Rule.STREET, "A street space holds only one piece."))
        state.add(int(field == "victim"), at, figure.rank is Rank.BOSS)
    if sum(figure.rank is Rank.BOSS for figure in ambush.attackers) > 1:
        raise BadInput("attackers", "a family has only one Boss")
    victim = state.pieces[0]
    if not (crews := attempts.crews(state, victim)):
        refusal = attempts.hit_refusal(state, state.token(victim))
        assert refusal is not None
        return Prospects(False, 0, (), refusal.rule, refusal.reason, Fraction(), Fraction())

    crew = next(iter(crews.values()))
    chart = rules.box.chart(victim.boss, min(len(crew), MOST_ATTACKERS))
    chart = replace(
        chart,
        victim_dies=chart.victim_dies if ambush.victim_dies is None else ambush.victim_dies,
        attacker_dies=chart.attacker_dies if ambush.attacker_dies is None else ambush.attacker_dies,
    )
    kills, backfires = (Fraction(rolls, len(TWO_DICE)) for rolls in attempts.odds(chart, ambush.edge))
    counted = tuple(sorted(state.pieces.index(piece) - 1 for piece in crew))
    rule = attempts.position_rule(state, victim)
    return Prospects(True, len(crew), counted, rule, None, kills, backfires, chart.victim_dies, chart.attacker_dies)


class End(StrEnum):
    START = "start"
    GOAL = "goal"
    BLOCK = "block"


@dataclass(frozen=True)
class Trip:
    start: SpaceId
    goal: SpaceId
    moves: Annotated[int, Range(0, 99)] = 7
    """Moves that are already paid for."""
    blocked: Annotated[tuple[SpaceId, ...], Size(0, 200)] = ()
    """Spaces with a piece on them: streets cannot be passed, and businesses cannot be bought."""
    placing: End = End.GOAL


@dataclass(frozen=True)
class Way:
    means: str
    moves: int
    cost: int
    spaces: tuple[str, ...]
    allowed: bool = True
    """False if it needs more bought moves than this table allows."""


@dataclass(frozen=True)
class Ways:
    cheapest: str | None
    ways: tuple[Way, ...]


def plan_trip(trip: Trip, rules: Rules) -> Ways:
    city = rules.box.city
    start, goal = city.find(trip.start, "start"), city.find(trip.goal, "goal")
    occupied = {city.find(space, f"blocked[{index}]") for index, space in enumerate(trip.blocked)} - {start}
    walls = city.streets & occupied
    if goal in walls:
        raise Illegal("goal", Refusal(Rule.STREET, "A street space holds only one piece."))

    def way(means: str, spaces: tuple[int, ...], price: int = 0) -> Way:
        moves = len(spaces) - 1
        allowed = not rules.options.move_cap or moves - trip.moves <= MOVE_CAP
        return Way(means, moves, price + movement.fare(moves, trip.moves), tuple(city.ids[n] for n in spaces), allowed)

    ways = []
    for means, network in (("foot", _without_subway(city)), ("subway", city)):
        found = distances(network, start, walls)
        if goal in found:
            spaces = route(network, found, walls, goal)
            if means == "foot" or movement.by_subway(city, spaces):
                ways.append(way(means, spaces))
    back = distances(city, goal, walls)
    for site in [space for space in back if space in city.sites and space not in occupied and space != start][:1]:
        ways.append(way("purchase", route(city, back, walls, site)[::-1], SITE_PRICE))
    best = min((each for each in ways if each.allowed), key=lambda each: (each.cost, each.moves), default=None)
    return Ways(None if best is None else best.means, tuple(ways))


def _without_subway(city: City) -> City:
    walked = copy(city)
    walked.exits = city.adjacent
    return walked


ATTEMPT = Calculator("attempt", Ambush, attempt)
ROUTE = Calculator("route", Trip, plan_trip)
