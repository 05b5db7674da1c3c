"""Choices and chance outcomes are typed values. This is the one codec between them and their ids.

An id, such as `play:30`, is what saves, scenarios, markup and the Python interface use. Nothing else takes one apart.
"""

import re
from collections.abc import Iterable
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, ClassVar, Union, get_args, get_origin

from cloakdice.core.schema import bare, hints

Faces = tuple[int | str, ...]
"""The outcome of a roll. Its id is the faces with `+` between them."""
_FIELD = re.compile(r"\{(\w+)\}")


class Choice:
    """A frozen dataclass whose `ID` spells its id, with each field in braces: `ID = "play:{card}"`.

    A field is a number, text, an enum, another such dataclass, a union of those, or a tuple of them joined by `+`.
    Ids are released, so an `ID` never changes.
    """

    __slots__ = ()
    ID: ClassVar[str]


Move = Choice | Faces | str
"""A seat's choice or a chance outcome. A card that is drawn is its own name."""


def id_of(move: object) -> str:
    if isinstance(move, Choice):
        return move.ID.format_map({name: id_of(getattr(move, name)) for name in _fields(move.ID)})
    if isinstance(move, Enum):
        return str(move.value)
    if isinstance(move, tuple):
        return "+".join(map(id_of, move))
    return str(move)


def verb_of(choice: Choice) -> str:
    """The id of one of a run of amounts, without its number."""
    return id_of(choice).rpartition(":")[0]


def read_choice(kinds: Iterable[type[Choice]], text: str) -> Choice | None:
    """The choice that `text` spells, legal or not, as the first of `kinds` that fits."""
    choice: Choice | None = _read_one_of(kinds, text)
    return choice


@cache
def _fields(template: str) -> list[str]:
    return _FIELD.findall(template)


def _read_one_of(kinds: Iterable[Any], text: str) -> Any:
    for kind in kinds:
        if _matcher(kind).fullmatch(text):
            return _read(kind, text)
    return None


def _read(kind: Any, text: str) -> Any:
    """`text` is known to fit `kind`."""
    kind = bare(kind)
    if get_origin(kind) in (Union, UnionType):
        return _read_one_of(get_args(kind), text)
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        return tuple(found for part in text.split("+") if (found := _read_one_of([item], part)) is not None)
    if hasattr(kind, "ID"):
        found = re.fullmatch(_template_pattern(kind, "({})"), text)
        assert found is not None
        parts = zip(_fields(kind.ID), found.groups(), strict=True)
        return kind(**{name: _read(hints(kind)[name], part) for name, part in parts})
    if issubclass(kind, Enum):
        return next(member for member in kind if id_of(member) == text)
    return kind(text)


@cache
def _matcher(kind: Any) -> re.Pattern[str]:
    return re.compile(_pattern(kind))


def _pattern(kind: Any) -> str:
    """A regular expression, with no groups, for the ids of a type."""
    kind = bare(kind)
    if get_origin(kind) in (Union, UnionType):
        return "|".join(map(_pattern, get_args(kind)))
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        if bare(item) is str:
            return ".+"
        # Text inside an item holds no `+`. If it could, a long id that does not fit would take exponential time.
        one = _pattern(item).replace(".+?", "[^+]+?")
        return rf"(?:{one})(?:\+(?:{one}))*"
    if hasattr(kind, "ID"):
        return _template_pattern(kind, "(?:{})")
    if issubclass(kind, Enum):
        return "|".join(re.escape(id_of(member)) for member in kind)
    return "0|[1-9][0-9]{0,17}" if kind is int else ".+?"


def _template_pattern(kind: Any, group: str) -> str:
    """`group` wraps the pattern of each field."""
    pieces = _FIELD.split(kind.ID)
    words = pieces[0::2]
    fields = [group.format(_pattern(hints(kind)[name])) for name in pieces[1::2]]
    return "".join(re.escape(word) + field for word, field in zip(words, [*fields, ""], strict=True))
