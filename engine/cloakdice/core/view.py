"""What one seat knows. Drawing, bots and the coach get this, and never the state."""

from dataclasses import dataclass
from typing import Any

from cloakdice.core.pending import Over
from cloakdice.core.state import State, Step


@dataclass(frozen=True, slots=True)
class OpenSteps:
    """The rules' place in the game. It is carried only so that `imagine` can put it back."""

    _steps: tuple[Step[Any], ...]


@dataclass(kw_only=True)
class View:
    """A game's view lists what it shows, field by field. So a new field of the state is secret until it is listed."""

    seat: int | None
    """Who is looking. None is an onlooker."""
    turn: int
    clock: int
    result: Over | None
    about: Any
    """What the game is busy with; see `Step.about`."""
    open_steps: OpenSteps


def common_view(state: State, seat: int | None) -> dict[str, Any]:
    """The fields that every view has, as keyword arguments."""
    return {
        "seat": seat,
        "turn": state.turn,
        "clock": state.clock,
        "result": state.result,
        "about": state.about,
        "open_steps": OpenSteps(tuple(state.steps)),
    }


def common_state(view: View) -> dict[str, Any]:
    """The fields that every state has, as keyword arguments."""
    return {"turn": view.turn, "clock": view.clock, "result": view.result, "steps": list(view.open_steps._steps)}
