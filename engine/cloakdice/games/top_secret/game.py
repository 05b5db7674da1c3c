"""Top Secret behind the game protocol."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cloakdice.core.errors import BadInput
from cloakdice.core.game import Game
from cloakdice.games.top_secret import arranging, knowledge, migrations
from cloakdice.games.top_secret.bots import BOTS
from cloakdice.games.top_secret.bots.rivals import RIVALS
from cloakdice.games.top_secret.box_check import check_box
from cloakdice.games.top_secret.calculators import CALCULATORS
from cloakdice.games.top_secret.coach import COACH
from cloakdice.games.top_secret.components import COLOURS, Box
from cloakdice.games.top_secret.options import Options, RaceStyle
from cloakdice.games.top_secret.position import Position
from cloakdice.games.top_secret.quizzes import QUIZZES
from cloakdice.games.top_secret.rules.checking import check_state
from cloakdice.games.top_secret.rules.choices import CHOICE_TYPES
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.race import CLICKER
from cloakdice.games.top_secret.rules.round import Deal
from cloakdice.games.top_secret.rules.scoring import face_value, match_total, score
from cloakdice.games.top_secret.state import Player, State, View


class TopSecret(Game[State, View, Options, Box]):
    id = "top-secret"
    title = "Top Secret"
    turn_word = "round"
    rules_version = 2
    rules = Rule
    seats = range(2, COLOURS + 1)
    step_cap = 20_000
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
        return State(options=options, box=box, players=[Player() for _ in range(options.players)], steps=[Deal()])

    def arrange(self, options: Options, box: Box, position: Position) -> State:
        return arranging.arrange(options, box, position)

    def position_of(self, state: State) -> Position | None:
        return arranging.position_of(state)

    def view(self, state: State, seat: int | None) -> View:
        return knowledge.view(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return knowledge.imagine(view, rng)

    def measures(self, state: State, seat: int) -> Mapping[str, int]:
        player = state.players[seat]
        rivals = [other for other in state.players if other is not player]
        best_rival = max(map(score, rivals))
        return {
            "score": score(player),
            "best_rival": best_rival,
            "ahead": max(0, score(player) - best_rival),
            "behind": max(0, best_rival - score(player)),
            "total": match_total(player),
            "rival_total": max(map(match_total, rivals)),
            "pairs": len(player.double),
            "rival_pairs": sum(len(rival.double) for rival in rivals),
            "waiting": face_value(player.waiting),
            "missed_shouts": player.missed_shouts,
        }

    def census(self, state: State) -> Mapping[str, int]:
        cards = list(state.discard)
        for player in state.players:
            cards += [*player.hand, *player.in_front, *player.single, *player.doubled]
        return Counter(map(str, cards))

    def check_box(self, box: Box) -> list[str]:
        return check_box(box)

    def check_state(self, state: State) -> None:
        check_state(state)

    def upgrade_options(self, data: dict[str, Any]) -> None:
        migrations.upgrade_options(data)

    def upgrade_state(self, data: dict[str, Any]) -> None:
        migrations.upgrade_state(data)

    def check_seating(self, options: Options, people: Sequence[int]) -> None:
        if options.race is RaceStyle.CLICK and list(people) not in ([], [CLICKER]):
            raise BadInput("race", "the real-time race is for one person, in the first seat, against bots")


GAME = TopSecret()
