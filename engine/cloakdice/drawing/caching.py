"""Keeps the markup of small parts. Most of a frame is as it was in the one before, and building it is slow."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

P = ParamSpec("P")
MOST_PICTURES = 600
"""For each function. The oldest goes first."""


def cached_markup(draw: Callable[P, Node]) -> Callable[P, Node]:
    """For a function whose picture depends on its arguments alone. They must be plain data, and never a scene."""
    pictures: dict[Hashable, Markup] = {}

    @wraps(draw)
    def cached(*given: P.args, **named: P.kwargs) -> Node:
        key = (_key(given), _key(named) if named else None)
        try:
            picture = pictures.get(key)
        except TypeError:
            # An argument cannot be hashed.
            return draw(*given, **named)
        if picture is None:
            if len(pictures) >= MOST_PICTURES:
                del pictures[next(iter(pictures))]
            picture = pictures[key] = Markup(fragment[draw(*given, **named)])
        return picture

    return cached


def _key(value: Any) -> Hashable:
    """Includes each type, since `True` equals `1` and text equals the same markup, yet they are drawn differently."""
    kind: type = type(value)
    if kind is dict:
        return kind, _key([*value, *value.values()])
    if kind is tuple or kind is list:
        return kind, *[each if type(each) is str else _key(each) for each in value]
    return kind, value
