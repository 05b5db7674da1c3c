"""Promises of peace. They bind nobody, but the table remembers who has broken one."""

from cloakdice.core.log import Log, Who
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import Table


def promised(table: Table, by: int, to: int) -> bool:
    return any(promise.by == by and promise.to == to for promise in table.promises)


def turn_on(table: Table, victim: int, log: Log) -> None:
    """The active player attacks the seat `victim`, or sets the police on it, which may break a promise."""
    seat = table.active
    if promised(table, seat, victim):
        table.promises = tuple(promise for promise in table.promises if (promise.by, promise.to) != (seat, victim))
        table.players[seat].broken_promises += 1
        log.tell(Rule.PROMISE, "{} broke a promise to {}.", Who(seat), Who(victim))


def age_promises(table: Table) -> None:
    """At the end of a turn. A promise also ends with either family."""
    lasting = []
    for promise in table.promises:
        turns = promise.turns - 1 if promise.by == table.active else promise.turns
        if turns and not table.players[promise.by].out and not table.players[promise.to].out:
            lasting.append(promise._replace(turns=turns))
    table.promises = tuple(lasting)
