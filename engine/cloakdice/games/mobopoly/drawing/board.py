"""What lies on the board in a game: holdings, pieces, the places a piece can go, and danger."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node

from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.city import STREET, distances, route
from cloakdice.games.mobopoly.components import Box
from cloakdice.games.mobopoly.drawing import streets
from cloakdice.games.mobopoly.drawing.geometry import HEIGHT, PIECE, WIDTH, Point, plan_of, points
from cloakdice.games.mobopoly.drawing.streets import words
from cloakdice.games.mobopoly.drawing.wording import crew_letters, initials, label, open_step
from cloakdice.games.mobopoly.rules import movement
from cloakdice.games.mobopoly.rules.asking import CANCEL
from cloakdice.games.mobopoly.rules.attempts import Crew
from cloakdice.games.mobopoly.rules.buying import Station
from cloakdice.games.mobopoly.rules.control import holders
from cloakdice.games.mobopoly.rules.movement import Move
from cloakdice.games.mobopoly.state import Piece, State, View
from cloakdice.widgets import parts
from cloakdice.widgets.controls import Attributes
from cloakdice.widgets.scene import Scene

DANGER = "danger"
ICONS = ("fedora", "crosshair")
PIECE_VERBS = ("pick", "hit", "send", "target", "dismiss", "lose")


def board(scene: Scene[View]) -> Node:
    state = scene.view.table
    box = state.box
    layers = [
        scene.once(
            streets.fingerprint(box, state.cut),
            lambda: streets.ground(box, state.cut, _try_to_go),
        ),
        h.g(".mb-print", aria_hidden="true")[
            _holdings(state), None if state.cut else _plaza(scene), line(box, state.now.trail, "mb-trail")
        ],
        h.g(".mb-print", aria_hidden="true")[_danger(scene), _declared(state)],
        h.g[_destinations(scene)],
        h.g[_pieces(scene)],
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
            h.polygon(".mb-home", points=points(plan.triangle(city.penthouses[home]))),
            h.polygon(".mb-office", points=plan.outlines[city.agencies[home]]),
        ]
        for seat, home in districts
    ]


def _holdings(state: State) -> Node:
    plan, off = plan_of(state.box.city), movement.closed(state)
    seated = [(seat, state.players[seat].home) for seat in state.living() if state.penthouse(seat) not in off]
    held = [
        h.g(".mb-held", data_seat=piece.seat)[h.polygon(points=plan.outlines[site]), streets.sign(state.box, site)]
        for site, piece in sorted(holders(state).items())
        if site not in off
    ]
    return [homes(state.box, seated), held]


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


def _destinations(scene: Scene[View]) -> Node:
    state, step = scene.view.table, open_step(scene)
    if scene.decision is None:
        return None
    city, plan = state.box.city, plan_of(state.box.city)
    moving = isinstance(step, Move)
    walls = movement.walls(state, step.piece, movement.blocked(state)) if isinstance(step, Move) else frozenset()
    found = distances(city, step.piece.at, walls, movement.reach(state)) if isinstance(step, Move) else {}
    shapes, lamps, tags, previews = [], [], [], []
    for choice in scene.decision.choices:
        verb, _, place = choice.partition(":")
        if verb not in ("to", "site"):
            continue
        space = city.numbers[place]
        price = movement.fare(found[space], state.now.moves) if moving else 0
        control = scene.control(choice, repeat=space in city.sites or not moving)
        shapes.append(
            h.polygon(".mb-goal", control, points=plan.outlines[space], role="button", aria_label=label(scene, choice))
        )
        if not price:
            lamps.append("M{:.1f} {:.1f}h0".format(*plan.spots[space]))
        if moving:
            tags.append(words(f"${price}" if price else found[space], plan.spots[space], "fare" if price else "steps"))
        if moving and (not price or space not in city.streets):
            previews.append(line(state.box, route(city, found, walls, space), "mb-way", choice))
    return [shapes, h.g(".mb-print.mb-tags", aria_hidden="true")[previews, h.path(".lamps", d="".join(lamps)), tags]]


def counter(mark: str, boss: bool = False, count: int = 1) -> Node:
    """A piece, drawn round the origin."""
    if boss:
        return [
            h.circle(".disc.boss", r=f"{PIECE + 2.5:g}"),
            parts.glyph("fedora", 0, -5.5, 19),
            h.text(".small", y="7")[mark],
        ]
    pile = count > 1 and [h.circle(".count", cx=8, cy=-8, r="6.5"), h.text(".count", x=8, y=-8)[count]]
    return [h.circle(".disc", r=f"{PIECE:g}"), h.text[mark], pile]


def placed(at: Point, scale: float = 1) -> str:
    return f"translate({at[0]:.1f} {at[1]:.1f})" + (f" scale({scale:.2f})" if scale < 1 else "")


def _pieces(scene: Scene[View]) -> Node:
    state, off = scene.view.table, movement.closed(scene.view.table)
    plan = plan_of(state.box.city)
    stacks: dict[int, dict[str, list[Piece]]] = {}
    for piece in state.pieces:
        if piece.at not in off:
            stacks.setdefault(piece.at, {}).setdefault(state.token(piece), []).append(piece)
    step, marks = open_step(scene), initials(scene)
    letters = crew_letters(state, step.victim) if isinstance(step, Crew) else {}
    chosen = step.piece if isinstance(step, Move) else step.victim if isinstance(step, Crew) else None
    drawn = {}
    for space, groups in stacks.items():
        places, scale = plan.slots(space, len(groups))
        for (token, stack), at in zip(groups.items(), places, strict=True):
            piece = stack[-1]
            choice = CANCEL if chosen in stack else _meaning(scene, piece, token)
            face = counter(letters.get(token, marks[piece.seat]), piece.boss, len(stack))
            drawn[piece.id] = h.g(
                data_piece=f"mb-{piece.id}", data_from=f"mb-agency-{piece.seat}", data_seat=piece.seat
            )[h.g(".mb-counter", transform=placed(at, scale))[_handle(scene, piece, choice, token in letters), face]]
    origins = [
        h.g(data_piece=f"mb-agency-{seat}")[
            h.circle(".mb-anchor", r=1, transform=placed(plan.spots[state.agency(seat)]))
        ]
        for seat in state.living()
    ]
    return [origins, [drawn[piece_id] for piece_id in sorted(drawn)]]


def _handle(scene: Scene[View], piece: Piece, choice: str | None, lit: bool) -> Node:
    """The ring under a piece. It takes the clicks, and shows when there is something to click for."""
    radius = f"{PIECE + 4 + 2 * piece.boss:g}"
    if choice is None:
        return lit and h.circle(".halo", r=radius)
    if not scene.allows(choice):
        return h.circle(".handle", scene.control(choice), r=f"{PIECE:g}")
    style = "chosen" if choice == CANCEL else "target" if choice.startswith(("hit", "target")) else None
    # Putting a piece down again keeps its button among the main ones.
    control = {"data-choice": CANCEL} if choice == CANCEL else scene.control(choice)
    return h.circle(control, class_=["halo", style], r=radius, role="button", aria_label=label(scene, choice))


def _meaning(scene: Scene[View], piece: Piece, token: str) -> str | None:
    """The choice that a click on a piece tries. While a space is wanted, clicks fall through to the map."""
    decision = scene.decision
    if decision is None or decision.choices[0].startswith(("to:", "site:", "crew:")):
        return None
    if legal := [f"{verb}:{token}" for verb in PIECE_VERBS if decision.allows(f"{verb}:{token}")]:
        return legal[0]
    verb = decision.choices[0].partition(":")[0]
    return f"{verb if verb in PIECE_VERBS[2:] else 'pick' if piece.seat == decision.seat else 'hit'}:{token}"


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
