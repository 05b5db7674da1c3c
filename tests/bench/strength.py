"""Two-player win rates, with seats rotated. A shared win or a draw counts as a half."""

from concurrent.futures import ProcessPoolExecutor

from cloakdice import games
from cloakdice.core.intervals import share
from cloakdice.core.simulate import Simulation
from tests.bench.report import row, table

PAIRINGS = [("hard", "random"), ("hard", "normal"), ("normal", "easy")]
GAMES = {"top-secret": 400, "assassin": 2500}
BIG_GAMES = 100
BATCH = 10


def play_batch(game_id, bots, seed):
    game = games.game(game_id)
    simulation = Simulation(game, game.edition(seats=2), bots, seed)
    for _ in range(BATCH):
        simulation.play_next()
    tally = simulation.tally
    return float(tally.wins[0]) + (tally.draws + tally.unfinished) / 2


def measure(game_ids):
    table("Bot strength", "Game", "Games", *(f"{first} v {second}" for first, second in PAIRINGS))
    with ProcessPoolExecutor() as pool:
        for game_id in game_ids:
            count, cells = GAMES.get(game_id, BIG_GAMES), []
            for bots in PAIRINGS:
                batches = [pool.submit(play_batch, game_id, bots, 9000 + seed) for seed in range(count // BATCH)]
                rate = share(sum(batch.result() for batch in batches), count)
                cells.append(f"{rate.value:.1%} ({rate.low:.0%} to {rate.high:.0%})")
            row(games.game(game_id).title, f"{count:,}", *cells)
