"""The table. Every play is public, so a player with a good memory knows all of it except the sealed choices."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from cloakdice.core import state as core_state
from cloakdice.core import view as core_view
from cloakdice.core.schema import Range, Size
from cloakdice.games.top_secret.components import Agent, Box, Card
from cloakdice.games.top_secret.options import Options
from cloakdice.games.top_secret.rules.choices import Banking

Cards = Annotated[list[Card], Size(0, 3000)]
"""The bound is more than six colours of the largest box."""
MatchPoints = Annotated[int, Range(-(10**9), 10**9)]


class Phase(StrEnum):
    CHOOSE = "choose"
    RESOLVE = "resolve"
    BANK = "bank"


@dataclass(slots=True)
class Player:
    hand: Cards = field(default_factory=list)
    """A card that is chosen stays here until the reveal."""
    face_up: Cards = field(default_factory=list)
    """The cards kept in front of the safe, lowest first."""
    played: Card | None = None
    """This round's card, from the reveal until the bomb and the moles are done."""
    has_stolen: bool = False
    """The player's mole has taken a card since the last reveal."""
    single: Cards = field(default_factory=list)
    double: list[tuple[Card, Card]] = field(default_factory=list)
    missed_shouts: Annotated[int, Range(0, 99)] = 0
    earlier: MatchPoints = 0
    """Points from the match's earlier games."""

    @property
    def waiting(self) -> Card | None:
        return self.face_up[0] if self.face_up else None

    @property
    def in_front(self) -> list[Card]:
        """Every card that lies face up before the safe, lowest first."""
        return list(self.face_up) if self.played is None else [*self.face_up, self.played]

    @property
    def doubled(self) -> list[Card]:
        """The cards on the ×2 side."""
        return [card for pair in self.double for card in pair]


@dataclass(kw_only=True, slots=True)
class Table:
    """What everyone sees or can remember. A field added here is shown to every seat."""

    options: Options
    box: Box
    players: list[Player]
    phase: Phase = Phase.CHOOSE
    discard: Cards = field(default_factory=list)
    game_number: Annotated[int, Range(1, 10**6)] = 1

    @property
    def cards_left(self) -> int:
        """In each hand."""
        return len(self.players[0].hand)

    def who_played(self, agent: Agent) -> tuple[int, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if player.played is agent])


@dataclass(kw_only=True)
class State(Table, core_state.State):
    face_down: dict[int, Card] = field(default_factory=dict)
    """The cards chosen so far this round, by seat."""
    sealed_aims: dict[int, int] = field(default_factory=dict)
    """Whose card each mole is going for, by seat, where moles get only one grab."""
    sealed_banking: dict[int, Banking] = field(default_factory=dict)
    """Banking choices that have been made but not shown, by seat."""


@dataclass(kw_only=True)
class View(Table, core_view.View):
    """In the tables of sealed choices, None stands for another seat's."""

    face_down: dict[int, Card | None]
    sealed_aims: dict[int, int | None]
    sealed_banking: dict[int, Banking | None]
