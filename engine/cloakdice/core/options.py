"""A game's options are a frozen dataclass whose fields are declared with `option`."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, TypeVar, cast, get_args

from cloakdice.core.codec import Json, Range, bare, encode, hints

T = TypeVar("T")
PLAYERS = "players"
"""An option of this name is set from the number of seats."""


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    rule: str
    default: Json
    values: Mapping[Json, str]
    """Each value a form offers, with its label."""
    house_rule: bool


def option(
    default: T, label: str, rule: str, values: Mapping[Any, str] | None = None, *, house_rule: bool = False
) -> T:
    """Declares an option that `rule` describes. Without `values`, a form offers every value its type allows."""
    return dataclasses.field(default=default, metadata={"option": (label, rule, values, house_rule)})


def describe(options_type: type) -> list[Option]:
    described = []
    for spec in dataclasses.fields(options_type):
        label, rule, values, house_rule = spec.metadata["option"]
        offered = {
            encode(value): text for value, text in (values or _all_values(hints(options_type)[spec.name])).items()
        }
        described.append(Option(spec.name, label, str(rule), encode(spec.default), offered, house_rule))
    return described


def _all_values(hint: Any) -> Mapping[Any, str]:
    kind = bare(hint)
    if kind is bool:
        return {False: "Off", True: "On"}
    if issubclass(kind, Enum):
        return {member: str(member.value).replace("-", " ").capitalize() for member in kind}
    bounds = cast(Range, get_args(hint)[1])
    return {number: f"{number:,}" for number in range(bounds.low, bounds.high + 1, bounds.step)}
