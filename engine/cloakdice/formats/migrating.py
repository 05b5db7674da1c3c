"""Ways into stored data for a game's migrations. The data is not yet checked, so what is absent reads as empty."""

from typing import Any

from cloakdice.formats.data import Json


def table_at(data: Json, *path: str) -> dict[str, Any]:
    for name in path:
        data = data.get(name) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


def tables_in(data: Json, name: str) -> list[dict[str, Any]]:
    """The tables in the list `data[name]`."""
    items = table_at(data).get(name)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []
