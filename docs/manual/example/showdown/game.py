"""Showdown behind the game protocol."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from cloakdice.games.showdown.rules import Box, Draw, Options, Rule, Show, State, Swap

from cloakdice.core.game import Game
from cloakdice.core.pending import Decision
from cloakdice.core.pile import Pile, PileView
from cloakdice.core.state import Step


@dataclass(frozen=True)
class View:
    box: Box
    pile: PileView
    hands: tuple[tuple[str | None, ...], ...]
    steps: tuple[Step[State], ...]


def sensible(view: View, decision: Decision, rng: Random) -> str:
    card = int(view.hands[decision.seat][-1] or 0)
    return "swap" if card * len(view.box.cards) < sum(view.box.cards) else "keep"


class Showdown(Game[State, View, Options, Box]):
    id, title, rules_version, rules = "showdown", "Showdown", 1, Rule
    seats, step_cap = range(2, 3), 10
    state_type, options_type, box_type = State, Options, Box
    bots = dict.fromkeys(("easy", "normal", "hard"), sensible)
    calculators = ()

    def setup(self, options: Options, box: Box) -> State:
        state = State(options=options, box=box, pile=Pile(sorted(map(str, box.cards))), hands=[[], []], turn=1)
        state.push(Draw(0), Draw(1), Swap(0), Swap(1), Show())
        return state

    def view(self, state: State, seat: int | None) -> View:
        hands = (tuple(card if at == seat else None for card in hand) for at, hand in enumerate(state.hands))
        return View(state.box, state.pile.view(seat), tuple(hands), tuple(state.steps))

    def imagine(self, view: View, rng: Random) -> State:
        seen = Counter(card for hand in view.hands for card in hand if card)
        unseen = list((Counter(map(str, view.box.cards)) - seen).elements())
        rng.shuffle(unseen)
        hands = [[card or unseen.pop() for card in hand] for hand in view.hands]
        pile = view.pile.imagine(unseen)
        return State(options=Options(), box=view.box, pile=pile, hands=hands, steps=list(view.steps), turn=1)

    def census(self, state: State) -> Counter[str]:
        return Counter([*state.pile.cards(), *state.hands[0], *state.hands[1]])


GAME = Showdown()
