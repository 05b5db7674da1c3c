"""Where everything lies on the page. The six districts are bent into a ring around an oval Freeway."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, degrees, dist, pi, sin
from typing import NamedTuple

from markupsafe import Markup

from cloakdice.games.mobopoly.city import DISTRICTS, START, STREET, City, Kind

WIDTH = 860
HEIGHT = 530
STRAIGHT = 165
"""Half the length of the ring's straight sides."""
COAST = 250
RAMPS = 70
PLAZA = 43
"""Distances from the ring's spine: the city's edge, and the two sides of the Freeway."""
EVENNESS = 0.75
"""At 1 every cell of a row has the same width; at 0 the avenues are straight but the bends are pinched."""
PIECE = 11.5
"""The radius of a Thug."""
MARGIN = 15
Point = tuple[float, float]


class Bounds(NamedTuple):
    """The edges of a space, in columns and rows."""

    left: float
    top: float
    right: float
    bottom: float


def ring(turn: float, radius: float) -> Point:
    """The point `turn` of the way round, clockwise from the top."""
    middle = (COAST + RAMPS) / 2
    bend = pi / 2 * (middle + EVENNESS * (radius - middle))
    # Each quarter of the ring is the top right one, mirrored: half a straight side, and then half a bend.
    quarter, part = divmod(turn % 1 * 4, 1)
    if quarter in (1, 3):
        part = 1 - part
    along = part * (STRAIGHT + bend)
    angle = max(0, along - STRAIGHT) / bend * pi / 2
    across = min(along, STRAIGHT) + radius * sin(angle)
    up = radius * cos(angle)
    x = WIDTH / 2 + (across if quarter in (0, 1) else -across)
    y = HEIGHT / 2 + (up if quarter in (1, 2) else -up)
    return x, y


def oval(radius: float) -> dict[str, str]:
    """The attributes of a rect that goes all the way round."""
    sizes = {
        "x": WIDTH / 2 - STRAIGHT - radius,
        "y": HEIGHT / 2 - radius,
        "rx": radius,
        "width": 2 * (STRAIGHT + radius),
        "height": 2 * radius,
    }
    return {name: f"{size:g}" for name, size in sizes.items()}


def points(line: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in line)


def slope(start: Point, end: Point) -> float:
    """Degrees for lettering that runs between two points and is never upside down."""
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return (angle + 90) % 180 - 90


def _between(start: float, end: float) -> list[float]:
    """Half-cell steps from `start` up to `end`, so that a straight edge can bend."""
    steps = max(1, round(abs(end - start) * 2))
    return [start + (end - start) * step / steps for step in range(steps)]


def _freeway_edges(city: City) -> list[float]:
    """The columns at which a district's Freeway spaces meet. The junction lies under all of its ramps if it can."""
    ramps = [column for column, letter in enumerate(city.grid[-1]) if letter in (STREET, START)]
    others = city.freeway - 1
    under_ramps = min(ramps[-1] + 1 - ramps[0], city.columns - others)
    junction = max(city.columns / city.freeway, under_ramps)
    start = (ramps[0] + ramps[-1] + 1 - junction) / 2
    stretch = (city.columns - junction) / max(1, others)
    return [start, *(start + junction + index * stretch for index in range(city.freeway))]


class Plan:
    """The shapes of one city. Columns count right round the ring, and rows inwards from the coast."""

    def __init__(self, city: City) -> None:
        self.city = city
        self._freeway_edges = _freeway_edges(city)
        self.bounds = [self._bounds(space) for space in range(len(city.spaces))]
        self._corners = [self.outline(*bounds) for bounds in self.bounds]
        self.outlines = [points(corners) for corners in self._corners]
        self.rough_outlines = [self._rough_outline(space) for space in range(len(city.spaces))]
        """For unseen shapes that take clicks. Hundreds go into a frame, so they are short."""
        self.towers = [points(self._triangle(space)) for space in city.penthouses]
        self.lengths = [self._length(space) for space in range(len(city.spaces))]
        self.spots = [self.slots(space, 1)[0][0] for space in range(len(city.spaces))]
        """Where a lone piece stands."""
        self.rough_spots = [f"{x:.0f},{y:.0f}" for x, y in self.spots]
        self.printed: dict[object, Markup] = {}
        """The fixed part of the board, kept once it has been drawn."""

    def at(self, column: float, row: float) -> Point:
        rows = self.city.rows
        columns = self.city.columns
        into_city = (COAST - RAMPS) * min(row, rows) / rows
        into_freeway = (RAMPS - PLAZA) * max(0, row - rows)
        turn = (column - columns / 2) / (columns * DISTRICTS)
        return ring(turn, COAST - into_city - into_freeway)

    def _bounds(self, number: int) -> Bounds:
        space = self.city.spaces[number]
        left, top = min(space.cells)
        right, bottom = max(space.cells)
        offset = space.district * self.city.columns
        if space.kind is Kind.FREEWAY:
            edges = self._freeway_edges
            return Bounds(offset + edges[left], top, offset + edges[left + 1], top + 1)
        return Bounds(offset + left, top, offset + right + 1, bottom + 1)

    def outline(self, left: float, top: float, right: float, bottom: float) -> list[Point]:
        return [
            *(self.at(column, top) for column in _between(left, right)),
            *(self.at(right, row) for row in _between(top, bottom)),
            *(self.at(column, bottom) for column in _between(right, left)),
            *(self.at(left, row) for row in _between(bottom, top)),
        ]

    def _rough_outline(self, space: int) -> str:
        corners = self._corners[space]
        if space in self.city.streets and len(corners) == 8:
            corners = corners[::2]
        return " ".join(f"{x:.0f},{y:.0f}" for x, y in corners)

    def corner(self, space: int) -> Point:
        """A place for a small mark, clear of the sign and the pieces."""
        left, top, _, _ = self.bounds[space]
        return self.at(left + 0.12, top + 0.14)

    def _triangle(self, space: int) -> list[Point]:
        left, top, right, bottom = self.bounds[space]
        base = [self.at(column, bottom) for column in _between(right, left)]
        return [self.at((left + right) / 2, top), *base, self.at(left, bottom)]

    def along(self, space: int, part: float) -> Point:
        """A point on the long axis of a space."""
        left, top, right, bottom = self.bounds[space]
        if self.city.spaces[space].kind is Kind.PENTHOUSE:
            # Low in the triangle, but clear of the guard at the middle door.
            above_doors = max(0.38 * (bottom - top), 0.7)
            return self.at(left + part * (right - left), bottom - above_doors)
        if right - left >= bottom - top:
            return self.at(left + part * (right - left), (top + bottom) / 2)
        return self.at((left + right) / 2, top + part * (bottom - top))

    def _length(self, space: int) -> float:
        return sum(dist(*pair) for pair in pairwise(self.along(space, part / 4) for part in range(5)))

    def signed(self, space: int) -> bool:
        """Whether a space has room for its sign beside a piece."""
        place = self.city.spaces[space]
        return len(place.cells) > 1 and place.kind is not Kind.PENTHOUSE

    def sign(self, space: int) -> Point:
        return self.along(space, 0.27 if self.signed(space) else 0.5)

    def slots(self, space: int, count: int) -> tuple[list[Point], float]:
        """Places for this many counters, and how much each must shrink to fit."""
        length = self.lengths[space]
        gap = min(2 * PIECE + 1, length / count)
        # These three are shares of the space's length.
        step = gap / length
        span = step * (count - 1)
        middle = min(0.73, 1 - (span + step) / 2) if self.signed(space) else 0.5
        places = [self.along(space, middle + span / 2 - index * step) for index in range(count)]
        return places, min(1, gap / (1.7 * PIECE))

    def heading(self, column: float, row: float) -> float:
        """Degrees for lettering that follows the ring."""
        return slope(self.at(column - 0.3, row), self.at(column + 0.3, row))

    def frame(self, districts: Sequence[int]) -> tuple[int, int, int, int]:
        """Left, top, width and height of the part of the page that shows these districts, or all of it."""
        if not districts:
            return 0, 0, WIDTH, HEIGHT
        spaces = [number for number, space in enumerate(self.city.spaces) if space.district in districts]
        corners = [point for space in spaces for point in self._corners[space]]
        xs = [int(x) for x, _ in corners]
        ys = [int(y) for _, y in corners]
        left = max(0, min(xs) - MARGIN)
        top = max(0, min(ys) - MARGIN)
        right = min(WIDTH, max(xs) + MARGIN)
        bottom = min(HEIGHT, max(ys) + MARGIN)
        return left, top, right - left, bottom - top


@lru_cache(maxsize=4)
def plan_of(city: City) -> Plan:
    return Plan(city)
