"""Everything that a seat can choose or try. Spaces and cards go by their ids, and rivals by their seats."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from cloakdice.core.choice import Choice
from cloakdice.games.mobopoly.city import City
from cloakdice.games.mobopoly.state import Piece, Table


@dataclass(frozen=True, slots=True)
class BossOf(Choice):
    ID = "boss:{seat}"
    seat: int


@dataclass(frozen=True, slots=True)
class ThugAt(Choice):
    """One family's Thugs on one space share a token."""

    ID = "{space}:{seat}"
    space: str
    seat: int


Token = BossOf | ThugAt
"""How a choice names a piece."""


@dataclass(frozen=True, slots=True)
class PieceChoice(Choice):
    piece: Token


@dataclass(frozen=True, slots=True)
class Pick(PieceChoice):
    """Takes a piece in hand, to move it."""

    ID = "pick:{piece}"


@dataclass(frozen=True, slots=True)
class Hit(PieceChoice):
    """Names the victim of an attempt."""

    ID = "hit:{piece}"


@dataclass(frozen=True, slots=True)
class Send(PieceChoice):
    """Stations a Thug on a purchase."""

    ID = "send:{piece}"


@dataclass(frozen=True, slots=True)
class Target(PieceChoice):
    """Aims a Red card."""

    ID = "target:{piece}"


@dataclass(frozen=True, slots=True)
class Dismiss(PieceChoice):
    """Lets a Thug go, to pay a debt."""

    ID = "dismiss:{piece}"


@dataclass(frozen=True, slots=True)
class Lose(PieceChoice):
    """Names the attacker who dies."""

    ID = "lose:{piece}"


@dataclass(frozen=True, slots=True)
class Crew(Choice):
    ID = "crew:{attackers}"
    attackers: tuple[Token, ...]


@dataclass(frozen=True, slots=True)
class GoTo(Choice):
    ID = "to:{space}"
    space: str


@dataclass(frozen=True, slots=True)
class Site(Choice):
    """Names the business to buy."""

    ID = "site:{space}"
    space: str


@dataclass(frozen=True, slots=True)
class Play(Choice):
    ID = "play:{card}"
    card: str


@dataclass(frozen=True, slots=True)
class DealWith(Choice):
    ID = "deal:{rival}"
    rival: int


@dataclass(frozen=True, slots=True)
class Sell(Choice):
    ID = "sell:{card}:{price}"
    card: str
    price: int


@dataclass(frozen=True, slots=True)
class Extort(Choice):
    ID = "extort:{price}"
    price: int


@dataclass(frozen=True, slots=True)
class Borrow(Choice):
    """Asks for power of attorney."""

    ID = "attorney:{price}"
    price: int


@dataclass(frozen=True, slots=True)
class Bid(Choice):
    """For one of a rival's Red cards."""

    ID = "bid:{price}"
    price: int


@dataclass(frozen=True, slots=True)
class Protect(Choice):
    """Offers a rival money to be left alone."""

    ID = "protect:{price}"
    price: int


@dataclass(frozen=True, slots=True)
class Counter(Choice):
    """Answers an offer with another price."""

    ID = "counter:{price}"
    price: int


@dataclass(frozen=True, slots=True)
class Hire(Choice):
    ID = "hire"


@dataclass(frozen=True, slots=True)
class BuyRed(Choice):
    ID = "red"


@dataclass(frozen=True, slots=True)
class BuyBusiness(Choice):
    ID = "buy"


@dataclass(frozen=True, slots=True)
class SendNew(Choice):
    ID = "send:new"


@dataclass(frozen=True, slots=True)
class RollAttempts(Choice):
    ID = "roll"


@dataclass(frozen=True, slots=True)
class Accept(Choice):
    ID = "accept"


@dataclass(frozen=True, slots=True)
class Refuse(Choice):
    ID = "refuse"


@dataclass(frozen=True, slots=True)
class Retire(Choice):
    ID = "retire"


@dataclass(frozen=True, slots=True)
class Cancel(Choice):
    ID = "cancel"


@dataclass(frozen=True, slots=True)
class End(Choice):
    ID = "end"


@dataclass(frozen=True, slots=True)
class TimeUp(Choice):
    ID = "time-up"


HIRE = Hire()
BUY_RED = BuyRed()
BUY_BUSINESS = BuyBusiness()
SEND_NEW = SendNew()
ROLL_ATTEMPTS = RollAttempts()
ACCEPT = Accept()
REFUSE = Refuse()
RETIRE = Retire()
CANCEL = Cancel()
END = End()
TIME_UP = TimeUp()

CHOICE_TYPES = (
    Pick,
    Hit,
    Send,
    Target,
    Dismiss,
    Lose,
    Crew,
    GoTo,
    Site,
    Play,
    DealWith,
    Sell,
    Extort,
    Borrow,
    Bid,
    Protect,
    Counter,
    Hire,
    BuyRed,
    BuyBusiness,
    SendNew,
    RollAttempts,
    Accept,
    Refuse,
    Retire,
    Cancel,
    End,
    TimeUp,
)


_Kind = Callable[[Token], PieceChoice]


# Making a frozen dataclass is slow, so the choices that most decisions list are made once.
@cache
def _token(space: str, seat: int, boss: bool) -> Token:
    return BossOf(seat) if boss else ThugAt(space, seat)


def token_of(table: Table, piece: Piece) -> Token:
    return _token(table.box.city.ids[piece.at], piece.seat, piece.boss)


@cache
def _naming(kind: _Kind, space: str, seat: int, boss: bool) -> PieceChoice:
    return kind(_token(space, seat, boss))


def naming(kind: _Kind, table: Table, piece: Piece) -> PieceChoice:
    """The choice of this kind that names this piece."""
    return _naming(kind, table.box.city.ids[piece.at], piece.seat, piece.boss)


def naming_each(kind: _Kind, table: Table, pieces: list[Piece]) -> list[Choice]:
    ids = table.box.city.ids
    return [_naming(kind, ids[piece.at], piece.seat, piece.boss) for piece in pieces]


def all_named(table: Table, pieces: list[Piece], token: Token) -> list[Piece]:
    """Those of `pieces` that go by this token."""
    if isinstance(token, BossOf):
        return [piece for piece in pieces if piece.boss and piece.seat == token.seat]
    space = table.box.city.numbers.get(token.space)
    return [piece for piece in pieces if piece.at == space and piece.seat == token.seat and not piece.boss]


def named(table: Table, pieces: list[Piece], token: Token) -> Piece:
    """The one of `pieces` that a legal choice means."""
    return all_named(table, pieces, token)[0]


@lru_cache(maxsize=8)
def go_to_each(city: City) -> list[GoTo]:
    """By the number of the space."""
    return [GoTo(space) for space in city.ids]


@lru_cache(maxsize=8)
def site_of_each(city: City) -> dict[int, Site]:
    """By the number of the space."""
    return {site: Site(city.ids[site]) for site in city.sites}


play = cache(Play)
deal_with = cache(DealWith)
