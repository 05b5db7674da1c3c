"""Components are data, apart from the rules, and every value says where it comes from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

LARGEST_BOX = 1_000_000
"""Bytes."""
BOX_FORMAT = 1


class Source(StrEnum):
    PRINTED = "printed"
    DERIVED = "derived"
    STAND_IN = "stand-in"


@dataclass(frozen=True, kw_only=True)
class Box:
    """What every game's components have. A game adds its own fields."""

    game: str
    format: int = BOX_FORMAT
    sources: Mapping[str, Source] = field(default_factory=dict)
    """By dotted path into the box, such as `documents.20`. The longest path that fits a value decides."""

    def source(self, path: str) -> Source:
        while path and path not in self.sources:
            path = path.rpartition(".")[0]
        return self.sources.get(path, Source.STAND_IN)


def contradictions(facts: Iterable[tuple[str, bool]]) -> list[str]:
    """A warning for each printed fact that does not hold."""
    return [f"By the rulebook, {fact}." for fact, holds in facts if not holds]
