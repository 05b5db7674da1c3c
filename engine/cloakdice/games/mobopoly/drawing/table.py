"""What lies on the board in a game: holdings, dice, pieces, attempts and danger."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.core.choice import id_of
from cloakdice.core.facts import Rolled
from cloakdice.drawing import parts
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly import danger, names
from cloakdice.games.mobopoly.components import Box, Card
from cloakdice.games.mobopoly.drawing import callouts, happenings, puzzle_aids, streets
from cloakdice.games.mobopoly.drawing.counters import pieces, placed
from cloakdice.games.mobopoly.drawing.destinations import destinations, is_pricing
from cloakdice.games.mobopoly.drawing.figures import crest
from cloakdice.games.mobopoly.drawing.geometry import HEIGHT, WIDTH, Plan, Point, plan_of
from cloakdice.games.mobopoly.drawing.labels import asked_about
from cloakdice.games.mobopoly.drawing.streets import line, words
from cloakdice.games.mobopoly.routes import by_subway, distances, route
from cloakdice.games.mobopoly.rules.about import Acting, Asking, Attacking, Declaring, Losing, Moving, Stationing
from cloakdice.games.mobopoly.rules.choices import GoTo
from cloakdice.games.mobopoly.rules.movement import closed
from cloakdice.games.mobopoly.view import View

DANGER = "danger"
ICONS = ("fedora", "crosshair")


def board(scene: Scene[View]) -> Node:
    view = scene.view
    box = view.box
    goals, tags = destinations(scene)
    layers = [
        scene.once(streets.fingerprint(box, view.cut), lambda: streets.ground(box, view.cut, _try_to_go)),
        h.g(".mb-print", aria_hidden="true")[_holdings(scene), None if view.cut else _plaza(scene), _trail(scene)],
        h.g(".mb-print", aria_hidden="true")[_danger(scene), _declared(view)],
        h.g(".mb-goals")[goals],
        h.g[pieces(scene)],
        h.g(".mb-print.mb-tags", aria_hidden="true")[tags],
        h.g(".mb-print", aria_hidden="true")[_cross_hairs(scene), _callout(scene), _focus(scene), _landmarks(view)],
    ]
    if scene.is_puzzle:
        layers.append(h.g(".mb-print", aria_hidden="true")[puzzle_aids.signs(scene)])
    return streets.sheet(box, view.cut, layers, "The city")


def _try_to_go(space: str) -> Attributes:
    return {"data-try": id_of(GoTo(space))}


def homes(box: Box, districts: Iterable[tuple[int, int]]) -> Node:
    """Each seat's colour and crest on its Penthouse and round its Agency."""
    return [_home(plan_of(box.city), seat, home) for seat, home in districts]


@cached_markup
def _home(plan: Plan, seat: int, home: int) -> Node:
    agency = plan.city.agencies[home]
    return h.g(data_seat=seat)[
        h.polygon(".mb-home", points=plan.towers[home]),
        h.polygon(".mb-office", points=plan.outlines[agency]),
        _seal(seat, plan.corner(agency)),
        _seal(seat, plan.corner(plan.city.penthouses[home])),
    ]


def _holdings(scene: Scene[View]) -> Node:
    view = scene.view
    plan = plan_of(view.box.city)
    unseen = closed(view)
    seated = [(seat, view.players[seat].home) for seat in view.living() if view.penthouse(seat) not in unseen]
    at_stake = happenings.sites_at_stake(scene)
    held = [
        _held(plan, site, piece.seat, site in at_stake)
        for site, piece in sorted(view.holders.items())
        if site not in unseen
    ]
    return [homes(view.box, seated), Markup().join(held)]


@lru_cache(maxsize=512)
def _held(plan: Plan, site: int, seat: int, is_at_stake: bool) -> Markup:
    block = h.polygon(points=plan.outlines[site])
    style = "mb-held mb-afterwards" if is_at_stake else "mb-held"
    return Markup(h.g(class_=style, data_seat=seat)[block, streets.sign(plan, site), _seal(seat, plan.corner(site))])


@cached_markup
def _seal(seat: int, at: Point) -> Node:
    return h.g(".mb-seal", transform=placed(at))[h.circle(r="6.5"), crest(seat)]


def _trail(scene: Scene[View]) -> Node:
    """The last move. A ride on the Subway is drawn as a tunnel between its stations."""
    box = scene.view.box
    if carried := happenings.last_carry(scene):
        return line(box, carried, "mb-way priced")
    walk = happenings.last_walk(scene)
    if not walk:
        return None
    spots = plan_of(box.city).spots
    drawn = [line(box, walk, "mb-trail")]
    for ride in pairwise(walk):
        if by_subway(box.city, ride):
            (x1, y1), (x2, y2) = (spots[station] for station in ride)
            sign = h.g(".mb-ride", transform=placed(((x1 + x2) / 2, (y1 + y2) / 2)))
            drawn += [line(box, ride, "mb-tunnel"), line(box, ride, "mb-tunnel rails")]
            drawn.append(sign[h.circle(r=12), parts.glyph("subway", 0, 0, 17)])
    return h.g(data_seat=scene.view.active)[drawn]


def _is_tumbling(scene: Scene[View], roll: Rolled | None) -> bool:
    """Whether this frame brings the roll, so that whatever shows its result must wait for the dice."""
    return roll in scene.facts


@cached_markup
def _die(face: int | str, x: float, y: float, size: int) -> Node:
    left = f"{x - size / 2:.1f}"
    top = f"{y - size / 2:.1f}"
    return h.svg(x=left, y=top, width=size, height=size, font_size=size // 2)[parts.die(int(face))]


def _plaza(scene: Scene[View]) -> Node:
    """The turn's dice, the moves that are left and the White card."""
    x = WIDTH // 2
    y = HEIGHT // 2
    roll = happenings.turn_roll(scene)
    moves = scene.view.now.moves
    if roll is None and not moves:
        return [words("MOBopoly", (x, y - 6), "mb-title"), words("PLAN OF THE CITY · 1926", (x, y + 20), "mb-caption")]
    faces = () if roll is None else roll.faces
    card = happenings.white_card(scene)
    return h.g(data_verdict=_is_tumbling(scene, roll))[
        [_die(face, x - 170 + 36 * index, y, 32) for index, face in enumerate(faces)],
        words(moves, (x - 84, y - 7), "mb-moves"),
        words("MOVE" if moves == 1 else "MOVES", (x - 84, y + 18), "mb-caption"),
        words("MOBopoly", (x + 66, y), "mb-title") if card is None else _white_card(scene.view.box, card, x + 65, y),
    ]


def _white_card(box: Box, card: Card, x: int, y: int) -> Node:
    card_id = next(card_id for card_id, each in box.whites.items() if each is card)
    return h.g(
        ".mb-white", parts.tip(f"White card: {card.name}\n{box.text(card)}"), data_piece=names.white_card(card_id)
    )[
        h.rect(x=x - 113, y=y - 27, width=226, height=54, rx=5),
        words(card.name, (x, y - 9), "name"),
        words(box.text(card), (x, y + 12), "text"),
    ]


def _landmarks(view: View) -> Node:
    """Unseen outlines that a lesson can point at. The printed map cannot serve, since it is sent only once."""
    city = view.box.city
    outlines = plan_of(city).outlines
    return [
        h.polygon(".mb-anchor", points=outlines[number], data_spot=space.id)
        for number, space in enumerate(city.spaces)
        if streets.is_landmark(space, view.cut)
    ]


def _declared(view: View) -> Node:
    spots = plan_of(view.box.city).spots
    drawn: list[Node] = []
    for victim, crew in view.now.declared:
        drawn += [line(view.box, (piece.at, victim.at), "mb-aim") for piece in crew]
        drawn.append(h.circle(".mb-aim", r=19, transform=placed(spots[victim.at])))
    return drawn


def _marked_space(scene: Scene[View]) -> int | None:
    """The space of a practice question, or else of the last attempt."""
    if isinstance(scene.view.about, Asking):
        return scene.view.about.space
    attempt = happenings.last_attempt(scene)
    return None if attempt is None else scene.view.box.city.numbers[str(attempt.place)]


def _cross_hairs(scene: Scene[View]) -> Node:
    space = _marked_space(scene)
    if space is None:
        return None
    x, y = plan_of(scene.view.box.city).spots[space]
    dice_y = y - 30 if y > 50 else y + 30
    attempt = happenings.last_attempt(scene)
    faces = () if attempt is None else attempt.faces
    dice = [_die(face, x - 11 + 22 * index, dice_y, 20) for index, face in enumerate(faces)]
    thrown = h.g(data_verdict=_is_tumbling(scene, attempt))[dice]
    return h.g(".mb-shot")[parts.glyph("crosshair", round(x, 1), round(y, 1), 40), thrown]


def _callout(scene: Scene[View]) -> Node:
    """A lesson has its own words, and its corner of the city has no room for more. A puzzle has signs."""
    label = None if scene.view.cut or scene.is_puzzle else callouts.callout(scene)
    if label is None or isinstance(asked_about(scene), Attacking | Declaring | Losing):
        return None
    spots = plan_of(scene.view.box.city).spots
    space = _centre_of_attention(scene)
    move = happenings.last_carry(scene) or happenings.last_walk(scene) or [space]
    return callouts.drawn(label, spots[space], came_from=spots[move[0]])


def _focus(scene: Scene[View]) -> Node:
    """Where a zoomed board should look. It holds still between the tap for a price and the tap that pays it."""
    style = "mb-aim" if isinstance(asked_about(scene), Stationing) else "mb-anchor"
    spot = plan_of(scene.view.box.city).spots[_centre_of_attention(scene)]
    holds_still = is_pricing(scene) or _is_being_explored(scene)
    return h.circle(class_=style, r=17, transform=placed(spot), data_follow=not holds_still)


def _is_being_explored(scene: Scene[View]) -> bool:
    """With open hands, as in the sandbox, a reader pans about to edit or ask. Only news brings the map back."""
    is_first_frame = not scene.sent
    is_at_rest = scene.decision is None or isinstance(scene.view.about, Acting)
    return bool(scene.open_hands) and is_at_rest and not is_first_frame and not scene.facts


def _centre_of_attention(scene: Scene[View]) -> int:
    match asked_about(scene):
        case Moving(piece) | Attacking(piece):
            return piece.at
        case Stationing(site):
            return site
    view = scene.view
    has_just_rolled = _is_tumbling(scene, happenings.last_attempt(scene))
    if view.now.declared and not has_just_rolled:
        return view.now.declared[-1].victim.at
    marked = _marked_space(scene)
    if marked is not None:
        return marked
    if move := happenings.last_carry(scene) or happenings.last_walk(scene):
        return move[-1]
    return view.agency(view.active)


def watched(scene: Scene[View]) -> int | None:
    """The seat whose Boss the danger overlay is about."""
    seat = scene.decision.seat if scene.decision else scene.seat
    if seat is None or scene.over or scene.view.players[seat].out:
        return None
    return seat


def _danger(scene: Scene[View]) -> Node:
    view = scene.view
    seat = watched(scene)
    if seat is None or DANGER not in scene.flags:
        return None
    threats = danger.threats(view, seat)
    style = "mb-danger"
    if not threats:
        threats = danger.threats(view, seat, unguarded=True)
        style = "mb-danger maybe"
    boss_spot = plan_of(view.box.city).spots[view.boss(seat).at]
    return [
        [_threat(view.box, threat, style) for threat in threats],
        h.circle(".mb-aim", r=21, transform=placed(boss_spot)),
    ]


def _threat(box: Box, threat: danger.Threat, style: str) -> Node:
    city = box.city
    drawn: list[Node] = []
    for approach in threat.crew:
        path = route(city, distances(city, approach.post, threat.walls), threat.walls, approach.start)
        drawn.append(line(box, path, style))
        drawn.append(h.circle(".mb-danger", r=16, transform=placed(plan_of(city).spots[approach.start])))
    return h.g(data_seat=threat.rival)[drawn]
