"""How a family leaves the game, and how the game ends."""

from collections.abc import Sequence

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Over
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.components import THUG_ALLOWANCE
from cloakdice.games.mobopoly.rules import hands
from cloakdice.games.mobopoly.rules.control import change_sides, remove_piece
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import BANK, State, Table


def inherit(state: State, heir: int, dead: int, log: Log) -> None:
    """The Thugs stay where they are, and keep their businesses."""
    thugs = state.thugs(dead)
    cash = state.players[dead].cash
    cards = state.hands[dead]
    line = "{} took over {:'s} family. Thugs: {}. Cash: ${:,}. Red cards: {}."
    log.reveal(Rule.INHERIT, line, Who(heir), Who(dead), len(thugs), cash, len(cards))
    change_sides(state, dead, heir)
    state.now.spent += tuple(thug.id for thug in thugs)
    state.pay(dead, heir, cash, log)
    for card in cards:
        hands.receive(state, heir, card, names.family(dead), log)
    state.hands[dead] = []
    state.players[dead].out = True


def disband(state: State, seat: int, log: Log, creditor: int | None = BANK) -> None:
    """A family that nobody inherits leaves the board."""
    family = [piece for piece in state.pieces if piece.seat == seat]
    for piece in reversed(family):
        remove_piece(state, piece, log)
    state.pay(seat, creditor, state.players[seat].cash, log)
    hands.discard_hand(state, seat, log)
    state.players[seat].out = True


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


def score(table: Table, seat: int) -> int:
    return timed_score(table.players[seat].cash, len(table.thugs(seat)))


def highest(totals: Sequence[int]) -> tuple[int, ...]:
    """The places in the list of those who share the highest total."""
    return tuple(index for index, total in enumerate(totals) if total == max(totals))


def count_the_money(state: State, ending: str, log: Log) -> None:
    living = state.living()
    totals = [score(state, seat) for seat in living]
    for seat, total in zip(living, totals, strict=True):
        log.tell(Rule.TIMED, "{} finished with ${:,} in cash and Thugs.", Who(seat), total)
    state.result = Over(Rule.TIMED, ending, tuple(living[index] for index in highest(totals)))
