"""A named opponent on a game's ladder. Rivals are our own characters, and no part of the published games."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from cloakdice.core.bot import Bot

V = TypeVar("V")


@dataclass(frozen=True)
class Likeness:
    """The parts from which a portrait is drawn."""

    head: Literal["fedora", "bowler", "top hat", "cap", "beret", "hood", "plumed hat", "helmet", "bob", "bun", "bald"]
    eyes: Literal["open", "narrow", "dark glasses", "spectacles", "monocle", "patch", "mask", "goggles"]
    mouth: Literal["smile", "grin", "frown", "moustache", "beard", "lipstick", "scarf", "beak"]
    collar: Literal["tie", "bow tie", "pearls", "trench coat", "ruff", "armour"]


@dataclass(frozen=True)
class Rival(Generic[V]):
    id: str
    """What saves and addresses call its bot. It never changes."""
    name: str
    style: str
    """Its way of playing in a word or two, such as "the hoarder"."""
    habit: str
    """One sentence on what it does more than the others. The benchmark measures that."""
    likeness: Likeness
    bot: Bot[V]
