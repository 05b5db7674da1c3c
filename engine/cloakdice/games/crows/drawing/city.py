"""The map: streets, roofs and walls, which never change, and the pieces that stand on them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple
from zlib import crc32

import htpy as h
from htpy import Attribute, Node

from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.kept import kept
from cloakdice.games.crows.components import ENTRANCES, Kind
from cloakdice.games.crows.drawing import cards, tokens
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.rules import names, squads
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import FACE_DOWN, Figure, Table
from cloakdice.games.crows.streets import COLUMNS, Edge, Faction, Square, Streets, Terrain, coordinates, square_at

CELL = 100
MARGIN = 18
_LAGOON = 1000
"""How far the water goes on around the map, to fill a window of another shape."""


class Token(NamedTuple):
    width: int
    draw: Callable[[int, int], Node]


def size(streets: Streets) -> tuple[int, int]:
    return CELL * streets.width + MARGIN + 6, CELL * streets.height + MARGIN + 6


def corner(square: Square) -> tuple[int, int]:
    x, y = coordinates(square)
    return MARGIN + CELL * x, MARGIN + CELL * y


def centre(square: Square) -> tuple[int, int]:
    x, y = corner(square)
    return x + CELL // 2, y + CELL // 2


def tower_place(streets: Streets, faction: Faction) -> tuple[int, int]:
    return corner(streets.feet[faction][-1])


@cached_markup
def cell(square: Square, attributes: Attributes, style: str, inset: int = 4, **more: Attribute) -> Node:
    x, y = corner(square)
    side = CELL - 2 * inset
    return h.rect(attributes, class_=style, x=x + inset, y=y + inset, width=side, height=side, rx=8, **more)


def on_edge(edge: Edge, style: str, *children: Node) -> Node:
    """Draws children that run from y = -50 to 50 along the line between two squares."""
    (x1, y1), (x2, y2) = map(centre, edge)
    turn = " rotate(90)" if x1 == x2 else ""
    return h.g(class_=style, transform=f"translate({(x1 + x2) // 2} {(y1 + y2) // 2}){turn}")[children]


def _pattern(name: str, width: int, height: int, outline: str) -> Node:
    return h.pattern(id=f"cr-{name}", width=width, height=height, patternUnits="userSpaceOnUse")[
        h.rect(width=width, height=height), h.path(d=outline)
    ]


def fixtures(streets: Streets) -> Node:
    """The Towers' feet, walls, doors and ladders."""
    return [
        [cell(square, {}, f"cr-foot {faction.value}") for faction, foot in streets.feet.items() for square in foot],
        [on_edge(wall, "cr-wall", h.path(d="M0-50v100")) for wall in sorted(streets.walls)],
        [on_edge(door, "cr-wall", h.path(d="M0-50v22M0 50v-22")) for door in sorted(streets.doors)],
        [on_edge(ladder, "cr-ladder", [h.path(d=_LADDER)] * 2) for ladder in sorted(streets.ladders)],
    ]


def fingerprint(mission: Mission) -> str:
    """Changes whenever `terrain` would."""
    return f"city-{crc32(mission.map.encode())}"


def terrain(mission: Mission) -> Node:
    return _terrain(mission.streets)


@cached_markup
def _terrain(streets: Streets) -> Node:
    width, height = size(streets)
    patterns = h.defs(".cr-patterns")[
        _pattern("street", 26, 20, "M0 .5h26M0 10.5h26M6 0v10M19 10v10"),
        _pattern("roof", 14, 20, "M0 2q7 11 14 0M-7 12q7 11 14 0q7 11 14 0"),
        _pattern("interior", 20, 20, "M0 10l10-10 10 10-10 10z"),
        _pattern("water", 36, 18, "M2 6q4-4 8 0t8 0M20 15q4-4 8 0"),
    ]

    def tiles(kinds: Sequence[Terrain], shift: int = 0) -> str:
        corners = (corner(square) for square, kind in streets.terrain.items() if kind in kinds)
        return "".join(f"M{x + shift} {y + shift}h{CELL}v{CELL}h-{CELL}z" for x, y in corners)

    return [
        patterns,
        h.rect(x=-_LAGOON, y=-_LAGOON, width=width + 2 * _LAGOON, height=height + 2 * _LAGOON, fill="url(#cr-water)"),
        h.rect(".cr-frame", width=width, height=height),
        h.rect(x=MARGIN, y=MARGIN, width=CELL * streets.width, height=CELL * streets.height, fill="url(#cr-water)"),
        h.path(".cr-tile", d=tiles([Terrain.STREET]), fill="url(#cr-street)"),
        h.path(".cr-tile", d=tiles([Terrain.INTERIOR]), fill="url(#cr-interior)"),
        h.path(".cr-shadow", d=tiles([Terrain.ROOF], 6)),
        h.path(".cr-tile.roof", d=tiles([Terrain.ROOF]), fill="url(#cr-roof)"),
        fixtures(streets),
        h.g(".cr-axis", aria_hidden="true")[
            [h.text(x=centre(square_at(x, 0))[0], y=14)[COLUMNS[x]] for x in range(streets.width)],
            [h.text(x=9, y=centre(square_at(0, y))[1] + 5)[y + 1] for y in range(streets.height)],
        ],
    ]


_LADDER = "M-15-8h30M-15 8h30M-10-8v16M-3.3-8v16M3.3-8v16M10-8v16"


def _row(square: Square, down: int, row: Sequence[Token]) -> Iterator[Node]:
    """Centres tokens in a row, overlapping them if the square is too narrow."""
    if not row:
        return
    left, top = corner(square)
    total = sum(token.width for token in row)
    squeeze = min(1, 92 / total)
    x = left + (CELL - total * squeeze) / 2
    for token in row:
        yield token.draw(round(x + token.width * squeeze / 2), top + down)
        x += token.width * squeeze


def _alike(width: int, draw: Callable[[str | None, int, int], Node], piece: str, count: int) -> list[Token]:
    """Several like pieces on one square share a name, which only the first of them bears."""
    return [Token(width, partial(draw, piece if index == 0 else None)) for index in range(count)]


def _ground(table: Table, square: Square) -> list[Token]:
    mission = table.mission
    entrances = zip(ENTRANCES, mission.entrances, strict=False)
    row = [Token(24, partial(tokens.entrance, letter)) for letter, gate in entrances if gate == square]
    if square in mission.hiding_spots:
        row.append(Token(34, tokens.haystack))
    row += _alike(31, tokens.chest, names.chest(square), table.chests.count(square))
    if square in table.objectives:
        row.append(Token(60, partial(tokens.objective, table.objectives[square])))
    for seat, side in enumerate(table.sides):
        count = sum(planted.seat == seat and planted.square == square for planted in table.planted)
        draw = partial(tokens.disc, f"automaton {side.faction.value}", cards.AUTOMATON, 13)
        row += _alike(27, draw, names.automaton(seat, square), count)
    return row


def _guards(table: Table, square: Square, spotlight: tokens.Spotlight) -> list[Token]:
    row = [Token(27, partial(tokens.enemy, table, enemy, spotlight)) for enemy in table.enemies.get(square, ())]
    body = partial(tokens.disc, "body", cards.BODY, 10)
    return row + _alike(22, body, names.body(square), table.bodies.get(square, 0))


def _people(table: Table, square: Square, spotlight: tokens.Spotlight) -> list[Token]:
    row = []
    for figure in table.figures:
        if figure.square == square:
            row.append(Token(54, partial(tokens.figure, table, figure, spotlight)))
    for seat, side in enumerate(table.sides):
        if side.leader == square:
            style = f"leader {side.faction.value}"
            row.append(Token(34, partial(tokens.disc, style, cards.LEADER, 16, names.leader(seat))))
    for dottore in table.dottori:
        if dottore.square == square:
            row.append(Token(32, partial(tokens.disc, "dottore", cards.DOTTORE, 15, names.dottore(dottore.number))))
    return row


def _towers(table: Table, spotlight: tokens.Spotlight) -> Iterator[Node]:
    for seat, side in enumerate(table.sides):
        if not table.foot(seat):
            continue
        x, y = tower_place(table.mission.streets, side.faction)
        yield tokens.tower(seat, side, spotlight, x, y)
        for figure in table.figures:
            if figure.atop == seat:
                yield tokens.figure(table, figure, spotlight, x, y - 26)


def _loose_base(square: Square) -> Node:
    x, y = centre(square)
    return h.circle(".cr-loose-base", cx=x, cy=y + 3, r=27, data_piece=names.red_base(square))


def pieces(table: Table, spotlight: tokens.Spotlight = tokens.NO_SPOTLIGHT) -> Node:
    below = [_loose_base(square) for square in dict.fromkeys(table.red_bases)]
    people: list[Node] = []
    for square in table.mission.streets.terrain:
        below += _row(square, 83, _ground(table, square))
        below += _row(square, 18, _guards(table, square, spotlight))
        people += _row(square, 52, _people(table, square, spotlight))
    return h.g(".cr-pieces", aria_hidden="true")[below, list(_towers(table, spotlight)), people]


def _things_on(table: Table, square: Square) -> Iterator[str]:
    for figure in table.figures:
        if figure.square == square:
            yield f"{figure.character} ({tokens.stance(figure)}, {figure.health} health)"
    for side in table.sides:
        if side.leader == square:
            yield table.box.leader[side.faction].name
    if square in table.enemies:
        yield f"{Troop(squads.kinds_on(table, square))}"
    if goal := table.objectives.get(square):
        yield f"“{goal.name}” ({Some(goal.cost, 'cube')}, {goal.xp} XP)"
    for planted in table.planted:
        if planted.square == square:
            name = "an Automaton" if planted.card.startswith(FACE_DOWN) else f"the {planted.card}"
            yield f"{name} of the {table.sides[planted.seat].faction}"
    counts = {
        "Body": table.bodies.get(square, 0),
        "Chest": table.chests.count(square),
        "Dottore": sum(dottore.square == square for dottore in table.dottori),
        "Hiding Spot": int(square in table.mission.hiding_spots),
        "red base": int(square in table.red_bases),
    }
    yield from (f"{Some(count, noun)}" for noun, count in counts.items() if count)


def describe(table: Table, square: Square) -> str:
    """All that is on a square, in brief."""
    place = f"{square}, {table.mission.streets.terrain[square]}"
    things = ", ".join(_things_on(table, square))
    return f"{place}: {things}" if things else place


def _figure_words(table: Table, figure: Figure) -> str:
    weapons = f" Wields: {', '.join(figure.weapons.values())}." if figure.weapons else ""
    return f"{figure.character}. {cards.ABILITIES[table.ability(figure)]}{weapons}"


def explain(table: Table, square: Square) -> str:
    """The same, with a line on what each piece there can do."""
    box = table.box
    guards = {Kind.CROSSBOWMAN: box.crossbowman, Kind.SEEKER: box.seeker}
    present = squads.kinds_on(table, square) if square in table.enemies else ()
    lines = [describe(table, square)]
    lines += [_figure_words(table, figure) for figure in table.figures if figure.square == square]
    lines += [f"{kind.capitalize()}: {cards.guard_words(card)}." for kind, card in guards.items() if kind in present]
    for planted in table.planted:
        if planted.square == square and planted.card in box.automaton:
            lines.append(f"{planted.card}. {cards.automaton_words(box.automaton[planted.card])}")
    return "\n".join(lines)


def plain_map(table: Table, label: str, *overlay: Node, under: Node = None) -> Node:
    """A map for a calculator, which neither pans nor zooms."""
    width, height = size(table.mission.streets)
    return h.svg(".cr-map.plain", viewBox=f"0 0 {width} {height}", role="group", aria_label=label)[
        kept(fingerprint(table.mission), terrain(table.mission)), under, pieces(table), overlay
    ]
