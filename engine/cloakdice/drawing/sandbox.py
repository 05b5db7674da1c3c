"""What a game gives the sandbox: how its positions are edited, and what can be asked about one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from htpy import Node

from cloakdice.core.choice import Choice
from cloakdice.core.edition import Edition
from cloakdice.core.game import AnyGame
from cloakdice.drawing.actions import Action
from cloakdice.search.chance_tree import Outlook

P = TypeVar("P")
S = TypeVar("S")


@dataclass(frozen=True)
class Tap(Action):
    """A tap on the board. It names the nearest `data-piece` and `data-spot` around the finger; one may be empty."""

    DO = "tap"
    piece: str = ""
    spot: str = ""
    tried: str = ""
    """The id of the forbidden choice that the tapped element stands for, if it does."""


@dataclass(frozen=True)
class Drop(Action):
    """A `data-piece` has been dragged to a `data-spot`."""

    DO = "drop"
    piece: str
    spot: str


@dataclass(frozen=True)
class Draft(Generic[P]):
    """A position on the editing table."""

    position: P
    edition: Edition[Any, Any]
    names: Sequence[str]


class Panel(NamedTuple):
    """Controls that edit the position: by its paths, such as `players.0.cash`, or through `controls.perform`."""

    title: str
    body: Node
    seat: int | None = None
    """Whose it is."""


class Question(NamedTuple):
    """Something that the player to move might want to do. The rules say whether they may."""

    words: str
    """As a button would put it, such as `Attack Lynx`."""
    choice: Choice
    about: Sequence[str] = ()
    """The pieces and spots that answer with it when they are tapped."""
    rule: str | None = None
    """The rule that allows it, if that is not the decision's own."""


class Risk(NamedTuple):
    title: str
    """The choice or the roll, such as `Hire class A against Lynx`."""
    outlook: Outlook[str]
    """Its outcomes in words. They may hold seats, as log lines do."""


class Editor(ABC, Generic[P, S]):
    """Over a game's Position and State. A method that changes a position raises Illegal for an impossible one."""

    game: AnyGame
    hint: str
    """One sentence on what can be dragged and tapped."""
    measures: Mapping[str, str]
    """Those of `Game.measures` that a puzzle may aim at, each as a goal, such as `Hold at least ${:,}`."""
    shaping_options: Sequence[str] = ("players",)
    """The options that a position is laid out for. Changing one starts from `opening` again."""

    @abstractmethod
    def opening(self, edition: Edition[Any, Any]) -> P:
        """The position that the sandbox starts with, for any box and options."""

    def preview(self, draft: Draft[P]) -> Any:
        """The state to draw. A game may draw here a position that is half made, which `Game.arrange` would refuse."""
        return self.game.arrange(draft.edition.options, draft.edition.box, draft.position)

    @abstractmethod
    def panels(self, draft: Draft[P]) -> Sequence[Panel]:
        """Every control, in a few groups. With these alone, a keyboard can make any position."""

    @abstractmethod
    def inspect(self, draft: Draft[P], tap: Tap) -> Panel | None:
        """The few controls for what was tapped: change or remove this piece, or put one here."""

    @abstractmethod
    def move(self, draft: Draft[P], piece: str, spot: str) -> P | None:
        """The position after a piece is put on a spot. None if the one has nothing to do with the other."""

    def perform(self, draft: Draft[P], name: str, value: str) -> P:
        """A change that a plain edit cannot make. See `controls.perform`."""
        raise NotImplementedError

    @abstractmethod
    def questions(self, state: S, names: Sequence[str]) -> Sequence[Question]:
        """What a table might ask at this decision, allowed or not."""

    @abstractmethod
    def describe(self, state: S, tap: Tap) -> str:
        """What the tapped thing is, in a sentence or two. It may hold seats, as log lines do."""

    @abstractmethod
    def risks(self, state: S) -> Sequence[Risk]:
        """The chances behind the risky choices of this decision, or behind the roll or draw that is due."""
