"""What the judge expects to follow from a choice. All advice is told from these terms of its rating."""

from dataclasses import dataclass
from enum import Enum, auto

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.assassin.bots import HARD, evaluator
from cloakdice.games.assassin.bots.evaluator import Standing
from cloakdice.games.assassin.bots.judgement import Judge, Standings
from cloakdice.games.assassin.components import Grade
from cloakdice.games.assassin.rules.choices import Attack, BonusAttack, Buy, HireClass, SellAll, SellCard, offered
from cloakdice.games.assassin.rules.defences import will_be_guarded
from cloakdice.games.assassin.rules.prices import attempt_price
from cloakdice.games.assassin.state import Guard, View


@dataclass(frozen=True)
class Hit:
    """An attempt that is expected."""

    victim: int
    grade: Grade
    guarded: bool
    kill: float
    price: int
    """What the attacker has yet to pay."""


@dataclass(frozen=True)
class Plan:
    standing: Standing
    """The player's own, after any trade and before paying for the hit."""
    hit: Hit | None = None


class Shortfall(Enum):
    """The term that makes one standing weaker than another."""

    WORTH = auto()
    """Cash and cards come to less, allowing for the wait to sell."""
    RESERVE = auto()
    """They come to as much, but too little of it is cash."""
    READINESS = auto()
    """The cash no longer pays for as good an assassin on the next roll."""


def worth(standing: Standing) -> float:
    return standing.cash + standing.stock


def shortfall(better: Standing, worse: Standing) -> Shortfall:
    if evaluator.wealth(HARD, worse) > evaluator.wealth(HARD, better):
        return Shortfall.READINESS
    return Shortfall.RESERVE if worth(worse) > worth(better) else Shortfall.WORTH


class Planner:
    def __init__(self, view: View, decision: Decision) -> None:
        self.view = view
        self.decision = decision
        self.seat = decision.seat
        self.judge = Judge(view, decision.seat, HARD)

    def plan(self, choice: Choice) -> Plan:
        """For a choice on the player's own turn."""
        judge = self.judge
        now = judge.standings[self.seat]
        match choice:
            case Buy():
                return self._after_trade(judge.after_purchase(choice))
            case SellAll(good) | SellCard(good):
                return self._after_trade(judge.after_sale(SellAll(good)))
            case Attack(victim):
                return Plan(now, self._best_hit(judge.standings, victim))
            case BonusAttack(victim):
                return Plan(now, self.bonus_hit(victim, judge.expected_answer(victim)))
            case HireClass(grade):
                attempt = self.view.open_attempt
                return Plan(now, self._hit(attempt.victim, grade, attempt.guard))
        return Plan(now)

    def best_alternative(self, choice: Choice) -> Choice:
        scores = self.judge.scores(self.decision)
        del scores[choice]
        return max(scores, key=lambda other: scores[other])

    def bonus_hit(self, victim: int, answer: Guard) -> Hit:
        """Where the class is named first, the victim's answer comes too late to change it."""
        known_answer = Guard.NONE if self.view.options.class_before_guard else answer
        grade = self.judge.best_class(self.judge.after_bonus_price(), self.seat, victim, known_answer)
        return self._hit(victim, grade, answer, bonus=True)

    def threat(self, answer: Guard) -> Hit:
        """The attempt that the player faces after this answer about a bodyguard."""
        return self._hit(self.seat, self.judge.expected_class(answer), answer)

    def _after_trade(self, standings: Standings) -> Plan:
        targets = [attack.victim for attack in offered(self.decision, Attack)]
        victim = self.judge.target_after_trade(standings, targets)
        return Plan(standings[self.seat], None if victim is None else self._best_hit(standings, victim))

    def _best_hit(self, standings: Standings, victim: int) -> Hit:
        grade = self.judge.best_class(standings, self.seat, victim, Guard.NONE)
        return self._hit(victim, grade, Guard.NONE)

    def _hit(self, victim: int, grade: Grade, guard: Guard, bonus: bool = False) -> Hit:
        guarded = will_be_guarded(guard, self.view.players[victim].cash, grade)
        kill = self.judge.kill_chance(victim, grade, guarded)
        return Hit(victim, grade, guarded, kill, attempt_price(grade, bonus))
