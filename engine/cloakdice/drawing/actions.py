"""What a control asks for, as typed values. These are the actions that every kind of widget shares.

An action is a member of an enum, or a frozen dataclass with a name in `DO`. Markup and messages spell one as
`{"do": NAME, ...its fields}`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any, ClassVar

from cloakdice.core.errors import unknown
from cloakdice.formats.data import Json, decode, encode, expected
from cloakdice.formats.editing import Key, changed, with_value, without


class Action:
    DO: ClassVar[str]
    DESTROYS: ClassVar[bool] = False
    """It removes something, so the second half of a double click must not repeat it."""


AnyAction = Action | Enum
ActionKind = type[Action] | type[Enum]


def write_action(action: AnyAction) -> Json:
    if isinstance(action, Enum):
        return {"do": action.value}
    return {"do": action.DO, **encode(action)}


def read_action(kinds: Iterable[ActionKind], data: Json) -> AnyAction:
    if not isinstance(data, dict):
        raise expected("an action", data, "action")
    name = data.get("do")
    known: dict[str, Any] = {}
    for kind in kinds:
        known |= {member.value: member for member in kind} if issubclass(kind, Enum) else {kind.DO: kind}
    if not isinstance(name, str) or name not in known:
        raise unknown("action", "action", name, known)
    fields = {field: value for field, value in data.items() if field != "do"}
    action: AnyAction = known[name] if isinstance(known[name], Enum) else decode(known[name], fields, "action")
    return action


@dataclass(frozen=True)
class Edit(Action):
    """A change to one place in a widget's input. An empty path is the whole input."""

    path: tuple[Key, ...]

    def applied(self, data: Json) -> Json:
        raise NotImplementedError


@dataclass(frozen=True)
class Set(Edit):
    DO = "set"
    value: Any
    typing: bool = False
    """The reader is still typing. The value may be previewed, but it counts only once it is committed."""

    def applied(self, data: Json) -> Json:
        return with_value(data, self.path, self.value)


@dataclass(frozen=True)
class Append(Edit):
    DO = "append"
    value: Any

    def applied(self, data: Json) -> Json:
        return changed(data, self.path, lambda holder, key: holder[key].append(self.value))


@dataclass(frozen=True)
class Remove(Edit):
    DO = "remove"
    DESTROYS = True

    def applied(self, data: Json) -> Json:
        return without(data, self.path)


@dataclass(frozen=True)
class Flip(Edit):
    """Puts a value into a list, or takes it out if it is there."""

    DO = "flip"
    value: Any

    def applied(self, data: Json) -> Json:
        def flip(holder: Any, key: Key) -> None:
            if self.value in holder[key]:
                holder[key].remove(self.value)
            else:
                holder[key].append(self.value)

        return changed(data, self.path, flip)


@dataclass(frozen=True)
class Bump(Edit):
    DO = "bump"
    by: int
    low: int
    high: int

    def applied(self, data: Json) -> Json:
        def bump(holder: Any, key: Key) -> None:
            holder[key] = max(self.low, min(holder[key] + self.by, self.high))

        return changed(data, self.path, bump)


EDITS = (Set, Append, Remove, Flip, Bump)


@dataclass(frozen=True)
class Perform(Action):
    """Calls one of a calculator form's own `actions`."""

    DO = "perform"
    flag: str
    value: str = ""


@dataclass(frozen=True)
class Toggle(Action):
    """Turns a display switch, such as an overlay, on or off."""

    DO = "toggle"
    flag: str
