"""Pieces arriving and leaving, who controls a business, and what it pays."""

from collections.abc import Iterable, Sequence

from cloakdice.core.log import Listed, Log, Who
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.components import Business
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import BANK, Piece, State, Table


def give_control(table: Table, business: int, piece: Piece) -> None:
    table.holders[business] = piece


def holds(table: Table, piece: Piece) -> bool:
    """Whether this piece controls a business."""
    return table.holders.get(piece.at) == piece


def queue_in(table: Table, business: int) -> list[Piece]:
    """Those inside: the holder, and then the others in the order in which they would take over."""
    inside = [piece for piece in table.pieces if piece.at == business]
    return sorted(inside, key=lambda piece: not holds(table, piece))


def line_up(table: Table, queue: Sequence[Piece]) -> None:
    """Makes it as if all the pieces in one business had arrived in this order."""
    table.pieces = [piece for piece in table.pieces if piece not in queue]
    table.pieces += queue
    give_control(table, queue[0].at, queue[0])


def change_sides(table: Table, old_seat: int, new_seat: int) -> None:
    """Every piece of one family joins another, and keeps what it holds."""
    for piece in table.pieces:
        if piece.seat == old_seat:
            change_side(table, piece, new_seat)


def change_side(table: Table, piece: Piece, new_seat: int) -> None:
    turned = piece._replace(seat=new_seat)
    table.pieces[table.pieces.index(piece)] = turned
    if holds(table, piece):
        give_control(table, piece.at, turned)


def first_to_leave(table: Table, pieces: Iterable[Piece]) -> list[Piece]:
    """One of each set of like pieces: the last to have arrived, and a holder only if he is alone."""
    holders = table.holders
    found: dict[tuple[int, int, bool], Piece] = {}
    for piece in pieces:
        like = (piece.at, piece.seat, piece.boss)
        if like not in found or holders.get(piece.at) != piece:
            found[like] = piece
    return list(found.values())


def first_in_line(table: Table, pieces: Iterable[Piece]) -> list[Piece]:
    """One of each set of like pieces: the holder, or else the first to have arrived."""
    found: dict[tuple[int, int, bool], Piece] = {}
    for piece in pieces:
        like = (piece.at, piece.seat, piece.boss)
        if like not in found or holds(table, piece):
            found[like] = piece
    return list(found.values())


def add_piece(table: Table, seat: int, space: int, boss: bool = False) -> Piece:
    table.pieces_made += 1
    piece = Piece(table.pieces_made, seat, space, boss)
    _arrive(table, piece)
    return piece


def recruit(table: Table, seat: int, log: Log) -> Piece:
    """A new Thug starts in his family's Agency."""
    thug = add_piece(table, seat, table.agency(seat))
    if log.listening:
        log.moved(names.piece(thug), table.box.city.ids[thug.at])
    return thug


def move_piece(table: Table, piece: Piece, path: Sequence[int], log: Log) -> None:
    """Takes a piece along `path`, which starts where it stands."""
    if log.listening:
        log.moved(names.piece(piece), *(table.box.city.ids[space] for space in path))
    _leave(table, piece, log)
    _arrive(table, Piece(piece.id, piece.seat, path[-1], piece.boss))


def carry_piece(table: Table, piece: Piece, space: int, log: Log) -> None:
    """Puts a piece straight onto a space, as a purchase or a card does."""
    move_piece(table, piece, (piece.at, space), log)


def remove_piece(table: Table, piece: Piece, log: Log) -> None:
    if log.listening:
        log.removed(names.piece(piece), table.box.city.ids[piece.at])
    _leave(table, piece, log)


def _arrive(table: Table, piece: Piece) -> None:
    """The first piece into a business seizes it."""
    table.pieces.append(piece)
    if piece.at in table.box.city.sites and piece.at not in table.holders:
        give_control(table, piece.at, piece)


def _leave(table: Table, piece: Piece, log: Log) -> None:
    """A business that the piece held goes to whoever has been inside longest."""
    table.pieces.remove(piece)
    if not holds(table, piece):
        return
    business = piece.at
    heir = next((other for other in table.pieces if other.at == business), None)
    if heir is None:
        del table.holders[business]
        return
    give_control(table, business, heir)
    if heir.seat != piece.seat:
        log.tell(Rule.CONTROL, "{} passed to {}.", table.box.city.name(business), Who(heir.seat))


def holdings(table: Table) -> list[list[int]]:
    """How many sites of each business each seat controls."""
    counts = [[0] * len(table.box.businesses) for _ in table.players]
    business_at = table.box.city.sites
    for site, piece in table.holders.items():
        counts[piece.seat][business_at[site]] += 1
    return counts


def income(businesses: Sequence[Business], sites: Sequence[int]) -> int:
    return sum(business.pays(count) for business, count in zip(businesses, sites, strict=True))


def incomes(table: Table) -> list[int]:
    return [income(table.box.businesses, sites) for sites in holdings(table)]


def pay_day(state: State, log: Log) -> None:
    payments = {seat: amount for seat, amount in enumerate(incomes(state)) if amount}
    for seat, amount in payments.items():
        state.pay(BANK, seat, amount, log)
    if not payments:
        log.tell(Rule.PAY_DAY, "Nobody held a business that pays.")
    elif log.listening:
        each = [f"{Who(seat)} ${amount:,}" for seat, amount in payments.items()]
        log.tell(Rule.PAY_DAY, "The bank paid {}.", Listed(each))
