"""The board as spaces and the ways between them, built from the text map of one district."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from string import ascii_lowercase

from cloakdice.core import reading
from cloakdice.core.errors import BadInput, quote

DISTRICTS = 6
MOST_COLUMNS = 14
MOST_ROWS = 10
STREET, START, BLANK = ".", "S", "#"
Cell = tuple[int, int]
"""Column and row within a district."""


class Kind(StrEnum):
    STREET = "street"
    FREEWAY = "freeway"
    PENTHOUSE = "penthouse"
    AGENCY = "agency"
    STATION = "station"
    PUBLIC = "public"
    BUSINESS = "business"


LANDMARKS = {"P": (Kind.PENTHOUSE, "Penthouse"), "A": (Kind.AGENCY, "Agency"), "U": (Kind.STATION, "Station")}


@dataclass(frozen=True, slots=True)
class Space:
    id: str
    """Such as `1-c3`, `4-casino` or `2-freeway-1`. It starts with the number of the district."""
    name: str
    kind: Kind
    district: int
    letter: str
    cells: tuple[Cell, ...]
    """For a Freeway space, its place counted from the junction, and the row below the map."""


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.casefold().replace("'", "").replace("’", "")))


def read_grid(text: str) -> list[str]:
    rows = [row for line in text.upper().splitlines() if (row := "".join(line.split()))]
    if not 2 <= len(rows) <= MOST_ROWS or not 3 <= len(rows[0]) <= MOST_COLUMNS:
        raise BadInput("box.map", f"needs 2 to {MOST_ROWS} rows of 3 to {MOST_COLUMNS} cells")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise BadInput("box.map", f"row {number} has {len(row)} cells, but row 1 has {len(rows[0])}")
    return rows


class City:
    """Spaces are numbered, district by district; the rules deal in those numbers."""

    def __init__(
        self,
        text: str,
        freeway: int,
        districts: Sequence[str],
        businesses: Mapping[str, str],
        public: Mapping[str, str],
    ) -> None:
        """`businesses` and `public` give the name that each letter of the map stands for."""
        self.grid = read_grid(text)
        self.columns, self.rows, self.freeway = len(self.grid[0]), len(self.grid), freeway
        legend = {letter: (Kind.BUSINESS, name) for letter, name in businesses.items()}
        legend |= {letter: (Kind.PUBLIC, name) for letter, name in public.items()} | LANDMARKS
        self.spaces = [space for index, name in enumerate(districts) for space in self._district(index, name, legend)]
        self.ids = [space.id for space in self.spaces]
        self.numbers = {space_id: number for number, space_id in enumerate(self.ids)}
        self.streets = frozenset(self.of_kind(Kind.STREET))
        self.freeways = frozenset(self.of_kind(Kind.FREEWAY))
        self.stations = self.of_kind(Kind.STATION)
        self.penthouses = self.of_kind(Kind.PENTHOUSE)
        self.agencies = self.of_kind(Kind.AGENCY)
        self.sites = {site: list(businesses).index(self.spaces[site].letter) for site in self.of_kind(Kind.BUSINESS)}
        """Which of the box's businesses each site is."""

        self.adjacent = self._adjacent()
        self.exits = [
            (*near, *(other for other in self.stations if other != number)) if number in self.stations else near
            for number, near in enumerate(self.adjacent)
        ]
        """One move away. The Subway is a move, but makes nothing adjacent."""
        self.posts = [
            tuple(other for other in near if other not in self.freeways) if number in self.streets else (number,)
            for number, near in enumerate(self.adjacent)
        ]
        """Where attackers stand to reach a victim on each space."""
        self.covered = [
            frozenset(target for target in (number, *near) if number in self.posts[target])
            for number, near in enumerate(self.adjacent)
        ]
        """The other way round: where a piece on each space can reach a victim."""

    def of_kind(self, kind: Kind) -> tuple[int, ...]:
        return tuple(number for number, space in enumerate(self.spaces) if space.kind is kind)

    def marked(self, letter: str, district: int) -> list[int]:
        return [n for n, space in enumerate(self.spaces) if space.letter == letter and space.district == district]

    def name(self, space: int) -> str:
        return self.spaces[space].name

    def find(self, space_id: str, field: str) -> int:
        return self.numbers[reading.one_of(space_id, self.ids, field, "space")]

    def _district(self, district: int, title: str, legend: Mapping[str, tuple[Kind, str]]) -> list[Space]:
        spaces, plots = [], dict[str, list[Cell]]()
        for row, letters in enumerate(self.grid):
            for column, letter in enumerate(letters):
                square = f"{ascii_lowercase[column]}{row + 1}"
                if letter in (STREET, START):
                    name = f"{title} street {square}"
                    spaces.append(
                        Space(f"{district + 1}-{square}", name, Kind.STREET, district, letter, ((column, row),))
                    )
                elif letter in legend:
                    plots.setdefault(letter, []).append((column, row))
                elif letter != BLANK:
                    raise BadInput("box.map", f"{quote(letter)} at {square} is not a business or a public property")
        for letter, cells in plots.items():
            kind, name = legend[letter]
            (left, top), (right, bottom) = min(cells), max(cells)
            if sorted(cells) != [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]:
                raise BadInput("box.map", f"the cells marked {letter} must form one rectangle")
            spaces.append(
                Space(f"{district + 1}-{slug(name)}", f"{title} {name}", kind, district, letter, tuple(cells))
            )
        for place in range(self.freeway):
            name = f"{title} Freeway {place + 1}" if place else f"{title} Junction"
            cell = (place, self.rows)
            spaces.append(Space(f"{district + 1}-freeway-{place + 1}", name, Kind.FREEWAY, district, "", (cell,)))
        return spaces

    def _adjacent(self) -> list[tuple[int, ...]]:
        around = self.columns * DISTRICTS
        at = {
            (space.district * self.columns + column, row): number
            for number, space in enumerate(self.spaces)
            for column, row in space.cells
            if space.kind is not Kind.FREEWAY
        }
        ring = sorted(self.freeways)
        pairs = list(zip(ring, [*ring[1:], ring[0]], strict=True))
        for (column, row), number in at.items():
            if number in self.streets:
                sides = ((column + 1) % around, row), ((column - 1) % around, row), (column, row + 1), (column, row - 1)
                pairs += [(number, at[side]) for side in sides if side in at]
                if row == self.rows - 1:
                    pairs.append((number, ring[column // self.columns * self.freeway]))
        near: list[set[int]] = [set() for _ in self.spaces]
        for one, other in pairs:
            near[one].add(other)
            near[other].add(one)
        return [tuple(sorted(others)) for others in near]


@lru_cache(maxsize=256)
def distances(city: City, start: int, walls: frozenset[int] = frozenset(), limit: int = 999) -> Mapping[int, int]:
    """The fewest moves to each space, nearest first. A wall is reached but not crossed, so the map reads both ways."""
    exits, found, edge = city.exits, {start: 0}, [start]
    for moves in range(1, limit + 1):
        reached = []
        for space in edge:
            for step in exits[space]:
                if step not in found:
                    found[step] = moves
                    if step not in walls:
                        reached.append(step)
        if not reached:
            break
        edge = reached
    return found


def route(city: City, found: Mapping[int, int], walls: frozenset[int], end: int) -> tuple[int, ...]:
    """A shortest way from the start of `found` to `end`, both included."""
    way = [end]
    for moves in range(found[end] - 1, -1, -1):
        for step in city.exits[way[-1]]:
            if found.get(step) == moves and (moves == 0 or step not in walls):
                way.append(step)
                break
    return tuple(reversed(way))


@lru_cache(maxsize=8)
def outside(city: City, districts: tuple[int, ...]) -> frozenset[int]:
    return frozenset(number for number, space in enumerate(city.spaces) if space.district not in districts)
