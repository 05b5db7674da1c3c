"""Win rates with seats rotated. A shared win or a draw counts as a half. Each game has its own module in `bots`."""

import statistics
from functools import partial
from importlib import import_module

from cloakdice import games
from cloakdice.search.rollouts import Estimate
from tests.bench.contest import rate, series, win_rate
from tests.bench.report import row, table

PAIRINGS = [("hard", "random"), ("hard", "normal"), ("normal", "easy")]


def usual_pairings(game_id, count):
    table(f"{games.game(game_id).title}: two players", "Pairing", "Games", "The first wins")
    for first, second in PAIRINGS:
        row(f"`{first}` v `{second}`", f"{count:,}", win_rate(game_id, (first, second), count))


def against_tricks(game_id, tricks, count):
    table(f"{games.game(game_id).title}: `hard` against one repeated trick", "Trick", "Games", "`hard` wins")
    for name, trick in tricks.items():
        row(name, count, win_rate(game_id, ("hard", trick), count))


def _score_and_habits(habits, played):
    return played.score, *(habit(played) for habit in habits.values())


def ladder(game_id, habits, count, players=2):
    """Each rival against `normal`. `habits` maps a column's heading to a function from a played game to a number."""
    game = games.game(game_id)
    table(f"{game.title}: the ladder against `normal`, {count:,} games each", "Rival", "Wins", *habits)
    for rival in game.rivals:
        names = (rival.id, *["normal"] * (players - 1))
        scores, *counts = zip(*series(partial(_score_and_habits, habits), game_id, names, count), strict=True)
        cells = [f"{statistics.mean(each):,.1f} ± {2 * Estimate.of(each).error:,.1f}" for each in counts]
        row(f"{rival.name}, {rival.style}", rate(sum(scores), count), *cells)


def measure(game_ids):
    for game_id in game_ids:
        import_module(f"tests.bench.bots.{game_id.replace('-', '_')}").measure()
