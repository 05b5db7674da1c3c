"""What a game's drawing is given, and what it gives back. A scene holds one seat's knowledge and never the state."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from htpy import Attribute, Node, g

from cloakdice.core.log import Event, speak
from cloakdice.core.pending import Decision, Over
from cloakdice.widgets.controls import Attributes, act

V = TypeVar("V")


@dataclass(frozen=True)
class Picture:
    board: Node
    prompt: str | None = None
    """Replaces the decision's own prompt. It may hold seats, as log lines do."""
    panel: Node = None
    """Goes beside a wide board and below a narrow one: odds, holdings, a key."""


@dataclass
class Scene(Generic[V]):
    view: V
    seat: int | None
    """Who is looking. None is an onlooker."""
    names: Sequence[str]
    you: int | None = None
    """The seat that is called "you": the only person at the table, if there is only one."""
    decision: Decision | None = None
    """Present only when the one looking may choose now."""
    deciding: int | None = None
    over: Over | None = None
    news: Sequence[Event] = ()
    """What has happened since the last frame."""
    flags: Collection[str] = ()
    """The display switches that are on; see `toggle`."""
    open_hands: Mapping[int, V] = field(default_factory=dict)
    """Every seat's view, only while a teacher shows a scenario with open hands."""
    sent: Collection[str] = ()
    kept: set[str] = field(default_factory=set)
    on_board: dict[str, bool] = field(default_factory=dict)

    def name(self, seat: int) -> str:
        return "You" if seat == self.you else self.names[seat]

    def say(self, text: str) -> str:
        return speak(text, self.names, self.you)

    def allows(self, choice: str) -> bool:
        return self.decision is not None and self.decision.allows(choice)

    def control(self, choice: str, *, repeat: bool = True) -> Attributes:
        """Attributes that make an element try `choice`: a legal one is made, any other is refused with its rule.

        A small button repeats each legal choice below the board, unless `repeat` is off because the element already
        is a plain, labelled button.
        """
        if not self.allows(choice):
            return {"data-try": choice}
        self.on_board[choice] = repeat
        return {"data-choice": choice}

    def toggle(self, flag: str) -> Attributes:
        """Attributes for a button that turns a display switch, such as an overlay, on and off."""
        pressed: Attribute = "true" if flag in self.flags else "false"
        return {**act("toggle", flag=flag), "aria-pressed": pressed}

    def once(self, key: str, draw: Callable[[], Node]) -> Node:
        """An SVG group that is drawn and sent only when `key` is new. Put whatever it depends on into the key."""
        self.kept.add(key)
        return g(data_keep=key)[None if key in self.sent else draw()]
