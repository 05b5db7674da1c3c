"""A calculator answers one question from the rules, for any cards or part of a table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cloakdice.core.edition import Edition

I = TypeVar("I")  # noqa: E741
R = TypeVar("R")


@dataclass(frozen=True)
class Calculator(Generic[I, R]):
    """`compute` takes an `input_type` dataclass and returns a dataclass, or raises BadInput."""

    name: str
    input_type: type[I]
    compute: Callable[[I, Edition[Any, Any]], R]
