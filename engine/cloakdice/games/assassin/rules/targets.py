"""The three ways to earn an attempt: an assassination square, a shared city, and the bonus attempt."""

from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.rules.attempt import begin_attempt
from cloakdice.games.assassin.rules.bank import pay_bank
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, LOWEST_FEE
from cloakdice.games.assassin.state import Player, State, Table

_NO_TARGET = Refusal(Rule.HIRE, "The target must be another player who is still in the game.")
_BRIBED = Refusal(Rule.BRIBE_BARS, "You took a bribe, so you may not attack again this turn.")
_STILL_BRIBED = Refusal(Rule.BRIBE_CHAIN, "You took a bribe, so you may not attack on your free turns either.")
_TRUCE = Refusal(Rule.TRUCE, "The truce protects a player who has not yet finished a lap.")
_ELSEWHERE = Refusal(Rule.SAME_CITY, "From a city you can attack only a player who is in that same city.")
_ONE_ATTEMPT = Refusal(Rule.ONE_ATTEMPT, "You have had your attempt for this landing.")
_TRADED = Refusal(Rule.TRADE_AND_ATTACK, "At this table you trade or attack, and you have traded.")
NO_FEE = Refusal(Rule.NO_CREDIT, f"The cheapest assassin costs ${LOWEST_FEE:,}, and you cannot borrow.")
_BONUS_SPENT = Refusal(Rule.BONUS_LAP, "You have no bonus attempt until you next finish a lap.")
BONUS_UNEARNED = Refusal(Rule.BONUS_RENEWAL, "At this table the first bonus attempt is earned by finishing a lap.")
_BONUS_TOO_DEAR = Refusal(
    Rule.BONUS, f"A bonus attempt takes ${BONUS_PRICE:,} plus the fee: at least ${BONUS_PRICE + LOWEST_FEE:,} in cash."
)


def is_rival(table: Table, seat: int) -> bool:
    return seat != table.active and seat < len(table.players) and table.players[seat].alive


def target_refusal(table: Table, victim: int, from_same_landing: bool = False) -> Refusal | None:
    """What stops any kind of attempt on this victim. `from_same_landing` says that this turn has seen one already."""
    if not is_rival(table, victim):
        return _NO_TARGET
    if table.bribed:
        return _BRIBED if from_same_landing else _STILL_BRIBED
    if table.options.truce and table.players[victim].laps == 0:
        return _TRUCE
    return None


def is_within_reach(table: Table, seat: int) -> bool:
    here = table.players[table.active].square
    return here == table.players[seat].square or table.box.track[here].assassination


def opening_refusal(table: Table, victim: int) -> Refusal | None:
    """What stops an attempt from this landing, whatever the attacker can pay."""
    if not is_rival(table, victim):
        return _NO_TARGET
    if not is_within_reach(table, victim):
        return _ELSEWHERE
    landing = table.landing
    if refusal := target_refusal(table, victim, from_same_landing=landing.attempts > 0):
        return refusal
    if landing.attempts and not table.options.repeat_attempts:
        return _ONE_ATTEMPT
    if table.options.trade_or_attack and (landing.bought or landing.sold):
        return _TRADED
    return None


def attack_refusal(table: Table, victim: int) -> Refusal | None:
    if refusal := opening_refusal(table, victim):
        return refusal
    return NO_FEE if table.players[table.active].cash < LOWEST_FEE else None


def bonus_price_refusal(player: Player, options: Options) -> Refusal | None:
    """What stops a bonus attempt, whoever the victim is."""
    if not player.bonus_ready:
        return BONUS_UNEARNED if options.bonus_after_lap and player.laps == 0 else _BONUS_SPENT
    return _BONUS_TOO_DEAR if player.cash < BONUS_PRICE + LOWEST_FEE else None


def bonus_refusal(table: Table, victim: int) -> Refusal | None:
    return bonus_price_refusal(table.players[table.active], table.options) or target_refusal(table, victim)


def attack(state: State, victim: int, log: Log) -> None:
    state.landing.attempts += 1
    square = state.box.track[state.players[state.active].square]
    if square.assassination:
        log.tell(Rule.SQUARE, "{} named {} as the target.", Who(state.active), Who(victim))
    else:
        log.tell(Rule.SAME_CITY, "{} went after {} in {}.", Who(state.active), Who(victim), square.name)
    begin_attempt(state, victim, bonus=False)


def bonus_attack(state: State, victim: int, log: Log) -> None:
    pay_bank(state, state.active, BONUS_PRICE, log)
    state.players[state.active].bonus_ready = False
    log.tell(Rule.BONUS, "{} paid ${:,} for a bonus attempt on {}.", Who(state.active), BONUS_PRICE, Who(victim))
    begin_attempt(state, victim, bonus=True)
