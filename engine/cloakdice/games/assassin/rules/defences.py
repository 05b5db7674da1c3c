"""The bodyguard, against a bonus attempt, and the bribe, against any other."""

from dataclasses import dataclass

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.assassin.components import Grade
from cloakdice.games.assassin.rules.closing import close_attempt
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import BRIBE, GUARD_PRICE, LOWEST_FEE, guard_price
from cloakdice.games.assassin.state import Guard, Outcome, State

_NO_BRIBE_IN_BONUS = Refusal(Rule.BRIBE, "A bonus attempt cannot be bought off. Its only defence is a bodyguard.")
_SHORT_OF_BRIBE = Refusal(Rule.BRIBE, f"A bribe takes ${BRIBE:,} in cash. Cards do not count.")
_GUARD_IN_BONUS_ONLY = Refusal(Rule.BODYGUARD, "A bodyguard can be hired only against a bonus attempt.")
_SHORT_OF_GUARD = Refusal(Rule.BODYGUARD, f"A bodyguard takes ${GUARD_PRICE:,} plus the attacker's fee, in cash.")


def bribe_refusal(cash: int, bonus: bool) -> Refusal | None:
    return _NO_BRIBE_IN_BONUS if bonus else _SHORT_OF_BRIBE if cash < BRIBE else None


def guard_refusal(cash: int, bonus: bool, grade: Grade | None) -> Refusal | None:
    """While the class is unknown, it is enough to be able to pay for the cheapest."""
    if not bonus:
        return _GUARD_IN_BONUS_ONLY
    return _SHORT_OF_GUARD if cash < (GUARD_PRICE + LOWEST_FEE if grade is None else guard_price(grade)) else None


@dataclass(frozen=True, slots=True)
class DeclareGuard(Step[State]):
    def pending(self, state: State) -> Decision | None:
        attempt = state.open_attempt
        if guard_refusal(state.players[attempt.victim].cash, attempt.bonus, attempt.grade):
            return None
        prompt = "You are the target of a bonus attempt. Hire a bodyguard?"
        return Decision(attempt.victim, Rule.BODYGUARD, prompt, ("guard", "no-guard"), in_the_open=True)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        return _NO_BRIBE_IN_BONUS if choice == "bribe" else None

    def apply(self, state: State, choice: str, log: Log) -> None:
        attempt = state.open_attempt
        if choice == "guard":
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
        victim, price = state.players[attempt.victim], guard_price(attempt.grade)
        if guard_refusal(victim.cash, attempt.bonus, attempt.grade):
            attempt.guard = Guard.NONE
            log.tell(Rule.GUARD_TIMING, "{} could not raise ${:,}, and stood unguarded.", Who(attempt.victim), price)
        else:
            victim.cash -= price
            attempt.guard = Guard.STANDING
            log.tell(
                Rule.BODYGUARD, "{} paid ${:,} for a class {} bodyguard.", Who(attempt.victim), price, attempt.grade
            )


@dataclass(frozen=True, slots=True)
class OfferBribe(Step[State]):
    def pending(self, state: State) -> Decision | None:
        attempt = state.open_attempt
        if bribe_refusal(state.players[attempt.victim].cash, attempt.bonus):
            return None
        prompt = "The three cards match, and you are the target. Offer a bribe?"
        return Decision(attempt.victim, Rule.BRIBE, prompt, ("bribe", "no-bribe"), in_the_open=True)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        return _GUARD_IN_BONUS_ONLY if choice == "guard" else None

    def apply(self, state: State, choice: str, log: Log) -> None:
        victim = Who(state.open_attempt.victim)
        if choice == "bribe":
            log.tell(Rule.BRIBE, "{} offered a bribe of ${:,}.", victim, BRIBE)
            state.push(AnswerBribe())
        else:
            log.tell(Rule.BRIBE, "{} offered no bribe.", victim)


@dataclass(frozen=True, slots=True)
class AnswerBribe(Step[State]):
    def pending(self, state: State) -> Decision:
        prompt = "Take the bribe and call it off, or refuse and go on?"
        return Decision(state.open_attempt.attacker, Rule.BRIBE, prompt, ("accept", "refuse"), in_the_open=True)

    def apply(self, state: State, choice: str, log: Log) -> None:
        attempt = state.open_attempt
        if choice == "refuse":
            log.tell(Rule.BRIBE, "{} refused the money.", Who(attempt.attacker))
            return
        state.players[attempt.victim].cash -= BRIBE
        state.players[attempt.attacker].cash += BRIBE
        state.bribed = True
        log.tell(Rule.BRIBE_BARS, "{} took the money, and gave up attacking for this turn.", Who(attempt.attacker))
        close_attempt(state, Outcome.BRIBED)
