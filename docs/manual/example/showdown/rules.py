"""Two players each draw a card in secret, and may swap it once. The higher card wins."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core import box
from cloakdice.core import state as core
from cloakdice.core.codec import Range, Size
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Chance, Decision, Over
from cloakdice.core.pile import Pile


class Rule(StrEnum):
    DRAW = "showdown.draw"
    WIN = "showdown.win"


@dataclass(frozen=True)
class Options:
    pass


@dataclass(frozen=True, kw_only=True)
class Box(box.Box):
    cards: Annotated[tuple[Annotated[int, Range(1, 99)], ...], Size(4, 52)]


@dataclass(kw_only=True, slots=True)
class State(core.State):
    options: Options
    box: Box
    pile: Pile
    hands: list[list[str]]
    """Each seat's cards. The last one counts."""


@dataclass(frozen=True, slots=True)
class Draw(core.Step[State]):
    seat: int

    def pending(self, state: State) -> Chance:
        return state.pile.draw(Rule.DRAW, seen_by=(self.seat,))

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.hands[self.seat].append(state.pile.take(choice))
        log.tell(Rule.DRAW, "{} drew a {}.", Who(self.seat), choice, to=(self.seat,))


@dataclass(frozen=True, slots=True)
class Swap(core.Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        return Decision(self.seat, Rule.DRAW, "Keep your card, or swap it?", ("keep", "swap"))

    def apply(self, state: State, choice: str, log: Log) -> None:
        if choice == "swap":
            state.push(Draw(self.seat))


@dataclass(frozen=True, slots=True)
class Show(core.Step[State]):
    def run(self, state: State, log: Log) -> None:
        cards = [int(hand[-1]) for hand in state.hands]
        log.reveal(Rule.WIN, "{} showed {} and {} showed {}.", Who(0), cards[0], Who(1), cards[1])
        state.result = Over(Rule.WIN, "higher card", tuple(seat for seat in (0, 1) if cards[seat] == max(cards)))
