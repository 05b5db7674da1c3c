"""A computer player."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, TypeVar, get_args

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision

V = TypeVar("V")
BotName = Literal["random", "easy", "normal", "hard"]
BOT_NAMES: tuple[BotName, ...] = get_args(BotName)
RANDOM = "random"
"""The bot that every game has without asking."""


@dataclass(frozen=True)
class Bot(Generic[V]):
    choose: Callable[[V, Decision, Random], Choice]
    """Chooses from one seat's view, with a generator of its own."""
    needs_time: bool = False
    """It searches, so the browser runs it away from the widgets."""
