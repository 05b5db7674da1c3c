"""The printed part of the board: an island city, engraved like a street map of the 1920s."""

from collections.abc import Callable, Sequence
from zlib import crc32

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.drawing import parts
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.controls import Attributes
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.city import START, STREET, Kind, Space, slug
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
    slope,
)

Control = Callable[[str], Attributes]
LINE_HEIGHT = 7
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
    """The icon of a property."""
    space = plan.city.spaces[number]
    business = plan.city.sites.get(number)
    icon = LANDMARKS.get(space.kind) if business is None else trade_icon(space.short_name, business)
    x, y = plan.sign(number)
    return icon and parts.glyph(icon, round(x, 1), round(y, 1), 21)


@cached_markup
def words(text: Node, at: Point, style: str, angle: float = 0) -> Node:
    x = f"{at[0]:.1f}"
    y = f"{at[1]:.1f}"
    return h.text(class_=style, x=x, y=y, transform=f"rotate({angle:.1f} {x} {y})" if angle else None)[text]


def line(box: Box, spaces: Sequence[int], style: str) -> Node:
    """Through these spaces."""
    if not spaces:
        return None
    spots = plan_of(box.city).spots
    return h.polyline(class_=style, points=points(spots[space] for space in spaces))


def is_landmark(space: Space, cut: Sequence[int]) -> bool:
    """Whether a lesson on this cut of the city can point at the space."""
    return space.district in cut and space.letter not in (STREET, "")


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
    city = box.city
    plan = plan_of(city)
    shown = [number for number, space in enumerate(city.spaces) if not cut or space.district in cut]
    streets_first = sorted(shown, key=lambda space: space not in city.streets)
    shapes = [_shape(plan, space, cut, control) for space in streets_first]
    return [
        h.rect(".mb-water", width=WIDTH, height=HEIGHT),
        h.g(".mb-ripples")[[h.rect(oval(COAST + reach)) for reach in (20, 27, 37, 51, 70)]],
        h.rect(".mb-land", oval(COAST + 14)),
        None if cut else _cartouches(),
        h.g(".mb-spaces")[shapes],
        h.g(".mb-print", aria_hidden="true")[
            h.rect(".mb-lanes", oval((RAMPS + PLAZA) / 2)),
            h.rect(".mb-plaza", oval(PLAZA - 1), data_spot=names.PLAZA),
            h.rect(".mb-rule", oval(PLAZA - 5)),
            [_details(plan, space) for space in shown],
            [_nameplate(plan, space) for space in shown if cut and plan.signed(space)],
            [_district_name(plan, index, name) for index, name in enumerate(box.districts) if not cut or index in cut],
        ],
    ]


def _shape(plan: Plan, number: int, cut: tuple[int, ...], control: Control | None) -> Node:
    space = plan.city.spaces[number]
    return h.polygon(
        control(space.id) if control else {},
        parts.tip(space.name),
        class_=f"mb-{space.kind}",
        points=plan.outlines[number],
        data_spot=None if is_landmark(space, cut) else space.id,
    )


def _district_name(plan: Plan, district: int, name: str) -> Node:
    """Letter by letter, so that it follows the coast."""
    middle = (district + 0.5) * plan.city.columns
    row = -0.038 * plan.city.rows
    pitch = min(0.032, 0.89 / len(name)) * plan.city.columns
    reads_clockwise = plan.at(middle + 0.1, row)[0] > plan.at(middle, row)[0]
    if not reads_clockwise:
        pitch = -pitch
    letters = []
    for index, letter in enumerate(name):
        column = middle + (index - (len(name) - 1) / 2) * pitch
        letters.append(words(letter.upper(), plan.at(column, row), "mb-district", plan.heading(column, row)))
    return letters


def _nameplate(plan: Plan, number: int) -> Node:
    """Only a cut is drawn large enough for names."""
    space = plan.city.spaces[number]
    lines = space.short_name.split()
    x, y = plan.spots[number]
    top = y - LINE_HEIGHT * (len(lines) - 1) / 2
    style = f"mb-name mb-sign on-{space.kind}"
    left, first_row, right, _ = plan.bounds[number]
    is_narrow = right - left == 1 and first_row >= plan.city.rows / 2
    if is_narrow:
        # Cells narrow towards the Freeway, so the name runs along the block.
        return words(space.short_name, (x, y), style, slope(plan.sign(number), (x, y)))
    return [words(text, (x, top + LINE_HEIGHT * index), style) for index, text in enumerate(lines)]


def _details(plan: Plan, number: int) -> Node:
    space = plan.city.spaces[number]
    if space.kind is Kind.PENTHOUSE:
        return h.polygon(".mb-tower", points=plan.towers[space.district])
    if space.kind is Kind.FREEWAY:
        return _freeway_details(plan, number)
    if space.kind is not Kind.STREET:
        return h.g(class_=f"mb-sign on-{space.kind}")[sign(plan, number)]
    if plan.bounds[number].bottom == plan.city.rows:
        return _ramp_arrow(plan, number)
    return words(START, plan.spots[number], "mb-start") if space.letter == START else None


def _freeway_details(plan: Plan, number: int) -> Node:
    """A junction is tinted, and the stretch between two junctions bears the Freeway's name."""
    place, _ = plan.city.spaces[number].cells[0]
    if place == 0:
        return h.polygon(".mb-junction", points=plan.outlines[number])
    if place > 1:
        return None
    left, top, right, bottom = plan.bounds[number]
    column = left + (right - left) * (plan.city.freeway - 1) / 2
    row = (top + bottom) / 2
    return words("FREEWAY", plan.at(column, row), "mb-route", plan.heading(column, row))


def _ramp_arrow(plan: Plan, number: int) -> Node:
    left, _, right, bottom = plan.bounds[number]
    middle = (left + right) / 2
    corners = [(middle - 0.28, bottom - 0.22), (middle + 0.28, bottom - 0.22), (middle, bottom + 0.12)]
    return h.polygon(".mb-ramp", points=points(plan.at(*corner) for corner in corners))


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
    classes = {"mb-sheet": True, "cd-holds-map": True, "entire": width > 500, "cut": bool(cut)}
    return h.div(class_=classes, style=f"--natural:{width}px")[
        parts.zoomable(drawing, width, height, label, max(1, width / 400))
    ]
