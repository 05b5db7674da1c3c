"""The log, grouped by turn, newest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import groupby
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.match import Told
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Action
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.scene import Scene

LOG_LINES = 40


class LogCommand(Enum):
    SHOW_EARLIER = "earlier"


@dataclass(frozen=True)
class LookAt(Action):
    DO = "see"
    at: int
    """A length of the journal."""


def look_at(at: int) -> controls.Attributes:
    """Attributes for a button that shows a past position. On a phone it also shuts the drawer that hides the board."""
    return controls.showing_board(controls.act(LookAt(at)))


def log(scene: Scene[Any], turn_word: str, lines: Sequence[Told], has_more: bool, may_look_back: bool) -> Node:
    fresh = lines[len(lines) - len(scene.news) :] if scene.news else []
    groups = []
    for turn, grouped in groupby(reversed(lines), key=lambda told: told.turn):
        in_turn = list(grouped)
        items = [
            (told.event.rule, f"{told.at}.{told.number}", scene.say(told.event.text), told in fresh) for told in in_turn
        ]
        groups.append([_heading(turn_word, turn, in_turn[0].at if may_look_back else None), _lines(items)])
    return h.div(".cd-log")[
        h.p(".cd-caption")["Log, newest first. Each line opens its rule."],
        groups,
        has_more and controls.button("Show earlier", controls.act(LogCommand.SHOW_EARLIER), "quiet small"),
    ]


@cached_markup
def _lines(lines: list[tuple[str, str, str, bool]]) -> Node:
    return h.ol[[_line(*line) for line in lines]]


@cached_markup
def _line(rule: str, name: str, words: str, is_fresh: bool) -> Node:
    return h.li(data_rule=rule, data_line=name, class_={"fresh": is_fresh})[parts.cite(rule, words)]


@cached_markup
def _heading(turn_word: str, turn: int | None, at: int | None) -> Node:
    if turn is None:
        return h.p(".cd-turn")["Earlier"]
    title = f"{turn_word.capitalize()} {turn}" if turn else "Set-up"
    if at is None:
        return h.p(".cd-turn")[title]
    look = controls.button("Look", look_at(at), "quiet small", aria_label=f"Look back at {title.lower()}")
    return h.p(".cd-turn")[title, look]
