"""A Mission: its map, and what stands on it at the start."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from cloakdice.core.errors import BadInput
from cloakdice.core.schema import Range, Size
from cloakdice.formats.typed import reading
from cloakdice.games.crows.components import CROWD, CUBES, ENTRANCES, Name, Xp
from cloakdice.games.crows.streets import Faction, Square, Streets, lines_of, read_map

Squares = Annotated[tuple[Square, ...], Size(0, 60)]
MapText = Annotated[str, Size(1, 2000)]


@dataclass(frozen=True)
class Objective:
    name: Name
    square: Square
    cost: Annotated[int, Range(1, CUBES + 1)]
    xp: Xp

    def __post_init__(self) -> None:
        object.__setattr__(self, "square", self.square.strip().lower())


@dataclass(frozen=True)
class Mission:
    """A map and what stands on it. Its special rules follow from its pieces."""

    name: Name
    map: MapText
    entrances: Annotated[tuple[Square, ...], Size(0, len(ENTRANCES))] = ()
    crossbowmen: Squares = ()
    seekers: Squares = ()
    chests: Squares = ()
    hiding_spots: Squares = ()
    objectives: Annotated[tuple[Objective, ...], Size(0, 12)] = ()
    carry_chests: bool = False
    leaders: Annotated[tuple[Square, ...], Size(0, len(Faction))] = ()
    """The Assassins' Leader, then the Crows'."""
    dottori: Annotated[tuple[Square, ...], Size(0, 4)] = ()
    traitor: Annotated[tuple[Square, ...], Size(0, 1)] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "map", "\n".join(lines_of(self.map)))
        known = self.streets.terrain
        for name in ("entrances", "crossbowmen", "seekers", "chests", "hiding_spots", "leaders", "dottori", "traitor"):
            squares = tuple(reading.one_of(square, known, name, "square") for square in getattr(self, name))
            object.__setattr__(self, name, squares)
        goals = [reading.one_of(each.square, known, "objectives", "square") for each in self.objectives]
        if len(set(goals)) < len(goals):
            raise BadInput("objectives", "two Objectives share a square")
        enemies = self.crossbowmen + self.seekers + self.traitor
        for square in enemies:
            if enemies.count(square) > CROWD:
                raise BadInput("crossbowmen", f"{square} holds more than {CROWD} Enemies")

    @cached_property
    def streets(self) -> Streets:
        return read_map(self.map)
