"""Lays out a game in play: the prompt, the board, the choices and the log. It sees only a scene."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from cloakdice.core.log import Event, Listed, Who
from cloakdice.core.pending import Amount, Decision, Over
from cloakdice.widgets import controls, parts
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.scene import Scene

LOG_LINES = 40


@dataclass(frozen=True)
class Trim:
    """What the widget adds around the game."""

    serial: int = 0
    pace: str = "normal"
    log: Sequence[Event] = ()
    more_log: bool = False
    name: str = "game"
    """When this changes there is something new to read from the top, and the shell scrolls there."""
    brief: Node = None
    """A scenario's story and goal."""
    banner: Node = None
    """Replaces the prompt."""
    notice: Node = None
    buttons: Node = None
    """Go with the choices."""
    tools: Node = None
    """Go above the log."""
    aside: Node = None
    """Goes below the tools."""
    point: Sequence[str] = ()
    """What to point out; see `Scenario.point`."""


def stage(exhibit: Exhibit[Any], scene: Scene[Any], trim: Trim) -> Node:
    picture = exhibit.draw(scene)
    decision = scene.decision
    recent = scene.news[-3:] or trim.log[-1:]
    node = h.div(".cd-stage", data_at=trim.serial, data_pace=trim.pace, data_scene=trim.name)[
        trim.brief and h.div(".cd-brief")[trim.brief],
        h.div(".cd-main")[
            h.div(".cd-status", aria_live="polite", aria_atomic="true")[
                trim.banner or _prompt(scene, picture.prompt),
                h.p(".cd-news")[" ".join(scene.say(event.text) for event in recent)],
            ],
            h.div(".cd-board")[picture.board],
            h.div(".cd-dock")[
                trim.notice, h.div(".cd-choices")[decision and _choices(exhibit, scene, decision), trim.buttons]
            ],
        ],
        h.div(".cd-side")[
            trim.tools and h.div(".cd-tools")[trim.tools],
            trim.aside,
            picture.panel and h.div(".cd-panel")[picture.panel],
            _log(scene, trim),
        ],
    ]
    return _pointing(node, trim.point) if trim.point else node


def _pointing(node: h.Element, names: Sequence[str]) -> Node:
    wanted = "|".join(re.escape(escape(name)) for name in names)
    # Text and attribute values have their quotes escaped, so this can match only a real attribute.
    return Markup(re.sub(f' data-(?:spot|piece|choice|try)="(?:{wanted})"', r"\g<0> data-pointed", str(node)))


def result(scene: Scene[Any], over: Over) -> Node:
    winners = [Who(seat) for seat in over.winners]
    if not winners:
        words = "The game is a draw."
    elif len(winners) == 1:
        words = f"{winners[0]} {winners[0]:wins/win}!"
    else:
        words = f"{Listed(winners)} share the win."
    outcome = "draw" if not winners else "over" if scene.you is None else "won" if scene.you in winners else "lost"
    return h.p(".cd-prompt.cd-result", data_outcome=outcome)[h.strong[scene.say(words)], " ", parts.cite(over.rule)]


def _prompt(scene: Scene[Any], custom: str | None) -> Node:
    decision = scene.decision
    if scene.over is not None:
        return result(scene, scene.over)
    if decision is None:
        waiting = "…" if scene.deciding in (None, scene.you) else f"{scene.name(scene.deciding or 0)} is playing…"
        return h.p(".cd-prompt.waiting")[waiting]
    who = None if scene.you is not None else h.strong[scene.name(decision.seat), ": "]
    return h.p(".cd-prompt")[
        who, scene.say(custom or decision.prompt), " ", parts.cite(decision.rule), _timer(decision)
    ]


def _timer(decision: Decision) -> Node:
    timer = decision.timer
    if timer is None:
        return None
    return h.span(class_="cd-fuse" if timer.reflex else "cd-clock", data_timer=timer.ms, aria_hidden="true")


def _choices(exhibit: Exhibit[Any], scene: Scene[Any], decision: Decision) -> Node:
    def button(choice: str, style: str) -> Node:
        return controls.button(exhibit.label(scene, choice), {"data-choice": choice}, style)

    own = [choice for choice in decision.choices if choice not in scene.on_board]
    repeated = [button(choice, "small") for choice in decision.choices if scene.on_board.get(choice)]
    # Beside choices on the board, a button is usually the way to stop, which should not look like the way to go on.
    alone = len(own) == len(decision.choices) <= 3 and not decision.amounts
    return [
        [button(choice, "primary" if alone else "") for choice in own],
        [_amount(exhibit.label(scene, amount.verb), amount) for amount in decision.amounts],
        repeated and h.div(".cd-repeats", role="group", aria_label="The choices on the board")[repeated],
    ]


def _amount(label: str, amount: Amount) -> Node:
    box = h.input(type="number", min=amount.low, max=amount.high, step=amount.step, value=amount.low, aria_label=label)
    return h.span(".cd-amount")[box, controls.button(label, {"data-choice": amount.choice(amount.low)})]


def _log(scene: Scene[Any], trim: Trim) -> Node:
    fresh = len(scene.news)
    lines = [
        h.li(data_rule=event.rule, class_={"fresh": age < fresh})[parts.cite(event.rule, scene.say(event.text))]
        for age, event in enumerate(reversed(trim.log))
    ]
    return h.div(".cd-log")[
        h.p(".cd-caption")["Log, newest first. Each line opens its rule."],
        h.ol[lines],
        trim.more_log and controls.button("Show earlier", controls.act("earlier"), "quiet small"),
    ]
