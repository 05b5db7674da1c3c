"""A label on the board, beside the action, for what a moving piece alone does not explain."""

from textwrap import wrap
from typing import NamedTuple

import htpy as h
from htpy import Node

from cloakdice.core.dice import ROLLS, spans
from cloakdice.drawing.parts import count
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.drawing import happenings
from cloakdice.games.mobopoly.drawing.geometry import HEIGHT, WIDTH, Point
from cloakdice.games.mobopoly.drawing.streets import words
from cloakdice.games.mobopoly.routes import by_subway
from cloakdice.games.mobopoly.rules.about import Losing
from cloakdice.games.mobopoly.rules.attempts import read_chart
from cloakdice.games.mobopoly.state import Attempt, Stage
from cloakdice.games.mobopoly.view import View

LETTERS_IN_A_LINE = 30
LETTER_WIDTH = 7.4
TITLE_LETTER_WIDTH = 8.4
LINE_HEIGHT = 17
CLEARANCE = 46
"""From the action to the label, which leaves room for an attempt's dice."""


class Callout(NamedTuple):
    title: str
    detail: str = ""
    is_verdict: bool = False
    """The detail waits for the dice."""


def callout(scene: Scene[View]) -> Callout | None:
    """Attempts are labelled for everyone. Cards, purchases and Subway rides are labelled only for onlookers."""
    view = scene.view
    if view.now.stage is Stage.ATTEMPTS:
        return _attempt_callout(scene)
    if view.active == scene.seat:
        return None
    if card := happenings.red_card_played(scene):
        return Callout(card.name, view.box.text(card))
    if carried := happenings.last_carry(scene):
        return Callout(f"Bought the {view.box.city.spaces[carried[-1]].short_name}")
    walk = happenings.last_walk(scene)
    if by_subway(view.box.city, walk):
        return Callout("By Subway", f"From {view.box.districts[view.box.city.spaces[walk[0]].district]}")
    return None


def _attempt_callout(scene: Scene[View]) -> Callout | None:
    view = scene.view
    rolled = happenings.last_attempt(scene)
    if rolled is not None and (rolled in scene.facts or not view.now.declared):
        return Callout("Assassination attempt", _verdict(scene), is_verdict=rolled in scene.facts)
    if view.now.declared:
        return _odds(view, view.now.declared[-1])
    return None


def _odds(view: View, attempt: Attempt) -> Callout:
    chart = view.box.chart(attempt.victim.boss, len(attempt.crew))
    kills = {sum(roll) for roll in ROLLS if read_chart(chart, sum(roll), view.now.edge).victim_dies}
    title = f"{count(len(attempt.crew), 'attacker')} on a {attempt.victim.rank}"
    return Callout(title, f"Kills on {spans(kills)}" if kills else "No roll kills")


def _verdict(scene: Scene[View]) -> str:
    view = scene.view
    if isinstance(view.about, Losing):
        return "An attacker dies"
    dead = happenings.dead_of_last_attempt(scene)
    victim_died = any(names.numbered_piece(victim) in dead for victim in view.now.targeted)
    attacker_died = any(names.numbered_piece(attacker) in dead for attacker in view.now.spent)
    if victim_died:
        return "Victim and attacker died" if attacker_died else "The victim was killed"
    return "An attacker died" if attacker_died else "The victim survived"


def drawn(label: Callout, at: Point, came_from: Point) -> Node:
    """Above or below a point. Where there is room, it keeps off the way by which a piece came."""
    lines = wrap(label.detail, LETTERS_IN_A_LINE)
    width = max([len(label.title) * TITLE_LETTER_WIDTH, *(len(line) * LETTER_WIDTH for line in lines)]) + 20
    height = 28 + LINE_HEIGHT * len(lines)
    x, y = at
    middle = min(max(x, width / 2 + 2), WIDTH - width / 2 - 2)
    fits_above = y > CLEARANCE + height
    fits_below = y < HEIGHT - CLEARANCE - height
    is_below = not fits_above or (fits_below and came_from[1] < y)
    top = y + CLEARANCE if is_below else y - CLEARANCE - height
    edge = top if is_below else top + height
    details = [words(line, (middle, top + 32 + LINE_HEIGHT * index), "detail") for index, line in enumerate(lines)]
    return h.g(".mb-callout")[
        h.path(d=f"M{x - 7:.0f} {edge:.0f}h14L{x:.0f} {edge + (y - edge) / 4:.0f}z"),
        h.rect(x=f"{middle - width / 2:.0f}", y=f"{top:.0f}", width=f"{width:.0f}", height=height, rx=5),
        words(label.title, (middle, top + 14), "title"),
        h.g(data_verdict=label.is_verdict)[details],
    ]
