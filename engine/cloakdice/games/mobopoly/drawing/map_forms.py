"""The calculators that are worked on the map of the city: seating and routes."""

from dataclasses import replace
from random import Random

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.core.log import Listed
from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.drawing.kept import kept
from cloakdice.drawing.parts import count, money
from cloakdice.games.mobopoly.calculators import positions
from cloakdice.games.mobopoly.calculators.route import ROUTE, End, Means, Trip, Way, Ways, plan_trip
from cloakdice.games.mobopoly.calculators.turn import SETUP, Company, Seats
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import Box
from cloakdice.games.mobopoly.drawing import streets
from cloakdice.games.mobopoly.drawing.counters import placed
from cloakdice.games.mobopoly.drawing.figures import figure
from cloakdice.games.mobopoly.drawing.geometry import HEIGHT, PIECE, WIDTH, Point, plan_of
from cloakdice.games.mobopoly.drawing.table import homes
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules import seating

OUR_MAP = "The rulebook does not print the board; this city is ours."
_MEANS = {Means.FOOT: "On foot", Means.FREEWAY: "By Freeway", Means.SUBWAY: "By Subway", Means.PURCHASE: "By purchase"}


def _token(at: Point, seat: int, face: Node) -> Node:
    return h.g(".mb-counter", data_seat=seat, transform=placed(at))[face]


def _marker(letter: str) -> Node:
    return [h.circle(".disc", r=f"{PIECE:g}"), h.text[letter]]


def _follow(at: Point) -> Node:
    return h.circle(".mb-anchor", r=1, transform=placed(at), data_follow=True)


def _ground(box: Box, control: streets.Control | None = None) -> Node:
    return kept(streets.fingerprint(box, ()), streets.ground(box, (), control))


def _nameplate() -> Node:
    return streets.words("MOBopoly", (WIDTH / 2, HEIGHT / 2), "mb-title")


def _setup_inputs(company: Company, rules: Rules) -> Node:
    state = seating.prepare(replace(rules.options, players=company.players), rules.box)
    spots = plan_of(rules.box.city).spots
    pieces = h.g(".mb-print")[
        _nameplate(),
        homes(rules.box, [(seat, player.home) for seat, player in enumerate(state.players)]),
        [_token(spots[piece.at], piece.seat, figure(piece.seat, piece.boss)) for piece in state.pieces],
        _follow(spots[state.penthouse(0)]),
    ]
    counts = {number: number for number in range(2, DISTRICTS + 1)}
    return [
        h.div(".cd-screen-only")[controls.segments("Players", "players", company.players, counts)],
        streets.sheet(rules.box, (), [_ground(rules.box), pieces], "The city at the start"),
    ]


def _setup_answer(company: Company, result: Seats, rules: Rules) -> Node:
    return [
        parts.headline(money(result.cash), f"each, a Boss, {count(result.thugs, 'Thug')} and no business."),
        h.p[f"The families start in {Listed(result.districts)}."],
        parts.stand_in(OUR_MAP),
    ]


def _placing(space: str) -> controls.Attributes:
    return controls.perform("place", space)


def _route_lines(trip: Trip, rules: Rules) -> Node:
    try:
        result = plan_trip(trip, rules)
    except BadInput:
        return None
    lines = []
    for way in result.ways:
        path = [rules.box.city.numbers[space] for space in way.spaces]
        lines.append(streets.line(rules.box, path, "mb-way" if way.means == result.cheapest else "mb-trail"))
    return lines


def _route_marks(trip: Trip, box: Box) -> Node:
    """The start, the goal and the other pieces. A zoomed map follows the one that a click places."""
    numbers = box.city.numbers
    spots = plan_of(box.city).spots
    marks = [(space, 5, "×") for space in trip.blocked] + [(trip.start, 0, "A"), (trip.goal, 1, "B")]
    tokens = [_token(spots[numbers[space]], colour, _marker(mark)) for space, colour, mark in marks if space in numbers]
    followed = trip.goal
    if trip.placing is End.START:
        followed = trip.start
    elif trip.placing is End.BLOCK and trip.blocked:
        followed = trip.blocked[-1]
    return [tokens, _follow(spots[numbers.get(followed, 0)])]


def _route_inputs(trip: Trip, rules: Rules) -> Node:
    box = rules.box
    tools = {End.START: "Start A", End.GOAL: "Goal B", End.BLOCK: "Other piece ×"}
    names = {space.id: space.name for space in box.city.spaces}
    overlay = h.g(".mb-print")[_nameplate(), _route_lines(trip, rules), _route_marks(trip, box)]
    return [
        controls.row(
            controls.stepper("Moves in hand", "moves", trip.moves, 0, 99),
            controls.segments("A click on the map places", "placing", trip.placing, tools),
        ),
        streets.sheet(box, (), [_ground(box, _placing), overlay], "The city"),
        h.details(".cd-fold")[
            h.summary["Choose from a list instead"],
            controls.row(
                controls.select("From", "start", trip.start, names), controls.select("To", "goal", trip.goal, names)
            ),
        ],
    ]


def _place_on_map(trip: Trip, space: str, rng: Random) -> Trip:
    others = tuple(each for each in trip.blocked if each != space)
    if trip.placing is End.START:
        return replace(trip, start=space, blocked=others)
    if trip.placing is End.GOAL:
        return replace(trip, goal=space)
    return replace(trip, blocked=others if space in trip.blocked else (*others, space))


def _way_words(way: Way, box: Box) -> str:
    moves = count(way.moves, "move")
    if not way.allowed:
        moves += ", more than may be bought"
    if way.means is not Means.PURCHASE:
        return f"{_MEANS[way.means]}: {moves}"
    site = box.city.name(box.city.numbers[way.spaces[0]])
    return f"Buy {site}, then {moves}" if way.moves else f"Buy {site}"


def _route_answer(trip: Trip, result: Ways, rules: Rules) -> Node:
    best = next((way for way in result.ways if way.means == result.cheapest), None)
    if best is None:
        verdict = parts.headline("No way", "is open.")
    else:
        cost = money(best.cost) if best.cost else "nothing to pay"
        verdict = parts.headline(_MEANS[best.means], f"is cheapest: {cost}.")
    ledger = parts.ledger({_way_words(way, rules.box): money(way.cost) for way in result.ways})
    return [verdict, ledger, parts.stand_in(OUR_MAP)]


SETUP_FORM = Form(
    SETUP, "Where does everyone start?", Company(), _setup_inputs, _setup_answer, position=positions.at_the_start
)
ROUTE_FORM = Form(
    ROUTE,
    "Walk, ride or buy?",
    Trip("1-agency", "4-casino"),
    _route_inputs,
    _route_answer,
    {"place": _place_on_map},
    position=positions.before_the_trip,
)
