"""What lies on the board in a game: holdings, pieces, the places a piece can go, and danger."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.city import STREET, distances, route
from cloakdice.games.mobopoly.components import Box
from cloakdice.games.mobopoly.drawing import streets
from cloakdice.games.mobopoly.drawing.counters import pieces, placed
from cloakdice.games.mobopoly.drawing.geometry import HEIGHT, WIDTH, Plan, Point, plan_of, points
from cloakdice.games.mobopoly.drawing.labels import open_step, trip_words
from cloakdice.games.mobopoly.drawing.streets import words
from cloakdice.games.mobopoly.rules import movement
from cloakdice.games.mobopoly.rules.attempts import Crew
from cloakdice.games.mobopoly.rules.buying import Station
from cloakdice.games.mobopoly.rules.control import holders
from cloakdice.games.mobopoly.rules.movement import Move
from cloakdice.games.mobopoly.state import State, View
from cloakdice.widgets import parts
from cloakdice.widgets.controls import Attributes
from cloakdice.widgets.scene import Scene

DANGER = "danger"
ICONS = ("fedora", "crosshair")


def board(scene: Scene[View]) -> Node:
    state = scene.view.table
    box, (goals, tags) = state.box, _destinations(scene)
    layers = [
        scene.once(
            streets.fingerprint(box, state.cut),
            lambda: streets.ground(box, state.cut, _try_to_go),
        ),
        h.g(".mb-print", aria_hidden="true")[
            _holdings(state), None if state.cut else _plaza(scene), line(box, state.now.trail, "mb-trail")
        ],
        h.g(".mb-print", aria_hidden="true")[_danger(scene), _declared(state)],
        h.g[goals],
        h.g[pieces(scene)],
        h.g(".mb-print.mb-tags", aria_hidden="true")[tags],
        h.g(".mb-print", aria_hidden="true")[_shot(state), _focus(scene), _landmarks(state)],
    ]
    return streets.sheet(box, state.cut, layers, "The city")


def _try_to_go(space: str) -> Attributes:
    return {"data-try": f"to:{space}"}


def line(box: Box, spaces: Sequence[int], style: str, preview: str | None = None) -> Node:
    spots = plan_of(box.city).spots
    drawn = points(spots[space] for space in spaces)
    return drawn and h.polyline(class_=style, points=drawn, data_preview_for=preview)


def homes(box: Box, districts: Iterable[tuple[int, int]]) -> Node:
    """Each seat's colour on its Penthouse and round its Agency."""
    plan, city = plan_of(box.city), box.city
    return [
        h.g(data_seat=seat)[
            h.polygon(".mb-home", points=plan.towers[home]),
            h.polygon(".mb-office", points=plan.outlines[city.agencies[home]]),
        ]
        for seat, home in districts
    ]


def _holdings(state: State) -> Node:
    plan, off = plan_of(state.box.city), movement.closed(state)
    seated = [(seat, state.players[seat].home) for seat in state.living() if state.penthouse(seat) not in off]
    held = [_held(plan, site, piece.seat) for site, piece in sorted(holders(state).items()) if site not in off]
    return [homes(state.box, seated), Markup().join(held)]


@lru_cache(maxsize=512)
def _held(plan: Plan, site: int, seat: int) -> Markup:
    return Markup(h.g(".mb-held", data_seat=seat)[h.polygon(points=plan.outlines[site]), streets.sign(plan, site)])


def _die(face: int, x: float, y: float, size: int) -> Node:
    return h.svg(x=f"{x - size / 2:.1f}", y=f"{y - size / 2:.1f}", width=size, height=size, font_size=size // 2)[
        parts.die(face)
    ]


def _plaza(scene: Scene[View]) -> Node:
    state, x, y = scene.view.table, WIDTH / 2, HEIGHT / 2
    now = state.now
    if not now.dice:
        return [words("MOBopoly", (x, y - 6), "mb-title"), words("PLAN OF THE CITY · 1926", (x, y + 20), "mb-caption")]
    card = None if now.white is None else state.box.whites[now.white]
    return [
        [_die(face, x - 170 + 36 * index, y, 32) for index, face in enumerate(now.dice)],
        words(now.moves, (x - 84, y - 7), "mb-moves"),
        words("MOVE" if now.moves == 1 else "MOVES", (x - 84, y + 18), "mb-caption"),
        words("MOBopoly", (x + 66, y), "mb-title")
        if card is None
        else h.g(".mb-white")[
            h.rect(x=int(x) - 48, y=int(y) - 27, width=226, height=54, rx=5),
            words(card.name, (x + 65, y - 9), "name"),
            words(state.box.text(card), (x + 65, y + 12), "text"),
        ],
    ]


def _destinations(scene: Scene[View]) -> tuple[Node, Node]:
    """The spaces that can be clicked, which lie under the pieces, and their price tags, which lie on top."""
    state, step = scene.view.table, open_step(scene)
    city, plan = state.box.city, plan_of(state.box.city)
    offered = {
        city.numbers[choice.partition(":")[2]]: choice
        for choice in (scene.decision.choices if scene.decision else ())
        if choice.startswith(("to:", "site:"))
    }
    for space, choice in offered.items():
        scene.control(choice, repeat=space in city.sites or not isinstance(step, Move))
    occupied = {piece.at for piece in state.pieces}
    spots = {
        space: (x - 9, y - 10) if space in occupied else (x, y) for space in offered for x, y in [plan.spots[space]]
    }
    if not isinstance(step, Move):
        shapes = [_goal(plan, space, choice, city.name(space)) for space, choice in offered.items()]
        return Markup("".join(shapes)), _lamps(spots.values())

    walls = movement.walls(state, step.piece, movement.blocked(state))
    found = distances(city, step.piece.at, walls, movement.reach(state))
    shapes, previews, tags, free = [], [], [], []
    for space, choice in offered.items():
        fare = movement.fare(found[space], state.now.moves)
        shapes.append(_goal(plan, space, choice, trip_words(city.name(space), found[space], fare)))
        tags.append(_tag(spots[space], found[space], fare))
        free += [] if fare else [spots[space]]
        if space not in city.streets:
            previews.append(line(state.box, route(city, found, walls, space), "mb-way", choice))
    return Markup("".join(shapes)), [previews, _lamps(free), Markup("".join(tags))]


# A frame can hold hundreds of these small shapes, so they are written as text, which is several times quicker.
def _goal(plan: Plan, space: int, choice: str, name: str) -> str:
    control = f'data-choice="{escape(choice)}" role="button" tabindex="0" aria-label="{escape(name)}"'
    return f'<polygon class="mb-goal" {control} points="{plan.outlines[space]}"/>'


def _tag(at: Point, moves: int, fare: int) -> str:
    style, text = ("fare", f"${fare}") if fare else ("steps", f"{moves}")
    return f'<text class="{style}" x="{at[0]:.1f}" y="{at[1]:.1f}">{text}</text>'


def _lamps(spots: Iterable[Point]) -> Node:
    return h.path(".lamps", d="".join(f"M{x:.1f} {y:.1f}h0" for x, y in spots))


def _landmarks(state: State) -> Node:
    """Invisible rings that a lesson can point at."""
    city, plan = state.box.city, plan_of(state.box.city)
    return [
        h.polygon(".mb-anchor", points=plan.outlines[number], data_spot=space.id)
        for number, space in enumerate(city.spaces)
        if space.district in state.cut and space.letter not in (STREET, "")
    ]


def _declared(state: State) -> Node:
    spots = plan_of(state.box.city).spots
    return [
        [
            [line(state.box, (piece.at, victim.at), "mb-aim") for piece in crew],
            h.circle(".mb-aim", r=19, transform=placed(spots[victim.at])),
        ]
        for victim, crew in state.now.declared
    ]


def _shot(state: State) -> Node:
    if not state.last_shot:
        return None
    space, *dice = state.last_shot
    x, y = plan_of(state.box.city).spots[space]
    above = y - 30 if y > 50 else y + 30
    return h.g(".mb-shot")[
        parts.glyph("crosshair", round(x, 1), round(y, 1), 40),
        [_die(face, x - 11 + 22 * index, above, 20) for index, face in enumerate(dice)],
    ]


def _focus(scene: Scene[View]) -> Node:
    """Where a zoomed board should look."""
    state, step = scene.view.table, open_step(scene)
    if isinstance(step, Move | Crew | Station):
        space = step.site if isinstance(step, Station) else (step.piece if isinstance(step, Move) else step.victim).at
    else:
        space = (
            state.last_shot[:1] or state.now.trail[-1:] or (state.box.city.adjacent[state.agency(state.active)][0],)
        )[0]
    style = "mb-aim" if isinstance(step, Station) else "mb-anchor"
    return h.circle(class_=style, r=17, transform=placed(plan_of(state.box.city).spots[space]), data_follow=True)


def watched(scene: Scene[View]) -> int | None:
    """The seat whose Boss and hand are shown."""
    seat = scene.decision.seat if scene.decision else scene.seat
    return None if seat is None or scene.over or scene.view.table.players[seat].out else seat


def _danger(scene: Scene[View]) -> Node:
    state, seat = scene.view.table, watched(scene)
    if seat is None or DANGER not in scene.flags:
        return None
    city, real = state.box.city, danger.threats(state, seat)
    ways = [
        h.g(data_seat=threat.rival)[
            line(state.box, way, "mb-danger" if real else "mb-danger maybe"),
            h.circle(".mb-danger", r=16, transform=placed(plan_of(city).spots[leg.start])),
        ]
        for threat in real or danger.threats(state, seat, unguarded=True)
        for leg in threat.legs
        for way in [route(city, distances(city, leg.post, threat.walls), threat.walls, leg.start)]
    ]
    return [ways, h.circle(".mb-aim", r=21, transform=placed(plan_of(city).spots[state.boss(seat).at]))]
