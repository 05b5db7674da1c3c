"""A position, as a scenario file or the sandbox holds it: a round before its cards act, or at its banking."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core.schema import Range
from cloakdice.games.top_secret.components import COLOURS, Card
from cloakdice.games.top_secret.state import MatchPoints

SeatNumber = Annotated[int, Range(0, COLOURS - 1)]


class Moment(StrEnum):
    PLAYING = "playing"
    """Cards are being chosen. Once everyone has chosen, they are revealed."""
    BANKING = "banking"
    """The bomb and the moles are done, and each face-up card may be banked."""


@dataclass(frozen=True)
class Place:
    hand: tuple[Card, ...]
    waiting: Card | None = None
    single: tuple[Card, ...] = ()
    double: tuple[tuple[Card, Card], ...] = ()
    earlier: MatchPoints = 0
    chosen: Card | None = None
    """This round's card. It is one of `hand`."""
    unmatched: Card | None = None
    """A second face-up card at the banking, under the house rule that lets one of two wait."""
    missed_shouts: Annotated[int, Range(0, 99)] = 0

    @property
    def face_up(self) -> list[Card]:
        return [card for card in (self.waiting, self.unmatched) if card is not None]

    @property
    def doubled(self) -> list[Card]:
        return [card for pair in self.double for card in pair]

    @property
    def kept(self) -> list[Card]:
        """The cards from earlier plays, face up or banked."""
        return [*self.face_up, *self.single, *self.doubled]


@dataclass(frozen=True)
class Position:
    players: tuple[Place, ...]
    moment: Moment = Moment.PLAYING
    next_to_bank: SeatNumber = 0
    """Where banking goes in seat order, the seats before this one have decided."""
    first_in_line: SeatNumber = 0
    """Where the moles' priority rotates, the seat that has it in this round."""
    game_number: Annotated[int, Range(1, 10**6)] = 1
    has_discards: bool = False
    """The cards that are nowhere else lie on the discard pile. A lesson leaves them out."""
