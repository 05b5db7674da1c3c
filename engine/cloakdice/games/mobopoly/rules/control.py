"""Who controls a business, and what it pays."""

from collections.abc import Sequence

from cloakdice.core.log import Listed, Log, Who
from cloakdice.games.mobopoly.components import Business
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import BANK, Piece, State


def holders(state: State) -> dict[int, Piece]:
    """The piece that controls each occupied business: of those inside, the first to have arrived."""
    sites = state.box.city.sites
    return {piece.at: piece for piece in reversed(state.pieces) if piece.at in sites}


def holder(state: State, space: int) -> Piece | None:
    if space not in state.box.city.sites:
        return None
    return next((piece for piece in state.pieces if piece.at == space), None)


def holdings(state: State) -> list[list[int]]:
    """How many sites of each business each seat controls."""
    counts, sites = [[0] * len(state.box.businesses) for _ in state.players], state.box.city.sites
    for site, piece in holders(state).items():
        counts[piece.seat][sites[site]] += 1
    return counts


def income(businesses: Sequence[Business], sites: Sequence[int]) -> int:
    return sum(business.pays(count) for business, count in zip(businesses, sites, strict=True))


def incomes(state: State) -> list[int]:
    return [income(state.box.businesses, sites) for sites in holdings(state)]


def pay_day(state: State, log: Log) -> None:
    paid = [(Who(seat), amount) for seat, amount in enumerate(incomes(state)) if amount]
    for seat, amount in paid:
        state.pay(BANK, int(seat), amount)
    if paid:
        log.tell(Rule.PAY_DAY, "The bank paid {}.", Listed([_Payment(*payment) for payment in paid]))
    else:
        log.tell(Rule.PAY_DAY, "Nobody held a business that pays.")


class _Payment:
    __slots__ = ("amount", "who")

    def __init__(self, who: Who, amount: int) -> None:
        self.who = who
        self.amount = amount

    def __format__(self, spec: str) -> str:
        return f"{self.who} ${self.amount:,}"


def lift(state: State, piece: Piece, log: Log) -> None:
    """Takes a piece off its space. A business that it held goes to whoever has been inside longest."""
    held = holder(state, piece.at) == piece
    state.pieces.remove(piece)
    heir = holder(state, piece.at) if held else None
    if heir is not None and heir.seat != piece.seat:
        log.tell(Rule.CONTROL, "{} passed to {}.", state.box.city.name(piece.at), Who(heir.seat))


def put(state: State, piece: Piece, space: int, log: Log) -> Piece:
    lift(state, piece, log)
    state.pieces.append(Piece(piece.id, piece.seat, space, piece.boss))
    return state.pieces[-1]
