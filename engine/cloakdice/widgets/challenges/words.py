"""Words and small pictures that the record, the daily challenge and the lobby share."""

from collections.abc import Sequence
from datetime import date
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.game import AnyGame
from cloakdice.core.rival import Rival
from cloakdice.drawing.portrait import portrait
from cloakdice.formats.results import Mark
from cloakdice.widgets.challenges.results import MARK_WORDS


def day_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def when_words(when: str) -> str:
    """`when` is a stored local time."""
    try:
        day = date.fromisoformat(when.partition("T")[0])
    except ValueError:
        return ""
    return f"{day.day} {day:%b %Y}"


def bot_words(game: AnyGame, bot: str) -> str:
    rival = game.rival(bot)
    return f"{bot} bot" if rival is None else rival.name


def mark_tags(marks: Sequence[Mark]) -> Node:
    return [[" ", h.span(".cd-mark")[MARK_WORDS[mark]]] for mark in marks]


def rival_card(rival: Rival[Any], *more: Node) -> Node:
    return [
        portrait(rival.name, rival.likeness),
        h.span(".cd-rival-words")[h.strong[rival.name], h.em[rival.style], more],
    ]
