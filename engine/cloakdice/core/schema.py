"""What a dataclass's annotations say about its data. Copying, storing and the box editor are all derived from them."""

import dataclasses
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from cloakdice.core.errors import BadInput

M = TypeVar("M")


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
            one, many = ("character", "characters") if isinstance(value, str) else ("entry", "entries")
            unit = one if self.high == 1 else many
            raise BadInput(field, f"must have {span} {unit}, got {len(value):,}")


@dataclass(frozen=True)
class Headings:
    """What the box editor calls a table's keys and plain values: `Annotated[Mapping[int, int], Headings(...)]`."""

    key: str
    value: str = "value"


@dataclass(frozen=True)
class Label:
    """What a field is called on screen, in errors and in a pasted header: `Annotated[Grade, Label("Class")]`."""

    words: str


@dataclass(frozen=True)
class Runs:
    """Marks a list of numbers, such as dice totals, in which `3-7` means every number from 3 to 7."""


class Tagged:
    """Dataclasses that stand in for one another. Each is stored with its class name, so keep names stable."""

    __slots__ = ()


@cache
def hints(kind: Any) -> dict[str, Any]:
    """The annotations of a dataclass's or named tuple's fields, in order."""
    found = get_type_hints(kind, include_extras=True)
    names = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else found
    return {name: found[name] for name in names}


def bare(kind: Any) -> Any:
    """An annotation without its bounds."""
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def marker(kind: Any, marker_type: type[M]) -> M | None:
    """The bound or other marker of this type in an annotation, which may also allow None."""
    if get_origin(kind) in (Union, UnionType):
        return next(filter(None, (marker(arm, marker_type) for arm in get_args(kind))), None)
    extras = get_args(kind)[1:] if get_origin(kind) is Annotated else ()
    return next((extra for extra in extras if isinstance(extra, marker_type)), None)
