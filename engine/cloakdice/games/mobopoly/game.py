"""MOBopoly behind the game protocol."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from cloakdice.core.game import Game
from cloakdice.games.mobopoly import knowledge
from cloakdice.games.mobopoly.bots import BOTS
from cloakdice.games.mobopoly.box_check import check_box
from cloakdice.games.mobopoly.calculators import CALCULATORS
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.coach import COACH
from cloakdice.games.mobopoly.components import Box
from cloakdice.games.mobopoly.options import Options
from cloakdice.games.mobopoly.position import Position, arrange
from cloakdice.games.mobopoly.quizzes import QUIZZES
from cloakdice.games.mobopoly.rules.control import holdings, incomes
from cloakdice.games.mobopoly.rules.endings import score
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import blocked
from cloakdice.games.mobopoly.rules.seating import prepare
from cloakdice.games.mobopoly.rules.turn import RollOff
from cloakdice.games.mobopoly.state import State, View


class Mobopoly(Game[State, View, Options, Box]):
    id = "mobopoly"
    title = "MOBopoly"
    rules_version = 1
    rules = Rule
    seats = range(2, DISTRICTS + 1)
    step_cap = 100_000
    state_type = State
    options_type = Options
    box_type = Box
    position_type = Position
    bots = BOTS
    calculators = CALCULATORS
    coach = COACH
    quizzes = QUIZZES

    def setup(self, options: Options, box: Box) -> State:
        state = prepare(options, box)
        state.push(RollOff(tuple(range(options.players))))
        return state

    def arrange(self, options: Options, box: Box, position: Position) -> State:
        return arrange(options, box, position)

    def first_player(self, state: State) -> int:
        return state.first

    def view(self, state: State, seat: int | None) -> View:
        return knowledge.view(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return knowledge.imagine(view, rng)

    def measures(self, state: State, seat: int) -> Mapping[str, int]:
        player, rivals, paid = state.players[seat], state.rivals(seat), incomes(state)
        home = state.penthouse(seat)
        return {
            "alive": not player.out,
            "cash": player.cash,
            "cards": len(player.cards),
            "thugs": len(state.thugs(seat)),
            "sites": sum(holdings(state)[seat]),
            "income": paid[seat],
            "score": score(state, seat),
            "moves": state.now.moves if state.active == seat else 0,
            "boss_home": not player.out and state.boss(seat).at == home,
            "open_doors": len(set(state.box.city.adjacent[home]) - blocked(state)),
            "rivals": len(rivals),
            "rival_thugs": sum(len(state.thugs(rival)) for rival in rivals),
            "rival_income": sum(paid[rival] for rival in rivals),
        }

    def census(self, state: State) -> Mapping[str, int]:
        reds = [*state.red.cards(), *(card for player in state.players for card in player.cards)]
        counts = Counter(f"red {card}" for card in (*reds, state.on_show) if card)
        counts.update(f"white {card}" for card in state.white.cards())
        counts["money"] = state.bank + sum(player.cash for player in state.players)
        counts["bosses"] = sum(piece.boss for piece in state.pieces) + sum(player.out for player in state.players)
        return dict(counts)

    def check_box(self, box: Box) -> list[str]:
        return check_box(box)


GAME = Mobopoly()
