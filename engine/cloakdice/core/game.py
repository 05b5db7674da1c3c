"""The protocol that a game implements."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from cloakdice.core.bot import BOT_NAMES, RANDOM, Bot
from cloakdice.core.box import Box
from cloakdice.core.calculator import Calculator
from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice, read_choice
from cloakdice.core.coach import Coach, Quiz
from cloakdice.core.errors import BadInput, Refusal
from cloakdice.core.log import SILENT, Log
from cloakdice.core.options import PLAYERS
from cloakdice.core.pending import Decision, Over, Pending
from cloakdice.core.rival import Rival
from cloakdice.core.state import State, apply, settle

S = TypeVar("S", bound=State)
V = TypeVar("V")
O = TypeVar("O")  # noqa: E741
B = TypeVar("B", bound=Box)

NOT_NOW = "Not now."
"""How a refusal begins if the rules have no reason of their own for it."""


class Game(ABC, Generic[S, V, O, B]):
    """A game, over its State, View, Options and Box types. Its folder holds `box.toml`, `scenarios/` and `lessons/`."""

    id: str
    title: str
    turn_word: str = "turn"
    """The rulebook's word for what `State.turn` counts."""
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
    choice_types: Sequence[type[Choice]]
    """Every kind of choice that a seat can make or try."""
    bots: Mapping[str, Bot[V]]
    """`easy`, `normal` and `hard`."""
    rivals: Sequence[Rival[V]] = ()
    """The ladder, weakest first."""
    calculators: Sequence[Calculator[Any, Any]]
    coach: Coach[V] | None = None
    quizzes: Sequence[Quiz[S]] = ()

    @abstractmethod
    def setup(self, options: O, box: B) -> S:
        """The state before anything has happened, with its first steps open."""

    def arrange(self, options: O, box: B, position: Any) -> S:
        """The state that a position describes. Raises BadInput if it is impossible, or Illegal if a rule says why."""
        raise NotImplementedError

    def position_of(self, state: S) -> Any:
        """The position that `arrange` would turn into this state, or None in the middle of a move."""
        return None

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

    def check_winnable(self, box: B) -> None:
        """Raises BadInput if nobody could win with the box. A game that was begun with such a box still opens."""
        return

    def check_state(self, state: S) -> None:
        """Raises BadInput if a stored state or one of its steps refers to what is not there, or cannot go on."""
        return

    def upgrade_options(self, data: dict[str, Any]) -> None:
        """Brings the options of a save in format 1 up to date, in place."""
        return

    def upgrade_state(self, data: dict[str, Any]) -> None:
        """Brings a stored state from a save in format 1 up to date, in place."""
        return

    def same_position(self, replayed: S, stored: S) -> bool:
        """Whether the replay of an earlier rules version's save has led to the position that it stored."""
        return replayed == stored

    def implied_move(self, state: S, next_move_id: str | None) -> Choice | None:
        """What an earlier rules version did here without asking, if the state waits at a decision that it did not have.

        `next_move_id` is what the save holds next. This lets the open turn of an earlier save replay to its end.
        """
        return None

    def check_seating(self, options: O, people: Sequence[int]) -> None:
        """Raises BadInput if these options cannot be played with people in these seats."""
        return

    def roller(self, state: S) -> int | None:
        """The seat that throws the dice that the state is waiting for. None if the game itself does."""
        return None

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
        pending = state.result or state.waiting_for()
        assert pending is not None, "settle the state first"
        return pending

    settle = staticmethod(settle)
    apply = staticmethod(apply)

    def replay(self, state: S, move_id: str, log: Log = SILENT) -> Pending:
        """Applies a recorded move, which is known to be legal."""
        pending = self.pending(state)
        assert not isinstance(pending, Over)
        move = pending.find(move_id)
        assert move is not None, f"{move_id} is not legal here"
        return apply(state, move, log)

    def read_choice(self, choice_id: str) -> Choice | None:
        """The choice that an id spells, legal or not."""
        return read_choice(self.choice_types, choice_id)

    def why_not(self, state: S, seat: int, choice_id: str) -> Refusal | None:
        """None exactly when `seat` may make this choice now."""
        pending = self.pending(state)
        if isinstance(pending, Over):
            return Refusal(pending.rule, "The game is over.")
        if isinstance(pending, Chance) or pending.seat != seat:
            return Refusal(pending.rule, "It is not your decision right now.")
        if pending.find(choice_id) is not None:
            return None
        choice = self.read_choice(choice_id)
        refusal = None if choice is None else state.why_not(choice)
        return refusal or Refusal(pending.rule, f"{NOT_NOW} {pending.prompt}")

    @property
    def bot_names(self) -> list[str]:
        return [*BOT_NAMES, *(rival.id for rival in self.rivals)]

    def rival(self, bot: str | None) -> Rival[V] | None:
        return next((rival for rival in self.rivals if rival.id == bot), None)

    def _bot(self, name: str) -> Bot[V]:
        rival = self.rival(name)
        return self.bots[name] if rival is None else rival.bot

    def bot_choice(self, bot: str, state: S, decision: Decision, rng: Random) -> Choice:
        if bot == RANDOM:
            return decision.sample(rng)
        return self._bot(bot).choose(self.view(state, decision.seat), decision, rng)

    def bot_needs_time(self, bot: str) -> bool:
        return bot != RANDOM and self._bot(bot).needs_time

    @property
    def folder(self) -> Path:
        return Path(str(sys.modules[type(self).__module__].__file__)).parent


AnyGame = Game[Any, Any, Any, Any]
