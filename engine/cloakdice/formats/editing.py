"""Edits to one place in plain data. Each returns a changed copy."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from cloakdice.core.errors import BadInput
from cloakdice.formats.data import Json

Key = str | int


def changed(data: Json, path: Sequence[Key], change: Callable[[Any, Any], object]) -> Json:
    """Calls `change` with the list or table that holds the place, and the place's key in it."""
    root = [json.loads(json.dumps(data))]
    holder: Any = root
    key: Any = 0
    try:
        for part in path:
            holder = holder[key]
            key = int(part) if isinstance(holder, list) else str(part)
        change(holder, key)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise BadInput(".".join(map(str, path)), "is no longer there") from None
    return root[0]


def with_value(data: Json, path: Sequence[Key], value: Json) -> Json:
    return changed(data, path, lambda holder, key: holder.__setitem__(key, value))


def without(data: Json, path: Sequence[Key]) -> Json:
    return changed(data, path, lambda holder, key: holder.__delitem__(key))
