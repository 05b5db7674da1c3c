"""Showdown behind the game protocol."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from cloakdice.games.showdown.rules import SEATS, Box, Draw, Keep, KeepOrSwap, Options, Rule, Show, State, Swap

from cloakdice.core import view as core
from cloakdice.core.bot import Bot
from cloakdice.core.choice import Choice
from cloakdice.core.errors import BadInput
from cloakdice.core.game import Game
from cloakdice.core.pending import Decision
from cloakdice.core.pile import Pile, PileView
from cloakdice.search.opponent import Opponent
from cloakdice.search.rollouts import Rollouts


@dataclass(kw_only=True, slots=True)
class View(core.View):
    box: Box
    pile: PileView
    hands: list[list[str | None]]
    """None stands for a card of the other seat's."""


def sensible(view: View, decision: Decision, rng: Random) -> Choice:
    card = int(view.hands[decision.seat][-1] or 0)
    average = sum(view.box.cards) / len(view.box.cards)
    return Swap() if card < average else Keep()


def imagine(view: View, rng: Random) -> State:
    seen = Counter(card for hand in view.hands for card in hand if card)
    unseen = list((Counter(map(str, view.box.cards)) - seen).elements())
    rng.shuffle(unseen)
    hands = [[card or unseen.pop() for card in hand] for hand in view.hands]
    pile = view.pile.imagine(unseen)
    return State(**core.common_state(view), options=Options(), box=view.box, pile=pile, hands=hands)


def has_won(state: State, seat: int) -> float:
    return state.result is not None and seat in state.result.winners


SEARCH = Opponent(Rollouts(imagine, evaluate=has_won, trials=50))
BOTS = {"easy": Bot(sensible), "normal": Bot(sensible), "hard": Bot(SEARCH.choose)}


class Showdown(Game[State, View, Options, Box]):
    id = "showdown"
    title = "Showdown"
    rules_version = 1
    rules = Rule
    seats = range(2, 3)
    step_cap = 10
    state_type = State
    options_type = Options
    box_type = Box
    choice_types = (Keep, Swap)
    bots = BOTS
    calculators = ()

    def setup(self, options: Options, box: Box) -> State:
        state = State(options=options, box=box, pile=Pile(sorted(map(str, box.cards))), hands=[[], []], turn=1)
        state.push(Draw(0), Draw(1), KeepOrSwap(0), KeepOrSwap(1), Show())
        return state

    def view(self, state: State, seat: int | None) -> View:
        hands = [[card if owner == seat else None for card in hand] for owner, hand in enumerate(state.hands)]
        return View(**core.common_view(state, seat), box=state.box, pile=state.pile.view(seat), hands=hands)

    def imagine(self, view: View, rng: Random) -> State:
        return imagine(view, rng)

    def check_state(self, state: State) -> None:
        if len(state.hands) != len(SEATS) or any(getattr(step, "seat", 0) not in SEATS for step in state.steps):
            raise BadInput("", "a hand or a step belongs to no seat")
        if state.result is None and Show() not in state.steps:
            raise BadInput("steps", "the cards are never shown")
        if any(not state.hands[seat] and Draw(seat) not in state.steps for seat in SEATS):
            raise BadInput("hands", "a seat has no card, and draws none")

    def census(self, state: State) -> Counter[str]:
        return Counter([*state.pile.cards(), *state.hands[0], *state.hands[1]])


GAME = Showdown()
