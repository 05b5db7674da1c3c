"""Scores each option of a decision as an estimated chance of winning, by playing it out to the end of the turn."""

from collections.abc import Mapping

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.bots import evaluator
from cloakdice.games.assassin.bots.evaluator import Mind, Standing
from cloakdice.games.assassin.components import Grade
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.choices import (
    AcceptBribe,
    Attack,
    BonusAttack,
    Bribe,
    Buy,
    CallGuard,
    HireClass,
    NoBribe,
    NoGuard,
    RefuseBribe,
    Sale,
    SellAll,
    SellCard,
    offered,
)
from cloakdice.games.assassin.rules.defences import guard_refusal, will_be_guarded
from cloakdice.games.assassin.rules.opening import fresh_decks
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, BRIBE, CARD_PRICE, FEES, affordable, guard_price
from cloakdice.games.assassin.rules.trade import taken_by_bank
from cloakdice.games.assassin.state import Guard, View

Standings = Mapping[int, Standing]
"""The survivors, by seat."""
IMPATIENCE = 0.0001
"""Added to an attempt for each round played. Otherwise two card counters would wait for ever behind a known dud."""


def adjusted(standings: Standings, seat: int, cash: int, stock: float = 0) -> Standings:
    """The standings after one seat gains this much cash and stock. A negative amount is a loss."""
    before = standings[seat]
    after = Standing(before.cash + cash, max(0, before.stock + stock), before.openings)
    return {**standings, seat: after}


def after_bribe(standings: Standings, attacker: int, victim: int) -> Standings:
    paid = adjusted(standings, victim, -BRIBE)
    return adjusted(paid, attacker, BRIBE)


def share_after_attempt(mind: Mind, standings: Standings, victim: int, kill: float, seat: int) -> float:
    """How `seat` stands when the victim dies with the chance `kill`."""
    without_victim = {other: each for other, each in standings.items() if other != victim}
    return kill * evaluator.share(mind, without_victim, seat) + (1 - kill) * evaluator.share(mind, standings, seat)


class Judge:
    def __init__(self, view: View, seat: int, mind: Mind) -> None:
        self.view = view
        self.seat = seat
        self.mind = mind
        self.standings: Standings = evaluator.standings(view, mind)
        self._kill_chances: dict[tuple[int, Grade, bool], float] = {}

    def scores(self, decision: Decision) -> dict[Choice, float]:
        targets = [attack.victim for attack in offered(decision, Attack)]
        return {choice: self._score(choice, targets) for choice in decision.choices}

    def _score(self, choice: Choice, targets: list[int]) -> float:
        match choice:
            case Buy():
                return self._score_trade(self.after_purchase(choice), targets)
            case SellAll() | SellCard():
                return self._score_trade(self.after_sale(choice), targets)
            case Attack(victim):
                return self._score_attack(self.standings, victim)
            case BonusAttack(victim):
                return self._score_bonus(victim)
            case HireClass(grade):
                return self._score_hire(grade)
            case CallGuard():
                return self._score_guard(Guard.DECLARED)
            case NoGuard():
                return self._score_guard(Guard.NONE)
            case Bribe() | AcceptBribe():
                attempt = self.view.open_attempt
                return self._own_share(after_bribe(self.standings, attempt.attacker, attempt.victim))
            case NoBribe() | RefuseBribe():
                attempt = self.view.open_attempt
                kill = float(odds.final_chance(self.view, attempt))
                return share_after_attempt(self.mind, self.standings, attempt.victim, kill, self.seat)
        return self._own_share(self.standings)

    def _own_share(self, standings: Standings) -> float:
        return evaluator.share(self.mind, standings, self.seat)

    def kill_chance(self, victim: int, grade: Grade, guarded: bool) -> float:
        key = (victim, grade, guarded)
        if key not in self._kill_chances:
            view = self.view
            decks = view.decks if self.mind.attentive else fresh_decks(view.box)
            mark = matching.mark_of(view.box, view.players[victim])
            self._kill_chances[key] = float(odds.funnel(view.box, view.options, decks, grade, mark, guarded).kill)
        return self._kill_chances[key]

    def after_purchase(self, purchase: Buy) -> Standings:
        worth = evaluator.pile_worth(self.view, self.mind, purchase.good, purchase.count)
        kept = evaluator.kept_value(self.view, self.mind, self.seat, purchase.good)
        return adjusted(self.standings, self.seat, -purchase.count * CARD_PRICE, worth * kept)

    def after_sale(self, sale: Sale) -> Standings:
        proceeds = sum(taken_by_bank(self.view, sale, self.view.own_values(self.seat, sale.good)))
        kept = evaluator.kept_value(self.view, self.mind, self.seat, sale.good)
        return adjusted(self.standings, self.seat, proceeds, -proceeds * kept)

    def _score_trade(self, standings: Standings, targets: list[int]) -> float:
        victim = self.target_after_trade(standings, targets)
        return self._own_share(standings) if victim is None else self._score_attack(standings, victim)

    def target_after_trade(self, standings: Standings, targets: list[int]) -> int | None:
        """After a trade there may still be an attempt worth making."""
        if self.view.options.trade_or_attack or not affordable(standings[self.seat].cash):
            return None
        scores: dict[int | None, float] = {None: self._own_share(standings)}
        for victim in targets:
            scores[victim] = self._score_attack(standings, victim)
        return max(scores, key=lambda victim: scores[victim])

    def _score_attack(self, standings: Standings, victim: int) -> float:
        return self._score_best_hire(standings, victim, Guard.NONE) + IMPATIENCE * self.view.round

    def _share_after_hire(
        self, standings: Standings, attacker: int, victim: int, grade: Grade, guard: Guard, seat: int
    ) -> float:
        """How `seat` stands once the attacker has hired this class and the attempt is over."""
        standings = adjusted(standings, attacker, -FEES[grade])
        guarded = will_be_guarded(guard, standings[victim].cash, grade)
        if guarded:
            standings = adjusted(standings, victim, -guard_price(grade))
        return share_after_attempt(self.mind, standings, victim, self.kill_chance(victim, grade, guarded), seat)

    def _score_hire(self, grade: Grade) -> float:
        attempt = self.view.open_attempt
        return self._share_after_hire(self.standings, self.seat, attempt.victim, grade, attempt.guard, self.seat)

    def _score_best_hire(self, standings: Standings, victim: int, guard: Guard) -> float:
        seat = self.seat
        grades = affordable(standings[seat].cash)
        return max(self._share_after_hire(standings, seat, victim, grade, guard, seat) for grade in grades)

    def best_class(self, standings: Standings, attacker: int, victim: int, guard: Guard) -> Grade:
        """The class that suits the attacker best."""

        def attackers_share(grade: Grade) -> float:
            return self._share_after_hire(standings, attacker, victim, grade, guard, attacker)

        return max(affordable(standings[attacker].cash), key=attackers_share)

    def _score_bonus(self, victim: int) -> float:
        standings = self.after_bonus_price()
        return self._score_best_hire(standings, victim, self.expected_answer(victim))

    def after_bonus_price(self) -> Standings:
        return adjusted(self.standings, self.seat, -BONUS_PRICE)

    def expected_answer(self, victim: int) -> Guard:
        """What suits the victim of a bonus attempt best."""
        standings = self.after_bonus_price()
        if guard_refusal(standings[victim].cash, True, None):
            return Guard.NONE

        def victims_share(guard: Guard) -> float:
            hired = self.best_class(standings, self.seat, victim, guard)
            return self._share_after_hire(standings, self.seat, victim, hired, guard, victim)

        return max([Guard.NONE, Guard.DECLARED], key=victims_share)

    def expected_class(self, guard: Guard) -> Grade:
        """The class that this seat will face as the victim, if it gives this answer about a bodyguard."""
        attempt = self.view.open_attempt
        return attempt.grade or self.best_class(self.standings, attempt.attacker, self.seat, guard)

    def _score_guard(self, guard: Guard) -> float:
        attempt = self.view.open_attempt
        standings = self.standings
        if attempt.grade is not None:
            # The fee is paid already. It is handed back here because scoring the hire takes it again.
            standings = adjusted(standings, attempt.attacker, FEES[attempt.grade])
        grade = self.expected_class(guard)
        return self._share_after_hire(standings, attempt.attacker, self.seat, grade, guard, self.seat)
