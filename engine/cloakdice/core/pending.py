"""The three things a game can be waiting for: a seat's decision, chance, or nothing because it is over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice, id_of, read_choice
from cloakdice.core.schema import hints


class Amounts(NamedTuple):
    """A run of choices that differ only in their last field, a number. It is offered without listing them."""

    lowest: Choice
    high: int
    step: int = 1

    @property
    def _field(self) -> str:
        kind: type = type(self.lowest)
        return list(hints(kind))[-1]

    @property
    def low(self) -> int:
        return self.value_of(self.lowest)

    def value_of(self, choice: Choice) -> int:
        return int(getattr(choice, self._field))

    def choice(self, value: int) -> Choice:
        lowest: Any = self.lowest
        choice: Choice = replace(lowest, **{self._field: value})
        return choice

    def values(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def covers(self, choice: object) -> bool:
        if not isinstance(choice, type(self.lowest)):
            return False
        value = self.value_of(choice)
        return value in self.values() and choice == self.choice(value)


class Timer(NamedTuple):
    """A deadline, and the choice that is made when it passes. The engine has no clock: time arrives as input."""

    ms: int
    default: Choice
    reflex: bool = True
    """A test of speed, which cannot be undone. Otherwise it is a game clock."""


class Decision(NamedTuple):
    """One seat must choose."""

    seat: int
    rule: str
    prompt: str
    choices: Sequence[Choice]
    amounts: Sequence[Amounts] = ()
    secret: bool = False
    """The other seats do not learn what was chosen until the rules reveal it."""
    in_the_open: bool = False
    """Choosing needs no private knowledge, so people who share a device need not pass it."""
    timer: Timer | None = None

    def allows(self, choice: object) -> bool:
        if choice in self.choices or (self.timer is not None and choice == self.timer.default):
            return True
        return any(amount.covers(choice) for amount in self.amounts)

    def find(self, choice_id: str) -> Choice | None:
        """The legal choice with this id."""
        for choice in self.choices:
            if id_of(choice) == choice_id:
                return choice
        if self.timer is not None and id_of(self.timer.default) == choice_id:
            return self.timer.default
        for amounts in self.amounts:
            spelt = read_choice([type(amounts.lowest)], choice_id)
            if amounts.covers(spelt):
                return spelt
        return None

    def sample(self, rng: Random) -> Choice:
        """A random legal choice. Each run of amounts counts as one option."""
        index = int(rng.random() * (len(self.choices) + len(self.amounts)))
        if index < len(self.choices):
            return self.choices[index]
        amount = self.amounts[index - len(self.choices)]
        return amount.choice(rng.choice(amount.values()))


@dataclass(frozen=True, slots=True)
class Over:
    """The result. Several winners share the win; none means a draw."""

    rule: str
    ending: str
    winners: tuple[int, ...]


Pending = Decision | Chance | Over
