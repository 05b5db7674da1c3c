"""MOBopoly behind the game protocol."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any

from cloakdice.core.chance import Chance
from cloakdice.core.game import Game
from cloakdice.games.mobopoly import migrations
from cloakdice.games.mobopoly.arranging import arrange
from cloakdice.games.mobopoly.bots import BOTS
from cloakdice.games.mobopoly.bots.rivals import RIVALS
from cloakdice.games.mobopoly.box_check import check_box
from cloakdice.games.mobopoly.calculators import CALCULATORS
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.coach import COACH
from cloakdice.games.mobopoly.components import Box
from cloakdice.games.mobopoly.describing import position_of
from cloakdice.games.mobopoly.measures import measures_of
from cloakdice.games.mobopoly.options import Options
from cloakdice.games.mobopoly.position import Position
from cloakdice.games.mobopoly.quizzes import QUIZZES
from cloakdice.games.mobopoly.rules.checking import check_state
from cloakdice.games.mobopoly.rules.choices import CHOICE_TYPES
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.seating import prepare
from cloakdice.games.mobopoly.rules.turn import RollOff
from cloakdice.games.mobopoly.state import State
from cloakdice.games.mobopoly.view import View, imagine, view_of


class Mobopoly(Game[State, View, Options, Box]):
    id = "mobopoly"
    title = "MOBopoly"
    rules_version = 2
    rules = Rule
    seats = range(2, DISTRICTS + 1)
    step_cap = 100_000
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
        state = prepare(options, box)
        state.push(RollOff(tuple(range(options.players))))
        return state

    def arrange(self, options: Options, box: Box, position: Position) -> State:
        return arrange(options, box, position)

    def position_of(self, state: State) -> Position | None:
        return position_of(state)

    def roller(self, state: State) -> int | None:
        """Each player throws for their own turn and their own attempts. The table throws for who starts."""
        pending = state.waiting_for()
        return state.active if isinstance(pending, Chance) and pending.rule in (Rule.ROLL, Rule.CHART) else None

    def first_player(self, state: State) -> int:
        return state.first

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return imagine(view, rng)

    def measures(self, state: State, seat: int) -> Mapping[str, int]:
        return measures_of(state, seat)

    def census(self, state: State) -> Mapping[str, int]:
        counts = Counter(f"red {card}" for card in state.red_cards())
        counts.update(f"white {card}" for card in state.white.cards())
        counts["money"] = state.bank + sum(player.cash for player in state.players)
        counts["bosses"] = sum(piece.boss for piece in state.pieces) + sum(player.out for player in state.players)
        return dict(counts)

    def check_box(self, box: Box) -> list[str]:
        return check_box(box)

    def check_state(self, state: State) -> None:
        check_state(state)

    def upgrade_options(self, data: dict[str, Any]) -> None:
        migrations.upgrade_options(data)

    def same_position(self, replayed: State, stored: State) -> bool:
        return migrations.same_position(replayed, stored)

    def upgrade_state(self, data: dict[str, Any]) -> None:
        migrations.upgrade_state(data)


GAME = Mobopoly()
