"""Top Secret behind the game protocol."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from cloakdice.core.errors import BadInput
from cloakdice.core.game import Game
from cloakdice.games.top_secret import knowledge
from cloakdice.games.top_secret.bots import BOTS
from cloakdice.games.top_secret.box_check import check_box
from cloakdice.games.top_secret.calculators import CALCULATORS
from cloakdice.games.top_secret.coach import COACH
from cloakdice.games.top_secret.components import COLOURS, Box
from cloakdice.games.top_secret.options import Options, RaceStyle
from cloakdice.games.top_secret.position import Position, arrange
from cloakdice.games.top_secret.quizzes import QUIZZES
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.moles import CLICKER
from cloakdice.games.top_secret.rules.round import Deal
from cloakdice.games.top_secret.rules.scoring import face_value, score
from cloakdice.games.top_secret.state import Player, State, View


class TopSecret(Game[State, View, Options, Box]):
    id = "top-secret"
    title = "Top Secret"
    rules_version = 1
    rules = Rule
    seats = range(2, COLOURS + 1)
    step_cap = 20_000
    state_type = State
    options_type = Options
    box_type = Box
    position_type = Position
    bots = BOTS
    calculators = CALCULATORS
    coach = COACH
    quizzes = QUIZZES

    def setup(self, options: Options, box: Box) -> State:
        return State(options=options, box=box, players=[Player() for _ in range(options.players)], steps=[Deal()])

    def arrange(self, options: Options, box: Box, position: Position) -> State:
        return arrange(options, box, position)

    def view(self, state: State, seat: int | None) -> View:
        return knowledge.view(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return knowledge.imagine(view, rng)

    def measures(self, state: State, seat: int) -> Mapping[str, int]:
        player = state.players[seat]
        rivals = [score(other) for other in state.players if other is not player]
        return {
            "score": score(player),
            "best_rival": max(rivals),
            "pairs": len(player.double),
            "waiting": face_value(player.waiting),
            "missed_shouts": player.missed_shouts,
        }

    def census(self, state: State) -> Mapping[str, int]:
        cards = list(state.discard)
        for player in state.players:
            cards += [*player.hand, *player.face_up, *player.single, *(card for pair in player.double for card in pair)]
            cards += [] if player.played is None else [player.played]
        return Counter(map(str, cards))

    def check_box(self, box: Box) -> list[str]:
        return check_box(box)

    def check_seating(self, options: Options, people: Sequence[int]) -> None:
        if options.race is RaceStyle.CLICK and list(people) not in ([], [CLICKER]):
            raise BadInput("race", "the real-time race is for one person, in the first seat, against bots")


GAME = TopSecret()
