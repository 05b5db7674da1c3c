"""The ladder. Its rivals differ in when they play a card, so each game is watched as it goes."""

from functools import partial

from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.rules.choices import BANK, WAIT
from cloakdice.search.rollouts import Estimate
from tests.bench import contest
from tests.bench.report import row, table

EARLY = 5
COLUMNS = (
    "Banks by choice",
    f"Assassins in {EARLY} rounds",
    "Waits",
    f"Moles in {EARLY} rounds",
    "Rounds with an assassin in hand",
)


def score_and_habits(bot, seed):
    hands = {}

    def watch(state):
        hands.setdefault(state.turn, list(state.players[seed % 2].hand))

    def played_early(agent):
        return hands[1].count(agent) - hands[EARLY + 1].count(agent)

    played = contest.play(GAME.id, (bot, "normal"), seed, watch=watch)
    return (
        played.score,
        played.own_choices[BANK],
        played_early(Agent.ASSASSIN),
        played.own_choices[WAIT],
        played_early(Agent.MOLE),
        sum(Agent.ASSASSIN in hand for hand in hands.values()),
    )


def ladder(quick_count, slow_count):
    table(f"{GAME.title}: the ladder against `normal`", "Rival", "Games", "Wins", *COLUMNS)
    for rival in GAME.rivals:
        count = slow_count if rival.bot.needs_time else quick_count
        scores, *habits = zip(*contest.on_both_cores(partial(score_and_habits, rival.id), count), strict=True)
        cells = [f"{mean:.1f} ± {2 * error:.1f}" for mean, error in map(Estimate.of, habits)]
        row(f"{rival.name}, {rival.style}", f"{count:,}", contest.rate(sum(scores), count), *cells)
