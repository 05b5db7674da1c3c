"""Brings saves in format 1 up to date."""

from typing import Any

from cloakdice.formats.migrating import tables_in


def upgrade_options(data: dict[str, Any]) -> None:
    """A game goes on under the rules that it began with, where those are now house rules."""
    data.setdefault("any_die_provokes", False)
    data.setdefault("test_ally", False)
    data.setdefault("bombs_hit_unseen", True)


def upgrade_state(data: dict[str, Any]) -> None:
    data.pop("roll", None)
    for number, dottore in enumerate(tables_in(data, "dottori")):
        dottore.setdefault("number", number)
