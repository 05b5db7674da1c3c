"""What passes between a widget and the browser's shell."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from htpy import Node, fragment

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


@dataclass(frozen=True)
class Frame:
    html: str
    hold: int = 0
    """Milliseconds to show it before going on."""

    @classmethod
    def of(cls, node: Node, hold: int = 0) -> "Frame":
        return cls(str(fragment[node]), hold)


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


class Widget(ABC):
    @abstractmethod
    def open(self) -> Reply: ...

    @abstractmethod
    def act(self, action: Action) -> Reply: ...
