"""The three ways to earn an attempt: an assassination square, a shared city, and the bonus attempt."""

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Refusal
from cloakdice.games.assassin.rules.attempt import begin_attempt
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, LOWEST_FEE
from cloakdice.games.assassin.state import State, View

_NO_TARGET = Refusal(Rule.HIRE, "The target must be another player who is still in the game.")
_BRIBED = Refusal(Rule.BRIBE_BARS, "You took a bribe, so you may not attack again this turn.")
_TRUCE = Refusal(Rule.TRUCE, "The truce protects a player who has not yet finished a lap.")
_ELSEWHERE = Refusal(Rule.SAME_CITY, "From a city you can attack only a player who is in that same city.")
_ONE_ATTEMPT = Refusal(Rule.ONE_ATTEMPT, "You have had your attempt for this landing.")
_TRADED = Refusal(Rule.TRADE_AND_ATTACK, "At this table you trade or attack, and you have traded.")
_NO_FEE = Refusal(Rule.NO_CREDIT, f"The cheapest assassin costs ${LOWEST_FEE:,}, and you cannot borrow.")
_BONUS_SPENT = Refusal(Rule.BONUS_LAP, "You have no bonus attempt until you next finish a lap.")
_BONUS_TOO_DEAR = Refusal(
    Rule.BONUS, f"A bonus attempt takes ${BONUS_PRICE:,} plus the fee: at least ${BONUS_PRICE + LOWEST_FEE:,} in cash."
)


def seat_named(state: State, text: str) -> int:
    """The seat in a choice such as `attack:2`. Anything else stands for the attacker, who is never a target."""
    return next((seat for seat in range(len(state.players)) if str(seat) == text), state.active)


def target_refusal(state: State | View, victim: int) -> Refusal | None:
    if victim == state.active or not state.players[victim].alive:
        return _NO_TARGET
    if state.bribed:
        return _BRIBED
    return _TRUCE if state.options.truce and not state.players[victim].laps else None


def attack_refusal(state: State, victim: int) -> Refusal | None:
    player, landing = state.players[state.active], state.landing
    if player.square != state.players[victim].square and not state.box.track[player.square].assassination:
        return _ELSEWHERE
    if refusal := target_refusal(state, victim):
        return refusal
    if landing.attempts and not state.options.repeat_attempts:
        return _ONE_ATTEMPT
    if state.options.trade_or_attack and (landing.bought or landing.sold):
        return _TRADED
    return _NO_FEE if player.cash < LOWEST_FEE else None


def bonus_refusal(state: State, victim: int) -> Refusal | None:
    player = state.players[state.active]
    if not player.bonus_ready:
        return _BONUS_SPENT
    return _BONUS_TOO_DEAR if player.cash < BONUS_PRICE + LOWEST_FEE else target_refusal(state, victim)


def attack(state: State, victim: int, log: Log) -> None:
    state.landing.attempts += 1
    square = state.box.track[state.players[state.active].square]
    if square.assassination:
        log.tell(Rule.SQUARE, "{} named {} as the target.", Who(state.active), Who(victim))
    else:
        log.tell(Rule.SAME_CITY, "{} went after {} in {}.", Who(state.active), Who(victim), square.name)
    begin_attempt(state, victim, bonus=False)


def bonus_attack(state: State, victim: int, log: Log) -> None:
    player = state.players[state.active]
    player.cash -= BONUS_PRICE
    player.bonus_ready = False
    log.tell(Rule.BONUS, "{} paid ${:,} for a bonus attempt on {}.", Who(state.active), BONUS_PRICE, Who(victim))
    begin_attempt(state, victim, bonus=True)
