"""Options and components together."""

from dataclasses import dataclass
from typing import Generic, TypeVar

O = TypeVar("O")  # noqa: E741
B = TypeVar("B")


@dataclass(frozen=True)
class Edition(Generic[O, B]):
    """The game as one table plays it."""

    options: O
    box: B
