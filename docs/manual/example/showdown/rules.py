"""Two players each draw a card in secret, and may swap it once. The higher card wins."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core import box
from cloakdice.core import state as core
from cloakdice.core.chance import Cards, Chance
from cloakdice.core.choice import Choice
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision, Over
from cloakdice.core.pile import Pile
from cloakdice.core.schema import Range, Size

SEATS = (0, 1)
DECK = Cards("deck")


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
class Keep(Choice):
    ID = "keep"


@dataclass(frozen=True, slots=True)
class Swap(Choice):
    ID = "swap"


def hand_of(seat: int) -> str:
    """The place of a seat's cards, as facts and the drawing name it."""
    return f"hand-{seat}"


@dataclass(frozen=True, slots=True)
class Draw(core.Step[State]):
    seat: int

    def pending(self, state: State) -> Chance:
        return state.pile.draw(Rule.DRAW, seen_by=(self.seat,), source=DECK)

    def apply(self, state: State, card: str, log: Log) -> None:
        state.hands[self.seat].append(state.pile.take(card))
        log.moved("card", DECK.pile, hand_of(self.seat))
        log.tell(Rule.DRAW, "{} drew a {}.", Who(self.seat), card, to=(self.seat,))


@dataclass(frozen=True, slots=True)
class KeepOrSwap(core.Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        return Decision(self.seat, Rule.DRAW, "Keep your card, or swap it?", (Keep(), Swap()))

    def apply(self, state: State, choice: Keep | Swap, log: Log) -> None:
        if isinstance(choice, Swap):
            state.push(Draw(self.seat))


@dataclass(frozen=True, slots=True)
class Show(core.Step[State]):
    def run(self, state: State, log: Log) -> None:
        cards = [hand[-1] for hand in state.hands]
        log.turned_up(cards, [hand_of(seat) for seat in SEATS])
        log.reveal(Rule.WIN, "{} showed {} and {} showed {}.", Who(0), cards[0], Who(1), cards[1])
        highest = max(cards, key=int)
        winners = tuple(seat for seat in SEATS if cards[seat] == highest)
        state.result = Over(Rule.WIN, "higher card", winners)
