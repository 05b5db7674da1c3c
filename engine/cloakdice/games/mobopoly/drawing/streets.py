"""The printed part of the board: an island city, engraved like a street map of the 1920s."""

from collections.abc import Callable, Sequence
from zlib import crc32

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.games.mobopoly.city import START, Kind, slug
from cloakdice.games.mobopoly.components import Box
from cloakdice.games.mobopoly.drawing.geometry import (
    COAST,
    HEIGHT,
    PLAZA,
    RAMPS,
    WIDTH,
    Plan,
    Point,
    oval,
    plan_of,
    points,
)
from cloakdice.widgets import parts
from cloakdice.widgets.controls import Attributes

Control = Callable[[str], Attributes]
TRADES = {
    "bootlegging": "barrel",
    "casino": "rolling-dices",
    "speakeasy": "martini",
    "loan-office": "receive-money",
    "bookmaker": "horse-head",
    "boxing-club": "boxing-glove",
}
OTHER_TRADES = ("cargo-crate", "saxophone", "newspaper", "top-hat", "scales", "bank")
LANDMARKS = {Kind.AGENCY: "briefcase", Kind.STATION: "subway", Kind.PUBLIC: "oak"}
ICONS = (*TRADES.values(), *OTHER_TRADES, *LANDMARKS.values())


def trade_icon(name: str, index: int) -> str:
    return TRADES.get(slug(name), OTHER_TRADES[index % len(OTHER_TRADES)])


def sign(plan: Plan, number: int) -> Node:
    space, business = plan.city.spaces[number], plan.city.sites.get(number)
    name = LANDMARKS.get(space.kind) if business is None else trade_icon(space.id.partition("-")[2], business)
    x, y = plan.sign(number)
    return name and parts.glyph(name, round(x, 1), round(y, 1), 21)


def words(text: Node, at: Point, style: str, angle: float = 0) -> Node:
    x, y = f"{at[0]:.1f}", f"{at[1]:.1f}"
    return h.text(class_=style, x=x, y=y, transform=f"rotate({angle:.1f} {x} {y})" if angle else None)[text]


def fingerprint(box: Box, cut: Sequence[int]) -> str:
    """Changes whenever `ground` would."""
    drawn = (box.map, box.freeway, box.districts, box.businesses, box.public)
    return f"mb-{crc32(repr((drawn, tuple(cut))).encode())}"


def ground(box: Box, cut: tuple[int, ...] = (), control: Control | None = None) -> Markup:
    """`control` says what a click on a space does, given its id. Districts outside a `cut` are left unprinted."""
    printed = plan_of(box.city).printed
    if (cut, control) not in printed:
        printed[cut, control] = Markup(h.fragment[_engrave(box, cut, control)])
    return printed[cut, control]


def _engrave(box: Box, cut: tuple[int, ...], control: Control | None) -> Node:
    city, plan = box.city, plan_of(box.city)
    shown = [number for number, space in enumerate(city.spaces) if not cut or space.district in cut]
    by_layer = sorted(shown, key=lambda space: space not in city.streets)
    shapes = [
        h.polygon(
            control(city.ids[space]) if control else {},
            class_=f"mb-{city.spaces[space].kind}",
            points=plan.outlines[space],
        )[h.title[city.name(space)]]
        for space in by_layer
    ]
    return [
        h.rect(".mb-water", width=WIDTH, height=HEIGHT),
        h.g(".mb-ripples")[[h.rect(oval(COAST + reach)) for reach in (20, 27, 37, 51, 70)]],
        h.rect(".mb-land", oval(COAST + 14)),
        None if cut else _cartouches(),
        h.g(".mb-spaces")[shapes],
        h.g(".mb-print", aria_hidden="true")[
            h.rect(".mb-lanes", oval((RAMPS + PLAZA) / 2)),
            h.rect(".mb-plaza", oval(PLAZA - 1)),
            h.rect(".mb-rule", oval(PLAZA - 5)),
            [_details(box, plan, space) for space in shown],
            [_nameplate(box, plan, space) for space in shown if cut and plan.signed(space)],
            [_district_name(plan, index, name) for index, name in enumerate(box.districts) if not cut or index in cut],
        ],
    ]


def _district_name(plan: Plan, district: int, name: str) -> Node:
    """Letter by letter, so that it follows the coast."""
    column, row = (district + 0.5) * plan.city.columns, -0.23 * plan.city.rows / 6
    forwards = plan.at(column + 0.1, row)[0] > plan.at(column, row)[0]
    pitch = min(0.29, 8 / len(name)) * plan.city.columns / 9 * (1 if forwards else -1)
    places = [column + (index - (len(name) - 1) / 2) * pitch for index in range(len(name))]
    return [
        words(letter, plan.at(place, row), "mb-district", plan.heading(place, row))
        for letter, place in zip(name.upper(), places, strict=True)
    ]


def _nameplate(box: Box, plan: Plan, number: int) -> Node:
    """Only a cut is drawn large enough for names."""
    space, (x, y) = box.city.spaces[number], plan.spots[number]
    lines = space.name.removeprefix(box.districts[space.district]).split()
    style = f"mb-name mb-sign on-{space.kind}"
    return [words(text, (x, y + 7 * index - 3.5 * (len(lines) - 1)), style) for index, text in enumerate(lines)]


def _details(box: Box, plan: Plan, number: int) -> Node:
    space, (left, top, right, bottom) = box.city.spaces[number], plan.bounds[number]
    middle = (left + right) / 2, (top + bottom) / 2
    if space.kind is Kind.PENTHOUSE:
        return h.polygon(".mb-tower", points=plan.towers[space.district])
    if space.kind is Kind.FREEWAY:
        if space.cells[0][0] == 0:
            return h.polygon(".mb-junction", points=plan.outlines[number])
        edge = right, middle[1]
        return words("FREEWAY", plan.at(*edge), "mb-route", plan.heading(*edge)) if space.cells[0][0] == 1 else None
    if space.kind is Kind.STREET:
        if bottom == box.city.rows:
            tip = [plan.at(middle[0] - 0.28, bottom - 0.22), plan.at(middle[0] + 0.28, bottom - 0.22)]
            return h.polygon(".mb-ramp", points=points([*tip, plan.at(middle[0], bottom + 0.12)]))
        return words(START, plan.spots[number], "mb-start") if space.letter == START else None
    return h.g(class_=f"mb-sign on-{space.kind}")[sign(plan, number)]


def _cartouches() -> Node:
    rose = "0,-27 4,-4 27,0 4,4 0,27 -4,4 -27,0 -4,-4"
    return h.g(".mb-print", aria_hidden="true")[
        h.g(".mb-rose", transform=f"translate(42 {HEIGHT - 40})")[
            h.circle(r=17),
            h.polygon(points=rose, transform="rotate(45) scale(.6)"),
            h.polygon(".solid", points=rose),
        ],
        words("N", (42, HEIGHT - 74), "mb-district"),
        words("The Lake", (58, 52), "mb-sea", -42),
        words("The Harbor", (WIDTH - 58, 52), "mb-sea", 42),
    ]


def sheet(box: Box, cut: Sequence[int], layers: Node, label: str) -> Node:
    """The board in its pan-and-zoom window, cropped to a cut."""
    left, top, width, height = plan_of(box.city).frame(cut)
    drawing = h.g(".mb-city", transform=f"translate({-left} {-top})")[layers]
    return h.div(class_=["mb-sheet", {"whole": width > 500}], style=f"--natural:{width}px")[
        parts.zoomable(drawing, width, height, label, max(1, width / 400))
    ]
