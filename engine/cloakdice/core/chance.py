"""Chance as data. It says what it is, so that it can be sampled, enumerated, drawn or entered by hand."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from cloakdice.core.choice import id_of


class Dice(NamedTuple):
    """`number` like dice. An outcome is the tuple of the faces that they show."""

    name: str
    """What the rulebook calls one, such as `combat die`."""
    sides: tuple[int | str, ...]
    """Every side of one die, repeats included."""
    number: int

    @property
    def question(self) -> str:
        return f"What does the {self.name} show?" if self.number == 1 else f"What do the {self.number} dice show?"

    def label(self, faces: Sequence[int | str]) -> str:
        return ", ".join(str(face).replace("_", " ") for face in faces)


class Cards(NamedTuple):
    """One card from a pile. An outcome is the card's name in the box."""

    pile: str
    """What the rulebook calls the pile, such as `Event deck`."""
    label: Callable[[Any], str] = str
    """The words on a card."""

    @property
    def question(self) -> str:
        return f"Which card comes from the {self.pile}?"


class Lot(NamedTuple):
    """Any other luck, such as who is quickest. An outcome is a typed value, as a choice is."""

    question: str
    label: Callable[[Any], str]
    """An outcome in words. They may hold seats, as log lines do."""


Source = Dice | Cards | Lot


class Chance(NamedTuple):
    """Outcomes with whole-number weights, which are equal if left out."""

    rule: str
    outcomes: Sequence[Any]
    source: Source
    weights: Sequence[int] | None = None
    seen_by: tuple[int, ...] | None = None
    """The seats that learn the outcome; None means everyone."""

    @classmethod
    def weighted(cls, rule: str, weights: Mapping[Any, int], source: Source) -> "Chance":
        possible = {outcome: weight for outcome, weight in weights.items() if weight}
        return cls(rule, tuple(possible), source, tuple(possible.values()))

    def allows(self, outcome: object) -> bool:
        return outcome in self.outcomes

    def find(self, outcome_id: str) -> Any:
        """The possible outcome with this id, or None."""
        return next((outcome for outcome in self.outcomes if id_of(outcome) == outcome_id), None)

    def labels(self) -> dict[str, str]:
        """Each distinct outcome in words, by its id."""
        return {id_of(outcome): self.source.label(outcome) for outcome in self.outcomes}

    def sample(self, rng: Random) -> Any:
        if self.weights is None:
            return self.outcomes[int(rng.random() * len(self.outcomes))]
        ticket = rng.randrange(sum(self.weights))
        for outcome, weight in zip(self.outcomes, self.weights, strict=True):
            ticket -= weight
            if ticket < 0:
                return outcome
        raise AssertionError("a ticket below the total always lands")

    def odds(self) -> dict[Any, Fraction]:
        """The exact chance of each distinct outcome."""
        weights = self.weights or [1] * len(self.outcomes)
        total = sum(weights)
        odds: dict[Any, Fraction] = {}
        for outcome, weight in zip(self.outcomes, weights, strict=True):
            odds[outcome] = odds.get(outcome, 0) + Fraction(weight, total)
        return odds
