"""Turns dataclasses into plain JSON or TOML data and back, guided by their type annotations.

Saves, boxes, scenarios, options and calculator inputs are all read here, so they all refuse bad input in the same
words. It is ours rather than a library's because every import is paid for at page load.
"""

import dataclasses
import json
import sys
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from cloakdice.core import reading
from cloakdice.core.errors import BadInput, quote, unknown

T = TypeVar("T")
Json = Any
TAG = "type"


@dataclass(frozen=True)
class Range:
    """Bounds on a number: `Annotated[int, Range(2, 6)]`."""

    low: int
    high: int
    step: int = 1

    def check(self, value: int, field: str) -> None:
        if not self.low <= value <= self.high:
            raise BadInput(field, f"must be from {self.low:,} to {self.high:,}, got {value:,}")
        if value % self.step:
            raise BadInput(field, f"must be a multiple of {self.step:,}, got {value:,}")


@dataclass(frozen=True)
class Size:
    """Bounds on the length of a list, table or text: `Annotated[str, Size(1, 20)]`."""

    low: int
    high: int

    def check(self, value: Collection[object], field: str) -> None:
        if not self.low <= len(value) <= self.high:
            span = f"{self.low}" if self.low == self.high else f"{self.low} to {self.high:,}"
            unit = "characters" if isinstance(value, str) else "entries"
            raise BadInput(field, f"must have {span} {unit}, got {len(value):,}")


@dataclass(frozen=True)
class Headings:
    """What the box editor calls a table's keys and plain values: `Annotated[Mapping[int, int], Headings(...)]`."""

    key: str
    value: str = "value"


class Tagged:
    """Dataclasses that stand in for one another. Each is stored with its class name, so keep names stable."""

    __slots__ = ()


@cache
def hints(kind: Any) -> dict[str, Any]:
    """The annotations of a dataclass's or named tuple's fields, in order."""
    found = get_type_hints(kind, include_extras=True)
    names = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else found
    return {name: found[name] for name in names}


def encode(value: object, omit: Collection[str] = (), *, for_browser: bool = True) -> Json:
    """`value` as plain data, leaving out the top-level fields named in `omit`."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, int | str):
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
    """Reads plain data as a `kind`, or raises BadInput naming the field. `given` supplies ready-made fields."""
    reader = _Reader(kind.__module__.rpartition(".")[0])
    return cast(T, reader.read(kind, data, field) if given is None else reader.record(kind, data, field, given))


def parse_json(text: str, field: str) -> Json:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(field, f"not valid JSON ({error.msg}: line {error.lineno}, column {error.colno})") from None
    except (RecursionError, ValueError):
        raise BadInput(field, "the JSON is nested too deeply or holds a number that is too long") from None


def parse_toml(text: str, field: str) -> Json:
    import tomllib

    try:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))
    except (ValueError, RecursionError) as error:
        raise BadInput(field, f"not valid TOML ({error})") from None


def check_format(found: Json, known: int, field: str) -> None:
    """Refuses stored data whose format number this version cannot read."""
    if _whole(found, field) != known:
        raise BadInput(field, f"this version reads format {known}, not {quote(found)}; update it")


def bare(kind: Any) -> Any:
    """An annotation without its bounds."""
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def within(field: str, name: str) -> str:
    return f"{field}.{name}" if field else name


def _expected(what: str, data: Json, field: str) -> BadInput:
    return BadInput(field, f"expected {what}, got {quote(data)}")


def _whole(data: Json, field: str) -> int:
    if isinstance(data, str):
        return reading.whole_number(data, field)
    if type(data) is int or (type(data) is float and data.is_integer()):
        return int(data)
    raise _expected("a whole number", data, field)


def _flag(data: Json, field: str) -> bool:
    if isinstance(data, str):
        return reading.yes_or_no(data, field)
    if isinstance(data, bool):
        return data
    raise _expected("true or false", data, field)


def _text(data: Json, field: str) -> str:
    if not isinstance(data, str):
        raise _expected("text", data, field)
    if not data.isascii() and any("\ud800" <= letter <= "\udfff" for letter in data):
        raise BadInput(field, "the text holds a broken character")
    return data


def _fraction(data: Json, field: str) -> Fraction:
    top, _, bottom = str(data).partition("/")
    below = _whole(bottom or 1, field)
    if below == 0:
        raise BadInput(field, "a fraction cannot have 0 below the line")
    return Fraction(_whole(top, field), below)


def _member(options: Mapping[str, T], data: Json, field: str) -> T:
    if not isinstance(data, str | int):
        raise _expected(f"one of {', '.join(options)}", data, field)
    return options[reading.one_of(str(data), options, field)]


_SCALARS = {int: _whole, bool: _flag, str: _text, Fraction: _fraction}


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


@dataclass(frozen=True)
class _Reader:
    package: str

    def read(self, kind: Any, data: Json, field: str) -> Any:
        origin = get_origin(kind) or kind
        if origin in _SCALARS:
            return _SCALARS[origin](data, field)
        if kind is Any:
            return data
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
            return _member({str(encode(arg)): arg for arg in args}, data, field)
        if origin in (list, tuple, set, frozenset):
            return origin(self.items(origin, args, data, field))
        if origin in (dict, Mapping):
            return self.table(args, data, field)
        if issubclass(origin, Enum):
            return _member({str(member.value): member for member in origin}, data, field)
        if issubclass(origin, tuple):
            return origin(*self.items(tuple, tuple(hints(origin).values()), data, field))
        if issubclass(origin, Tagged) and isinstance(data, dict):
            member = _member(_family(origin, self.package), data.get(TAG), within(field, TAG))
            return self.record(member, {name: item for name, item in data.items() if name != TAG}, field, {})
        return self.record(origin, data, field, {})

    def either(self, arms: tuple[Any, ...], data: Json, field: str) -> Any:
        if NoneType in arms and (data is None or (data == "" and str not in map(bare, arms))):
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
        if isinstance(data, str):
            data = reading.number_list(data, field) if bare(args[0]) is int else reading.word_list(data)
        if not isinstance(data, list):
            raise _expected("a list", data, field)
        if origin is tuple and args[-1] is not ...:
            Size(len(args), len(args)).check(data, field)
            return [self.read(arg, data[i], f"{field}[{i}]") for i, arg in enumerate(args)]
        return [self.read(args[0], item, f"{field}[{i}]") for i, item in enumerate(data)]

    def table(self, args: tuple[Any, ...], data: Json, field: str) -> dict[Any, Any]:
        if isinstance(data, list) and all(isinstance(pair, list) and len(pair) == 2 for pair in data):
            pairs = data
        elif isinstance(data, dict):
            pairs = list(data.items())
        else:
            raise _expected("a table of fields", data, field)
        table = {}
        for raw_key, item in pairs:
            key = self.read(args[0], raw_key, field)
            if key in table:
                raise BadInput(field, f"{quote(raw_key)} is listed twice")
            table[key] = self.read(args[1], item, within(field, str(raw_key)))
        return table

    def record(self, kind: Any, data: Json, field: str, given: Mapping[str, object]) -> Any:
        if not isinstance(data, dict):
            raise _expected("a table of fields", data, field or "input")
        fields = hints(kind)
        values = dict(given)
        for key, item in data.items():
            name = key if key in fields else reading.plain(key).replace(" ", "_")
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
