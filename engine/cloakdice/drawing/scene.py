"""What a game's drawing is given, and what it gives back. A scene holds one seat's knowledge and never the state."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Generic, TypeVar

from htpy import Attribute, Node, g

from cloakdice.core.choice import Choice, id_of
from cloakdice.core.facts import Fact
from cloakdice.core.log import Event, speak
from cloakdice.core.pending import Decision, Over
from cloakdice.drawing.actions import Toggle
from cloakdice.drawing.controls import Attributes, act

V = TypeVar("V")
F = TypeVar("F", bound=Fact)
_cached_id: Callable[[Any], str] = lru_cache(maxsize=2000)(id_of)
"""A map has hundreds of destinations for each piece, and they are the same from frame to frame."""


@dataclass(frozen=True)
class Picture:
    board: Node
    prompt: str | None = None
    """Replaces the decision's own prompt. It may hold seats, as log lines do."""
    panel: Node = None
    """Goes beside a wide board and below a narrow one: odds, holdings, a key."""


@dataclass(frozen=True)
class Destination:
    """Somewhere that a piece or a card can be dropped."""

    choices: Sequence[Choice]
    """What dropping it there chooses, in order. The first is legal now."""
    words: str = ""
    """Shown while the piece is over it: the cost, the route or the risk."""
    lit: bool = True
    """Whether it lights up as soon as the piece is picked up. One that does not is still a place to drop it."""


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
    facts: Sequence[Fact] = ()
    """The same, as data."""
    turn_facts: Sequence[Fact] = ()
    """All that has happened in this turn, `facts` included. The dice on the table and the last move come from here."""
    last_turn_facts: Sequence[Fact] = ()
    """The same for the turn before, for a reminder of what was just played. The move between the two is in both."""
    flags: Collection[str] = ()
    """The display switches that are on; see `toggle`."""
    open_hands: Mapping[int, V] = field(default_factory=dict)
    """Every seat's view, only while a teacher shows a scenario with open hands."""
    shared_device: bool = False
    """Two or more people pass this device round, so nobody's hand may be drawn for the others to see."""
    is_quiz: bool = False
    """A question about this position is open, so nothing that the rules work out from it may be drawn."""
    is_puzzle: bool = False
    """The reader is to find the best choice, so the words of a choice must not give its odds away."""
    faces: Mapping[int, Node] = field(default_factory=dict)
    """The portraits of the seats that rivals play."""
    sent: Collection[str] = ()
    kept: set[str] = field(default_factory=set)
    on_board: dict[Choice, bool] = field(default_factory=dict)

    def name(self, seat: int) -> str:
        return "You" if seat == self.you else self.names[seat]

    def say(self, text: str) -> str:
        return speak(text, self.names, self.you)

    def latest(self, kind: type[F]) -> F | None:
        """This turn's newest fact of a kind."""
        return next((fact for fact in reversed(self.turn_facts) if isinstance(fact, kind)), None)

    def allows(self, choice: Choice) -> bool:
        return self.decision is not None and self.decision.allows(choice)

    def control(self, choice: Choice, *, repeat: bool = True) -> Attributes:
        """Attributes that make an element try `choice`: a legal one is made, any other is refused with its rule.

        A folded list repeats each legal choice below the board, unless `repeat` is off because the element already
        is a plain, labelled button.
        """
        if not self.allows(choice):
            return {"data-try": id_of(choice)}
        self.on_board[choice] = repeat
        return {"data-choice": id_of(choice), "role": "button", "tabindex": 0}

    def draggable(self, destinations: Mapping[str, Destination]) -> Attributes:
        """Attributes for a piece or card that can be dragged to these places, each named as its `data-spot` is."""
        listed = {
            spot: [int(place.lit), place.words, *map(_cached_id, place.choices)] for spot, place in destinations.items()
        }
        return {"data-destinations": json.dumps(listed, separators=(",", ":"), ensure_ascii=False)} if listed else {}

    def toggle(self, flag: str) -> Attributes:
        """Attributes for a button that turns a display switch, such as an overlay, on and off."""
        pressed: Attribute = "true" if flag in self.flags else "false"
        return {**act(Toggle(flag)), "aria-pressed": pressed}

    def once(self, key: str, draw: Callable[[], Node]) -> Node:
        """An SVG group that is drawn and sent only when `key` is new. Put whatever it depends on into the key."""
        self.kept.add(key)
        return g(data_keep=key)[None if key in self.sent else draw()]
