"""The table, which everyone can see, and the state, which adds the hands and the decks."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, NamedTuple

from cloakdice.core import state as core
from cloakdice.core.log import SILENT, Log
from cloakdice.core.pile import Pile
from cloakdice.core.schema import Range
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import RED_PRICES, Box
from cloakdice.games.mobopoly.options import Options

BANK = None
Cash = Annotated[int, Range(0, 10**11)]
Count = Annotated[int, Range(0, 10**9)]
District = Annotated[int, Range(0, DISTRICTS - 1)]
Face = Annotated[int, Range(1, 6)]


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
    turns: Annotated[int, Range(1, 2)]


class Stage(IntEnum):
    """How far a turn has come through the printed steps."""

    HIRING = 0
    BUYING = 1
    MOVING = 2
    ATTEMPTS = 3


@dataclass(slots=True)
class Player:
    home: District
    """The district with this family's Penthouse and Agency."""
    cash: Cash = 0
    out: bool = False
    fallen: Count = 0
    """Dead Thugs who have not been replaced."""
    broken_promises: Count = 0


@dataclass(slots=True)
class Turn:
    """What lasts only for the turn in progress."""

    stage: Stage = Stage.HIRING
    moves: Count = 0
    moves_bought: Count = 0
    reds_bought: Annotated[int, Range(0, len(RED_PRICES))] = 0
    sites_bought: tuple[int, ...] = ()
    paid_off: bool = False
    """The Boss has collected a pay-off."""
    offers: Count = 0
    """The deals that the active player has opened, other than to pay a debt."""
    refusals: Count = 0
    """How many of those fell through."""
    snubs: tuple[tuple[int, int], ...] = ()
    """The debtor and the rival of each refused offer that a debtor has made."""
    lenders: tuple[int, ...] = ()
    """The seats whose Thugs the active player has borrowed."""
    edge: Count = 0
    """What cards add to each attempt's roll."""
    crackdown: bool = False
    declared: tuple[Attempt, ...] = ()
    """Attempts that are still to be rolled."""
    spent: tuple[int, ...] = ()
    """The ids of the pieces that may not attack any more."""
    targeted: tuple[int, ...] = ()
    """The ids of the pieces that have been attacked."""
    stopped: bool = False
    """The clock has run out and the last decision has been made."""


@dataclass(kw_only=True, slots=True)
class Table:
    """All that lies in plain sight. The state and every view have these fields, so no secret belongs here."""

    options: Options
    box: Box
    players: list[Player]
    pieces: list[Piece] = field(default_factory=list)
    """In the order in which they reached their spaces."""
    holders: dict[int, Piece] = field(default_factory=dict)
    """The piece that controls each occupied business."""
    pieces_made: Count = 0
    bank: int = 0
    """What the bank has taken in, less what it has paid out. It never runs dry."""
    first: int = 0
    active: int = 0
    round: Annotated[int, Range(1, 300)] = 1
    now: Turn = field(default_factory=Turn)
    promises: tuple[Promise, ...] = ()
    time_up: bool = False
    cut: tuple[District, ...] = ()
    """A scenario keeps its first turn to these districts."""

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


@dataclass(kw_only=True, slots=True)
class State(Table, core.State):
    hands: list[list[str]]
    """Each seat's Red cards, sorted."""
    white: Pile = field(default_factory=Pile)
    red: Pile = field(default_factory=Pile)
    on_show: str | None = None
    """A Red card that is out of its hand because it is being sold or aimed."""

    def __post_init__(self) -> None:
        """A save in format 1 names no holders. It lists each one ahead of the others in his business."""
        if not self.holders:
            for piece in self.pieces:
                if piece.at in self.box.city.sites:
                    self.holders.setdefault(piece.at, piece)

    def red_cards(self) -> list[str]:
        """Every one of them, wherever it is."""
        cards = self.red.cards()
        for hand in self.hands:
            cards += hand
        if self.on_show is not None:
            cards.append(self.on_show)
        return cards

    def pay(self, payer: int | None, payee: int | None, amount: int, log: Log = SILENT) -> None:
        if payer is None:
            self.bank -= amount
        else:
            self.players[payer].cash -= amount
        if payee is None:
            self.bank += amount
        else:
            self.players[payee].cash += amount
        log.paid(payer, payee, amount)
