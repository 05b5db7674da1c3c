"""A map's geometry, read from the text that a box holds.

Squares sit on every second column and line; what lies between two squares is written between them:

    . . R I|I        .  street    R  roof    I  interior    ~  open water
     A  H D          |  -  wall   H  ladder  D  door
    . . . . .        A  C  the Assassins' and the Crows' Tower, amid the four squares at its foot
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from textwrap import dedent

from cloakdice.core.errors import BadInput, quote

Square = str
"""A column letter and a row number, such as `c3`. Row 1 is the northern edge."""
Edge = tuple[Square, Square]
COLUMNS = "abcdefghijklmn"
MOST_ROWS = 9
FAR = 99
"""The distance between squares that no route joins."""


class Faction(StrEnum):
    ASSASSINS = "assassins"
    CROWS = "crows"

    def __format__(self, spec: str) -> str:
        return self.value.capitalize()

    @property
    def rival(self) -> "Faction":
        return Faction.CROWS if self is Faction.ASSASSINS else Faction.ASSASSINS


class Terrain(StrEnum):
    STREET = "street"
    ROOF = "roof"
    INTERIOR = "interior"


class Direction(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


COMPASS = {Direction.NORTH: (0, -1), Direction.EAST: (1, 0), Direction.SOUTH: (0, 1), Direction.WEST: (-1, 0)}
_TERRAIN = {".": Terrain.STREET, "R": Terrain.ROOF, "I": Terrain.INTERIOR}
_TOWERS = {"A": Faction.ASSASSINS, "C": Faction.CROWS}


def square_at(x: int, y: int) -> Square:
    return f"{COLUMNS[x]}{y + 1}" if 0 <= x < len(COLUMNS) and 0 <= y < MOST_ROWS else ""


def coordinates(square: Square) -> tuple[int, int]:
    return COLUMNS.index(square[0]), int(square[1:]) - 1


def edge(first: Square, second: Square) -> Edge:
    return (first, second) if first < second else (second, first)


@dataclass(frozen=True, eq=False)
class Streets:
    width: int
    height: int
    terrain: Mapping[Square, Terrain]
    walls: frozenset[Edge]
    ladders: frozenset[Edge]
    doors: frozenset[Edge]
    feet: Mapping[Faction, tuple[Square, ...]]
    """The four squares at the foot of each Tower, the north-western one first."""

    @cached_property
    def all_feet(self) -> frozenset[Square]:
        return frozenset(square for foot in self.feet.values() for square in foot)

    @cached_property
    def roofs(self) -> frozenset[Square]:
        return frozenset(square for square, kind in self.terrain.items() if kind is Terrain.ROOF)

    @cached_property
    def ahead(self) -> Mapping[Direction, Mapping[Square, Square]]:
        places = {square: coordinates(square) for square in self.terrain}
        return {
            way: {square: square_at(x + dx, y + dy) for square, (x, y) in places.items()}
            for way, (dx, dy) in COMPASS.items()
        }

    @cached_property
    def nearby(self) -> Mapping[Square, tuple[Square, ...]]:
        """The squares beside each one with no wall between, whatever their level."""
        return {square: tuple(self._open_neighbours(square)) for square in self.terrain}

    @cached_property
    def in_range(self) -> Mapping[Square, tuple[Square, ...]]:
        """Each square with those nearby, which is what a ranged weapon or a thrown bomb reaches."""
        return {square: (square, *around) for square, around in self.nearby.items()}

    def _open_neighbours(self, square: Square) -> Iterator[Square]:
        for way in Direction:
            other = self.ahead[way][square]
            if other in self.terrain and edge(square, other) not in self.walls:
                yield other

    @cached_property
    def on_foot(self) -> Mapping[Square, tuple[Square, ...]]:
        """Where an Enemy or a Dottore can walk: they change level only by a ladder."""
        return {
            square: tuple(to for to in around if self._can_walk(square, to)) for square, around in self.nearby.items()
        }

    def _can_walk(self, origin: Square, to: Square) -> bool:
        same_level = (self.terrain[origin] is Terrain.ROOF) == (self.terrain[to] is Terrain.ROOF)
        return same_level or edge(origin, to) in self.ladders

    @cached_property
    def distance(self) -> Mapping[Square, Mapping[Square, int]]:
        return {square: _distances(self.nearby, square) for square in self.terrain}

    @cached_property
    def distance_on_foot(self) -> Mapping[Square, Mapping[Square, int]]:
        return {square: _distances(self.on_foot, square) for square in self.terrain}

    def leading_first(self, squares: Iterable[Square], way: Direction) -> list[Square]:
        """In the order in which a march goes: whoever is furthest along moves first."""
        return sorted(squares, key=self._ranks[way].__getitem__)

    @cached_property
    def _ranks(self) -> Mapping[Direction, Mapping[Square, tuple[int, Square]]]:
        places = {square: coordinates(square) for square in self.terrain}
        return {
            way: {square: (-x * dx - y * dy, square) for square, (x, y) in places.items()}
            for way, (dx, dy) in COMPASS.items()
        }

    def in_the_clear(self, origin: Square, dx: int, dy: int) -> bool:
        """Whether some shortest path from `origin` to the square at this offset meets no wall."""
        if dx == dy == 0:
            return True
        x, y = coordinates(origin)
        first_steps = []
        if dy:
            first_steps.append((0, 1 if dy > 0 else -1))
        if dx:
            first_steps.append((1 if dx > 0 else -1, 0))
        for east, south in first_steps:
            to = square_at(x + east, y + south)
            if edge(origin, to) not in self.walls and self.in_the_clear(to, dx - east, dy - south):
                return True
        return False


def _distances(links: Mapping[Square, tuple[Square, ...]], start: Square) -> dict[Square, int]:
    found = {start: 0}
    queue = [start]
    for square in queue:
        for other in links[square]:
            if other not in found:
                found[other] = found[square] + 1
                queue.append(other)
    return dict.fromkeys(links, FAR) | found


def lines_of(text: str) -> list[str]:
    lines = [line.rstrip() for line in text.upper().expandtabs(2).splitlines()]
    return dedent("\n".join(lines)).strip("\n").split("\n")


def _marks(lines: list[str]) -> Iterator[tuple[int, int, str]]:
    return ((x, y, mark) for y, line in enumerate(lines) for x, mark in enumerate(line) if mark != " ")


def _misplaced(x: int, y: int, mark: str, expected: str) -> BadInput:
    return BadInput("map", f"line {y + 1}, column {x + 1} has {quote(mark)}; {expected}")


@lru_cache(maxsize=64)
def read_map(text: str) -> Streets:
    """Raises BadInput, naming the line and column, for anything that is not a map."""
    lines = lines_of(text)
    width = (max(map(len, lines)) + 1) // 2
    height = (len(lines) + 1) // 2
    if not 0 < width <= len(COLUMNS) or height > MOST_ROWS:
        raise BadInput("map", f"must be 1 to {len(COLUMNS)} squares wide and at most {MOST_ROWS} high")
    terrain = _read_terrain(lines)
    walls = _interior_walls(terrain)
    ladders: set[Edge] = set()
    doors: set[Edge] = set()
    feet: dict[Faction, tuple[Square, ...]] = {}
    for x, y, mark in _marks(lines):
        around = _squares_touching(x, y)
        kinds = {terrain.get(square) for square in around}
        if x % 2 and y % 2:
            if mark not in _TOWERS or _TOWERS[mark] in feet or None in kinds or len(around) != 4:
                raise _misplaced(x, y, mark, "only a Tower, one A and one C, stands here, amid four squares")
            feet[_TOWERS[mark]] = tuple(around)
        elif x % 2 or y % 2:
            between = (around[0], around[1])
            if mark in "|-":
                walls.add(between)
            elif mark == "H" and kinds == {Terrain.STREET, Terrain.ROOF}:
                ladders.add(between)
            elif mark == "D" and kinds == {Terrain.STREET, Terrain.INTERIOR}:
                doors.add(between)
            else:
                expected = "use | or - (wall), H (ladder, street to roof) or D (door, street to interior)"
                raise _misplaced(x, y, mark, f"between two squares {expected}")
    return Streets(width, height, terrain, frozenset(walls - doors), frozenset(ladders), frozenset(doors), feet)


def with_mark(text: str, first: Square, second: Square, mark: str) -> str:
    """The map with another mark between two squares that touch, or on a square that is named twice."""
    (x1, y1), (x2, y2) = coordinates(first), coordinates(second)
    column = x1 + x2
    lines = lines_of(text)
    line = lines[y1 + y2].ljust(column + 1)
    lines[y1 + y2] = line[:column] + mark + line[column + 1 :]
    return "\n".join(lines)


def _read_terrain(lines: list[str]) -> dict[Square, Terrain]:
    terrain = {}
    for x, y, mark in _marks(lines):
        if x % 2 or y % 2 or mark == "~":
            continue
        if mark not in _TERRAIN:
            raise _misplaced(x, y, mark, "a square is . (street), R (roof), I (interior) or ~ (water)")
        terrain[square_at(x // 2, y // 2)] = _TERRAIN[mark]
    return terrain


def _squares_touching(x: int, y: int) -> list[Square]:
    """The one, two or four squares that a place in the text lies on or between."""
    columns = (x // 2, (x + 1) // 2)
    rows = (y // 2, (y + 1) // 2)
    return sorted({square_at(column, row) for column in columns for row in rows})


def _interior_walls(terrain: Mapping[Square, Terrain]) -> set[Edge]:
    walls = set()
    for square, kind in terrain.items():
        if kind is not Terrain.INTERIOR:
            continue
        x, y = coordinates(square)
        for dx, dy in COMPASS.values():
            other = square_at(x + dx, y + dy)
            if other and terrain.get(other) is not Terrain.INTERIOR:
                walls.add(edge(square, other))
    return walls
