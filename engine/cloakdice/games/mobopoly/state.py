"""The table. All of it is public except the Red cards in hand and the order of the decks."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from cloakdice.core import state as core
from cloakdice.core.errors import BadInput
from cloakdice.core.pile import Pile, PileView
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import Box
from cloakdice.games.mobopoly.options import Options

BANK = None


class Piece(NamedTuple):
    id: int
    seat: int
    at: int
    boss: bool = False

    @property
    def rank(self) -> str:
        return "Boss" if self.boss else "Thug"


class Attempt(NamedTuple):
    victim: Piece
    crew: tuple[Piece, ...]


class Promise(NamedTuple):
    """`by` will leave `to` alone for this many of `by`'s turns, counting one in progress. Nothing enforces it."""

    by: int
    to: int
    turns: int


class Stage(IntEnum):
    """How far a turn has come through the printed steps."""

    HIRING = 0
    BUYING = 1
    MOVING = 2
    ATTEMPTS = 3


@dataclass(slots=True)
class Player:
    home: int
    """The district with this family's Penthouse and Agency."""
    cash: int = 0
    cards: list[str] = field(default_factory=list)
    out: bool = False
    fallen: int = 0
    """Dead Thugs who have not been replaced."""
    broken_promises: int = 0


@dataclass(slots=True)
class Turn:
    """What lasts only for the turn in progress."""

    dice: tuple[int, ...] = ()
    white: str | None = None
    stage: Stage = Stage.HIRING
    moves: int = 0
    moves_bought: int = 0
    reds_bought: int = 0
    sites_bought: tuple[int, ...] = ()
    offers: int = 0
    snubs: tuple[tuple[int, int], ...] = ()
    """The debtor and the rival of each refused offer that a debtor has made."""
    lenders: tuple[int, ...] = ()
    edge: int = 0
    crackdown: bool = False
    declared: tuple[Attempt, ...] = ()
    """Attempts that are still to be rolled."""
    spent: tuple[int, ...] = ()
    """The ids of the pieces that may not attack any more."""
    targeted: tuple[int, ...] = ()
    trail: tuple[int, ...] = ()
    """The spaces of the last move."""
    stopped: bool = False
    """The clock has run out and the last decision has been made."""


@dataclass(kw_only=True, slots=True)
class State(core.State):
    options: Options
    box: Box
    players: list[Player]
    pieces: list[Piece] = field(default_factory=list)
    """In the order in which they reached their spaces, which decides who controls a business."""
    pieces_made: int = 0
    white: Pile = field(default_factory=Pile)
    red: Pile = field(default_factory=Pile)
    on_show: str | None = None
    """A Red card that is face up because it is being sold or aimed."""
    bank: int = 0
    """What the bank has taken in, less what it has paid out. It never runs dry."""
    first: int = 0
    active: int = 0
    round: int = 1
    now: Turn = field(default_factory=Turn)
    promises: tuple[Promise, ...] = ()
    last_shot: tuple[int, ...] = ()
    """The space and the two dice of the latest attempt, until the next turn is rolled."""
    time_up: bool = False
    cut: tuple[int, ...] = ()
    """A scenario keeps its first turn to these districts."""

    def __post_init__(self) -> None:
        """A damaged save must be refused as it is read, before anything is drawn from it."""
        seats, spaces = range(len(self.players)), range(len(self.box.city.spaces))
        if any(piece.seat not in seats or piece.at not in spaces for piece in self.pieces):
            raise BadInput("pieces", "a piece belongs to no family, or stands on no space")
        if self.active not in seats or any(player.home not in range(DISTRICTS) for player in self.players):
            raise BadInput("players", "a family has no seat or no district")
        if any(card not in self.box.reds for player in self.players for card in player.cards):
            raise BadInput("players", "a family holds a card that is not in the box")

    def living(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.out]

    def rivals(self, seat: int) -> list[int]:
        return [other for other, player in enumerate(self.players) if other != seat and not player.out]

    def boss(self, seat: int) -> Piece:
        return next(piece for piece in self.pieces if piece.boss and piece.seat == seat)

    def thugs(self, seat: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.seat == seat and not piece.boss]

    def penthouse(self, seat: int) -> int:
        return self.box.city.penthouses[self.players[seat].home]

    def agency(self, seat: int) -> int:
        return self.box.city.agencies[self.players[seat].home]

    def token(self, piece: Piece) -> str:
        """How a choice names a piece. One family's Thugs on one space share a name."""
        return f"boss:{piece.seat}" if piece.boss else f"{self.box.city.ids[piece.at]}:{piece.seat}"

    def add(self, seat: int, at: int, boss: bool = False) -> Piece:
        self.pieces_made += 1
        self.pieces.append(Piece(self.pieces_made, seat, at, boss))
        return self.pieces[-1]

    def pay(self, payer: int | None, payee: int | None, amount: int) -> None:
        for seat, change in ((payer, -amount), (payee, amount)):
            if seat is None:
                self.bank += change
            else:
                self.players[seat].cash += change


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    table: State
    """The state without the decks and without other seats' Red cards, so that the rules can be asked about it."""
    hands: tuple[int, ...]
    white: PileView
    red: PileView
