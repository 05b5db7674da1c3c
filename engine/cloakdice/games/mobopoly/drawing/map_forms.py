"""The calculators that are worked on a map: seating, routes and the attempt builder."""

from dataclasses import replace
from random import Random

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.core.log import Listed
from cloakdice.games.mobopoly.calculators.maps import (
    ATTEMPT,
    ROUTE,
    Ambush,
    End,
    Figure,
    Prospects,
    Tool,
    Trip,
    Way,
    Ways,
    corner,
    corner_spaces,
    plan_trip,
)
from cloakdice.games.mobopoly.calculators.turn import SETUP, Seats, Table
from cloakdice.games.mobopoly.city import DISTRICTS, Kind
from cloakdice.games.mobopoly.components import Chart, Rank
from cloakdice.games.mobopoly.drawing import streets
from cloakdice.games.mobopoly.drawing.counters import counter, placed
from cloakdice.games.mobopoly.drawing.geometry import HEIGHT, WIDTH, plan_of
from cloakdice.games.mobopoly.drawing.panel import chart_grid
from cloakdice.games.mobopoly.drawing.table import homes, line
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules import seating
from cloakdice.widgets import controls, parts
from cloakdice.widgets.exhibit import Form
from cloakdice.widgets.parts import count, money

OUR_MAP = "The rulebook does not print the board; this city is ours."
_MEANS = {"foot": "On foot", "subway": "By Subway", "purchase": "By purchase"}
_CORNER_ICONS = {Kind.BUSINESS: "martini", **streets.LANDMARKS}


def _token(at: tuple[float, float], seat: int, mark: str, boss: bool = False) -> Node:
    return h.g(".mb-counter", data_seat=seat, transform=placed(at))[counter(mark, boss)]


def _follow(at: tuple[float, float]) -> Node:
    return h.circle(".mb-anchor", r=1, transform=placed(at), data_follow=True)


def _nameplate() -> Node:
    return streets.words("MOBopoly", (WIDTH / 2, HEIGHT / 2), "mb-title")


def _setup_inputs(table: Table, rules: Rules) -> Node:
    state = seating.prepare(replace(rules.options, players=table.players), rules.box)
    spots = plan_of(rules.box.city).spots
    pieces = h.g(".mb-print")[
        _nameplate(),
        homes(rules.box, [(seat, player.home) for seat, player in enumerate(state.players)]),
        [_token(spots[piece.at], piece.seat, str(piece.seat + 1), piece.boss) for piece in state.pieces],
        _follow(spots[state.penthouse(0)]),
    ]
    return [
        controls.segments("Players", "players", table.players, {number: number for number in range(2, DISTRICTS + 1)}),
        streets.sheet(rules.box, (), [streets.ground(rules.box), pieces], "The city at the start"),
    ]


def _setup_answer(table: Table, result: Seats, rules: Rules) -> Node:
    return [
        parts.headline(money(result.cash), f"each, a Boss, {count(result.thugs, 'Thug')} and no business."),
        h.p[f"The families start in {Listed(result.districts)}."],
        parts.stand_in(OUR_MAP),
    ]


def _placing(space: str) -> controls.Attributes:
    return controls.perform("place", space)


def _route_inputs(trip: Trip, rules: Rules) -> Node:
    box, city = rules.box, rules.box.city
    spots = plan_of(city).spots
    marks = [*((space, 5, "×") for space in trip.blocked), (trip.start, 0, "A"), (trip.goal, 1, "B")]
    try:
        result = plan_trip(trip, rules)
    except BadInput:
        result = Ways(None, ())
    ways = [
        line(
            box, [city.numbers[space] for space in way.spaces], "mb-way" if way.means == result.cheapest else "mb-trail"
        )
        for way in result.ways
    ]
    ground = streets.ground(box, (), _placing)
    tokens = [_token(spots[city.numbers[space]], seat, mark) for space, seat, mark in marks if space in city.numbers]
    latest = {End.START: trip.start, End.GOAL: trip.goal}.get(trip.placing) or (trip.blocked or (trip.goal,))[-1]
    tools = {End.START: "Start A", End.GOAL: "Goal B", End.BLOCK: "Other piece ×"}
    names = {space.id: space.name for space in city.spaces}
    return [
        controls.row(
            controls.stepper("Moves in hand", "moves", trip.moves, 0, 99),
            controls.segments("A click on the map places", "placing", trip.placing, tools),
        ),
        streets.sheet(
            box,
            (),
            [ground, h.g(".mb-print")[_nameplate(), ways, tokens, _follow(spots[city.numbers.get(latest, 0)])]],
            "The city",
        ),
        h.details(".cd-fold")[
            h.summary["Choose from a list instead"],
            controls.row(
                controls.select("From", "start", trip.start, names), controls.select("To", "goal", trip.goal, names)
            ),
        ],
    ]


def _place_on_map(trip: Trip, space: str, rng: Random) -> Trip:
    others = tuple(each for each in trip.blocked if each != space)
    if trip.placing is End.BLOCK:
        return replace(trip, blocked=others if space in trip.blocked else (*others, space))
    return replace(trip, start=space, blocked=others) if trip.placing is End.START else replace(trip, goal=space)


def _route_answer(trip: Trip, result: Ways, rules: Rules) -> Node:
    city = rules.box.city

    def told(way: Way) -> str:
        moves = count(way.moves, "move") + ("" if way.allowed else ", more than may be bought")
        if way.means != "purchase":
            return f"{_MEANS[way.means]}: {moves}"
        return f"Buy {city.name(city.numbers[way.spaces[0]])}{f', then {moves}' if way.moves else ''}"

    best = next((way for way in result.ways if way.means == result.cheapest), None)
    verdict = (
        parts.headline("No way", "is open.")
        if best is None
        else parts.headline(_MEANS[best.means], f"is cheapest: {money(best.cost) if best.cost else 'nothing to pay'}.")
    )
    return [verdict, parts.ledger({told(way): money(way.cost) for way in result.ways}), parts.stand_in(OUR_MAP)]


def _corner(ambush: Ambush) -> Node:
    city, cells = corner().city, []
    for name, number in corner_spaces().items():
        space = city.spaces[number]
        (left, top), (right, bottom) = min(space.cells), max(space.cells)
        if space.kind is Kind.FREEWAY:
            left, right = (0, 1) if left else (2, 4)
        here = [(1, ambush.victim)] * (ambush.victim.at == name) + [(0, f) for f in ambush.attackers if f.at == name]
        chips = [
            h.i(
                class_=["mb-chip", figure.rank.value],
                data_seat=seat,
                role="img",
                aria_label=f"{'victim' if seat else 'attacker'}, a {figure.rank}",
            )[parts.icon("fedora") if figure.rank is Rank.BOSS else None, "V" if seat else "A"]
            for seat, figure in here
        ]
        place = name if space.kind is Kind.STREET else space.name.removeprefix("the ")
        icon = _CORNER_ICONS.get(space.kind)
        cells.append(
            h.button(
                _placing(name),
                class_=f"is-{space.kind}",
                type="button",
                style=f"grid-area:{top + 1}/{left + 1}/{bottom + 2}/{right + 2}",
            )[h.small[icon and parts.icon(icon), " ", place.removesuffix(" 2")], chips]
        )
    return h.div(".mb-corner", role="group", aria_label="A street corner")[cells]


def _place_on_corner(ambush: Ambush, name: str, rng: Random) -> Ambush:
    """A click puts a piece down, or clears the space if no more would count there."""
    spaces = corner_spaces()
    street = spaces.get(name) in corner().city.streets
    elsewhere = tuple(figure for figure in ambush.attackers if figure.at != name)
    if ambush.placing is Tool.VICTIM:
        return replace(
            ambush, victim=replace(ambush.victim, at=name), attackers=elsewhere if street else ambush.attackers
        )
    if street and ambush.victim.at == name:
        return ambush
    if len(ambush.attackers) - len(elsewhere) >= (1 if street else 3):
        return replace(ambush, attackers=elsewhere)
    rank = Rank(ambush.placing.value)
    kept = [figure for figure in ambush.attackers if Rank.THUG in (figure.rank, rank)]
    return replace(ambush, attackers=(*kept, Figure(name, rank))[-12:])


def _totals(totals: tuple[int, ...] | None) -> str:
    return " ".join(map(str, totals or ()))


def _attempt_inputs(ambush: Ambush, rules: Rules) -> Node:
    tools = {Tool.THUG: "Your Thug", Tool.BOSS: "Your Boss", Tool.VICTIM: "The victim"}
    return [
        h.div(".mb-builder")[
            _corner(ambush),
            h.div[
                controls.segments("The victim is a", "victim.rank", ambush.victim.rank, {r: r.title() for r in Rank}),
                controls.segments("A click places", "placing", ambush.placing, tools),
                controls.row(
                    controls.stepper("Card bonus", "edge", ambush.edge, 0, 10),
                    controls.button("Clear", controls.set_to("attackers", ()), "small"),
                ),
                h.p(".cd-note")["A is an attacker and V the victim. Click a full space to empty it."],
            ],
        ],
        h.details(".cd-fold")[
            h.summary["Type in the chart from your board"],
            controls.row(
                controls.text("The victim dies on", "victim_dies", _totals(ambush.victim_dies), "7-12"),
                controls.text("An attacker dies on", "attacker_dies", _totals(ambush.attacker_dies), "2-4"),
            ),
        ],
    ]


def _attempt_answer(ambush: Ambush, result: Prospects, rules: Rules) -> Node:
    if not result.legal:
        return [
            parts.headline("No attempt", ""),
            h.p(data_rule=result.rule)[result.reason, " ", parts.cite(result.rule)],
        ]
    idle = len(ambush.attackers) - result.strength
    chart = Chart(ambush.victim.rank, result.strength, result.kill_totals, result.death_totals)
    return [
        parts.headline(count(result.strength, "attacker"), f"in position{f'; {idle} not counted' if idle else ''}."),
        parts.odds("The victim dies", result.kill, "good"),
        parts.odds("An attacker dies", result.attacker_dies, "bad"),
        chart_grid(chart, ambush.edge),
        None in (ambush.victim_dies, ambush.attacker_dies) and parts.stand_in("The charts are not in the rulebook."),
    ]


SETUP_FORM = Form(SETUP, "Where does everyone start?", Table(), _setup_inputs, _setup_answer)
ROUTE_FORM = Form(
    ROUTE,
    "Walk, ride or buy?",
    Trip("1-agency", "4-casino"),
    _route_inputs,
    _route_answer,
    {"place": _place_on_map},
)
ATTEMPT_FORM = Form(
    ATTEMPT,
    "Is this attempt legal, and will it work?",
    Ambush(Figure("c2"), (Figure("business"), Figure("c3"), Figure("d3"))),
    _attempt_inputs,
    _attempt_answer,
    {"place": _place_on_corner},
)
