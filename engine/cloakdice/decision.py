"""A decision as Python programs see it, with each choice as its id."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cloakdice.core import pending
from cloakdice.core.choice import id_of, verb_of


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
        number = choice.removeprefix(f"{self.verb}:")
        is_spelt_so = number.isdecimal() and len(number) < 20 and self.choice(int(number)) == choice
        return is_spelt_so and int(number) in self.values()


class Timer(NamedTuple):
    """A deadline, and the choice that is made when it passes."""

    ms: int
    default: str
    reflex: bool = True


class Decision(NamedTuple):
    """One seat must choose. A choice is a stable id such as `play:30`."""

    seat: int
    rule: str
    prompt: str
    choices: Sequence[str]
    amounts: Sequence[Amount] = ()
    secret: bool = False
    in_the_open: bool = False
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


def with_ids(decision: pending.Decision) -> Decision:
    timer = decision.timer
    return Decision(
        decision.seat,
        decision.rule,
        decision.prompt,
        [id_of(choice) for choice in decision.choices],
        [Amount(verb_of(run.lowest), run.low, run.high, run.step) for run in decision.amounts],
        decision.secret,
        decision.in_the_open,
        None if timer is None else Timer(timer.ms, id_of(timer.default), timer.reflex),
    )
