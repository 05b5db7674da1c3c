"""Form controls. Each edits one place in a widget's input, named by a path such as `players.0.name`."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Attribute, Node

from cloakdice.drawing.actions import Action, AnyAction, Append, Bump, Flip, Perform, Remove, Set, write_action
from cloakdice.drawing.caching import cached_markup
from cloakdice.formats.data import encode

Attributes = Mapping[str, Attribute]
Path = str | Sequence[str | int]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _parts(path: Path) -> tuple[str | int, ...]:
    if not path:
        return ()
    return tuple(path.split(".") if isinstance(path, str) else path)


def act(action: AnyAction) -> Attributes:
    """Attributes that make a button send an action."""
    destroys = isinstance(action, Action) and action.DESTROYS
    return {"data-once": destroys, "data-act": _json(write_action(action))}


def once(action: AnyAction) -> Attributes:
    """As `act`, for a button on which the second half of a double click must not count."""
    return {**act(action), "data-once": True}


def showing_board(attributes: Attributes) -> Attributes:
    """For a button in the side column whose effect is on the board. Where that column is a drawer, it closes."""
    return {**attributes, "data-shows-board": True}


def set_to(path: Path, value: object) -> Attributes:
    """An empty path replaces the whole input."""
    action = Set(_parts(path), encode(value))
    return act(action) if path else once(action)


def append(path: Path, value: object) -> Attributes:
    return act(Append(_parts(path), encode(value)))


def remove(path: Path) -> Attributes:
    return act(Remove(_parts(path)))


def flip(path: Path, value: object) -> Attributes:
    """Puts `value` into the list at `path`, or takes it out if it is there."""
    return act(Flip(_parts(path), encode(value)))


def perform(name: str, value: object = "") -> Attributes:
    """Calls one of a Form's `actions`."""
    return act(Perform(name, str(value)))


@cached_markup
def button(text: Node, attributes: Attributes, style: str = "", **more: Attribute) -> Node:
    """`style` may be `primary`, `small` or `quiet`, or several of them."""
    return h.button(attributes, class_=f"cd-button {style}", type="button", **more)[text]


def pressed(on: bool) -> Attributes:
    return {"aria-pressed": "true" if on else "false"}


def field(path: Path) -> Attributes:
    """Attributes that make an input, select or textarea set `path` whenever it changes."""
    return {"data-field": _json(_parts(path))}


@cached_markup
def text(label: str, path: Path, value: str, hint: str = "", longest: int | None = None) -> Node:
    """Also takes numbers and lists, which are read as people type them."""
    box = h.input(
        field(path),
        type="text",
        value=value,
        placeholder=hint or None,
        maxlength=longest,
        autocomplete="off",
        spellcheck="false",
    )
    return h.label(".cd-field")[h.span[label], box]


@cached_markup
def stepper(label: str, path: Path, value: int, low: int, high: int, step: int = 1) -> Node:
    def bump(sign: str, word: str, by: int, stuck: bool) -> Node:
        action = act(Bump(_parts(path), by, low, high))
        return h.button(action, type="button", aria_label=f"{label}: {word}", disabled=stuck)[sign]

    box = h.input(
        field(path),
        type="text",
        inputmode="numeric",
        value=f"{value:,}",
        aria_label=label,
        autocomplete="off",
        style=f"width:{len(f'{high:,}') + 2}ch",
    )
    return h.div(".cd-field")[
        h.span[label],
        h.div(".cd-stepper")[bump("−", "less", -step, value <= low), box, bump("+", "more", step, value >= high)],
    ]


@cached_markup
def dropdown(path: Path, value: object, options: Mapping[Any, str], label: str | None = None) -> Node:
    items = [h.option(value=_json(encode(key)), selected=key == value)[words] for key, words in options.items()]
    return h.select(field(path), aria_label=label)[items]


def select(label: str, path: Path, value: object, options: Mapping[Any, str]) -> Node:
    return h.label(".cd-field")[h.span[label], dropdown(path, value, options)]


@cached_markup
def segments(label: str, path: Path, value: object, options: Mapping[Any, Node]) -> Node:
    """A short run of choices, all in sight."""
    buttons = [h.button(set_to(path, key), pressed(key == value), type="button")[face] for key, face in options.items()]
    return h.div(".cd-field")[h.span[label], h.div(".cd-segments", role="group", aria_label=label)[buttons]]


@cached_markup
def switch(label: str, path: Path, value: bool) -> Node:
    return h.label(".cd-switch")[h.input(field(path), type="checkbox", checked=value), h.span[label]]


def row(*children: Node) -> Node:
    """Controls side by side, wrapping on a narrow screen."""
    return h.div(".cd-row")[children]


def upload(label: str, limit: int, style: str = "small") -> Node:
    """A button that picks a file, which arrives as the action `Upload`."""
    return h.label(class_=f"cd-button cd-upload {style}")[label, h.input(type="file", data_limit=limit)]
