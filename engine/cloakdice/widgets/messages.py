"""What passes between a widget and the browser's shell. `site/src/engine/protocol.ts` mirrors it."""

import datetime
import json
from abc import ABC, abstractmethod
from binascii import a2b_base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from htpy import Node, fragment

from cloakdice.drawing.actions import Action, ActionKind, AnyAction, write_action
from cloakdice.formats.data import Json, encode


@dataclass(frozen=True)
class Visit:
    """What the shell knows when a widget opens. At build time it knows nothing."""

    query: Mapping[str, str] = field(default_factory=dict)
    entropy: int = 0
    today: str = ""
    """The date, as the reader writes dates."""
    now: str = ""
    """The local time, such as `2026-12-29T20:15`."""
    saves: tuple[Any, ...] = ()
    """The shelf's record of each stored game, newest first."""
    save: Any = None
    """The stored game that the address names."""
    storage_fault: str = ""
    """Why the stored games could not be read, if they could not."""
    link: str = ""
    """A game that came in the address's fragment."""
    stored: Mapping[str, str] = field(default_factory=dict)
    """What the reader has kept for this game; see `formats.records`."""
    stored_changed: bool = False
    """The widget is opening again because the reader has just changed one of those records."""

    @property
    def date(self) -> datetime.date | None:
        return datetime.datetime.fromisoformat(self.now).date() if self.now else None


@dataclass(frozen=True)
class Upload(Action):
    DO = "upload"
    name: str
    base64: str
    """The shell sends at most one byte over the limit."""

    def text(self, limit: int) -> str:
        from cloakdice.formats.typed.files import file_text

        return file_text(a2b_base64(self.base64), self.name, limit)


@dataclass(frozen=True)
class JobDone(Action):
    DO = "job"
    ticket: int
    result: Any


@dataclass(frozen=True)
class Frame:
    html: str
    hold: int = 0
    """Milliseconds to show it before going on."""
    facts: Sequence[Json] = ()
    """What has happened since the last frame, as far as the one looking may know. See `drawing.effects`."""

    @classmethod
    def of(cls, node: Node, hold: int = 0, facts: Sequence[Json] = ()) -> "Frame":
        return cls(str(fragment[node]), hold, facts)


@dataclass(frozen=True)
class Job:
    """Work for the second worker. Its result comes back as `JobDone`."""

    ticket: int
    text: str
    in_background: bool = False
    """The widget awaits input in the meantime."""

    @classmethod
    def of(cls, ticket: int, task: object, in_background: bool = False) -> "Job":
        """`task` is one of `widgets.tasks`."""
        return cls(ticket, json.dumps(encode(task)), in_background)


@dataclass(frozen=True)
class Shelve:
    """Something for the shell to do with the stored games."""

    do: Literal["rename", "delete", "undelete", "export", "back-up", "restore"]
    id: str = ""
    name: str = ""
    games: Json = None


@dataclass(frozen=True)
class UndoOffer:
    """Something has been removed. The shell says so and offers Undo, until the reader's next input."""

    words: str
    action: Json

    @classmethod
    def of(cls, words: str, action: AnyAction) -> "UndoOffer":
        return cls(words, write_action(action))


@dataclass
class Reply:
    frames: list[Frame] = field(default_factory=list)
    follow: Json = None
    """An action that the shell sends back once the frames have been shown."""
    query: dict[str, str | None] = field(default_factory=dict)
    """Changes to the address."""
    save: Json = None
    reopen: bool = False
    """Open the widget afresh, from the changed address."""
    store: dict[str, str] = field(default_factory=dict)
    job: Job | None = None
    shelve: Shelve | None = None
    undo: UndoOffer | None = None
    file: tuple[str, str] | None = None
    """A name and a text for the reader to download."""
    share: str | None = None
    """An address within the site for the reader to copy. An empty one is the page's own."""
    share_words: str = ""
    """What is copied before that address."""
    fetch: str | None = None
    """The id of a stored game, which the shell sends back whole as the action `fetched`."""
    goto: str | None = None
    """An address within the site to go to."""


class Widget(ABC):
    ACTIONS: ClassVar[Sequence[ActionKind]]
    """The kinds of action that it takes."""

    @abstractmethod
    def open(self) -> Reply: ...

    @abstractmethod
    def act(self, action: AnyAction) -> Reply: ...
