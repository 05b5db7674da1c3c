"""Entries that could not be read. Each stays in its field, with its complaint, until it is mended or discarded."""

from collections.abc import Sequence
from dataclasses import dataclass

from htpy import Node

from cloakdice.drawing import complaints, controls
from cloakdice.drawing.actions import Action, Set
from cloakdice.formats.editing import Key


@dataclass(frozen=True)
class DiscardEntry(Action):
    DO = "discard-entry"
    path: tuple[Key, ...]


@dataclass(frozen=True)
class Mistake:
    entry: Set
    message: str


Mistakes = tuple[Mistake, ...]


def except_at(mistakes: Mistakes, path: Sequence[Key]) -> Mistakes:
    """Without those at or under a path."""
    wanted = [str(key) for key in path]
    return tuple(each for each in mistakes if [str(key) for key in each.entry.path[: len(path)]] != wanted)


def with_mistake(mistakes: Mistakes, entry: Set, message: str) -> Mistakes:
    return (*except_at(mistakes, entry.path), Mistake(entry, message))


def draw_mistakes(mistakes: Mistakes) -> list[Node]:
    drawn = []
    for mistake in mistakes:
        discard = controls.button("Discard the change", controls.once(DiscardEntry(mistake.entry.path)), "small")
        drawn.append(complaints.beside(mistake.entry.path, [mistake.message, " ", discard], typed=mistake.entry.value))
    return drawn
