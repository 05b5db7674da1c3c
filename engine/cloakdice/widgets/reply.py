"""What passes between a widget and the browser's shell."""

import json
from abc import ABC, abstractmethod
from binascii import a2b_base64
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from htpy import Node, fragment

from cloakdice.core import reading
from cloakdice.core.codec import Json


@dataclass(frozen=True)
class Visit:
    """What the shell knows when a widget opens. At build time it knows nothing."""

    query: Mapping[str, str] = field(default_factory=dict)
    entropy: int = 0
    saves: tuple[Any, ...] = ()
    """The shelf's record of each stored game, newest first."""
    save: Any = None
    """The stored game that the address names."""
    link: str = ""
    """A game that came in the address's fragment."""
    stored: Mapping[str, str] = field(default_factory=dict)
    """What the reader has kept for this game; see `stored`."""


@dataclass(frozen=True)
class Action:
    """One input. `do` says which of the other fields matter."""

    do: str
    path: tuple[Any, ...] = ()
    value: Any = None
    flag: str = ""
    choice: str = ""
    at: int | None = None
    """The serial of the frame that was clicked, so that a second click cannot land on the next decision."""
    ms: int = 0

    def upload(self, limit: int) -> str:
        """The text of the file that an `upload` action carries. The shell sends at most one byte over the limit."""
        return reading.file_text(a2b_base64(self.value), self.flag, limit)


@dataclass(frozen=True)
class Frame:
    html: str
    hold: int = 0
    """Milliseconds to show it before going on."""

    @classmethod
    def of(cls, node: Node, hold: int = 0) -> "Frame":
        return cls(str(fragment[node]), hold)


@dataclass(frozen=True)
class Job:
    """Work for the second worker. Its result comes back as the action `job`, with `at` set to the ticket."""

    ticket: int
    text: str

    @classmethod
    def of(cls, ticket: int, kind: str, **details: Json) -> "Job":
        return cls(ticket, json.dumps({"kind": kind, **details}))


@dataclass(frozen=True)
class Shelve:
    """Something to do to a stored game: `rename`, `delete` or `export`."""

    do: str
    id: str
    name: str = ""


@dataclass
class Reply:
    frames: list[Frame] = field(default_factory=list)
    follow: str | None = None
    """An action that the shell sends back once the frames have been shown."""
    query: dict[str, str | None] = field(default_factory=dict)
    """Changes to the address."""
    save: Json = None
    reopen: bool = False
    """Open the widget afresh, from the changed address."""
    store: dict[str, str] = field(default_factory=dict)
    job: Job | None = None
    shelve: Shelve | None = None
    file: tuple[str, str] | None = None
    """A name and a text for the reader to download."""
    share: str | None = None
    """An address within the site for the reader to copy."""
    goto: str | None = None
    """An address within the site to go to."""


class Widget(ABC):
    @abstractmethod
    def open(self) -> Reply: ...

    @abstractmethod
    def act(self, action: Action) -> Reply: ...
