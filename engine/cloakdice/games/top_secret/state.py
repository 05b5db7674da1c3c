"""The table. Every play is public, so a player with a good memory knows all of it except the sealed choices."""

from dataclasses import dataclass, field
from enum import StrEnum

from cloakdice.core import state as core
from cloakdice.core.pending import Over
from cloakdice.games.top_secret.components import Box, Card
from cloakdice.games.top_secret.options import Options


class Phase(StrEnum):
    CHOOSE = "choose"
    RESOLVE = "resolve"
    BANK = "bank"


@dataclass(slots=True)
class Player:
    hand: list[Card] = field(default_factory=list)
    """A card that is chosen stays here until the reveal."""
    face_up: list[Card] = field(default_factory=list)
    """The cards kept in front of the safe, lowest first."""
    played: Card | None = None
    """This round's card, from the reveal until the bomb and the moles are done."""
    last_played: Card | None = None
    robbed: int | None = None
    """The seat that this player's mole stole from this round."""
    single: list[Card] = field(default_factory=list)
    double: list[tuple[Card, Card]] = field(default_factory=list)
    missed_shouts: int = 0
    earlier: int = 0
    """Points from the match's earlier games."""

    @property
    def waiting(self) -> Card | None:
        return self.face_up[0] if self.face_up else None


@dataclass(kw_only=True, slots=True)
class State(core.State):
    options: Options
    box: Box
    players: list[Player]
    phase: Phase = Phase.CHOOSE
    sealed: dict[int, str] = field(default_factory=dict)
    """Choices made face down, by seat."""
    discard: list[Card] = field(default_factory=list)
    game_number: int = 1


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    options: Options
    box: Box
    players: list[Player]
    phase: Phase
    sealed: dict[int, str | None]
    """None stands for another seat's choice."""
    discard: tuple[Card, ...]
    game_number: int
    turn: int
    steps: tuple[core.Step[State], ...]
    result: Over | None
