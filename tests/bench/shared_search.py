"""The opponent that a game gets for nothing from the shared search, against that game's own `normal`."""

from collections import Counter
from functools import partial

from cloakdice import games
from cloakdice.search.opponent import Opponent
from cloakdice.search.rollouts import Rollouts
from tests.bench.contest import on_both_cores, play, rate
from tests.bench.report import row, table

TRIALS_A_DECISION = 120
MOVES_A_TRIAL = 25
MOST_STEPS_A_TURN = {"mobopoly": 100, "crows": 1000}


def searching(game_id, view, decision, rng):
    """Plays the rest of the turn at random, and values what is left as the coach does."""
    game = games.game(game_id)

    def standing(state, seat):
        return game.coach.standing(game.view(state, seat), seat)

    # The search tries each run of amounts at three values.
    candidates = len(decision.choices) + 3 * len(decision.amounts)
    trials = max(1, TRIALS_A_DECISION // candidates)
    rollouts = Rollouts(game.imagine, standing, trials=trials, most_moves=MOVES_A_TRIAL)
    return Opponent(rollouts).choose(view, decision, rng)


def _score(game_id, seed):
    """None if the game was given up. The search can repeat a free move, such as a refused offer, for ever."""
    steps = Counter()

    def goes_in_circles(state):
        steps[state.turn] += 1
        return steps[state.turn] > MOST_STEPS_A_TURN[game_id]

    played = play(game_id, (partial(searching, game_id), "normal"), seed, watch=goes_in_circles)
    return played.score if played.state.result else None


def against_normal(game_id, count):
    scores = [score for score in on_both_cores(partial(_score, game_id), count) if score is not None]
    table(f"{games.game(game_id).title}: the shared search against `normal`", "Games", "Finished", "The search wins")
    row(count, len(scores), rate(sum(scores), len(scores)))
