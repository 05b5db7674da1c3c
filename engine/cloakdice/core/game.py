"""The protocol that a game implements."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from cloakdice.core import reading
from cloakdice.core.box import BOX_FORMAT, Box
from cloakdice.core.calculator import Calculator
from cloakdice.core.coach import Coach, Quiz
from cloakdice.core.codec import Json, check_format, decode, encode, parse_toml
from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput, quote
from cloakdice.core.options import PLAYERS
from cloakdice.core.pending import Chance, Decision, Over, Pending, Refusal
from cloakdice.core.state import State, apply, settle

S = TypeVar("S", bound=State)
V = TypeVar("V")
O = TypeVar("O")  # noqa: E741
B = TypeVar("B", bound=Box)

Bot = Callable[[V, Decision, Random], str]
"""Chooses from one seat's view, with a generator of its own."""
BOTS = ("random", "easy", "normal", "hard")


class Game(ABC, Generic[S, V, O, B]):
    """A game, over its State, View, Options and Box types. Its folder holds `box.toml`, `scenarios/` and `lessons/`."""

    id: str
    title: str
    rules_version: int
    """Raise it whenever a recorded game could replay differently."""
    rules: type[StrEnum]
    """The ids of the rules that the engine cites."""
    seats: range
    step_cap: int
    """Simulations give up on a game after this many decisions and chance steps."""
    state_type: type[S]
    options_type: type[O]
    box_type: type[B]
    position_type: type[Any]
    """What a scenario's `[position]` table holds."""
    bots: Mapping[str, Bot[V]]
    """`easy`, `normal` and `hard`."""
    calculators: Sequence[Calculator[Any, Any]]
    coach: Coach[V] | None = None
    quizzes: Sequence[Quiz[S]] = ()
    _last_box: tuple[str, B] | None = None
    """Every widget on a page, and every job, reads the same box."""

    @abstractmethod
    def setup(self, options: O, box: B) -> S:
        """The state before anything has happened, with its first steps open."""

    def arrange(self, options: O, box: B, position: Any) -> S:
        """The state that a scenario describes."""
        raise NotImplementedError

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """All that `seat` (or, for None, an onlooker) may know or remember. It shares nothing mutable."""

    @abstractmethod
    def imagine(self, view: V, rng: Random) -> S:
        """A state that fits the view, with every secret guessed."""

    def measures(self, state: S, seat: int) -> Mapping[str, int]:
        """Named numbers about how `seat` stands, for scenario goals."""
        return {}

    @abstractmethod
    def census(self, state: S) -> Mapping[str, int]:
        """A count of everything that the rules neither make nor destroy. It is the same after every step."""

    def check_box(self, box: B) -> list[str]:
        """Raises BadInput if the box cannot be played. Returns a warning for each printed fact it contradicts."""
        return []

    def check_seating(self, options: O, people: Sequence[int]) -> None:
        """Raises BadInput if these options cannot be played with people in these seats."""
        return

    def first_player(self, state: S) -> int:
        """The seat that went first in this game."""
        return 0

    def check_seats(self, count: int, field: str) -> None:
        if count not in self.seats:
            span = f"{self.seats[0]} to {self.seats[-1]}" if len(self.seats) > 1 else f"{self.seats[0]}"
            raise BadInput(field, f"{self.title} has {span} seats, got {count}")

    def seat_count(self, options: O) -> int:
        return getattr(options, PLAYERS, self.seats[0])

    def pending(self, state: S) -> Pending:
        """What a settled state waits for."""
        pending = state.result or state.steps[-1].pending(state)
        assert pending is not None, "settle the state first"
        return pending

    settle = staticmethod(settle)
    apply = staticmethod(apply)

    def why_not(self, state: S, seat: int, choice: str) -> Refusal | None:
        """None exactly when `seat` may make this choice now."""
        pending = self.pending(state)
        if isinstance(pending, Over):
            return Refusal(pending.rule, "The game is over.")
        if isinstance(pending, Chance) or pending.seat != seat:
            return Refusal(pending.rule, "It is not your decision right now.")
        if pending.allows(choice):
            return None
        return state.steps[-1].why_not(state, choice) or Refusal(pending.rule, f"Not now. {pending.prompt}")

    def bot_choice(self, bot: str, state: S, decision: Decision, rng: Random) -> str:
        if bot == "random":
            return decision.sample(rng)
        return self.bots[bot](self.view(state, decision.seat), decision, rng)

    def calculator(self, name: str) -> Calculator[Any, Any]:
        by_name = {calculator.name: calculator for calculator in self.calculators}
        return by_name[reading.one_of(name, by_name, "calculator", "calculator")]

    @property
    def folder(self) -> Path:
        return Path(str(sys.modules[type(self).__module__].__file__)).parent

    @cached_property
    def default_box(self) -> B:
        return decode(self.box_type, parse_toml((self.folder / "box.toml").read_text("utf-8"), "box"), "box")

    def read_box(self, data: Json) -> B:
        """A playable box from plain data."""
        if isinstance(data, dict):
            if reading.plain(str(data.get("game", self.id))) != reading.plain(self.id):
                raise BadInput("box.game", f"this box is for {quote(data['game'])}, not {self.id}")
            data = data | {"game": self.id} if "game" in data else data
            check_format(data.get("format", BOX_FORMAT), BOX_FORMAT, "box.format")
        if self._last_box is None or self._last_box[0] != repr(data):
            box = decode(self.box_type, data, "box")
            self.check_box(box)
            self._last_box = repr(data), box
        return self._last_box[1]

    def edition_data(self, edition: Edition[O, B]) -> Json:
        """The arguments from which `edition` makes this edition again."""
        return {
            "options": encode(edition.options),
            "box": None if edition.box is self.default_box else encode(edition.box),
        }

    def edition(self, options: Json = None, box: Json = None, seats: int | None = None) -> Edition[O, B]:
        """Reads options and a box from plain data; either may be left out. `seats` sets the player count."""
        chosen = decode(self.options_type, options or {}, "option")
        if seats is not None:
            self.check_seats(seats, "seats")
            if hasattr(chosen, PLAYERS):
                if PLAYERS in map(reading.plain, options or {}) and self.seat_count(chosen) != seats:
                    raise BadInput(f"option.{PLAYERS}", f"is {self.seat_count(chosen)}, but {seats} seats are listed")
                chosen = decode(self.options_type, encode(chosen) | {PLAYERS: seats}, "option")
        return Edition(chosen, self.default_box if box is None else self.read_box(box))


AnyGame = Game[Any, Any, Any, Any]
