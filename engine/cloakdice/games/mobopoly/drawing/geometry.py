"""Where everything lies on the page. The six districts are bent into a ring around an oval Freeway."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, degrees, dist, pi, sin

from markupsafe import Markup

from cloakdice.games.mobopoly.city import DISTRICTS, City, Kind

WIDTH, HEIGHT = 860, 530
STRAIGHT = 165
"""Half the length of the ring's straight sides."""
COAST, RAMPS, PLAZA = 250, 70, 43
"""Distances from the ring's spine: the city's edge, and the two sides of the Freeway."""
EVENNESS = 0.75
"""At 1 every cell of a row has the same width; at 0 the avenues are straight but the bends are pinched."""
PIECE = 11.5
Point = tuple[float, float]


def ring(turn: float, radius: float) -> Point:
    """The point `turn` of the way round, clockwise from the top."""
    middle = (COAST + RAMPS) / 2
    bend = pi / 2 * (middle + EVENNESS * (radius - middle))
    quarter, part = divmod(turn % 1 * 4, 1)
    along = (1 - part if quarter % 2 else part) * (STRAIGHT + bend)
    angle = max(0, along - STRAIGHT) / bend * pi / 2
    x, y = min(along, STRAIGHT) + radius * sin(angle), radius * cos(angle)
    return WIDTH / 2 + (x if quarter < 2 else -x), HEIGHT / 2 + (y if quarter in (1, 2) else -y)


def oval(radius: float) -> dict[str, str]:
    """The attributes of a rect that goes all the way round."""
    sizes = {"x": WIDTH / 2 - STRAIGHT - radius, "y": HEIGHT / 2 - radius, "rx": radius}
    return {
        name: f"{size:g}" for name, size in (sizes | {"width": 2 * (STRAIGHT + radius), "height": 2 * radius}).items()
    }


def points(line: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in line)


def _between(start: float, end: float) -> list[float]:
    steps = max(1, round(abs(end - start) * 2))
    return [start + (end - start) * step / steps for step in range(steps)]


class Plan:
    """The shapes of one city. Columns count right round the ring, and rows inwards from the coast."""

    def __init__(self, city: City) -> None:
        self.city = city
        ramps = [x + 0.5 for x in range(city.columns) if city.grid[-1][x] in ".S"]
        self._junction = sum(ramps) / len(ramps)
        self.bounds = [self._bounds(space) for space in range(len(city.spaces))]
        self.outlines = [points(self.outline(*bounds)) for bounds in self.bounds]
        self.towers = [points(self._triangle(space)) for space in city.penthouses]
        self.lengths = [self._length(space) for space in range(len(city.spaces))]
        self.spots = [self.slots(space, 1)[0][0] for space in range(len(city.spaces))]
        """Where a lone piece stands."""
        self.printed: dict[object, Markup] = {}
        """The fixed part of the board, kept once it has been drawn."""

    def at(self, column: float, row: float) -> Point:
        rows, columns = self.city.rows, self.city.columns
        inland = COAST - (COAST - RAMPS) * min(row, rows) / rows - (RAMPS - PLAZA) * max(0, row - rows)
        return ring((column - columns / 2) / (columns * DISTRICTS), inland)

    def _bounds(self, number: int) -> tuple[float, float, float, float]:
        space, columns = self.city.spaces[number], self.city.columns
        (left, top), (right, bottom), offset = min(space.cells), max(space.cells), space.district * columns
        if space.kind is Kind.FREEWAY:
            length = columns / self.city.freeway
            start = offset + self._junction + (left - 0.5) * length
            return start, top, start + length, top + 1
        return offset + left, top, offset + right + 1, bottom + 1

    def outline(self, left: float, top: float, right: float, bottom: float) -> list[Point]:
        return [
            *(self.at(column, top) for column in _between(left, right)),
            *(self.at(right, row) for row in _between(top, bottom)),
            *(self.at(column, bottom) for column in _between(right, left)),
            *(self.at(left, row) for row in _between(bottom, top)),
        ]

    def _triangle(self, space: int) -> list[Point]:
        left, top, right, bottom = self.bounds[space]
        base = [self.at(column, bottom) for column in _between(right, left)]
        return [self.at((left + right) / 2, top), *base, self.at(left, bottom)]

    def along(self, space: int, part: float) -> Point:
        """A point on the long axis of a space."""
        left, top, right, bottom = self.bounds[space]
        if self.city.spaces[space].kind is Kind.PENTHOUSE:
            return self.at(left + part * (right - left), top + 0.62 * (bottom - top))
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
        span = gap * (count - 1) / length
        middle = min(0.73, 1 - (span + gap / length) / 2) if self.signed(space) else 0.5
        places = [self.along(space, middle + span / 2 - index * gap / length) for index in range(count)]
        return places, min(1, gap / (1.7 * PIECE))

    def heading(self, column: float, row: float) -> float:
        """Degrees for lettering that follows the ring and is never upside down."""
        (x, y), (next_x, next_y) = self.at(column - 0.3, row), self.at(column + 0.3, row)
        return (degrees(atan2(next_y - y, next_x - x)) + 90) % 180 - 90

    def frame(self, districts: Sequence[int]) -> tuple[int, int, int, int]:
        """Left, top, width and height of the part of the page that shows these districts, or all of it."""
        if not districts:
            return 0, 0, WIDTH, HEIGHT
        spaces = [number for number, space in enumerate(self.city.spaces) if space.district in districts]
        xs, ys = zip(*(point for space in spaces for point in self.outline(*self.bounds[space])), strict=True)
        left, top = max(0, int(min(xs)) - 15), max(0, int(min(ys)) - 15)
        return left, top, min(WIDTH, int(max(xs)) + 15) - left, min(HEIGHT, int(max(ys)) + 15) - top


@lru_cache(maxsize=4)
def plan_of(city: City) -> Plan:
    return Plan(city)
