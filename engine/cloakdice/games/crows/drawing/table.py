"""The table in play: the turn track, the map with its targets, and any cards on offer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Attribute, Node

from cloakdice.core.choice import Choice
from cloakdice.core.facts import Rolled
from cloakdice.drawing import parts
from cloakdice.drawing.scene import Destination, Picture, Scene
from cloakdice.games.crows.components import Slot
from cloakdice.games.crows.drawing import cards, city, labels, moments, panel, previews, tokens
from cloakdice.games.crows.rules import names
from cloakdice.games.crows.rules.about import Acting, Arming, Occasion, Placing
from cloakdice.games.crows.rules.action import spendable_cubes
from cloakdice.games.crows.rules.choices import Attack, Build, Climb, Enlist, Keep, Leap, Move, PlayAs, StartOn
from cloakdice.games.crows.rules.enemy_choices import AimAt, Enter, Guide
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import SEATS, Figure, View
from cloakdice.games.crows.streets import Square, Streets

_ON_A_SQUARE = (StartOn, Enter, AimAt, Guide)
_UPRIGHT_SHAPE = 0.8
"""The width of an upright phone's board over its height."""
_NARROWEST_VIEW = 4.2 * city.CELL
_MOST_COLUMNS_UPRIGHT = 7
"""With more across a phone, a square is too small for a finger."""


def draw(scene: Scene[View]) -> Picture:
    view = scene.view
    mission = view.mission
    acting_board = view.about.board if isinstance(view.about, Placing) else view.actor
    choices = scene.decision.choices if scene.decision else ()
    me = None if acting_board is None else view.figures[acting_board]
    arrivals = _arrivals(view, me, choices) if me else {}
    roll = next((fact for fact in reversed(scene.facts) if isinstance(fact, Rolled)), None)
    shots = moments.shots(scene)
    spotlight = tokens.Spotlight(
        acting_board, scene.draggable(arrivals), roll, moments.lost_to_the_dice(scene), moments.shooters(view, shots)
    )
    focus = moments.focus(scene, acting_board, [each.square for each in choices if isinstance(each, _ON_A_SQUARE)])
    layers = [
        scene.once(city.fingerprint(mission), lambda: city.terrain(mission)),
        h.g[moments.scorch_marks(scene), moments.enemy_tracks(scene)],
        h.g[list(_squares(scene, arrivals))],
        city.pieces(view, spotlight),
        h.g[list(moments.sights(scene)), moments.lines_of_fire(shots)],
        focus and h.circle(".cr-focus", cx=focus[0], cy=focus[1], r=1, data_follow=True),
        panel.MARCH in scene.flags and not scene.is_quiz and previews.march_arrows(view),
    ]
    if me is not None:
        layers += [_risk(view, me, choice.square) for choice in choices if isinstance(choice, Move | StartOn)]
        layers += [_reticle(scene, choice) for choice in choices if isinstance(choice, Attack)]
        layers += [previews.preview(view, me, choice) for choice in choices]
    width, height = city.size(mission.streets)
    columns_in_a_page = max(5.5, 1.1 * mission.streets.height)
    page_zoom = max(1, mission.streets.width / columns_in_a_page)
    city_map = parts.zoomable(h.g(".cr-map")[layers], width, height, f"Map: {mission.name}", page_zoom)
    is_looking_low = focus is not None and focus[1] > height / 2
    board = h.div(
        class_=["cr-table cd-holds-map", {"full": mission in view.box.missions}],
        style=f"--upright-zoom:{_upright_zoom(mission.streets):.2f}",
    )[panel.track(scene), city_map, _tray(scene, is_looking_low), moments.enemy_phase_ribbon(scene)]
    return Picture(board, _prompt(view), panel.panel(scene, acting_board))


def _upright_zoom(streets: Streets) -> float:
    """An upright phone shows a narrow map whole, and pans across a wide one."""
    if streets.width <= _MOST_COLUMNS_UPRIGHT:
        return 1
    width, height = city.size(streets)
    return max(1, width / max(_NARROWEST_VIEW, _UPRIGHT_SHAPE * height))


def _arrivals(view: View, me: Figure, choices: Sequence[Choice]) -> dict[str, Destination]:
    """Where the acting figure can be put down."""
    found = {}
    for choice in choices:
        if isinstance(choice, Move | StartOn | Leap):
            found[choice.square] = Destination([choice], previews.arrival_words(view, me, choice))
        elif isinstance(choice, Climb):
            towers = [seat for seat in SEATS if me.square in view.foot(seat)]
            found |= {names.tower(seat): Destination([choice], "Climb the Tower") for seat in towers}
    return found


def _prompt(view: View) -> str | None:
    match view.about:
        case Arming(weapon):
            return f"Who wields the {weapon}? {cards.gear_words(view.box.gear[weapon])}"
        case Acting(board, Occasion.STEP):
            me = view.figures[board]
            cubes = spendable_cubes(view, me)
            if not cubes:
                return f"{me.character} has no cubes left."
            budget = Some(cubes, "cube" if me.number in view.active else "saved cube")
            return f"{me.character} has {budget}. Move to a lit square, or choose an action."
    return None


def _meaning_of_a_click(scene: Scene[View]) -> Callable[[Square], Choice] | None:
    if scene.decision is None:
        return None
    if isinstance(scene.view.about, Acting):
        return Move
    first = scene.decision.choices[0]
    return type(first) if isinstance(first, _ON_A_SQUARE) else None


def _squares(scene: Scene[View], arrivals: Mapping[str, Destination]) -> Iterator[Node]:
    """When a square is to be picked, every one can be clicked, so that one that is not lit says why."""
    meaning = _meaning_of_a_click(scene)
    for square in scene.view.mission.streets.terrain:
        words = city.explain(scene.view, square)
        attributes: dict[str, Attribute] = {}
        if square in arrivals:
            words = f"{arrivals[square].words}\n{words}"
        if meaning is not None:
            choice = arrivals[square].choices[0] if square in arrivals else meaning(square)
            attributes |= scene.control(choice)
            if scene.allows(choice):
                attributes["aria-label"] = f"{labels.label(scene, choice)}. {words}"
            if isinstance(choice, Leap):
                # Nothing on the map says that this is a leap, so it keeps its button.
                del scene.on_board[choice]
        yield city.cell(square, {**attributes, **parts.tip(words)}, "cr-square", data_spot=square)


def _risk(view: View, me: Figure, square: Square) -> Node:
    """The chance of being exposed is always on show, since a finger cannot hover."""
    chance = previews.risk(view, me, square)
    if not chance:
        return None
    x, y = city.corner(square)
    plate = h.rect(x=-17, y=-10, width=34, height=20, rx=5)
    return tokens.at(x + 19, y + 50, "cr-risk", plate, h.text(y=5)[parts.percent(chance)])


def _reticle(scene: Scene[View], choice: Attack) -> Node:
    """Attacks can be clicked on the map. They keep their full-size buttons too, which name the weapon."""
    control = scene.control(choice)
    del scene.on_board[choice]
    x, y = city.centre(choice.square)
    x += -35 if choice.slot is Slot.MELEE else 35
    y += 33
    return h.g(".cr-reticle", control, aria_label=labels.label(scene, choice))[
        h.circle(cx=x, cy=y, r=14), parts.glyph(cards.SLOTS[choice.slot], x, y, 19)
    ]


class CardFace(NamedTuple):
    picture: Node
    title: str
    words: str


def _card_face(view: View, seat: int, choice: Choice) -> CardFace | None:
    box = view.box
    match choice:
        case Keep(name):
            copies = view.sides[seat].hand.count(name)
            title = f"{name} ×{copies}" if copies > 1 else name
            return CardFace(parts.icon(cards.gear_icon(box.gear[name])), title, cards.gear_words(box.gear[name]))
        case Build(name):
            return CardFace(cards.diagram(box, box.automaton[name]), name, cards.automaton_words(box.automaton[name]))
        case Enlist(name):
            portrait = parts.icon(cards.portrait(box, view.sides[seat].faction, name))
            return CardFace(portrait, name, cards.ABILITIES[box.ability[name]])
        case PlayAs(faction):
            return CardFace(parts.icon(cards.FACTIONS[faction]), f"{faction}", f"{', '.join(box.team(faction))}.")
    return None


def _tray(scene: Scene[View], is_high: bool) -> Node:
    """Cards to choose between, dealt face up over the half of the map where nothing is going on."""
    if scene.decision is None:
        return None
    offered = []
    for choice in scene.decision.choices:
        face = _card_face(scene.view, scene.decision.seat, choice)
        if face is not None:
            card = h.button(scene.control(choice, repeat=False), class_="cr-card", type="button")
            offered.append(card[face.picture, h.strong[face.title], h.span[face.words]])
    return offered and h.div(class_=["cr-tray", {"high": is_high}])[offered]
