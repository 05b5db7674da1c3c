"""What a reader keeps for each game besides saves. Each record is versioned JSON under a name of its own."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Self

from cloakdice.core.schema import Range
from cloakdice.formats.data import Json, check_format, decode, encode, parse_json

RECORD_FORMAT = 1
MOST_VERSIONS = 30
MOST_VERSION_BYTES = 600_000
"""Browsers give a site about 5 MB for all its records."""


@dataclass(frozen=True)
class Record:
    key: ClassVar[str]
    title: ClassVar[str]
    format: int = RECORD_FORMAT

    @classmethod
    def read(cls, stored: Mapping[str, str], key: str = "") -> Self:
        """Raises BadInput rather than start afresh, so that what cannot be read is not written over."""
        text = stored.get(key or cls.key)
        if text is None:
            return cls()
        data = parse_json(text, cls.title)
        if isinstance(data, dict):
            check_format(data.get("format"), RECORD_FORMAT, cls.title)
        return decode(cls, data, cls.title)

    def written(self, key: str = "") -> dict[str, str]:
        return {key or self.key: json.dumps(encode(self))}

    def merged(self, other: Self) -> Self:
        """This record with what a backup's record adds to it. Where they disagree, this one wins."""
        return other if self == type(self)() else self


@dataclass(frozen=True)
class Version:
    """Something as it was before it was removed or replaced."""

    data: Any
    why: str
    when: str = ""


def newest_versions(versions: Iterable[Version]) -> tuple[Version, ...]:
    """The first of each distinct version, as many as there is room for."""
    kept: list[Version] = []
    size = 0
    for version in versions:
        if any(version.data == other.data for other in kept):
            continue
        size += len(json.dumps(version.data))
        if kept and (size > MOST_VERSION_BYTES or len(kept) == MOST_VERSIONS):
            break
        kept.append(version)
    return tuple(kept)


@dataclass(frozen=True)
class Progress(Record):
    key = "progress"
    title = "your progress"
    done: tuple[str, ...] = ()
    """The lessons and scenarios solved, by name."""

    def merged(self, other: Self) -> Self:
        return replace(self, done=tuple(dict.fromkeys([*self.done, *other.done])))


@dataclass(frozen=True)
class Misses(Record):
    key = "practice"
    title = "your practice"
    rules: Mapping[str, Annotated[int, Range(0, 99)]] = field(default_factory=dict)
    """Wrong answers that have not been made good, by rule."""
    right: Mapping[str, Annotated[int, Range(0, 99)]] = field(default_factory=dict)
    """Right answers since the last wrong one, by rule."""

    def merged(self, other: Self) -> Self:
        return replace(self, rules={**other.rules, **self.rules}, right={**other.right, **self.right})


@dataclass(frozen=True)
class HouseRules(Record):
    key = "rules"
    title = "your house rules"
    options: Mapping[str, Any] = field(default_factory=dict)

    def merged(self, other: Self) -> Self:
        return replace(self, options={**other.options, **self.options})


@dataclass(frozen=True)
class OwnBox(Record):
    key = "box"
    title = "your box"
    box: Any = None
    """None while the site's own box is in use."""
    previous: Any = None
    """What a reset or an import replaced, as the first release kept it. It moves into `EarlierBoxes`."""
    draft: Any = None
    """Edits that cannot be played yet."""


@dataclass(frozen=True)
class EarlierBoxes(Record):
    key = "earlier-boxes"
    title = "your earlier boxes"
    versions: tuple[Version, ...] = ()
    """Newest first."""

    def adding(self, box: Json, why: str, when: str = "") -> Self:
        if box is None:
            return self
        return replace(self, versions=newest_versions([Version(box, why, when), *self.versions]))

    def merged(self, other: Self) -> Self:
        return replace(self, versions=newest_versions([*self.versions, *other.versions]))


@dataclass(frozen=True)
class LastSetUp(Record):
    key = "set-up"
    title = "your last set-up"
    seating: Any = None
    house_rules: Mapping[str, Any] = field(default_factory=dict)
    """Those of the reader at the time."""


@dataclass(frozen=True)
class Sheet(Record):
    """The input of a calculator that records real play. Its name is this key, a hyphen and the calculator's key."""

    key = "sheet"
    title = "your sheet"
    input: Any = None
    earlier: tuple[Version, ...] = ()
    """Newest first."""
    addresses: tuple[int, ...] = ()
    """Checksums of the inputs that this browser has put into the address, so that Back cannot rewind the sheet."""

    def set_aside(self, data: Json, why: str, when: str = "") -> Self:
        if data is None:
            return self
        return replace(self, earlier=newest_versions([Version(data, why, when), *self.earlier]))

    def merged(self, other: Self) -> Self:
        both = replace(self, earlier=newest_versions([*self.earlier, *other.earlier]))
        if self.input in (None, other.input):
            return replace(both, input=other.input)
        return both.set_aside(other.input, FROM_A_BACKUP)


@dataclass(frozen=True)
class LastLine(Record):
    key = "sandbox"
    title = "your sandbox"
    line: Any = None
    is_editing: bool = True
    follows_own_rules: bool = True
    """It was laid out under the reader's house rules and box, so it changes when they do."""


@dataclass(frozen=True)
class Night(Record):
    """Game night: who is playing, and how far they have got. Its tracker keeps a `Sheet` of its own."""

    key = "night"
    title = "your game night"
    players: int = 0
    names: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    tab: str = "players"
    ticked: tuple[str, ...] = ()
    """The lines of the checklist that have been found."""
    slides: Mapping[str, Annotated[int, Range(0, 999)]] = field(default_factory=dict)
    """How far each run of slides has been read."""
    calculator: str = ""


FROM_A_BACKUP = "From a backup"
