"""MOBopoly's calculators. Each runs the game's own rules on the reader's figures."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache
from math import comb
from typing import Annotated

from cloakdice.core import reading
from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Range, Size
from cloakdice.core.dice import TWO_DICE
from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.pending import Refusal
from cloakdice.games.mobopoly.city import DISTRICTS, City, distances, route
from cloakdice.games.mobopoly.components import (
    MOST_ATTACKERS,
    RED_PRICES,
    SITE_PRICE,
    STARTING_CASH,
    THUG_REFUND,
    Box,
    Business,
    Money,
    Name,
    Pay,
    Public,
    Rank,
    Totals,
)
from cloakdice.games.mobopoly.options import MOVE_CAP, Options, Players
from cloakdice.games.mobopoly.rules import attempts, buying, debt, endings, movement, seating
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.turn import Deck, deck_for
from cloakdice.games.mobopoly.state import Player, State

Rules = Edition[Options, Box]
MOST_SITES = 12 * DISTRICTS
Count = Annotated[int, Range(0, 999)]
Face = Annotated[int, Range(1, 6)]
SpaceId = Annotated[str, Size(1, 40)]
MOVE_CAPPED = Refusal(Rule.BUY_MOVES, f"This table allows at most {MOVE_CAP} bought moves in a turn.")


@dataclass(frozen=True)
class Table:
    players: Players = 3


@dataclass(frozen=True)
class Seats:
    districts: tuple[str, ...]
    cash: int
    thugs: int


def seat(table: Table, rules: Rules) -> Seats:
    state = seating.prepare(replace(rules.options, players=table.players), rules.box)
    names = tuple(rules.box.districts[player.home] for player in state.players)
    return Seats(names, state.players[0].cash, len(state.thugs(0)))


@dataclass(frozen=True)
class Dice:
    first: Face
    second: Face


@dataclass(frozen=True)
class Reading:
    moves: int
    card: Deck | None
    chance: Fraction
    """Of a roll that draws the same."""


def read_roll(dice: Dice, rules: Rules) -> Reading:
    deck = deck_for(dice.first, dice.second)
    alike = sum(deck_for(*roll) is deck for roll in TWO_DICE.values())
    return Reading(dice.first + dice.second, deck, Fraction(alike, len(TWO_DICE)))


@dataclass(frozen=True)
class Draws:
    deck: Deck = Deck.RED
    cards: Annotated[int, Range(1, 10)] = 1


@dataclass(frozen=True)
class Finds:
    chances: Mapping[str, Fraction]
    """Of finding each card at least once, by its name, in a freshly shuffled deck."""


def draw_cards(draws: Draws, rules: Rules) -> Finds:
    deck = rules.box.white if draws.deck is Deck.WHITE else rules.box.red
    size = sum(card.copies for card in deck)
    drawn = min(draws.cards, size)
    return Finds({card.name: 1 - Fraction(comb(size - card.copies, drawn), comb(size, drawn)) for card in deck})


@dataclass(frozen=True)
class Shopping:
    cash: Money = STARTING_CASH
    thugs: Count = 0
    red_cards: Count = 0
    moves: Count = 0
    businesses: Annotated[int, Range(0, MOST_SITES)] = 0
    fallen: Count = 0
    """Dead Thugs, who matter if they are replaced free."""


@dataclass(frozen=True)
class Budget:
    left: int
    """Negative if the plan costs more than there is."""
    thugs: int
    red_cards: int
    moves: int
    businesses: int


def budget(plan: Shopping, rules: Rules) -> Budget:
    if plan.red_cards > len(RED_PRICES):
        raise Illegal("red_cards", buying.TOO_MANY_REDS)
    if rules.options.move_cap and plan.moves > MOVE_CAP:
        raise Illegal("moves", MOVE_CAPPED)
    costs = (
        buying.wages(rules.options, plan.thugs, plan.fallen),
        sum(RED_PRICES[: plan.red_cards]),
        movement.fare(plan.moves, 0),
        plan.businesses * SITE_PRICE,
    )
    return Budget(plan.cash - sum(costs), *costs)


@dataclass(frozen=True)
class Holding:
    business: Name
    sites: Annotated[int, Range(0, DISTRICTS)]
    pay: Pay | None = None
    """The reader's own table. Without it the business is looked up in the box."""


@dataclass(frozen=True)
class Holdings:
    holdings: Annotated[tuple[Holding, ...], Size(0, 20)] = ()


@dataclass(frozen=True)
class Takings:
    total: int
    each: tuple[int, ...]
    one_more: tuple[int | None, ...]
    """What another site of each business would add."""


def pay_table(holding: Holding, rules: Rules, field: str = "business") -> Business:
    if holding.pay is not None:
        return Business("?", holding.business, holding.pay)
    by_name = {business.name: business for business in rules.box.businesses}
    return by_name[reading.one_of(holding.business, by_name, field, "business")]


def pay_day(given: Holdings, rules: Rules) -> Takings:
    rows = [(pay_table(row, rules, f"holdings[{i}].business"), row.sites) for i, row in enumerate(given.holdings)]
    names = [reading.plain(business.name) for business, _ in rows]
    if twice := [index for index, name in enumerate(names) if name in names[:index]]:
        raise BadInput(f"holdings[{twice[0]}].business", "is listed twice; give all of its sites in one row")
    each = tuple(business.pays(sites) for business, sites in rows)
    more = tuple(None if sites == DISTRICTS else row.pays(sites + 1) - row.pays(sites) for row, sites in rows)
    return Takings(sum(each), each, more)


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


@dataclass(frozen=True)
class Trouble:
    owed: Money
    cash: Money = 0
    thugs: Count = 0
    card_offers: Annotated[tuple[Money, ...], Size(0, 30)] = ()
    """What rivals would pay for each Red card."""


@dataclass(frozen=True)
class Rescue:
    survives: bool
    most: int
    """All that could be raised."""
    cards_sold: int
    thugs_dismissed: int
    left: int
    """Negative if the debt cannot be met."""


def rescue(trouble: Trouble, rules: Rules) -> Rescue:
    cash, sold = trouble.cash, 0
    for price in sorted(filter(None, trouble.card_offers), reverse=True):
        if cash < trouble.owed:
            cash, sold = cash + price, sold + 1
    dismissed = min(trouble.thugs, debt.thugs_needed(trouble.owed, cash))
    for price in sorted(filter(None, trouble.card_offers), reverse=True)[:sold][::-1]:
        # A sale that saves no Thug is not worth making.
        if cash - price + dismissed * THUG_REFUND >= trouble.owed:
            cash, sold = cash - price, sold - 1
    left = cash + dismissed * THUG_REFUND - trouble.owed
    most = trouble.cash + sum(trouble.card_offers) + trouble.thugs * THUG_REFUND
    return Rescue(left >= 0, most, sold, dismissed, left)


@dataclass(frozen=True)
class Fortune:
    cash: Money = 0
    thugs: Count = 0
    name: Annotated[str, Size(0, 30)] = ""


@dataclass(frozen=True)
class Fortunes:
    players: Annotated[tuple[Fortune, ...], Size(1, DISTRICTS)]


@dataclass(frozen=True)
class Standings:
    totals: tuple[int, ...]
    winners: tuple[int, ...]


def timed_score(fortunes: Fortunes, rules: Rules) -> Standings:
    totals = tuple(endings.timed_score(player.cash, player.thugs) for player in fortunes.players)
    return Standings(totals, endings.richest(totals))


SETUP = Calculator("setup", Table, seat)
ROLL = Calculator("roll", Dice, read_roll)
CARDS = Calculator("cards", Draws, draw_cards)
BUDGET = Calculator("budget", Shopping, budget)
PAY_DAY = Calculator("pay-day", Holdings, pay_day)
ATTEMPT = Calculator("attempt", Ambush, attempt)
ROUTE = Calculator("route", Trip, plan_trip)
DEBT = Calculator("debt", Trouble, rescue)
TIMED_SCORE = Calculator("timed-score", Fortunes, timed_score)
CALCULATORS = (SETUP, ROLL, CARDS, BUDGET, PAY_DAY, ATTEMPT, ROUTE, DEBT, TIMED_SCORE)
