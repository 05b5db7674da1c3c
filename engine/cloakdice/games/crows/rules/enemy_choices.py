"""The choices that the Initiative makes for the Enemies."""

from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.games.crows.components import Kind
from cloakdice.games.crows.streets import Square


@dataclass(frozen=True, slots=True)
class Hunt(Choice):
    ID = "hunt:{kinds}"
    kinds: tuple[Kind, ...]


@dataclass(frozen=True, slots=True)
class Enter(Choice):
    ID = "enter:{square}"
    square: Square


@dataclass(frozen=True, slots=True)
class Admit(Choice):
    """The Guards who get the last places on an Entrance."""

    ID = "admit:{square}:{kinds}"
    square: Square
    kinds: tuple[Kind, ...]


@dataclass(frozen=True, slots=True)
class DrawFrom(Choice):
    """The Enemies who go next to a red base that has no room for all."""

    ID = "draw:{square}:{count}"
    square: Square
    count: int


@dataclass(frozen=True, slots=True)
class Send(Choice):
    ID = "send:{square}:{kinds}"
    square: Square
    kinds: tuple[Kind, ...]


@dataclass(frozen=True, slots=True)
class Guide(Choice):
    """Where a Leader goes."""

    ID = "guide:{square}"
    square: Square


@dataclass(frozen=True, slots=True)
class AimAt(Choice):
    ID = "aim:{square}"
    square: Square


@dataclass(frozen=True, slots=True)
class OddDie(Choice):
    ID = "odd:{board}"
    board: int


ENEMY_CHOICE_TYPES: tuple[type[Choice], ...] = (Hunt, Enter, Admit, DrawFrom, Send, Guide, AimAt, OddDie)
