"""Walks plain data beside its type annotations, so that any game's box can be edited as forms and tables."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from cloakdice.core.errors import BadInput, quote
from cloakdice.core.schema import Headings, Label, bare, hints, marker
from cloakdice.formats.data import Json, encode
from cloakdice.formats.editing import Key
from cloakdice.formats.typed import reading, tables


class Shape(Enum):
    VALUE = auto()
    VALUES = auto()
    """A short list that is typed on one line."""
    RECORD = auto()
    LIST = auto()
    TABLE = auto()


def _required(kind: Any) -> Any:
    """An annotation without its bounds and without `| None`."""
    kind = bare(kind)
    arms = [arm for arm in get_args(kind) if arm is not NoneType]
    return bare(arms[0]) if get_origin(kind) in (Union, UnionType) and len(arms) == 1 else kind


@dataclass(frozen=True)
class Part:
    """A place in the data, with the type that belongs there."""

    annotation: Any
    data: Json
    path: tuple[Key, ...] = ()

    @property
    def kind(self) -> Any:
        return _required(self.annotation)

    @property
    def shape(self) -> Shape:
        origin = get_origin(self.kind) or self.kind
        if origin in (dict, Mapping):
            return Shape.TABLE
        if dataclasses.is_dataclass(origin):
            return Shape.RECORD
        if origin in (list, tuple, set, frozenset):
            items = self.data if isinstance(self.data, list) else []
            awkward = any(isinstance(item, str) and reading.word_list(item) != [item] for item in items)
            return Shape.VALUES if self.at(0).shape is Shape.VALUE and not awkward else Shape.LIST
        return Shape.VALUES if hasattr(origin, "_fields") else Shape.VALUE

    @property
    def typed(self) -> bool:
        """Whether it is typed into one field."""
        return self.shape in (Shape.VALUE, Shape.VALUES)

    @property
    def title(self) -> str:
        """What the screen calls it."""
        key = self.path[-1]
        if isinstance(key, int):
            return f"No. {key + 1}"
        label = marker(self.annotation, Label)
        return label.words if label else key[:1].upper() + key[1:].replace("_", " ")

    def at(self, key: Key) -> "Part":
        args = get_args(self.kind)
        if hasattr(self.kind, "__dataclass_fields__"):
            annotation = hints(self.kind).get(str(key), Any)
        elif get_origin(self.kind) in (dict, Mapping):
            annotation = args[1]
        elif get_origin(self.kind) is tuple and args[-1] is not ...:
            annotation = args[min(int(key), len(args) - 1)]
        else:
            annotation = args[0] if args else Any
        return Part(annotation, dict(self._items()).get(key), (*self.path, key))

    def _items(self) -> Iterator[tuple[Key, Json]]:
        if isinstance(self.data, dict):
            yield from self.data.items()
        elif isinstance(self.data, list):
            yield from enumerate(self.data)

    def children(self) -> list["Part"]:
        return [self.at(key) for key, _ in self._items()]

    def find(self, path: Sequence[Key]) -> "Part":
        return self.at(path[0]).find(path[1:]) if path else self

    def choices(self) -> list[Json]:
        """The values allowed here, if they are few and fixed."""
        kind = self.kind
        if kind is bool:
            return [False, True]
        if get_origin(kind) is Literal:
            return list(encode(get_args(kind)))
        return [member.value for member in kind] if isinstance(kind, type) and issubclass(kind, Enum) else []

    def text(self) -> str:
        """A typed part as it is typed."""
        if isinstance(self.data, list):
            return ", ".join(child.text() for child in self.children())
        return "" if self.data is None else str(self.data).lower() if isinstance(self.data, bool) else str(self.data)

    def cells(self) -> Iterator["Part"]:
        """Every typed part at or under this one."""
        if self.typed:
            yield self
        else:
            for child in self.children():
                yield from child.cells()


def _headings(table: Part) -> Headings | None:
    return next((extra for extra in get_args(table.annotation) if isinstance(extra, Headings)), None)


def value_column(table: Part) -> str:
    return (_headings(table) or Headings("")).value


def key_column(table: Part) -> str | None:
    if table.shape is not Shape.TABLE:
        return None
    if named := _headings(table):
        return named.key
    row = table.at("")
    return "key" if row.shape is Shape.RECORD and "name" in hints(row.kind) else "name"


def _columns(table: Part) -> tuple[list[str], list[dict[str, str]]]:
    key, depth = key_column(table), len(table.path) + 1
    rows = [
        ({key: str(row.path[-1])} if key else {})
        | {".".join(map(str, cell.path[depth:])) or value_column(table): cell.text() for cell in row.cells()}
        for row in table.children()
    ]
    return list(dict.fromkeys(column for row in rows for column in row)), rows


def as_sheet(table: Part) -> str:
    """A list or table as tab-separated rows. What is nested in a row gets a dotted column, such as `hits.knife`."""
    columns, rows = _columns(table)
    return tables.write([columns, *([row.get(column, "") for column in columns] for row in rows)])


def from_sheet(table: Part, text: str) -> Json:
    """The data for a list or table, from rows in the form that `as_sheet` writes."""
    key, blank = key_column(table), Part(table.at(0).annotation, None)
    known, _ = _columns(table)
    by_plain = {
        reading.plain(column): column for column in (*known, *filter(None, [key]), *[value_column(table)] * blank.typed)
    }

    def column(heading: str) -> str | None:
        return by_plain.get(reading.plain(heading)) or _column_path(blank, heading)

    rows = tables.read(text, column, known)
    if key is None:
        return [_nest(blank, row) for row in rows]
    data = {}
    for row in rows:
        name = row.pop(key, "")
        if not name or name in data:
            raise BadInput("table", f"the {key} {quote(name)} is there twice" if name else f"a row has no {key}")
        data[name] = _nest(blank, row)
    return data


def _column_path(part: Part, heading: str) -> str | None:
    """The proper spelling of a dotted column that no row has yet, if the types allow it."""
    names = []
    for name in map(str.strip, heading.split(".")):
        if part.shape is Shape.RECORD:
            name = _field_called(part, name)
        if part.typed or (part.shape is Shape.RECORD and name not in hints(part.kind)):
            return None
        if part.shape is Shape.LIST and not (name.isdecimal() and len(name) < 5):
            return None
        names.append(name)
        part = part.at(name)
    return ".".join(names) if part.typed else None


def _field_called(record: Part, heading: str) -> str:
    """A field is known by its title on screen as well as by its name."""
    by_title = {reading.plain(record.at(name).title): name for name in hints(record.kind)}
    return by_title.get(reading.plain(heading)) or reading.plain(heading).replace(" ", "_")


def _nest(part: Part, cells: Mapping[str, str]) -> Json:
    groups: dict[str, dict[str, str]] = {}
    for column, text in cells.items():
        if part.typed:
            return text
        name, _, rest = column.partition(".")
        groups.setdefault(name, {})[rest] = text
    nested = {name: _nest(part.at(name), group) for name, group in groups.items()}
    if part.shape is Shape.RECORD:
        return {**_blanks(part), **nested}
    if part.shape is Shape.VALUE:
        return ""
    return nested if part.shape is Shape.TABLE else [nested[name] for name in sorted(nested, key=int)]


def _blanks(record: Part) -> dict[str, Json]:
    """What a blank cell means for each field that has no default, where something can be empty."""
    blanks: dict[str, Json] = {}
    for spec in dataclasses.fields(record.kind):
        part = record.at(spec.name)
        if spec.default is spec.default_factory is dataclasses.MISSING:
            if NoneType in get_args(bare(part.annotation)):
                blanks[spec.name] = None
            elif part.shape is not Shape.VALUE or part.kind is str:
                blanks[spec.name] = _nest(part, {})
    return blanks
