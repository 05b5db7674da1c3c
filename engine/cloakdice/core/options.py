"""A game's options are a frozen dataclass whose fields are declared with `option`."""

import dataclasses
from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")
PLAYERS = "players"
"""An option of this name is set from the number of seats."""


def option(
    default: T,
    label: str,
    rule: str,
    values: Mapping[Any, str] | None = None,
    *,
    house_rule: bool = False,
    printed: T | None = None,
) -> T:
    """Declares an option that `rule` describes. Without `values`, a form offers every value its type allows.

    A `house_rule` gets a switch beside its rule. `printed` is the value that plays a printed rule to the letter, where
    the default does not, as when a screen does something for you.
    """
    return dataclasses.field(default=default, metadata={"option": (label, rule, values, house_rule, printed)})
