"""A face-down pile whose used cards go back underneath."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from cloakdice.core.chance import Cards, Chance


class Buried(NamedTuple):
    card: str
    seen_by: tuple[int, ...] | None


@dataclass(frozen=True, slots=True)
class PileView:
    """What one seat knows of a pile: how many shuffled cards lie on top, and the cards it saw go underneath."""

    shuffled: int
    bottom: tuple[str | None, ...]

    def __len__(self) -> int:
        return self.shuffled + len(self.bottom)

    def known(self) -> list[str]:
        return [card for card in self.bottom if card is not None]

    def odds(self, unplaced: list[str]) -> dict[str, Fraction]:
        """The chances for the next draw, given the cards of this deck whose place the seat does not know."""
        if not self.shuffled and self.bottom and self.bottom[0] is not None:
            return {self.bottom[0]: Fraction(1)}
        if not len(self):
            return {}
        return {card: Fraction(copies, len(unplaced)) for card, copies in Counter(unplaced).items()}

    def imagine(self, unplaced: list[str]) -> "Pile":
        """A pile that fits this view. It takes the cards it needs from the end of `unplaced`, so shuffle that first."""
        top = sorted(unplaced.pop() for _ in range(self.shuffled))
        return Pile(top, [Buried(unplaced.pop(), ()) if card is None else Buried(card, None) for card in self.bottom])


@dataclass(slots=True)
class Pile:
    """An unordered stock above an ordered bottom. Chance picks each card as it is drawn, so no order can leak."""

    shuffled: list[str] = field(default_factory=list)
    bottom: list[Buried] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.shuffled) + len(self.bottom)

    def cards(self) -> list[str]:
        return self.shuffled + [buried.card for buried in self.bottom]

    def draw(self, rule: str, seen_by: tuple[int, ...] | None = None, *, source: Cards) -> Chance:
        """The next draw as chance. Pass its outcome to `take`."""
        return Chance(rule, tuple(self.shuffled) or (self.bottom[0].card,), source, seen_by=seen_by)

    def take(self, card: str) -> str:
        if self.shuffled:
            self.shuffled.remove(card)
            return card
        return self.bottom.pop(0).card

    def bury(self, card: str, seen_by: tuple[int, ...] | None = None) -> None:
        """Puts a card underneath. `seen_by` lists the seats that saw its face; None means everyone."""
        self.bottom.append(Buried(card, seen_by))

    def shuffle(self) -> None:
        self.shuffled = sorted(self.cards())
        self.bottom = []

    def view(self, seat: int | None) -> PileView:
        bottom = tuple(card if seen_by is None or seat in seen_by else None for card, seen_by in self.bottom)
        return PileView(len(self.shuffled), bottom)
