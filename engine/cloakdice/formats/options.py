"""A game's options as forms and addresses offer them."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, cast, get_args

from cloakdice.core.schema import Range, bare, hints
from cloakdice.formats.data import Json, encode


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    rule: str
    default: Json
    values: Mapping[Json, str]
    """Each value a form offers, with its label."""
    house_rule: bool
    printed: Json
    """The value that plays a printed rule to the letter, if that is not the default. Otherwise None."""


def describe(options_type: type) -> list[Option]:
    described = []
    for spec in dataclasses.fields(options_type):
        label, rule, values, house_rule, printed = spec.metadata["option"]
        offered = {
            encode(value): text for value, text in (values or _all_values(hints(options_type)[spec.name])).items()
        }
        described.append(
            Option(spec.name, label, str(rule), encode(spec.default), offered, house_rule, encode(printed))
        )
    return described


def _all_values(hint: Any) -> Mapping[Any, str]:
    kind = bare(hint)
    if kind is bool:
        return {False: "Off", True: "On"}
    if issubclass(kind, Enum):
        return {member: str(member.value).replace("-", " ").capitalize() for member in kind}
    bounds = cast(Range, get_args(hint)[1])
    return {number: f"{number:,}" for number in range(bounds.low, bounds.high + 1, bounds.step)}
