"""The games. Each is a folder that is found by being here, and is imported only when it is asked for."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from cloakdice.core import reading
from cloakdice.core.game import AnyGame

if TYPE_CHECKING:
    from cloakdice.widgets.exhibit import Exhibit


def ids() -> list[str]:
    boxes = (box for folder in __path__ for box in Path(folder).glob("*/box.toml"))
    return sorted(box.parent.name.replace("_", "-") for box in boxes)


def game(game_id: str) -> AnyGame:
    """A game's rules. Raises BadInput for an unknown id."""
    return cast(AnyGame, import_module(f"{_package(game_id)}.game").GAME)


def exhibit(game_id: str) -> "Exhibit[Any]":
    """A game's drawing."""
    return cast("Exhibit[Any]", import_module(f"{_package(game_id)}.drawing").EXHIBIT)


def _package(game_id: str) -> str:
    return f"{__name__}.{reading.one_of(game_id, ids(), 'game', 'game').replace('-', '_')}"
