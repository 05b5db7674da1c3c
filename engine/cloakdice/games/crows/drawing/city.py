"""The map: streets, roofs and walls, which never change, and the pieces that stand on them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import htpy as h
from htpy import Attribute, Node

from cloakdice.games.crows.components import ENTRANCES, Kind, Mission
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.rules import squads
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import FACE_DOWN, Enemy, Figure, Planted, State
from cloakdice.games.crows.streets import COLUMNS, Edge, Faction, Square, Streets, Terrain, coordinates, square_at
from cloakdice.widgets import parts
from cloakdice.widgets.controls import Attributes

CELL = 100
MARGIN = 18
Token = Callable[[int, int], Node]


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


def cell(square: Square, attributes: Attributes, style: str, inset: int = 4, **more: Attribute) -> Node:
    (x, y), side = corner(square), CELL - 2 * inset
    return h.rect(attributes, class_=style, x=x + inset, y=y + inset, width=side, height=side, rx=8, **more)


def at(x: int, y: int, style: str, *children: Node, **more: Attribute) -> Node:
    """The outer group is the one that slides, so that it has no transform of its own."""
    return h.g(class_=style, **more)[h.g(transform=f"translate({x} {y})")[children]]


def on_edge(edge: Edge, style: str, *children: Node) -> Node:
    """Draws children that run from y = -50 to 50 along the line between two squares."""
    (x1, y1), (x2, y2) = map(centre, edge)
    turn = " rotate(90)" if x1 == x2 else ""
    return h.g(class_=style, transform=f"translate({(x1 + x2) // 2} {(y1 + y2) // 2}){turn}")[children]


def _pattern(name: str, width: int, height: int, outline: str) -> Node:
    return h.pattern(id=f"cr-{name}", width=width, height=height, patternUnits="userSpaceOnUse")[
        h.rect(width=width, height=height), h.path(d=outline)
    ]


def terrain(mission: Mission) -> Node:
    streets = mission.streets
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
        h.rect(".cr-frame", width=width, height=height),
        h.rect(x=MARGIN, y=MARGIN, width=CELL * streets.width, height=CELL * streets.height, fill="url(#cr-water)"),
        h.path(".cr-tile", d=tiles([Terrain.STREET]), fill="url(#cr-street)"),
        h.path(".cr-tile", d=tiles([Terrain.INTERIOR]), fill="url(#cr-interior)"),
        h.path(".cr-shadow", d=tiles([Terrain.ROOF], 6)),
        h.path(".cr-tile.roof", d=tiles([Terrain.ROOF]), fill="url(#cr-roof)"),
        [cell(square, {}, f"cr-foot {faction.value}") for faction, foot in streets.feet.items() for square in foot],
        [on_edge(wall, "cr-wall", h.path(d="M0-50v100")) for wall in sorted(streets.walls)],
        [on_edge(door, "cr-wall", h.path(d="M0-50v22M0 50v-22")) for door in sorted(streets.doors)],
        [on_edge(ladder, "cr-ladder", [h.path(d=_LADDER)] * 2) for ladder in sorted(streets.ladders)],
        h.g(".cr-axis", aria_hidden="true")[
            [h.text(x=centre(square_at(x, 0))[0], y=14)[COLUMNS[x]] for x in range(streets.width)],
            [h.text(x=9, y=centre(square_at(0, y))[1] + 5)[y + 1] for y in range(streets.height)],
        ],
    ]


_LADDER = "M-15-8h30M-15 8h30M-10-8v16M-3.3-8v16M3.3-8v16M10-8v16"


def _badge(x: int, y: int, style: str, text: str | int) -> Node:
    return h.g(class_=f"cr-badge {style}")[h.circle(cx=x, cy=y, r=8), h.text(x=x, y=y + 4)[text]]


def _figure(state: State, figure: Figure, acting: bool, x: int, y: int) -> Node:
    faction = state.sides[figure.seat].faction
    load = cards.AUTOMATON if figure.automaton else cards.CHEST if figure.chest else None
    mark = cards.EYE if figure.exposed else cards.STRAW if figure.hidden else None
    stance = " exposed" if figure.exposed else " hidden" if figure.hidden else ""
    return at(
        x,
        y,
        f"cr-figure {faction.value}{stance}",
        acting and h.circle(".cr-halo", r=27),
        figure.exposed and h.circle(".cr-base", r=23),
        h.circle(".cr-disc", r=18),
        parts.glyph(cards.FACTIONS[faction], 0, 0, 26),
        _badge(-15, 13, "name", figure.character[:1]),
        _badge(15, 13, "health", figure.health),
        mark and h.g(".cr-badge.mark")[h.circle(cx=15, cy=-14, r=9), parts.glyph(mark, 15, -14, 14)],
        load and h.g(".cr-badge.load")[h.circle(cx=-15, cy=-14, r=9), parts.glyph(load, -15, -14, 14)],
        data_piece=f"figure-{figure.number}",
        data_follow=acting,
    )


def _enemy(state: State, enemy: Enemy, x: int, y: int) -> Node:
    boss = enemy.kind is Kind.TRAITOR
    return at(
        x,
        y,
        f"cr-enemy {enemy.kind.value}",
        h.path(d="M-11-12h22v13q0 9-11 13q-11-4-11-13z"),
        parts.glyph(cards.ENEMIES[enemy.kind], 0, -1, 17),
        boss and _badge(10, 10, "health", state.traitor_cubes),
        data_piece=f"{enemy.kind.value}-{enemy.number}",
    )


def _prop(style: str, icon: str, piece: str | None, radius: int, x: int, y: int) -> Node:
    return at(x, y, f"cr-prop {style}", h.circle(r=radius), parts.glyph(icon, 0, 0, radius * 1.5), data_piece=piece)


def _objective(cost: int, xp: int, x: int, y: int) -> Node:
    return at(
        x,
        y,
        "cr-objective",
        h.rect(x=-29, y=-11, width=58, height=22, rx=11),
        h.rect(".cube", x=-24, y=-7, width=14, height=14, rx=2),
        h.text(".cost", x=-17, y=4)[cost],
        h.text(x=8, y=5)[f"{xp} XP"],
    )


def _haystack(x: int, y: int) -> Node:
    stalks = "M-9 10l3-11M0 10v-16M9 10l-3-11M-4-11l-3-4M3-11l3-5"
    return at(x, y, "cr-straw", h.path(d="M-17 12q2-24 17-24t17 24z"), h.path(d=stalks))


def _chest(x: int, y: int) -> Node:
    bands = h.path(".bands", d="M-14-1h28M-8-11v23M8-11v23M-2-3h4v7h-4z")
    return at(x, y, "cr-chest", h.path(d="M-14 12v-16q0-7 7-7h14q7 0 7 7v16z"), bands)


def _entrance(letter: str, x: int, y: int) -> Node:
    return at(x, y, "cr-entrance", h.path(d="M-10 11v-12a10 10 0 0 1 20 0v12z"), h.text(y=6)[letter])


def _automaton(state: State, planted: Planted, x: int, y: int) -> Node:
    return _prop(f"automaton {state.sides[planted.seat].faction.value}", cards.AUTOMATON, None, 13, x, y)


def _row(square: Square, down: int, tokens: Sequence[tuple[int, Token]]) -> Iterator[Node]:
    """Centres tokens of the given widths, overlapping them if the square is too narrow."""
    (left, top), total = corner(square), sum(width for width, _ in tokens)
    squeeze = min(1, 92 / total) if total else 1
    x = left + (CELL - total * squeeze) / 2
    for width, token in tokens:
        yield token(round(x + width * squeeze / 2), top + down)
        x += width * squeeze


def _ground(state: State, square: Square) -> list[tuple[int, Token]]:
    mission = state.mission
    gates = [letter for letter, gate in zip(ENTRANCES, mission.entrances, strict=False) if gate == square]
    tokens: list[tuple[int, Token]] = [(24, partial(_entrance, letter)) for letter in gates]
    tokens += [(34, _haystack)] * (square in mission.hiding_spots)
    tokens += [(31, _chest)] * state.chests.count(square)
    if objective := state.objectives.get(square):
        tokens.append((60, partial(_objective, objective.cost, objective.xp)))
    return tokens + [(27, partial(_automaton, state, each)) for each in state.planted if each.square == square]


def _people(state: State, square: Square, acting: int | None) -> list[tuple[int, Token]]:
    tokens: list[tuple[int, Token]] = [
        (44, partial(_figure, state, figure, figure.number == acting))
        for figure in state.figures
        if figure.square == square
    ]
    tokens += [
        (34, partial(_prop, f"leader {side.faction.value}", cards.LEADER, f"leader-{seat}", 16))
        for seat, side in enumerate(state.sides)
        if side.leader == square
    ]
    doctors = sum(dottore.square == square for dottore in state.dottori)
    return tokens + [(32, partial(_prop, "dottore", cards.DOTTORE, None, 15))] * doctors


def _towers(state: State, acting: int | None) -> Iterator[Node]:
    for seat, side in enumerate(state.sides):
        if state.foot(seat):
            x, y = tower_place(state.mission.streets, side.faction)
            yield at(
                x,
                y,
                f"cr-tower {side.faction.value}",
                h.path(d="M-19-24h9v5h5v-5h10v5h5v-5h9v13l-3 3v32h-32v-32l-3-3z"),
                parts.glyph(cards.FACTIONS[side.faction], 0, -4, 22),
                _badge(0, 18, "health", side.tower),
            )
            yield [
                _figure(state, each, each.number == acting, x, y - 26) for each in state.figures if each.atop == seat
            ]


def pieces(state: State, acting: int | None = None) -> Node:
    layers: list[Node] = [
        h.circle(".cr-loose-base", cx=centre(square)[0], cy=centre(square)[1] + 3, r=27)
        for square in dict.fromkeys(state.red_bases)
    ]
    people: list[Node] = []
    for square in state.mission.streets.terrain:
        guards: list[tuple[int, Token]] = [(24, partial(_enemy, state, each)) for each in state.enemies.get(square, ())]
        guards += [(22, partial(_prop, "body", cards.BODY, None, 10))] * state.bodies.get(square, 0)
        layers += [*_row(square, 83, _ground(state, square)), *_row(square, 20, guards)]
        people += _row(square, 52, _people(state, square, acting))
    return h.g(".cr-pieces", aria_hidden="true")[layers, list(_towers(state, acting)), people]


def describe(state: State, square: Square) -> str:
    """All that is on a square, for a tooltip and for screen readers."""
    mission, things = state.mission, []
    for figure in state.figures:
        if figure.square == square:
            stance = "exposed" if figure.exposed else "hidden" if figure.hidden else "incognito"
            things.append(f"{figure.character} ({stance}, {figure.health} health)")
    things += [state.box.leader[side.faction].name for side in state.sides if side.leader == square]
    if square in state.enemies:
        things.append(f"{Troop(squads.kinds(state.enemies[square]))}")
    if goal := state.objectives.get(square):
        things.append(f"“{goal.name}” ({Some(goal.cost, 'cube')}, {goal.xp} XP)")
    for planted in state.planted:
        if planted.square == square:
            name = "an Automaton" if planted.card.startswith(FACE_DOWN) else f"the {planted.card}"
            things.append(f"{name} of the {state.sides[planted.seat].faction}")
    counts = {
        "Body": state.bodies.get(square, 0),
        "Chest": state.chests.count(square),
        "Dottore": sum(dottore.square == square for dottore in state.dottori),
        "Hiding Spot": int(square in mission.hiding_spots),
        "red base": int(square in state.red_bases),
    }
    things += [f"{Some(count, noun)}" for noun, count in counts.items() if count]
    return f"{square}, {mission.streets.terrain[square]}" + (f": {', '.join(things)}" if things else "")


def plain_map(state: State, label: str, *overlay: Node, under: Node = None) -> Node:
    """A map for a calculator, which neither pans nor zooms."""
    width, height = size(state.mission.streets)
    return h.svg(".cr-map.plain", viewBox=f"0 0 {width} {height}", role="group", aria_label=label)[
        terrain(state.mission), under, pieces(state), overlay
    ]


def legend() -> Node:
    def entry(style: str, icon: str | None, words: str) -> Node:
        return h.li[h.span(class_=f"cr-swatch {style}")[icon and parts.icon(icon)], words]

    return h.ul(".cr-legend")[
        entry("street", None, "Street"),
        entry("roof", None, "Roof"),
        entry("interior", None, "Interior"),
        entry("wall", None, "Wall"),
        entry("ladder", None, "Ladder"),
        entry("gate", None, "Entrance"),
        entry("crossbowman", cards.ENEMIES[Kind.CROSSBOWMAN], "Crossbowman"),
        entry("seeker", cards.ENEMIES[Kind.SEEKER], "Seeker"),
        entry("base", cards.EYE, "Exposed"),
        entry("loose", None, "Red base"),
        h.li[h.svg(".cr-swatch.drawn", viewBox="-18 -18 36 36", aria_hidden="true")[_haystack(0, 0)], "Hiding Spot"],
        h.li[h.svg(".cr-swatch.drawn", viewBox="-18 -18 36 36", aria_hidden="true")[_chest(0, 0)], "Chest"],
        entry("assassins", cards.AUTOMATON, "Automaton"),
        entry("body", cards.BODY, "Body"),
    ]
