"""Scores each option of a decision as an estimated chance of winning, by playing it out to the end of the turn."""

from collections.abc import Mapping

from cloakdice.core.pending import Decision
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.bots import evaluator
from cloakdice.games.assassin.bots.evaluator import Mind, Standing
from cloakdice.games.assassin.components import GOODS, GRADES, Good, Grade
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.attempt import affordable
from cloakdice.games.assassin.rules.defences import guard_refusal
from cloakdice.games.assassin.rules.opening import fresh_decks
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, BRIBE, CARD_PRICE, FEES, guard_price
from cloakdice.games.assassin.rules.trade import saleable
from cloakdice.games.assassin.state import Guard, View

Table = Mapping[int, Standing]
"""The survivors, by seat."""
IMPATIENCE = 0.0001
"""Added to an attempt for each round played. Otherwise two card counters would wait for ever behind a known dud."""


def paid(table: Table, seat: int, amount: int, stock: float = 0) -> Table:
    cash, held, openings = table[seat]
    return {**table, seat: Standing(cash - amount, max(0, held + stock), openings)}


def gamble(mind: Mind, table: Table, victim: int, chance: float, seat: int) -> float:
    """How `seat` stands when the victim dies with this chance."""
    others = {other: each for other, each in table.items() if other != victim}
    return chance * evaluator.share(mind, others, seat) + (1 - chance) * evaluator.share(mind, table, seat)


class Judge:
    def __init__(self, view: View, seat: int, mind: Mind) -> None:
        self.view = view
        self.seat = seat
        self.mind = mind
        self.table: Table = evaluator.standings(view, mind)
        self._kills: dict[tuple[int, Grade, bool], float] = {}

    def scores(self, decision: Decision) -> dict[str, float]:
        targets = [int(choice[-1]) for choice in decision.choices if choice.startswith("attack:")]
        return {choice: self._score(choice, targets) for choice in decision.choices}

    def _score(self, choice: str, targets: list[int]) -> float:
        match choice.split(":"):
            case ["buy", good, count]:
                return self._then_attack(self._bought(GOODS[good], int(count)), targets)
            case ["sell", good, *value]:
                return self._then_attack(self._sold(GOODS[good], list(map(int, value))), targets)
            case ["attack", victim]:
                return self._attack(self.table, int(victim))
            case ["bonus", victim]:
                return self._bonus(int(victim))
            case ["hire", grade]:
                attempt = self.view.attempt
                assert attempt is not None
                return self._hire(self.table, self.seat, attempt.victim, GRADES[grade], attempt.guard, self.seat)
            case ["guard" | "no-guard"]:
                return self._guard(Guard.DECLARED if choice == "guard" else Guard.NONE)
            case ["bribe" | "no-bribe" | "accept" | "refuse"]:
                return self._bribe(choice in ("bribe", "accept"))
        return self._share(self.table)

    def _share(self, table: Table) -> float:
        return evaluator.share(self.mind, table, self.seat)

    def _kill(self, victim: int, grade: Grade, guarded: bool) -> float:
        key, view = (victim, grade, guarded), self.view
        if key not in self._kills:
            decks = view.decks if self.mind.attentive else fresh_decks(view.box)
            mark = matching.mark_of(view.box, view.players[victim])
            self._kills[key] = float(odds.funnel(view.box, view.options, decks, grade, mark, guarded).kill)
        return self._kills[key]

    def _bought(self, good: Good, count: int) -> Table:
        view, mind = self.view, self.mind
        worth = evaluator.pile_worth(view, mind, good, count)
        return paid(
            self.table, self.seat, count * CARD_PRICE, worth * evaluator.kept_value(view, mind, self.seat, good)
        )

    def _sold(self, good: Good, chosen: list[int]) -> Table:
        view = self.view
        held = [value or 0 for value in view.hands[self.seat][good]]
        worth = sum(saleable(chosen or held, view.landing, view.options))
        return paid(self.table, self.seat, -worth, -worth * evaluator.kept_value(view, self.mind, self.seat, good))

    def _then_attack(self, table: Table, targets: list[int]) -> float:
        """After a trade there may still be an attempt to make."""
        if self.view.options.trade_or_attack or not affordable(table[self.seat].cash):
            targets = []
        return max([self._share(table), *(self._attack(table, victim) for victim in targets)])

    def _attack(self, table: Table, victim: int) -> float:
        return self._best_hire(table, victim, Guard.NONE) + IMPATIENCE * self.view.round

    def _hire(self, table: Table, attacker: int, victim: int, grade: Grade, guard: Guard, seat: int) -> float:
        table = paid(table, attacker, FEES[grade])
        guarded = guard is Guard.DECLARED and not guard_refusal(table[victim].cash, True, grade)
        if guarded:
            table = paid(table, victim, guard_price(grade))
        return gamble(self.mind, table, victim, self._kill(victim, grade, guarded), seat)

    def _best_hire(self, table: Table, victim: int, guard: Guard) -> float:
        seat = self.seat
        return max(self._hire(table, seat, victim, grade, guard, seat) for grade in affordable(table[seat].cash))

    def _facing(self, table: Table, attacker: int, victim: int, guard: Guard, grades: list[Grade]) -> float:
        """How the victim stands once the attacker has picked the class that suits the attacker best."""
        grade = max(grades, key=lambda grade: self._hire(table, attacker, victim, grade, guard, attacker))
        return self._hire(table, attacker, victim, grade, guard, victim)

    def _bonus(self, victim: int) -> float:
        table = paid(self.table, self.seat, BONUS_PRICE)
        guards = [Guard.NONE] if guard_refusal(table[victim].cash, True, None) else [Guard.NONE, Guard.DECLARED]
        grades = affordable(table[self.seat].cash)
        guard = max(guards, key=lambda guard: self._facing(table, self.seat, victim, guard, grades))
        return self._best_hire(table, victim, guard)

    def _guard(self, guard: Guard) -> float:
        attempt, table = self.view.attempt, self.table
        assert attempt is not None
        if attempt.grade is None:
            grades = affordable(table[attempt.attacker].cash)
        else:
            table, grades = paid(table, attempt.attacker, -FEES[attempt.grade]), [attempt.grade]
        return self._facing(table, attempt.attacker, self.seat, guard, grades)

    def _bribe(self, changes_hands: bool) -> float:
        attempt = self.view.attempt
        assert attempt is not None
        if changes_hands:
            return self._share(paid(paid(self.table, attempt.victim, BRIBE), attempt.attacker, -BRIBE))
        return gamble(self.mind, self.table, attempt.victim, float(odds.final_chance(self.view, attempt)), self.seat)
