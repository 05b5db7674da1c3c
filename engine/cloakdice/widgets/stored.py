"""What a reader keeps for each game besides saves: course progress, house rules and a box. Each is versioned JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Self

import htpy as h
from htpy import Node

from cloakdice.core.codec import Range, check_format, decode, encode, parse_json
from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.core.options import describe
from cloakdice.widgets import parts
from cloakdice.widgets.reply import Visit

STORED_FORMAT = 1


@dataclass(frozen=True)
class Record:
    key: ClassVar[str]
    format: int = STORED_FORMAT

    @classmethod
    def read(cls, visit: Visit) -> Self:
        """Raises BadInput rather than start afresh, so that what cannot be read is not written over."""
        if cls.key not in visit.stored:
            return cls()
        data = parse_json(visit.stored[cls.key], f"your {cls.key}")
        if isinstance(data, dict):
            check_format(data.get("format"), STORED_FORMAT, f"your {cls.key}")
        return decode(cls, data, f"your {cls.key}")

    def written(self) -> dict[str, str]:
        return {self.key: json.dumps(encode(self))}


@dataclass(frozen=True)
class Progress(Record):
    key = "progress"
    done: tuple[str, ...] = ()
    """The lessons solved, by name."""


@dataclass(frozen=True)
class Misses(Record):
    key = "practice"
    rules: Mapping[str, Annotated[int, Range(0, 99)]] = field(default_factory=dict)
    """Wrong answers that have not been made good, by rule."""


@dataclass(frozen=True)
class HouseRules(Record):
    key = "rules"
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class OwnBox(Record):
    key = "box"
    box: Any = None
    """None while the site's own box is in use."""
    previous: Any = None
    """What the last reset or import replaced."""


@dataclass(frozen=True)
class Home:
    """The way this reader's table plays a game."""

    options: Mapping[str, Any] = field(default_factory=dict)
    box: Any = None
    trouble: str = ""

    @classmethod
    def read(cls, game: AnyGame, visit: Visit) -> "Home":
        try:
            home = cls(HouseRules.read(visit).options, OwnBox.read(visit).box)
            home.edition(game)
        except BadInput as error:
            return cls(trouble=f"Your box and house rules are kept, but cannot be used. {error}")
        return home

    def edition(self, game: AnyGame, options: Mapping[str, Any] | None = None) -> Edition[Any, Any]:
        return game.edition({**self.options, **(options or {})}, self.box)

    def note(self, game: AnyGame) -> Node:
        """Says how this differs from the site's own edition, if it does."""
        if self.trouble:
            return parts.alert(self.trouble)
        changes = ["your box"] if self.box else []
        for option in describe(game.options_type):
            value = self.options.get(option.name, option.default)
            if value != option.default:
                changes.append(f"your house rule “{option.label}: {option.values.get(value, value)}”")
        return changes and h.p(".cd-note.cd-yours")[parts.stamp("yours"), f" Using {'; '.join(changes)}."]
