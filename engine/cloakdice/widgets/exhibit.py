"""What a game hands to the site: how to draw its table and its calculators, and the figures its pages quote."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from htpy import Node

from cloakdice.core.calculator import Calculator
from cloakdice.core.edition import Edition
from cloakdice.core.errors import unknown
from cloakdice.core.game import Game
from cloakdice.widgets.scene import Picture, Scene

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
    label: Callable[[Scene[V], str], str]
    """A choice, or an amount's verb, in words."""
    forms: Sequence[Form[Any, Any]]
    figures: Callable[[Edition[Any, Any]], Mapping[str, str | int | StandIn]]
    """What pages and scenarios quote as `{{ game.name }}`."""
    first_game: str = "bots=easy"
    """The query of the coached game that ends the course."""
    preview: Callable[[Any, Sequence[str]], Node] = lambda box, path: None
    """A picture of the part of a box at a path such as `("missions", "3")`, for the box editor."""

    @cached_property
    def _figures(self) -> Mapping[str, str | int | StandIn]:
        return self.figures(self.game.edition())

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

    def words(self, scene: Scene[V], choice: str) -> str:
        """A choice of the scene's decision in words, an amount included."""
        decision = scene.decision
        if decision is not None and choice not in decision.choices:
            for amount in decision.amounts:
                if amount.covers(choice):
                    return f"{self.label(scene, amount.verb)} ({int(choice.rpartition(':')[2]):,})"
            if decision.timer is not None and choice == decision.timer.default:
                return "Let the time run out"
        return self.label(scene, choice)

    def form(self, name: str) -> Form[Any, Any]:
        calculator = self.game.calculator(name)
        return next(form for form in self.forms if form.calculator is calculator)
