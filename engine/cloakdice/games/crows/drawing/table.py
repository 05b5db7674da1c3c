"""The table in play: the turn track, the map with its targets, and any cards on offer."""

from collections.abc import Iterator
from zlib import crc32

import htpy as h
from htpy import Node

from cloakdice.games.crows.components import Slot
from cloakdice.games.crows.drawing import cards, city, labels, panel, previews
from cloakdice.games.crows.rules import acting, setup, turn
from cloakdice.games.crows.rules.action import purse
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, State, View
from cloakdice.games.crows.streets import Faction
from cloakdice.widgets import parts
from cloakdice.widgets.scene import Picture, Scene

_SQUARE_VERBS = ("place", "enter", "aim", "guide")


def draw(scene: Scene[View]) -> Picture:
    state = scene.view.table
    step = state.steps[-1] if state.steps else None
    me = state.figures[step.board] if isinstance(step, turn.Place) else labels.actor(state)
    acting_board = me.number if me and not scene.over else None
    choices = scene.decision.choices if scene.decision else ()
    mission = state.mission
    drawing = h.g(".cr-map")[
        scene.once(f"city-{crc32(mission.map.encode())}", lambda: city.terrain(mission)),
        list(_squares(scene)),
        city.pieces(state, acting_board),
        panel.MARCH in scene.flags and previews.march_arrows(state),
        list(_risks(scene, me)) if me else None,
        list(_reticles(scene)),
        [previews.preview(state, me, choice) for choice in choices if me],
    ]
    board = h.div(".cr-table")[
        panel.track(scene),
        _tray(scene),
        parts.zoomable(
            drawing, *city.size(mission.streets), f"Map: {mission.name}", max(1, mission.streets.width / 5.5)
        ),
    ]
    return Picture(board, _prompt(state), panel.panel(scene, acting_board))


def _prompt(state: State) -> str | None:
    step = state.steps[-1] if state.steps else None
    if isinstance(step, setup.ArmBoard):
        return f"Who wields the {step.weapon}? {cards.gear_words(state.box.gear[step.weapon])}"
    if not isinstance(step, acting.Act):
        return None
    me = state.figures[step.board]
    if not (cubes := purse(state, me)):
        return f"{me.character} has no cubes left."
    budget = Some(cubes, "cube" if me.number in state.active else "saved cube")
    return f"{me.character} has {budget}. Click a lit square to move, or choose an action."


def _squares(scene: Scene[View]) -> Iterator[Node]:
    """Every square can be clicked, so that one that is not lit says why."""
    state, decision = scene.view.table, scene.decision
    first = decision.choices[0].partition(":")[0] if decision else ""
    verb = first if first in _SQUARE_VERBS else "move"
    for square in state.mission.streets.terrain:
        choice, words = f"{verb}:{square}", city.describe(state, square)
        lit = scene.allows(choice)
        control = scene.control(choice) if decision else {}
        name = f"{labels.label(scene, choice)}. {words}" if lit else None
        yield h.g[
            h.title[words],
            city.cell(square, control, "cr-square", role="button" if lit else None, aria_label=name, data_spot=square),
        ]


def _risks(scene: Scene[View], me: Figure) -> Iterator[Node]:
    """The chance of being exposed is always on show, since a finger cannot hover."""
    for choice in scene.decision.choices if scene.decision else ():
        verb, _, square = choice.partition(":")
        if verb in ("move", "place") and (chance := previews.risk(scene.view.table, me, square)):
            x, y = city.corner(square)
            label = h.text(y=5)[parts.percent(chance)]
            yield city.at(x + 19, y + 50, "cr-risk", h.rect(x=-17, y=-10, width=34, height=20, rx=5), label)


def _reticles(scene: Scene[View]) -> Iterator[Node]:
    """Attacks can be clicked on the map. They keep their full-size buttons too, which name the weapon."""
    for choice in scene.decision.choices if scene.decision else ():
        if choice.startswith("attack:"):
            _, slot, square = choice.split(":")
            x, y = city.centre(square)
            x, y = x + (-35 if slot == Slot.MELEE else 35), y + 33
            yield h.g(".cr-reticle", data_choice=choice, role="button", aria_label=labels.label(scene, choice))[
                h.circle(cx=x, cy=y, r=14),
                parts.glyph(cards.SLOTS[Slot(slot)], x, y, 19),
            ]


def _face(state: State, seat: int, choice: str) -> tuple[Node, str, str] | None:
    verb, _, name = choice.partition(":")
    box = state.box
    match verb:
        case "keep":
            copies = state.sides[seat].hand.count(name)
            title = f"{name} ×{copies}" if copies > 1 else name
            return parts.icon(cards.gear_icon(box.gear[name])), title, cards.gear_words(box.gear[name])
        case "build":
            return cards.diagram(box, box.automaton[name]), name, cards.automaton_words(box.automaton[name])
        case "enlist":
            return parts.icon(cards.FACTIONS[state.sides[seat].faction]), name, cards.ABILITIES[box.ability[name]]
        case "faction":
            side = Faction(name)
            return parts.icon(cards.FACTIONS[side]), f"{side}", f"{', '.join(box.team(side))}."
    return None


def _tray(scene: Scene[View]) -> Node:
    """Cards to choose between, dealt face up over the map."""
    decision = scene.decision
    offered = [
        h.button(scene.control(choice, repeat=False), class_="cr-card", type="button")[
            face[0], h.strong[face[1]], h.span[face[2]]
        ]
        for choice in (decision.choices if decision else ())
        if decision and (face := _face(scene.view.table, decision.seat, choice))
    ]
    return offered and h.div(".cr-tray")[offered]
