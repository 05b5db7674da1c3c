"""Brings the first release's saves up to date. The data is not yet checked, so nothing here may raise."""

from typing import Any

from cloakdice.formats.migrating import tables_in


def upgrade_options(options: dict[str, Any]) -> None:
    """Each option gets the value that the first release played under."""
    options.setdefault("loot_apart", False)
    options.setdefault("one_grab", False)
    options.setdefault("count_cards", True)


def upgrade_state(state: dict[str, Any]) -> None:
    # A save's position is the start of a round, so it holds no sealed choice, and no mole is in the middle of a race.
    if state.get("sealed") == {}:
        del state["sealed"]
    for player in tables_in(state, "players"):
        player.pop("last_played", None)
        player["has_stolen"] = player.pop("robbed", None) is not None
