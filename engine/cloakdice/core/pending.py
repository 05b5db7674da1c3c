"""The three things a game can be waiting for: a seat's decision, chance, or nothing because it is over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple


class Amount(NamedTuple):
    """A run of choices, `verb:low` to `verb:high`, offered without listing them."""

    verb: str
    low: int
    high: int
    step: int = 1

    def choice(self, value: int) -> str:
        return f"{self.verb}:{value}"

    def values(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def covers(self, choice: str) -> bool:
        number = choice.rpartition(":")[2]
        return (
            number.isdecimal()
            and len(number) < 20
            and self.choice(int(number)) == choice
            and int(number) in self.values()
        )


class Timer(NamedTuple):
    """A deadline, and the choice that is made when it passes. The engine has no clock: time arrives as input."""

    ms: int
    default: str
    reflex: bool = True
    """A test of speed, which cannot be undone. Otherwise it is a game clock."""


class Decision(NamedTuple):
    """One seat must choose. A choice is a stable id such as `play:30`; saves store it."""

    seat: int
    rule: str
    prompt: str
    choices: Sequence[str]
    amounts: Sequence[Amount] = ()
    secret: bool = False
    """The other seats do not learn what was chosen until the rules reveal it."""
    in_the_open: bool = False
    """Choosing needs no private knowledge, so people who share a device need not pass it."""
    timer: Timer | None = None

    def allows(self, choice: str) -> bool:
        if choice in self.choices or (self.timer is not None and choice == self.timer.default):
            return True
        return any(amount.covers(choice) for amount in self.amounts)

    def sample(self, rng: Random) -> str:
        """A random legal choice. Each run of amounts counts as one option."""
        index = int(rng.random() * (len(self.choices) + len(self.amounts)))
        if index < len(self.choices):
            return self.choices[index]
        amount = self.amounts[index - len(self.choices)]
        return amount.choice(rng.choice(amount.values()))


class Chance(NamedTuple):
    """Outcomes with whole-number weights (equal if left out). Play samples them; calculators enumerate them."""

    rule: str
    outcomes: Sequence[str]
    weights: Sequence[int] | None = None
    seen_by: tuple[int, ...] | None = None
    """The seats that learn the outcome; None means everyone."""

    @classmethod
    def weighted(cls, rule: str, weights: Mapping[str, int], seen_by: tuple[int, ...] | None = None) -> "Chance":
        possible = {outcome: weight for outcome, weight in weights.items() if weight}
        return cls(rule, tuple(possible), tuple(possible.values()), seen_by)

    def allows(self, outcome: str) -> bool:
        return outcome in self.outcomes

    def sample(self, rng: Random) -> str:
        if self.weights is None:
            return self.outcomes[int(rng.random() * len(self.outcomes))]
        ticket = rng.randrange(sum(self.weights))
        for outcome, weight in zip(self.outcomes, self.weights, strict=True):
            ticket -= weight
            if ticket < 0:
                return outcome
        raise AssertionError("a ticket below the total always lands")

    def odds(self) -> dict[str, Fraction]:
        """The exact chance of each distinct outcome."""
        weights = self.weights or [1] * len(self.outcomes)
        total = sum(weights)
        odds: dict[str, Fraction] = {}
        for outcome, weight in zip(self.outcomes, weights, strict=True):
            odds[outcome] = odds.get(outcome, 0) + Fraction(weight, total)
        return odds


@dataclass(frozen=True, slots=True)
class Over:
    """The result. Several winners share the win; none means a draw."""

    rule: str
    ending: str
    winners: tuple[int, ...]


class Refusal(NamedTuple):
    """Why a choice is not allowed, said to the person who tried it."""

    rule: str
    reason: str


Pending = Decision | Chance | Over
