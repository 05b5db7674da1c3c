"""Assassin behind the game protocol."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any

from cloakdice.core.game import Game
from cloakdice.games.assassin import knowledge, migrations
from cloakdice.games.assassin.bots import BOTS
from cloakdice.games.assassin.bots.rivals import RIVALS
from cloakdice.games.assassin.box_check import check_box, check_winnable
from cloakdice.games.assassin.calculators import CALCULATORS
from cloakdice.games.assassin.coach import COACH
from cloakdice.games.assassin.components import MARKERS, Box
from cloakdice.games.assassin.measures import measures
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.position import Position
from cloakdice.games.assassin.position.arranging import arrange
from cloakdice.games.assassin.position.describing import position_of
from cloakdice.games.assassin.quizzes import QUIZZES
from cloakdice.games.assassin.rules.checking import check_state
from cloakdice.games.assassin.rules.choices import CHOICE_TYPES
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.opening import opening_roller, set_up
from cloakdice.games.assassin.state import State, View


class Assassin(Game[State, View, Options, Box]):
    id = "assassin"
    title = "Assassin"
    rules_version = 1
    rules = Rule
    seats = range(2, MARKERS + 1)
    step_cap = 50_000
    state_type = State
    options_type = Options
    box_type = Box
    position_type = Position
    choice_types = CHOICE_TYPES
    bots = BOTS
    rivals = RIVALS
    calculators = CALCULATORS
    coach = COACH
    quizzes = QUIZZES

    def setup(self, options: Options, box: Box) -> State:
        return set_up(options, box)

    def arrange(self, options: Options, box: Box, position: Position) -> State:
        return arrange(options, box, position)

    def position_of(self, state: State) -> Position | None:
        return position_of(state)

    def view(self, state: State, seat: int | None) -> View:
        return knowledge.view(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return knowledge.imagine(view, rng)

    def measures(self, state: State, seat: int) -> Mapping[str, int]:
        return measures(state, seat)

    def census(self, state: State) -> Mapping[str, int]:
        census: Counter[str] = Counter()
        decks = state.decks
        for pile in (*decks.dossiers.values(), decks.locations, decks.weapon_cards):
            census.update(pile.cards())
        if state.attempt is not None:
            census.update(state.attempt.cards_out())
        for good, pile in state.commodities.items():
            census.update(f"{good}:{card}" for card in pile.cards())
        for hand in state.hands:
            for good, cards in hand.items():
                census.update(f"{good}:{card.value}" for card in cards)
        return census

    def roller(self, state: State) -> int | None:
        """A roll to move or to hit has just been asked for as a choice, so nobody is asked for it a second time."""
        return opening_roller(state)

    def first_player(self, state: State) -> int:
        return state.first

    def check_box(self, box: Box) -> list[str]:
        return check_box(box)

    def check_winnable(self, box: Box) -> None:
        check_winnable(box)

    def check_state(self, state: State) -> None:
        check_state(state)

    def upgrade_state(self, data: dict[str, Any]) -> None:
        migrations.upgrade_state(data)


GAME = Assassin()
