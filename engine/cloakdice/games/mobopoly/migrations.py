"""Brings saves in format 1 up to date. Their data is not yet checked, so no upgrade may raise."""

from dataclasses import replace
from typing import Any

from cloakdice.formats.migrating import table_at, tables_in
from cloakdice.games.mobopoly.state import Piece, State, Turn


def upgrade_options(options: dict[str, Any]) -> None:
    """Rules version 1 always ended the talk after a few refusals."""
    options.setdefault("refusal_limit", True)


def upgrade_state(state: dict[str, Any]) -> None:
    if not state:
        return
    _drop_what_was_only_drawn(state)
    state["hands"] = [player.pop("cards", []) for player in tables_in(state, "players")]


def _drop_what_was_only_drawn(state: dict[str, Any]) -> None:
    state.pop("last_shot", None)
    turn = table_at(state, "now")
    for name in ("dice", "white", "trail"):
        turn.pop(name, None)


def same_position(replayed: State, stored: State) -> bool:
    """Rules version 1 listed a killer first among all the pieces, and kept other counts of a turn's offers."""
    return _essentials(replayed) == _essentials(stored)


def _essentials(state: State) -> State:
    def place_in_line(piece: Piece) -> tuple[int, bool]:
        return piece.at, state.holders.get(piece.at) != piece

    now = state.now if state.result is None else Turn()
    return replace(state, pieces=sorted(state.pieces, key=place_in_line), now=now)
