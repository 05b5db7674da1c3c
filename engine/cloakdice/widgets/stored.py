"""What a reader keeps for each game besides saves: course progress, house rules and a box. Each is versioned JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Self

import htpy as h
from htpy import Node

from cloakdice.core.codec import Range, check_format, decode, encode, parse_json
from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.core.options import describe
from cloakdice.widgets import controls, parts
from cloakdice.widgets.reply import Reply, Visit

STORED_FORMAT = 1
SET_ASIDE = "set-aside"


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

    @classmethod
    def trouble(cls, consequence: str, error: BadInput) -> Node:
        """Says that the stored record cannot be used, and offers the one way to replace it."""
        way_out = controls.button("Download it and start afresh", controls.act(SET_ASIDE, flag=cls.key), "small")
        return parts.alert([f"{consequence} {error} ", way_out])


def set_aside(game_id: str, key: str, records: Mapping[str, str]) -> Reply:
    """Hands a record to the reader as a file, and empties it."""
    file = f"{game_id}-{key}.json", records.get(key, "")
    return Reply(file=file, store={key: json.dumps(encode(Record()))}, reopen=True)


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
    rules_trouble: Node = None
    box_trouble: Node = None

    @classmethod
    def read(cls, game: AnyGame, visit: Visit) -> "Home":
        home = cls()
        try:
            options = HouseRules.read(visit).options
            game.edition(options)
            home = replace(home, options=options)
        except BadInput as error:
            home = replace(home, rules_trouble=HouseRules.trouble("Your house rules cannot be used.", error))
        try:
            box = OwnBox.read(visit).box
            game.edition(home.options, box)
            return replace(home, box=box)
        except BadInput as error:
            return replace(home, box_trouble=OwnBox.trouble("Your box cannot be used.", error))

    def edition(self, game: AnyGame, options: Mapping[str, Any] | None = None) -> Edition[Any, Any]:
        return game.edition({**self.options, **(options or {})}, self.box)

    def note(self, game: AnyGame) -> Node:
        """Says how this differs from the site's own edition, if it does."""
        changes = ["your box"] if self.box else []
        for option in describe(game.options_type):
            value = self.options.get(option.name, option.default)
            if value != option.default:
                changes.append(f"your house rule “{option.label}: {option.values.get(value, value)}”")
        using = changes and h.p(".cd-note.cd-yours")[parts.stamp("yours"), f" Using {'; '.join(changes)}."]
        return [self.rules_trouble, self.box_trouble, using]
