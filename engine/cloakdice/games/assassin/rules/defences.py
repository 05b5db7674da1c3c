"""The bodyguard, against a bonus attempt, and the bribe, against any other."""

from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.assassin import names
from cloakdice.games.assassin.components import Grade
from cloakdice.games.assassin.rules.bank import pay_bank, pay_player
from cloakdice.games.assassin.rules.choices import (
    AcceptBribe,
    Bribe,
    CallGuard,
    NoBribe,
    NoGuard,
    RefuseBribe,
    RollToHit,
    SellAll,
    SellCard,
)
from cloakdice.games.assassin.rules.closing import close_attempt
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import BRIBE, GUARD_PRICE, LOWEST_FEE, guard_price
from cloakdice.games.assassin.state import Attempt, Guard, Outcome, State

_NO_BRIBE_IN_BONUS = Refusal(Rule.BRIBE, "A bonus attempt cannot be bought off. Its only defence is a bodyguard.")
_SHORT_OF_BRIBE = Refusal(Rule.BRIBE, f"A bribe takes ${BRIBE:,} in cash. Cards do not count.")
GUARD_IN_BONUS_ONLY = Refusal(Rule.BODYGUARD, "A bodyguard can be hired only against a bonus attempt.")
_SHORT_OF_GUARD = Refusal(Rule.BODYGUARD, f"A bodyguard takes ${GUARD_PRICE:,} plus the attacker's fee, in cash.")
BRIBE_TOO_EARLY = Refusal(Rule.BRIBE, "A bribe can be offered only after all three cards match.")
_BRIBE_TOO_LATE = Refusal(Rule.BRIBE, "A bribe can be offered only once, and the target has had that chance.")
GUARD_TOO_EARLY = Refusal(Rule.GUARD_TIMING, "At this table the target decides after the class is chosen.")
_GUARD_TOO_LATE = Refusal(Rule.BODYGUARD, "A bodyguard must be asked for at the start, and that moment has passed.")
_NO_SALE = Refusal(Rule.SELL, "You cannot sell cards to pay for a defence. You sell only where you land.")
_ANSWER_FIRST = Refusal(Rule.BRIBE, "A bribe is taken or refused before the dice are rolled.")


def bribe_refusal(cash: int, bonus: bool) -> Refusal | None:
    if bonus:
        return _NO_BRIBE_IN_BONUS
    return _SHORT_OF_BRIBE if cash < BRIBE else None


def guard_refusal(cash: int, bonus: bool, grade: Grade | None) -> Refusal | None:
    """While the class is unknown, it is enough to be able to pay for the cheapest."""
    if not bonus:
        return GUARD_IN_BONUS_ONLY
    price = GUARD_PRICE + LOWEST_FEE if grade is None else guard_price(grade)
    return _SHORT_OF_GUARD if cash < price else None


def defence_refusal(state: State, choice: Choice) -> Refusal | None:
    """Why a bribe or a bodyguard plays no part at a step of an attempt that does not offer it."""
    attempt = state.open_attempt
    cash = state.players[attempt.victim].cash
    match choice:
        case Bribe() | AcceptBribe():
            wrong_time = BRIBE_TOO_EARLY if attempt.weapon_card is None else _BRIBE_TOO_LATE
            return bribe_refusal(cash, attempt.bonus) or wrong_time
        case CallGuard():
            is_early = state.options.class_before_guard and attempt.grade is None
            wrong_time = GUARD_TOO_EARLY if is_early else _GUARD_TOO_LATE
            return guard_refusal(cash, attempt.bonus, attempt.grade) or wrong_time
    return None


def _victim_refusal(state: State, choice: Choice) -> Refusal | None:
    return _NO_SALE if isinstance(choice, SellAll | SellCard) else defence_refusal(state, choice)


def will_be_guarded(guard: Guard, cash: int, grade: Grade) -> bool:
    """Whether a victim with this much cash gets the bodyguard, once the attacker has hired this class."""
    return guard is Guard.DECLARED and guard_refusal(cash, True, grade) is None


def fell_guard(attempt: Attempt, log: Log) -> None:
    attempt.guard = Guard.DOWN
    log.removed(names.BODYGUARD, names.player(attempt.victim))


@dataclass(frozen=True, slots=True)
class DeclareGuard(Step[State]):
    def pending(self, state: State) -> Decision | None:
        attempt = state.open_attempt
        if guard_refusal(state.players[attempt.victim].cash, attempt.bonus, attempt.grade):
            return None
        prompt = "You are the target of a bonus attempt. Hire a bodyguard?"
        return Decision(attempt.victim, Rule.BODYGUARD, prompt, (CallGuard(), NoGuard()), in_the_open=True)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        return _victim_refusal(state, choice)

    def apply(self, state: State, choice: CallGuard | NoGuard, log: Log) -> None:
        attempt = state.open_attempt
        if isinstance(choice, CallGuard):
            attempt.guard = Guard.DECLARED
            log.tell(Rule.BODYGUARD, "{} called for a bodyguard.", Who(attempt.victim))
        else:
            log.tell(Rule.BODYGUARD, "{} went without a bodyguard.", Who(attempt.victim))


@dataclass(frozen=True, slots=True)
class PayGuard(Step[State]):
    def run(self, state: State, log: Log) -> None:
        attempt = state.open_attempt
        if attempt.guard is not Guard.DECLARED or attempt.grade is None:
            return
        victim = attempt.victim
        price = guard_price(attempt.grade)
        if will_be_guarded(attempt.guard, state.players[victim].cash, attempt.grade):
            pay_bank(state, victim, price, log)
            attempt.guard = Guard.STANDING
            log.moved(names.BODYGUARD, names.player(victim))
            log.tell(Rule.BODYGUARD, "{} paid ${:,} for a class {} bodyguard.", Who(victim), price, attempt.grade)
        else:
            attempt.guard = Guard.NONE
            log.tell(Rule.GUARD_TIMING, "{} could not raise ${:,}, and stood unguarded.", Who(victim), price)


@dataclass(frozen=True, slots=True)
class OfferBribe(Step[State]):
    def pending(self, state: State) -> Decision | None:
        attempt = state.open_attempt
        if bribe_refusal(state.players[attempt.victim].cash, attempt.bonus):
            return None
        prompt = "The three cards match, and you are the target. Offer a bribe?"
        return Decision(attempt.victim, Rule.BRIBE, prompt, (Bribe(), NoBribe()), in_the_open=True)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        return _victim_refusal(state, choice)

    def apply(self, state: State, choice: Bribe | NoBribe, log: Log) -> None:
        victim = Who(state.open_attempt.victim)
        if isinstance(choice, Bribe):
            log.tell(Rule.BRIBE, "{} offered a bribe of ${:,}.", victim, BRIBE)
            state.push(AnswerBribe())
        else:
            log.tell(Rule.BRIBE, "{} offered no bribe.", victim)


@dataclass(frozen=True, slots=True)
class AnswerBribe(Step[State]):
    def pending(self, state: State) -> Decision:
        prompt = "Take the bribe and call it off, or refuse and go on?"
        choices = (AcceptBribe(), RefuseBribe())
        return Decision(state.open_attempt.attacker, Rule.BRIBE, prompt, choices, in_the_open=True)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        return _ANSWER_FIRST if isinstance(choice, RollToHit) else None

    def apply(self, state: State, choice: AcceptBribe | RefuseBribe, log: Log) -> None:
        attempt = state.open_attempt
        if isinstance(choice, RefuseBribe):
            log.tell(Rule.BRIBE, "{} refused the money.", Who(attempt.attacker))
            return
        pay_player(state, attempt.victim, attempt.attacker, BRIBE, log)
        state.bribed = True
        log.tell(Rule.BRIBE_BARS, "{} took the money, and gave up attacking for this turn.", Who(attempt.attacker))
        close_attempt(state, Outcome.BRIBED)
