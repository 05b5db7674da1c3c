"""Reads a dataclass from what a person typed: a form, a flag, a box or a scenario."""

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar, cast

from cloakdice.core.errors import BadInput
from cloakdice.core.schema import Range, Runs, bare, marker
from cloakdice.formats.data import Json, Reader
from cloakdice.formats.typed import reading

T = TypeVar("T")
LARGEST_IN_A_RUN = 999


def read_fields(kind: type[T], data: Json, field: str = "", given: Mapping[str, object] | None = None) -> T:
    """Reads plain data as a `kind`, or raises BadInput naming the field. `given` supplies ready-made fields."""
    return cast(T, _ForgivingReader(kind).read_whole(data, field, given))


def parse_toml(text: str, field: str) -> Json:
    import tomllib

    try:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))
    except (ValueError, RecursionError) as error:
        line = re.search(r"at (line [0-9]+)", str(error))
        place = line[1] if line else "its end"
        raise BadInput(field, f"not valid TOML; it is cut short or mistyped at {place}") from None


class _ForgivingReader(Reader):
    """Also takes a number, a list, a name or a yes as text."""

    def read(self, kind: Any, data: Json, field: str) -> Any:
        if isinstance(data, str) and data and marker(kind, Runs) is not None:
            data = reading.number_list(data, field, runs=True, largest=LARGEST_IN_A_RUN)
        return super().read(kind, data, field)

    def number(self, data: Json, field: str) -> int:
        if isinstance(data, str):
            return reading.whole_number(data, field)
        if isinstance(data, float) and data.is_integer():
            return int(data)
        return super().number(data, field)

    def flag(self, data: Json, field: str) -> bool:
        if isinstance(data, str):
            return reading.yes_or_no(data, field)
        return super().flag(data, field)

    def name(self, text: str, known: Collection[str], field: str) -> str:
        return reading.one_of(text, known, field)

    def field_name(self, key: str) -> str:
        return reading.plain(str(key)).replace(" ", "_")

    def is_blank(self, arms: tuple[Any, ...], data: Json) -> bool:
        takes_text = str in map(bare, arms)
        return data is None or (data == "" and not takes_text)

    def as_list(self, item_kind: Any, data: Json, field: str) -> list[Json]:
        if isinstance(data, tuple):
            return list(data)
        if not isinstance(data, str):
            return super().as_list(item_kind, data, field)
        if bare(item_kind) is int:
            bounds = marker(item_kind, Range)
            return reading.number_list(data, field, largest=bounds.high if bounds else None)
        return reading.word_list(data)
