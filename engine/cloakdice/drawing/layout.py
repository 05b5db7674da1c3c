"""Lays out a game in play: the prompt, the players, the board, the choices and the log. It sees only a scene."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from cloakdice.core.log import Listed, Who
from cloakdice.core.match import Told
from cloakdice.core.pending import Decision, Over
from cloakdice.drawing import choices, parts, standings
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.log import log
from cloakdice.drawing.scene import Scene


@dataclass(frozen=True)
class Surround:
    """What the widget adds around the game."""

    serial: int = 0
    pace: str = "normal"
    log: Sequence[Told] = ()
    more_log: bool = False
    may_look_back: bool = False
    name: str = "game"
    """When this changes there is something new to read from the top, and the shell scrolls there."""
    back: Node = None
    """The way out. A stage that has one takes the whole window."""
    brief: Node = None
    """A scenario's story and goal."""
    banner: Node = None
    """Replaces the prompt."""
    shows_news: bool = True
    """Whether what happened last stands under the prompt."""
    cover: Node = None
    """Lies over the board."""
    notice: Node = None
    buttons: Node = None
    """Go with the choices."""
    tools: Node = None
    """Go above the log."""
    aside: Node = None
    """Goes below the tools."""
    topic: str | None = None
    """What the side column is about. When this changes, the shell scrolls that column to its top."""
    point: Sequence[str] = ()
    """What to point out; see `Scenario.point`."""
    takes: str | None = None
    """`taps` sends a tap on a piece or spot that is no control. `edits` sends every tap, and lets every piece drag."""
    changed: Sequence[str] = ()
    """The pieces that have moved or been hurt since the player's last move."""


def stage(exhibit: Exhibit[Any], scene: Scene[Any], surround: Surround) -> Node:
    picture = exhibit.draw(scene)
    is_whole_window = surround.back is not None
    recent = scene.news[-3:] or [told.event for told in surround.log[-1:]]
    status = h.div(".cd-status", data_prompt=True, aria_live="polite", aria_atomic="true")[
        surround.banner or _prompt(scene, picture.prompt),
        h.p(".cd-news")[surround.shows_news and " ".join(scene.say(event.text) for event in recent)],
    ]
    drawer = h.button(".cd-button.small.cd-drawer", type="button", data_drawer=True)["Log and more"]
    offered = scene.decision and choices.buttons(exhibit, scene, scene.decision)
    board = h.div(".cd-board", data_board=True)[picture.board]
    node = h.div(
        class_=["cd-stage", {"whole": is_whole_window, "briefed": bool(surround.brief)}],
        data_at=surround.serial,
        data_pace=surround.pace,
        data_scene=surround.name,
        data_takes=surround.takes,
    )[
        surround.brief and h.div(".cd-brief")[surround.brief],
        h.div(".cd-main")[
            h.div(".cd-top")[surround.back, status, is_whole_window and drawer],
            is_whole_window and standings.strip(scene, exhibit.standings(scene)),
            h.div(".cd-table")[board, h.div(".cd-effects-holder"), surround.cover],
            h.div(".cd-dock")[surround.notice, h.div(".cd-choices")[offered, surround.buttons]],
        ],
        h.div(".cd-side", data_topic=surround.topic)[
            surround.tools and h.div(".cd-tools")[surround.tools],
            surround.aside,
            picture.panel and h.div(".cd-panel")[picture.panel],
            log(scene, exhibit.game.turn_word, surround.log, surround.more_log, surround.may_look_back),
        ],
    ]
    pointed = _marking(node, "spot|piece|choice|try", surround.point, "data-pointed")
    return _marking(pointed, "piece", surround.changed, "data-changed")


def _marking(node: h.Element | Markup, kinds: str, names: Sequence[str], mark: str) -> h.Element | Markup:
    """Adds an attribute to each element that has one of these names."""
    if not names:
        return node
    wanted = "|".join(re.escape(escape(name)) for name in names)
    # Text and attribute values have their quotes escaped, so this can match only a real attribute.
    # A template such as `\g<0>` would be joined as Markup, which escapes the quotes that it matched.
    return Markup(re.sub(f' data-(?:{kinds})="(?:{wanted})"', lambda found: f"{found[0]} {mark}", str(node)))


def back_label(words: str) -> Node:
    """What a stage's way out says. On a phone its arrow stands above its words."""
    return [h.span(aria_hidden="true")["‹"], h.span[words]]


def way_out() -> Node:
    """From a page that takes the whole window to its game's overview. As a plain link, it works without Python."""
    return h.a(".cd-button.small.cd-back", href="../")[back_label("Leave")]


def result(scene: Scene[Any], over: Over) -> Node:
    winners = [Who(seat) for seat in over.winners]
    if not winners:
        words = "The game is a draw."
    elif len(winners) == 1:
        words = f"{winners[0]} {winners[0]:wins/win}!"
    else:
        words = f"{Listed(winners)} share the win."
    outcome = _outcome(scene, over)
    return h.p(".cd-prompt.cd-result", data_outcome=outcome)[h.strong[scene.say(words)], " ", parts.cite(over.rule)]


def _outcome(scene: Scene[Any], over: Over) -> str:
    if not over.winners:
        return "draw"
    if scene.you is None:
        return "over"
    return "won" if scene.you in over.winners else "lost"


def _prompt(scene: Scene[Any], custom: str | None) -> Node:
    decision = scene.decision
    if scene.over is not None:
        return result(scene, scene.over)
    if decision is None:
        waiting = "…" if scene.deciding in (None, scene.you) else f"{scene.name(scene.deciding or 0)} is playing…"
        return h.p(".cd-prompt.waiting")[waiting]
    who = None if scene.you is not None else h.strong[scene.name(decision.seat), ": "]
    words = scene.say(custom or decision.prompt)
    return h.p(".cd-prompt")[who, words, " ", parts.cite(decision.rule), _timer(decision)]


def _timer(decision: Decision) -> Node:
    timer = decision.timer
    if timer is None:
        return None
    return h.span(class_="cd-fuse" if timer.reflex else "cd-clock", data_timer=timer.ms, aria_hidden="true")
