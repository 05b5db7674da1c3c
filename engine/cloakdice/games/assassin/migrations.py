"""Brings the stored states of earlier saves up to date."""

from typing import Any

from cloakdice.formats.migrating import table_at


def upgrade_state(state: dict[str, Any]) -> None:
    """Format 1 kept the dice, only to draw them."""
    state.pop("dice", None)
    table_at(state, "attempt").pop("rolls", None)
