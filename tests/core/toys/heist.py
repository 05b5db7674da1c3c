"""A toy game with the two things that big games need: a reaction out of turn, and a pile that recycles underneath.

On your turn you draw a card in secret, then cash it or bury it unseen. When you cash, your rival may block once a game.
"""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from cloakdice.core import state as core
from cloakdice.core.box import Box
from cloakdice.core.chance import Cards
from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.game import Game
from cloakdice.core.log import Who
from cloakdice.core.options import option
from cloakdice.core.pending import Amounts, Decision, Over, Timer
from cloakdice.core.pile import Pile, PileView
from cloakdice.core.state import Step

DECK = ["1", "2", "3"]


class Rule(StrEnum):
    DRAW = "heist.draw"
    CASH = "heist.cash"
    BLOCK = "heist.block"


@dataclass(frozen=True)
class Options:
    timed: bool = option(False, "Timed blocks", Rule.BLOCK)


@dataclass(kw_only=True, slots=True)
class State(core.State):
    options: Options
    box: Box
    pile: Pile
    held: str | None = None
    loot: list[int] = field(default_factory=lambda: [0, 0])
    blocks: list[int] = field(default_factory=lambda: [1, 1])


@dataclass(frozen=True)
class View:
    pile: PileView
    held: str | None


@dataclass(frozen=True, slots=True)
class TakeCash(Choice):
    ID = "cash"


@dataclass(frozen=True, slots=True)
class Bury(Choice):
    ID = "bury"


@dataclass(frozen=True, slots=True)
class Brag(Choice):
    ID = "brag:{amount}"
    amount: int


@dataclass(frozen=True, slots=True)
class Stop(Choice):
    ID = "block"


@dataclass(frozen=True, slots=True)
class Allow(Choice):
    ID = "allow"


@dataclass(frozen=True, slots=True)
class Draw(Step[State]):
    seat: int

    def pending(self, state):
        return state.pile.draw(Rule.DRAW, (self.seat,), source=Cards("deck"))

    def apply(self, state, choice, log):
        state.turn += 1
        state.held = state.pile.take(choice)
        log.tell(Rule.DRAW, "{} drew a {}.", Who(self.seat), choice, to=(self.seat,))
        state.push(Act(self.seat), Draw(1 - self.seat))


@dataclass(frozen=True, slots=True)
class Act(Step[State]):
    seat: int

    def pending(self, state):
        return Decision(self.seat, Rule.CASH, "Cash or bury.", (TakeCash(), Bury()), (Amounts(Brag(10), 50, 10),))

    def apply(self, state, choice, log):
        if choice == TakeCash():
            state.push(Block(1 - self.seat), Cash(self.seat))
        elif choice == Bury():
            state.pile.bury(state.held, (self.seat,))
            state.held = None
        else:
            state.push(self)


@dataclass(frozen=True, slots=True)
class Block(Step[State]):
    seat: int

    def pending(self, state):
        timer = Timer(1000, Allow()) if state.options.timed else None
        choices = (Stop(), Allow()) if state.blocks[self.seat] else (Allow(),)
        return Decision(self.seat, Rule.BLOCK, "Block?", choices, timer=timer)

    def why_not(self, state, choice):
        return Refusal(Rule.BLOCK, "Your block is spent.") if choice == Stop() else None

    def apply(self, state, choice, log):
        if choice == Stop():
            state.blocks[self.seat] -= 1
            state.steps[-1] = Cash(1 - self.seat, blocked=True)


@dataclass(frozen=True, slots=True)
class Cash(Step[State]):
    seat: int
    blocked: bool = False

    def run(self, state, log):
        log.reveal(Rule.CASH, "{} showed a {}.", Who(self.seat), state.held)
        state.loot[self.seat] += 0 if self.blocked else int(state.held)
        state.pile.bury(state.held)
        state.held = None
        if state.loot[self.seat] >= 8:
            state.result = Over(Rule.CASH, "loot", (self.seat,))


class Heist(Game):
    id = "heist"
    title = "Heist"
    rules_version = 1
    rules = Rule
    seats = range(2, 3)
    step_cap = 2000
    state_type = State
    options_type = Options
    box_type = Box
    choice_types = (TakeCash, Bury, Brag, Stop, Allow)

    def setup(self, options, box):
        return State(options=options, box=box, pile=Pile(list(DECK)), steps=[Draw(0)])

    def view(self, state, seat):
        return View(state.pile.view(seat), state.held if seat == (state.turn + 1) % 2 else None)

    def census(self, state):
        return Counter([*state.pile.cards(), *filter(None, [state.held])])

    imagine = None
