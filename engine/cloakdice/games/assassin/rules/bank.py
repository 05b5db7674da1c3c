"""Money changes hands only here, so that every payment is reported."""

from cloakdice.core.log import Log
from cloakdice.games.assassin.state import State


def pay_bank(state: State, seat: int, amount: int, log: Log) -> None:
    state.players[seat].cash -= amount
    log.paid(seat, None, amount)


def collect_from_bank(state: State, seat: int, amount: int, log: Log) -> None:
    state.players[seat].cash += amount
    log.paid(None, seat, amount)


def pay_player(state: State, payer: int, payee: int, amount: int, log: Log) -> None:
    state.players[payer].cash -= amount
    state.players[payee].cash += amount
    log.paid(payer, payee, amount)
