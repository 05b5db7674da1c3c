"""How strong the bots of Top Secret are, and what a fresh search can find against `hard`.

Set EXPLOIT_SEED to the seed that a run printed in order to repeat its searches.
"""

import os
import secrets

from cloakdice.games.top_secret.bots import hard
from tests.bench import contest
from tests.bench.bots.top_secret import fixed_order, habits, styles
from tests.bench.bots.top_secret.habits import TRICKS
from tests.bench.bots.top_secret.reader import mix_of_hard, mix_of_released, reader
from tests.bench.bots.top_secret.released import released
from tests.bench.report import row, table
from tests.bench.strength import against_tricks, usual_pairings

GAME = "top-secret"


def best_order(bot, seed, width, games):
    """The orders of the last beam have only been played in the games that chose them, so they are tried on others."""
    orders = fixed_order.search(bot, seed, width, games)

    def wins(order):
        return sum(contest.play(GAME, [order.player, bot], 10**6 + number).score for number in range(games // 2))

    return max(orders, key=wins)


def exploits(title, bot, mix_of, seed, count):
    table(f"Top Secret: exploits of {title}, searched with seed {seed}", "Exploit", "Games", "It wins", "Found")

    def measured(name, players, games, found=""):
        row(name, games, contest.win_rate(GAME, players, games), found)

    order = best_order(bot, seed, width=4, games=20)
    measured("A fixed order", (order.player, bot), count, f"{order} (* waits)")
    description, player = habits.search(bot, seed, generations=4, brood=8, games=6)
    measured("The best habit", (player, bot), count, description)
    measured("The plain habit", (habits.Habit().player, bot), count // 2, habits.Habit())
    measured("A reader", (reader(mix_of), bot), count)
    measured("A reader, against three", (reader(mix_of), bot, bot, bot), count // 2)


def other_pairings():
    table("Top Secret: `hard` at other tables", "Pairing", "Games", "`hard` wins")
    row("v the released `hard`", 150, contest.win_rate(GAME, ("hard", released), 150))
    row("v three `normal`", 200, contest.win_rate(GAME, ("hard", "normal", "normal", "normal"), 200))


def measure():
    seed = int(os.environ.get("EXPLOIT_SEED") or secrets.randbelow(10**6))
    usual_pairings(GAME, 200)
    other_pairings()
    against_tricks(GAME, TRICKS, 50)
    styles.ladder(1000, 150)
    exploits("`hard`", hard, mix_of_hard, seed, 240)
    exploits("the released `hard`", released, mix_of_released, seed, 40)
