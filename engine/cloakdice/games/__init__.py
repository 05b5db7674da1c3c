"""The games. Each is a folder that is found by being here, and is imported only when it is asked for."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from cloakdice.core.game import AnyGame
from cloakdice.formats.typed import reading

if TYPE_CHECKING:
    from cloakdice.core.puzzle import Analyst
    from cloakdice.drawing.diagram import Diagram
    from cloakdice.drawing.exhibit import Exhibit
    from cloakdice.drawing.night import GameNight
    from cloakdice.drawing.sandbox import Editor


def ids() -> list[str]:
    boxes = (box for folder in __path__ for box in Path(folder).glob("*/box.toml"))
    return sorted(box.parent.name.replace("_", "-") for box in boxes)


def game(game_id: str) -> AnyGame:
    """A game's rules. Raises BadInput for an unknown id."""
    return cast(AnyGame, import_module(f"{_package(game_id)}.game").GAME)


def exhibit(game_id: str) -> "Exhibit[Any]":
    """A game's drawing."""
    return cast("Exhibit[Any]", import_module(f"{_package(game_id)}.drawing").EXHIBIT)


def diagrams(game_id: str) -> "Mapping[str, Diagram]":
    """The pictures beside a game's rules, by name."""
    return cast("Mapping[str, Diagram]", import_module(f"{_package(game_id)}.drawing.diagrams").DIAGRAMS)


def diagram(game_id: str, name: str) -> "Diagram":
    known = diagrams(game_id)
    return known[reading.one_of(name, known, game_id, "diagram")]


def editor(game_id: str) -> "Editor[Any, Any]":
    """A game's part of the sandbox."""
    return cast("Editor[Any, Any]", import_module(f"{_package(game_id)}.drawing.sandbox").EDITOR)


def night(game_id: str) -> "GameNight":
    """A game's part of game night."""
    return cast("GameNight", import_module(f"{_package(game_id)}.drawing.night").NIGHT)


def analyst(game_id: str) -> "Analyst[Any]":
    """What measures a game's decisions for puzzles."""
    return cast("Analyst[Any]", import_module(f"{_package(game_id)}.puzzles").ANALYST)


def _package(game_id: str) -> str:
    return f"{__name__}.{reading.one_of(game_id, ids(), 'game', 'game').replace('-', '_')}"
