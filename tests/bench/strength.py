"""Two-player win rates, with seats rotated. A shared win or a draw counts as a half."""

from cloakdice import games
from tests.bench.contest import win_rate
from tests.bench.report import row, table
from tests.bench.tricks import TRICKS

PAIRINGS = [("hard", "random"), ("hard", "normal"), ("normal", "easy")]
GAMES = {"top-secret": 400, "assassin": 2500}
BIG_GAMES = 400
TRICK_GAMES = {"assassin": 500}


def measure(game_ids):
    table("Bot strength", "Game", "Games", *(f"{first} v {second}" for first, second in PAIRINGS))
    for game_id in game_ids:
        count = GAMES.get(game_id, BIG_GAMES)
        row(games.game(game_id).title, f"{count:,}", *(win_rate(game_id, bots, count) for bots in PAIRINGS))
    table("`hard` against one repeated trick", "Game", "Trick", "Games", "`hard` wins")
    for game_id in game_ids:
        count = TRICK_GAMES.get(game_id, 100)
        for trick in TRICKS.get(game_id, ()):
            row(games.game(game_id).title, trick, count, win_rate(game_id, ("hard", trick), count))
