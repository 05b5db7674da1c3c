"""What a game hands to the site: how to draw its table and its calculators, and the figures its pages quote."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from htpy import Node

from cloakdice.core.calculator import Calculator
from cloakdice.core.chance import Dice
from cloakdice.core.choice import Choice
from cloakdice.core.edition import Edition
from cloakdice.core.errors import unknown
from cloakdice.core.game import Game
from cloakdice.core.pending import Decision
from cloakdice.drawing import parts
from cloakdice.drawing.scene import Picture, Scene
from cloakdice.drawing.scorecard import Scorecard
from cloakdice.drawing.standings import Standing
from cloakdice.formats.calculations import find_calculator
from cloakdice.formats.editions import read_edition

I = TypeVar("I")  # noqa: E741
R = TypeVar("R")
V = TypeVar("V")
FIGURE = r"\{\{ *([a-z-]+)\.([\w.-]+) *\}\}"


@dataclass(frozen=True)
class Form(Generic[I, R]):
    """A calculator as a widget."""

    calculator: Calculator[I, R]
    title: str
    example: I
    """What it opens on, unless the page gives an input."""
    inputs: Callable[[I, Edition[Any, Any]], Node]
    """Drawn for any well-formed input, even one that `compute` refuses, so that the reader can mend it."""
    answer: Callable[[I, R, Edition[Any, Any]], Node]
    actions: Mapping[str, Callable[[I, str, Random], I]] = field(default_factory=dict)
    """Changes that a plain edit cannot make, such as rolling dice. See `controls.perform`."""
    kept: bool = False
    """Its input is a record of real play, such as a score sheet, so it is stored and is there on the next visit."""
    summary: Callable[[I, Edition[Any, Any]], str] = lambda given, edition: ""
    """A kept input in a few words, so that earlier ones can be told apart."""
    position: Callable[[I, Edition[Any, Any]], tuple[Any, Mapping[str, Any]]] | None = None
    """Its input as a position for the sandbox, with the options, such as the players, that the position needs."""


class StandIn(NamedTuple):
    """A figure that depends on a stand-in component. Pages mark it as one."""

    text: str


@dataclass(frozen=True)
class Exhibit(Generic[V]):
    game: Game[Any, V, Any, Any]
    pitch: str
    """One sentence for the home page."""
    players: str
    credit: str
    order: int
    """Its place among the games, simplest first."""
    emblem: str
    """The icon that stands for the game."""
    icons: Sequence[str]
    """Every other icon that the game draws, by its name at game-icons.net."""
    draw: Callable[[Scene[V]], Picture]
    label: Callable[[Scene[V], Choice], str]
    """A choice in words. For one of a run of amounts, the words leave out the number."""
    forms: Sequence[Form[Any, Any]]
    figures: Callable[[Edition[Any, Any]], Mapping[str, str | int | StandIn]]
    """What pages and scenarios quote as `{{ game.name }}`."""
    standings: Callable[[Scene[V]], Sequence[Standing]] = lambda scene: ()
    """Every seat's cash or score, in seat order. Once the game is over, each is broken down by rule."""
    scorecard: Scorecard[Any] = field(default_factory=Scorecard)
    """What the record and the daily challenge keep of a finished game."""
    die: Callable[[Dice, int | str], Node] = parts.plain_die
    """One die, showing a face. A game whose dice have symbols draws them here."""
    money: Callable[[int], str] = parts.money
    """The words on a payment as it flies. Without any it does not fly, as when a game pays in action points."""
    is_set_up: Callable[[Decision], bool] = lambda decision: False
    """Whether a decision belongs to a set-up so long that a player may have it made for them."""
    has_dice: bool = True
    has_sandbox: bool = False
    """The game has a `drawing/sandbox.py` and its page, so its other widgets offer to open there."""
    preview: Callable[[Any, Sequence[str]], Node] = lambda box, path: None
    """A picture of the part of a box at a path such as `("missions", "3")`, for the box editor."""

    @cached_property
    def _figures(self) -> Mapping[str, str | int | StandIn]:
        return self.figures(read_edition(self.game))

    def figure(self, name: str) -> str | int | StandIn:
        """A figure of the site's own edition."""
        if name not in self._figures:
            raise unknown(self.game.id, "figure", name, self._figures)
        return self._figures[name]

    def quoting(self, text: str) -> str:
        """A scenario's words, with its figures filled in."""

        def fill(found: re.Match[str]) -> str:
            value = self.figure(found[2])
            return value.text if isinstance(value, StandIn) else str(value)

        return re.sub(FIGURE, fill, text)

    def words(self, scene: Scene[V], choice: Choice) -> str:
        """A choice of the scene's decision in words, an amount included."""
        decision = scene.decision
        if decision is not None and choice not in decision.choices:
            for amount in decision.amounts:
                if amount.covers(choice):
                    return f"{self.label(scene, choice)} ({amount.value_of(choice):,})"
            if decision.timer is not None and choice == decision.timer.default:
                return "Let the time run out"
        return self.label(scene, choice)

    def form(self, name: str) -> Form[Any, Any]:
        calculator = find_calculator(self.game, name)
        return next(form for form in self.forms if form.calculator is calculator)
