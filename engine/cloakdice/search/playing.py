"""Runs part of a game on a state in place, for bots and calculators. Only the steps that are open need exist."""

from collections.abc import Callable
from typing import TypeVar

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Move
from cloakdice.core.log import SILENT, Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import State

S = TypeVar("S", bound=State)
Stop = Callable[[S], bool]


def run_to_wait(state: S, until: Stop[S] | None = None, log: Log = SILENT) -> Decision | Chance | None:
    """What is waited for next. None means that `until` holds, no step is open or the game is over."""
    while state.steps and state.result is None:
        if until is not None and until(state):
            return None
        pending = state.waiting_for()
        if pending is not None:
            return pending
        state.run_step(log)
    return None


def play_on(
    state: S, answer: Callable[[S, Decision | Chance], Move | None], until: Stop[S] | None = None, log: Log = SILENT
) -> Decision | Chance | None:
    """Plays with `answer` making every move. If that gives None, it stops there and returns what is waited for."""
    while (pending := run_to_wait(state, until, log)) is not None:
        move = answer(state, pending)
        if move is None:
            return pending
        state.take(move, log)
    return None
