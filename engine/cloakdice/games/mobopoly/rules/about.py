"""What the game can be busy with. Everyone may know these, so none of them names a Red card."""

from dataclasses import dataclass
from enum import StrEnum

from cloakdice.games.mobopoly.state import Attempt, Cash, Piece, Table


@dataclass(frozen=True, slots=True)
class Acting:
    """The main prompt of a turn."""


@dataclass(frozen=True, slots=True)
class Moving:
    piece: Piece
    hired: bool


@dataclass(frozen=True, slots=True)
class Buying:
    """A business is being chosen."""


@dataclass(frozen=True, slots=True)
class Stationing:
    site: int


@dataclass(frozen=True, slots=True)
class Aiming:
    """A Red card needs its Thug or, once a cab has its `rider`, somewhere to take him."""

    rider: Piece | None


@dataclass(frozen=True, slots=True)
class Attacking:
    """The attackers are being chosen."""

    victim: Piece


@dataclass(frozen=True, slots=True)
class Declaring:
    """An attempt has been called, and another could be."""


@dataclass(frozen=True, slots=True)
class Losing:
    """One of the attackers must die."""

    attempt: Attempt


@dataclass(frozen=True, slots=True)
class Owing:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Proposing:
    seat: int
    rival: int
    in_debt: bool


class Deal(StrEnum):
    SALE = "sale"
    BID = "bid"
    EXTORTION = "extortion"
    PROTECTION = "protection"
    ATTORNEY = "attorney"


@dataclass(frozen=True, slots=True)
class Offer:
    """Terms that `seat` has put to `rival`, at the latest price that either has named."""

    seat: int
    rival: int
    deal: Deal
    price: Cash
    in_debt: bool = False
    countered: bool = False
    """The latest price is `rival`'s, so `seat` must answer."""
    earlier: Cash | None = None
    """The last price named by the side that must answer."""

    @property
    def answering(self) -> int:
        return self.seat if self.countered else self.rival

    @property
    def payer(self) -> int:
        return self.rival if self.deal in (Deal.SALE, Deal.EXTORTION) else self.seat

    @property
    def payee(self) -> int:
        return self.seat if self.payer == self.rival else self.rival


@dataclass(frozen=True, slots=True)
class Asking:
    """A practice question is about this space."""

    space: int


About = (
    Acting | Moving | Buying | Stationing | Aiming | Attacking | Declaring | Losing | Owing | Proposing | Offer | Asking
)


def who_sees_the_card(table: Table, about: object) -> tuple[int, ...]:
    """The seats that see the Red card which is out of its hand. There are none if no card is."""
    if isinstance(about, Aiming):
        return (table.active,)
    if isinstance(about, Offer) and about.deal is Deal.SALE:
        return (about.seat, about.rival)
    return ()
