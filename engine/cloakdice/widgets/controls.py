"""Form controls. Each edits one place in a widget's input, named by a path such as `players.0.name`."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Attribute, Node

from cloakdice.core.codec import Json, encode
from cloakdice.core.errors import BadInput

Attributes = Mapping[str, Attribute]
Path = str | Sequence[str | int]
EDITS = ("set", "append", "remove", "flip", "bump")


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _parts(path: Path) -> list[str | int]:
    return list(path.split(".") if isinstance(path, str) else path) if path else []


def act(do: str, **details: object) -> Attributes:
    """Attributes that make a button send an action."""
    return {"data-act": _json({"do": do, **details})}


def set_to(path: Path, value: object) -> Attributes:
    """An empty path replaces the whole input."""
    return act("set", path=_parts(path), value=encode(value))


def append(path: Path, value: object) -> Attributes:
    return act("append", path=_parts(path), value=encode(value))


def remove(path: Path) -> Attributes:
    return act("remove", path=_parts(path))


def flip(path: Path, value: object) -> Attributes:
    """Puts `value` into the list at `path`, or takes it out if it is there."""
    return act("flip", path=_parts(path), value=encode(value))


def perform(name: str, value: object = "") -> Attributes:
    """Calls one of a Form's `actions`."""
    return act("perform", flag=name, value=str(value))


def edited(data: Json, do: str, path: Sequence[Any], value: Json) -> Json:
    """A copy of `data` after one edit."""
    root = [json.loads(json.dumps(data))]
    holder: Any = root
    key: Any = 0
    try:
        for part in path:
            holder = holder[key]
            key = int(part) if isinstance(holder, list) else str(part)
        if do == "set":
            holder[key] = value
        elif do == "remove":
            del holder[key]
        elif do == "bump":
            holder[key] = max(value[1], min(holder[key] + value[0], value[2]))
        elif do == "flip" and value in holder[key]:
            holder[key].remove(value)
        else:
            holder[key].append(value)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise BadInput(".".join(map(str, path)), "is no longer there") from None
    return root[0]


def button(text: Node, attributes: Attributes, style: str = "", **more: Attribute) -> Node:
    """`style` may be `primary`, `small` or `quiet`, or several of them."""
    return h.button(attributes, class_=f"cd-button {style}", type="button", **more)[text]


def pressed(on: bool) -> Attributes:
    return {"aria-pressed": "true" if on else "false"}


def field(path: Path) -> Attributes:
    """Attributes that make an input, select or textarea set `path` whenever it changes."""
    return {"data-field": _json(_parts(path))}


def text(label: str, path: Path, value: str, hint: str = "") -> Node:
    """Also takes numbers and lists, which are read as people type them."""
    box = h.input(
        field(path), type="text", value=value, placeholder=hint or None, autocomplete="off", spellcheck="false"
    )
    return h.label(".cd-field")[h.span[label], box]


def stepper(label: str, path: Path, value: int, low: int, high: int, step: int = 1) -> Node:
    def bump(sign: str, word: str, by: int, stuck: bool) -> Node:
        action = act("bump", path=_parts(path), value=[by, low, high])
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


def dropdown(path: Path, value: object, options: Mapping[Any, str], label: str | None = None) -> Node:
    items = [h.option(value=_json(encode(key)), selected=key == value)[words] for key, words in options.items()]
    return h.select(field(path), aria_label=label)[items]


def select(label: str, path: Path, value: object, options: Mapping[Any, str]) -> Node:
    return h.label(".cd-field")[h.span[label], dropdown(path, value, options)]


def segments(label: str, path: Path, value: object, options: Mapping[Any, Node]) -> Node:
    """A short run of choices, all in sight."""
    buttons = [h.button(set_to(path, key), pressed(key == value), type="button")[face] for key, face in options.items()]
    return h.div(".cd-field")[h.span[label], h.div(".cd-segments", role="group", aria_label=label)[buttons]]


def switch(label: str, path: Path, value: bool) -> Node:
    return h.label(".cd-switch")[h.input(field(path), type="checkbox", checked=value), h.span[label]]


def row(*children: Node) -> Node:
    """Controls side by side, wrapping on a narrow screen."""
    return h.div(".cd-row")[children]


def upload(label: str, limit: int) -> Node:
    """A button that picks a file, which arrives as the action `upload`."""
    return h.label(".cd-button.small.cd-upload")[label, h.input(type="file", data_limit=limit)]
