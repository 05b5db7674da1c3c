"""Bad input as a page reports it: beside its field, in the screen's words, counting from 1."""

import json
import re
from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput, Illegal
from cloakdice.drawing import parts
from cloakdice.formats.data import Garbled
from cloakdice.formats.editing import Key


def keys_of(field: str) -> list[Key]:
    """The path in an error's field: `players[0].name` gives `["players", 0, "name"]`."""
    return [int(index) if index else name for index, name in re.findall(r"\[([0-9]+)\]|([^.\[\]]+)", field)]


def reason(error: BadInput) -> str:
    """An error's cause, put to the reader, without a full stop."""
    if isinstance(error, Illegal):
        return error.refusal.reason.rstrip(".")
    if isinstance(error, Garbled):
        return "it has been cut short or changed"
    cause = re.sub(r"^expected ", "enter ", error.cause)
    return cause.replace(", got nothing", "").replace(', got ""', "").replace(", got ", ", not ").rstrip(".")


def sentence(error: BadInput, name: str | None = None) -> str:
    """The whole error. Without a `name` for the field, one is made from its path."""
    if name is None:
        name = _plain_name(keys_of(error.field))
    text = f"{name}: {reason(error)}" if name and not isinstance(error, Illegal) else reason(error)
    return text[0].upper() + text[1:] + ("" if text.endswith("?") else ".")


def _plain_name(keys: Sequence[Key]) -> str:
    words = (f" {key + 1}" if isinstance(key, int) else f", {key.replace('_', ' ')}" for key in keys)
    return "".join(words).lstrip(", ")


def beside(path: Sequence[Key], message: Node, *, typed: object = None, rule: str | None = None) -> Node:
    """An alert that the shell stands beside the field with this path, in which it keeps the text that was `typed`."""
    return h.p(
        ".cd-alert",
        role="alert",
        data_rule=rule and str(rule),
        data_beside=json.dumps([str(key) for key in path]),
        data_typed=typed if isinstance(typed, str) else None,
    )[message, rule and [" ", parts.cite(rule)]]
