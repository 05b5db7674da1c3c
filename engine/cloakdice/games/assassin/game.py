"""Assassin behind the game protocol."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from cloakdice.core.game import Game
from cloakdice.games.assassin import knowledge
from cloakdice.games.assassin.bots import BOTS
from cloakdice.games.assassin.box_check import check_box
from cloakdice.games.assassin.calculators import CALCULATORS
from cloakdice.games.assassin.coach import COACH
from cloakdice.games.assassin.components import MARKERS, Box
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.position import Position, arrange
from cloakdice.games.assassin.quizzes import QUIZZES
from cloakdice.games.assassin.rules.ending import net_worth, survivors
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.opening import set_up
from cloakdice.games.assassin.state import Outcome, State, View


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
    bots = BOTS
    calculators = CALCULATORS
    coach = COACH
    quizzes = QUIZZES

    def setup(self, options: Options, box: Box) -> State:
        return set_up(options, box)

    def arrange(self, options: Options, box: Box, position: Position) -> State:
        return arrange(options, box, position)

    def view(self, state: State, seat: int | None) -> View:
        return knowledge.view(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return knowledge.imagine(view, rng)

    def measures(self, state: State, seat: int) -> Mapping[str, int]:
        player = state.players[seat]
        values = [card.value for cards in state.hands[seat].values() for card in cards]
        return {
            "alive": int(player.alive),
            "rivals": len(survivors(state)) - player.alive,
            "attempt_failed": int(state.attempt is not None and state.attempt.outcome not in (None, Outcome.KILLED)),
            "cash": player.cash,
            "net_worth": net_worth(state, seat),
            "cards": len(values),
            "worthless": values.count(0),
            "woman": int(player.character is not None and state.box.characters[player.character].woman),
        }

    def census(self, state: State) -> Mapping[str, int]:
        decks, attempt = state.decks, state.attempt
        cards = [
            card for pile in (*decks.dossiers.values(), decks.locations, decks.weapon_cards) for card in pile.cards()
        ]
        if attempt is not None and attempt.outcome is None:
            cards += filter(None, (attempt.dossier, attempt.location, attempt.weapon_card))
        cards += [f"{good}:{card}" for good, pile in state.commodities.items() for card in pile.cards()]
        cards += [f"{good}:{card.value}" for hand in state.hands for good, held in hand.items() for card in held]
        return Counter(cards)

    def first_player(self, state: State) -> int:
        return state.first

    def check_box(self, box: Box) -> list[str]:
        return check_box(box)


GAME = Assassin()
