"""The board as spaces and the ways between them, built from the text map of one district."""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from enum import StrEnum
from string import ascii_lowercase

from cloakdice.core.errors import BadInput, quote
from cloakdice.formats.typed import reading

DISTRICTS = 6
MOST_COLUMNS = 14
MOST_ROWS = 10
STREET = "."
START = "S"
BLANK = "#"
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
    short_name: str
    """Without the district, such as `c3`, `Casino` or `Freeway 1`."""
    kind: Kind
    district: int
    letter: str
    cells: tuple[Cell, ...]
    """For a Freeway space, its place counted from the junction, and the row below the map."""


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.casefold().replace("'", "").replace("’", "")))


def read_grid(text: str) -> list[str]:
    lines = ["".join(line.split()) for line in text.upper().splitlines()]
    rows = [line for line in lines if line]
    if not 2 <= len(rows) <= MOST_ROWS or not 3 <= len(rows[0]) <= MOST_COLUMNS:
        raise BadInput("box.map", f"needs 2 to {MOST_ROWS} rows of 3 to {MOST_COLUMNS} cells")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise BadInput("box.map", f"row {number} has {len(row)} cells, but row 1 has {len(rows[0])}")
    return rows


def _is_rectangle(cells: Sequence[Cell]) -> bool:
    left, top = min(cells)
    right, bottom = max(cells)
    return sorted(cells) == [(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]


def _space(district: int, name: str, short_name: str, kind: Kind, letter: str, cells: Sequence[Cell]) -> Space:
    return Space(f"{district + 1}-{slug(short_name)}", name, short_name, kind, district, letter, tuple(cells))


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
        self.columns = len(self.grid[0])
        self.rows = len(self.grid)
        self.freeway = freeway
        legend = {letter: (Kind.BUSINESS, name) for letter, name in businesses.items()}
        legend |= {letter: (Kind.PUBLIC, name) for letter, name in public.items()}
        legend |= LANDMARKS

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

        every_space = range(len(self.spaces))
        self.adjacent = self._adjacent()
        self.exits = [self._exits(space) for space in every_space]
        """One move away. The Subway is a move, but makes nothing adjacent."""
        self.posts = [self._posts(space) for space in every_space]
        """Where attackers stand to reach a victim on each space."""

    def of_kind(self, kind: Kind) -> tuple[int, ...]:
        return tuple(number for number, space in enumerate(self.spaces) if space.kind is kind)

    def marked(self, letter: str, district: int) -> list[int]:
        return [
            number for number, space in enumerate(self.spaces) if space.letter == letter and space.district == district
        ]

    def name(self, space: int) -> str:
        return self.spaces[space].name

    def find(self, space_id: str, field: str) -> int:
        return self.numbers[reading.one_of(space_id, self.ids, field, "space")]

    def without_subway(self) -> "City":
        city = copy(self)
        city.exits = self.adjacent
        return city

    def _district(self, district: int, title: str, legend: Mapping[str, tuple[Kind, str]]) -> list[Space]:
        """Its streets, then its properties, then its stretch of the Freeway."""
        spaces = []
        plots: dict[str, list[Cell]] = {}
        for row, letters in enumerate(self.grid):
            for column, letter in enumerate(letters):
                square = f"{ascii_lowercase[column]}{row + 1}"
                if letter in (STREET, START):
                    name = f"{title} street {square}"
                    spaces.append(_space(district, name, square, Kind.STREET, letter, [(column, row)]))
                elif letter in legend:
                    plots.setdefault(letter, []).append((column, row))
                elif letter != BLANK:
                    raise BadInput("box.map", f"{quote(letter)} at {square} is not a business or a public property")
        for letter, cells in plots.items():
            if not _is_rectangle(cells):
                raise BadInput("box.map", f"the cells marked {letter} must form one rectangle")
            kind, name = legend[letter]
            spaces.append(_space(district, f"{title} {name}", name, kind, letter, cells))
        for place in range(self.freeway):
            short_name = f"Freeway {place + 1}"
            name = f"{title} {short_name}" if place else f"{title} Junction"
            spaces.append(_space(district, name, short_name, Kind.FREEWAY, "", [(place, self.rows)]))
        return spaces

    def _adjacent(self) -> list[tuple[int, ...]]:
        neighbours: list[set[int]] = [set() for _ in self.spaces]
        for one, other in self._joins():
            neighbours[one].add(other)
            neighbours[other].add(one)
        return [tuple(sorted(others)) for others in neighbours]

    def _joins(self) -> list[tuple[int, int]]:
        """Each Freeway space joins the next. A street joins what shares an edge with it, and a ramp its junction."""
        circumference = self.columns * DISTRICTS
        space_at = {
            (space.district * self.columns + column, row): number
            for number, space in enumerate(self.spaces)
            for column, row in space.cells
            if space.kind is not Kind.FREEWAY
        }
        ring = sorted(self.freeways)
        joins = list(zip(ring, [*ring[1:], ring[0]], strict=True))
        for (column, row), street in space_at.items():
            if street not in self.streets:
                continue
            right = (column + 1) % circumference
            left = (column - 1) % circumference
            for side in ((right, row), (left, row), (column, row + 1), (column, row - 1)):
                if side in space_at:
                    joins.append((street, space_at[side]))
            if row == self.rows - 1:
                junction = ring[self.spaces[street].district * self.freeway]
                joins.append((street, junction))
        return joins

    def _exits(self, space: int) -> tuple[int, ...]:
        if space not in self.stations:
            return self.adjacent[space]
        rides = [station for station in self.stations if station != space]
        return (*self.adjacent[space], *rides)

    def _posts(self, victim_at: int) -> tuple[int, ...]:
        if victim_at not in self.streets:
            return (victim_at,)
        return tuple(space for space in self.adjacent[victim_at] if space not in self.freeways)
