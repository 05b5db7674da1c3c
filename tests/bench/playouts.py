"""Random playouts on CPython, against OpenSpiel's own pure-Python game. A step is a decision or a chance outcome."""

import statistics
import time
from random import Random

from cloakdice import games
from cloakdice.formats.editions import read_edition
from cloakdice.search.simulate import Simulation
from tests.bench.report import row, table

SECONDS = 1
ROUNDS = 5


def rate(play_one):
    steps, started = 0, time.process_time()
    while time.process_time() - started < SECONDS:
        steps += play_one()
    return steps / (time.process_time() - started)


def dominoes():
    import open_spiel.python.games.block_dominoes  # noqa: F401
    import pyspiel

    game, rng = pyspiel.load_game("python_block_dominoes"), Random(0)

    def play_one():
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
        return steps

    return play_one


def ours(game_id):
    game = games.game(game_id)
    simulation = Simulation(game, read_edition(game, seats=2), ["random", "random"], 0)

    def play_one():
        before = simulation.tally.steps
        simulation.play_next()
        return simulation.tally.steps - before

    return play_one


def measure(game_ids):
    players = {"OpenSpiel `python_block_dominoes`": dominoes()} | {
        games.game(each).title: ours(each) for each in game_ids
    }
    rounds = [[rate(play_one) for play_one in players.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(rates) for rates in zip(*rounds, strict=True)]
    table("Random playouts", "Game", "Steps a second", "Times OpenSpiel")
    for name, median in zip(players, medians, strict=True):
        row(name, f"{round(median, -2):,.0f}", f"{median / medians[0]:.2f}")
