"""A few squares with pieces on them. It is a real state, so the rules can be asked about it and played on it."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from cloakdice.core.state import Step
from cloakdice.games.crows.components import FULL_HEALTH, Kind
from cloakdice.games.crows.drawing import city, previews, tokens
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import setup, squads
from cloakdice.games.crows.state import Enemy, Figure, State
from cloakdice.games.crows.streets import Faction, Square
from cloakdice.search.playing import run_to_wait

ASSASSINS = 0
CROWS = 1
"""The seats that the factions take in a sketch."""
_NAMES = {ASSASSINS: "Assassin", CROWS: "Crow"}
_BORDER = 5


def lay_out(rules: Rules, *map_lines: str) -> State:
    state = setup.lay_out(rules.options, rules.box, Mission("Sketch", "\n".join(map_lines)))
    setup.take_sides(state, Faction.ASSASSINS)
    return state


def add_character(state: State, seat: int, square: Square, *, exposed: bool = False) -> Figure:
    """A Character with no card, so that no ability changes the example."""
    figure = next(each for each in state.boards(seat) if not each.character)
    figure.character = _NAMES[seat]
    figure.health = FULL_HEALTH
    figure.square = square
    figure.exposed = exposed
    return figure


def add_guards(state: State, square: Square, count: int, kind: Kind = Kind.CROSSBOWMAN) -> None:
    """They do not come from the Reserve, which a box may leave empty."""
    first = sum(map(len, state.enemies.values()))
    squads.put(state, square, tuple(Enemy(kind, first + index) for index in range(count)))


def play(state: State, step: Step[State]) -> None:
    """Plays a step until it needs dice or a choice."""
    state.push(step)
    run_to_wait(state)


def shade(squares: Iterable[Square], style: str = "cr-lit") -> Node:
    return [city.cell(square, {}, style) for square in squares]


def arrows(steps: Iterable[tuple[Square, Square]]) -> Node:
    return h.g(".cr-arrows")[[previews.arrow(origin, to) for origin, to in steps]]


def number(square: Square, value: int) -> Node:
    x, y = city.corner(square)
    return tokens.at(x + 82, y + 18, "cr-number", h.circle(r=15), h.text(y=8)[value])


def picture(state: State, label: str, *, under: Node = None, over: Node = None) -> Node:
    """The tiles are plain, since the map's patterns have ids that a page can hold only once."""
    streets = state.mission.streets
    tiles = [city.cell(square, {}, f"cr-plain-tile {kind.value}", inset=0) for square, kind in streets.terrain.items()]
    start = city.MARGIN - _BORDER
    width = city.CELL * streets.width + 2 * _BORDER
    height = city.CELL * streets.height + 2 * _BORDER
    return h.svg(
        ".cr-map.cr-sketch",
        viewBox=f"{start} {start} {width} {height}",
        style=f"--columns:{streets.width}",
        role="img",
        aria_label=label,
    )[tiles, under, city.fixtures(streets), city.pieces(state), over]
