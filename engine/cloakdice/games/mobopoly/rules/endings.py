"""How a family leaves the game, and how the game ends."""

from collections.abc import Sequence

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Over
from cloakdice.games.mobopoly.components import THUG_ALLOWANCE
from cloakdice.games.mobopoly.rules.control import lift
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import BANK, State


def inherit(state: State, heir: int, dead: int, log: Log) -> None:
    """The Thugs stay where they are, in their order of arrival, and so keep their businesses."""
    estate, thugs = state.players[dead], state.thugs(dead)
    log.reveal(
        Rule.INHERIT,
        "{} took over {:'s} family. Thugs: {}. Cash: ${:,}. Red cards: {}.",
        *(Who(heir), Who(dead), len(thugs), estate.cash, len(estate.cards)),
    )
    state.pieces = [piece._replace(seat=heir) if piece.seat == dead else piece for piece in state.pieces]
    state.now.spent += tuple(thug.id for thug in thugs)
    state.pay(dead, heir, estate.cash)
    state.players[heir].cards = sorted(state.players[heir].cards + estate.cards)
    estate.cards, estate.out = [], True


def disband(state: State, seat: int, log: Log, creditor: int | None = BANK) -> None:
    """A family that nobody inherits leaves the board."""
    player = state.players[seat]
    for piece in [piece for piece in reversed(state.pieces) if piece.seat == seat]:
        lift(state, piece, log)
    state.pay(seat, creditor, player.cash)
    for card in player.cards:
        state.red.bury(card, (seat,))
    player.cards, player.out = [], True


def check_last_boss(state: State, ending: str, log: Log) -> None:
    living = state.living()
    if len(living) > 1:
        return
    if living:
        log.tell(Rule.LAST_BOSS, "{:'s} Boss was the last one standing.", Who(living[0]))
    else:
        log.tell(Rule.LAST_BOSS, "No Boss was left to rule the city.")
    state.result = Over(Rule.LAST_BOSS, ending, tuple(living))


def timed_score(cash: int, thugs: int) -> int:
    return cash + THUG_ALLOWANCE * thugs


def score(state: State, seat: int) -> int:
    return timed_score(state.players[seat].cash, len(state.thugs(seat)))


def richest(totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(index for index, total in enumerate(totals) if total == max(totals))


def count_the_money(state: State, ending: str, log: Log) -> None:
    living = state.living()
    totals = [score(state, seat) for seat in living]
    for seat, total in zip(living, totals, strict=True):
        log.tell(Rule.TIMED, "{} finished with ${:,} in cash and Thugs.", Who(seat), total)
    state.result = Over(Rule.TIMED, ending, tuple(living[index] for index in richest(totals)))
