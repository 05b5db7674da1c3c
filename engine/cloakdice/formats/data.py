"""Turns dataclasses into plain JSON data and strictly back, guided by their type annotations.

It is ours rather than a library's because every import is paid for at page load.
"""

import dataclasses
import json
import sys
from collections.abc import Collection, Mapping
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from cloakdice.core.errors import BadInput, quote, unknown
from cloakdice.core.schema import Range, Size, Tagged, bare, hints

T = TypeVar("T")
Json = Any
TAG = "type"


def encode(value: object, omit: Collection[str] = (), *, for_browser: bool = True) -> Json:
    """`value` as plain data, leaving out the top-level fields named in `omit`."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, list | tuple):
        return [encode(item, for_browser=for_browser) for item in value]
    if dataclasses.is_dataclass(value):
        names = hints(cast(Any, type(value)))
        data = {name: encode(getattr(value, name), for_browser=for_browser) for name in names if name not in omit}
        return {TAG: type(value).__name__, **data} if isinstance(value, Tagged) else data
    if isinstance(value, Mapping):
        pairs = [[encode(key), encode(item, for_browser=for_browser)] for key, item in value.items()]
        table = {str(key): item for key, item in pairs}
        named = all(isinstance(key, str | int) for key in value)
        return table if named and (not for_browser or _keeps_order(list(table))) else pairs
    if isinstance(value, set | frozenset):
        return sorted(encode(item) for item in value)
    if isinstance(value, Fraction):
        return str(value)
    raise TypeError(f"cannot encode a {type(value).__name__}")


def _keeps_order(keys: list[str]) -> bool:
    """JavaScript moves an object's numeric keys to the front and sorts them. A table it would change goes as pairs."""
    numeric = sorted(filter(str.isdecimal, keys), key=int)
    return keys[: len(numeric)] == numeric


def decode(kind: type[T], data: Json, field: str = "", given: Mapping[str, object] | None = None) -> T:
    """Reads what `encode` wrote, or raises BadInput naming the field. `given` supplies ready-made fields."""
    return cast(T, Reader(kind).read_whole(data, field, given))


class Garbled(BadInput):
    """Text that a program wrote is no longer JSON."""


def parse_json(text: str | bytes, field: str) -> Json:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, character {error.colno}"
        raise Garbled(field, f"not valid JSON; it is cut short or mistyped at {place}") from None
    except (RecursionError, ValueError):
        raise BadInput(field, "it is nested too deeply or holds a number that is too long") from None


def check_format(found: Json, newest: int, field: str) -> None:
    """Refuses stored data whose format number this version cannot read."""
    if type(found) is not int or found < 1:
        raise expected("a format number", found, field)
    if found > newest:
        raise BadInput(field, f"this version reads format {newest}, not {quote(found)}; update it")


def within(field: str, name: str) -> str:
    return f"{field}.{name}" if field else name


def expected(what: str, data: Json, field: str) -> BadInput:
    return BadInput(field, f"expected {what}, got {quote(data)}")


@cache
def _family(base: Any, package: str) -> dict[str, type]:
    """The tagged classes of one game. The identity check drops the drafts that `slots=True` leaves behind."""
    members: dict[str, type] = {}
    for child in base.__subclasses__():
        members |= _family(child, package)
    current = getattr(sys.modules[base.__module__], base.__name__, None) is base
    if current and hasattr(base, "__dataclass_fields__") and f"{base.__module__}.".startswith(f"{package}."):
        members[base.__name__] = base
    return members


class Reader:
    """Takes only what `encode` writes. The reader of what people type overrides the methods that read one value."""

    def __init__(self, kind: Any) -> None:
        self.kind = kind
        self.package = getattr(kind, "__module__", "").rpartition(".")[0]

    def read_whole(self, data: Json, field: str, given: Mapping[str, object] | None) -> Any:
        if given is None:
            return self.read(self.kind, data, field)
        return self.record(self.kind, data, field, given)

    def number(self, data: Json, field: str) -> int:
        if type(data) is not int:
            raise expected("a whole number", data, field)
        return data

    def flag(self, data: Json, field: str) -> bool:
        if not isinstance(data, bool):
            raise expected("true or false", data, field)
        return data

    def text(self, data: Json, field: str) -> str:
        if not isinstance(data, str):
            raise expected("text", data, field)
        if not data.isascii() and any("\ud800" <= letter <= "\udfff" for letter in data):
            raise BadInput(field, "the text holds a broken character")
        return data

    def fraction(self, data: Json, field: str) -> Fraction:
        top, _, bottom = str(data).partition("/")
        bottom = bottom or "1"
        if not (top.removeprefix("-").isdecimal() and bottom.isdecimal() and len(top + bottom) < 4000):
            raise expected("a fraction", data, field)
        if int(bottom) == 0:
            raise BadInput(field, "a fraction cannot have 0 below the line")
        return Fraction(int(top), int(bottom))

    def name(self, text: str, known: Collection[str], field: str) -> str:
        """The known name that `text` stands for."""
        if text not in known:
            raise unknown(field, "value", text, known)
        return text

    def field_name(self, key: str) -> str:
        return key

    def is_blank(self, arms: tuple[Any, ...], data: Json) -> bool:
        return data is None

    def as_list(self, item_kind: Any, data: Json, field: str) -> list[Json]:
        if not isinstance(data, list):
            raise expected("a list", data, field)
        return data

    def read(self, kind: Any, data: Json, field: str) -> Any:
        if kind is int:
            return self.number(data, field)
        if kind is str:
            return self.text(data, field)
        if kind is bool:
            return self.flag(data, field)
        if kind is Fraction:
            return self.fraction(data, field)
        if kind is Any:
            return data
        origin = get_origin(kind) or kind
        args = get_args(kind)
        if origin is Annotated:
            value = self.read(args[0], data, field)
            for bound in args[1:]:
                if isinstance(bound, Range | Size):
                    bound.check(value, field)
            return value
        if origin is Union or origin is UnionType:
            return self.either(args, data, field)
        if origin is Literal:
            return self.member({str(encode(arg)): arg for arg in args}, data, field)
        if origin in (list, tuple, set, frozenset):
            return origin(self.items(origin, args, data, field))
        if origin in (dict, Mapping):
            return self.table(args, data, field)
        if issubclass(origin, Enum):
            return self.member({str(member.value): member for member in origin}, data, field)
        if issubclass(origin, tuple):
            return origin(*self.items(tuple, tuple(hints(origin).values()), data, field))
        if issubclass(origin, Tagged) and isinstance(data, dict):
            member = self.member(_family(origin, self.package), data.get(TAG), within(field, TAG))
            return self.record(member, {name: item for name, item in data.items() if name != TAG}, field, {})
        return self.record(origin, data, field, {})

    def member(self, options: Mapping[str, T], data: Json, field: str) -> T:
        if not isinstance(data, str | int):
            raise expected(f"one of {', '.join(options)}", data, field)
        return options[self.name(str(data), options, field)]

    def either(self, arms: tuple[Any, ...], data: Json, field: str) -> Any:
        if NoneType in arms and self.is_blank(arms, data):
            return None
        failures = []
        for arm in arms:
            if arm is not NoneType:
                try:
                    return self.read(arm, data, field)
                except BadInput as failure:
                    failures.append(failure)
        # By convention a union lists its number first, so that arm explains a bad number and the last one the rest.
        raise failures[0 if any(letter.isdigit() for letter in quote(data)) else -1]

    def items(self, origin: type, args: tuple[Any, ...], data: Json, field: str) -> list[Any]:
        items = self.as_list(args[0], data, field)
        if origin is tuple and args[-1] is not ...:
            Size(len(args), len(args)).check(items, field)
            return [self.read(arg, items[index], f"{field}[{index}]") for index, arg in enumerate(args)]
        return [self.read(args[0], item, f"{field}[{index}]") for index, item in enumerate(items)]

    def key(self, kind: Any, data: Json, field: str) -> Any:
        """JSON writes every key as text, a number included."""
        if isinstance(data, str) and bare(kind) is int and data.removeprefix("-").isdecimal() and len(data) < 20:
            data = int(data)
        return self.read(kind, data, field)

    def table(self, args: tuple[Any, ...], data: Json, field: str) -> dict[Any, Any]:
        if isinstance(data, list) and all(isinstance(pair, list) and len(pair) == 2 for pair in data):
            pairs = data
        elif isinstance(data, dict):
            pairs = list(data.items())
        else:
            raise expected("a table of fields", data, field)
        table = {}
        for raw_key, item in pairs:
            key = self.key(args[0], raw_key, field)
            if key in table:
                raise BadInput(field, f"{quote(raw_key)} is listed twice")
            table[key] = self.read(args[1], item, within(field, str(raw_key)))
        return table

    def record(self, kind: Any, data: Json, field: str, given: Mapping[str, object]) -> Any:
        if not isinstance(data, dict):
            raise expected("a table of fields", data, field or "input")
        fields = hints(kind)
        values = dict(given)
        for key, item in data.items():
            name = key if key in fields else self.field_name(key)
            if name not in fields or name in given:
                raise unknown(field or "input", "field", key, (name for name in fields if name not in given))
            if name in values:
                raise BadInput(within(field, name), "is given twice")
            values[name] = self.read(fields[name], item, within(field, name))
        for spec in dataclasses.fields(kind):
            if spec.name not in values and spec.default is spec.default_factory is dataclasses.MISSING:
                raise BadInput(within(field, spec.name), "is missing")
        try:
            return kind(**values)
        except BadInput as failure:
            raise BadInput(within(field, failure.field) if failure.field else field, failure.cause) from None
