"""Games between bots and tricks, with the seats rotated."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any, NamedTuple

from cloakdice import games
from cloakdice.core.pending import Decision, Over
from cloakdice.formats.editions import read_edition
from cloakdice.search.intervals import share

FIRST_SEED = 9000


class Played(NamedTuple):
    state: Any
    """At the end, or at the step cap."""
    score: float
    """For the first name listed. A shared win is split, and a game that nobody wins is shared by all."""
    choices: Counter
    seat: int
    """Where the first name listed sat."""
    own_choices: Counter

    @property
    def ending(self):
        return self.state.result.ending if self.state.result else "unfinished"


def play(game_id, names, seed, options=None, watch=lambda state: False):
    """Each of `names` is a bot's name, or a function that chooses as a bot does and can be pickled.

    `watch` sees every position, and may return True to stop the game there.
    """
    game, luck, minds = games.game(game_id), Random(f"{seed}:chance"), Random(f"{seed}:bots")
    edition, choices = read_edition(game, options, seats=len(names)), Counter()
    first_seat, own_choices = seed % len(names), Counter()
    state = game.setup(edition.options, edition.box)
    pending = game.settle(state)
    for _ in range(game.step_cap):
        if isinstance(pending, Over) or watch(state):
            break
        if isinstance(pending, Decision):
            name = names[(pending.seat - seed) % len(names)]
            if callable(name):
                move = name(game.view(state, pending.seat), pending, minds)
            else:
                move = game.bot_choice(name, state, pending, minds)
            choices[move] += 1
            own_choices[move] += pending.seat == first_seat
        else:
            move = pending.sample(luck)
        pending = game.apply(state, move)
    winners = (state.result and state.result.winners) or range(len(names))
    return Played(state, (first_seat in winners) / len(winners), choices, first_seat, +own_choices)


def _summarise(summary, game_id, names, options, seed):
    return summary(play(game_id, names, seed, options))


def on_both_cores(function, count):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(function, range(FIRST_SEED, FIRST_SEED + count), chunksize=5))


def series(summary, game_id, names, count, options=None):
    return on_both_cores(partial(_summarise, summary, game_id, names, options), count)


def rate(successes, count):
    found = share(successes, count)
    return f"{found.value:.1%} ({found.low:.0%} to {found.high:.0%})"


def _score(played):
    return played.score


def win_rate(game_id, names, count):
    return rate(sum(series(_score, game_id, names, count)), count)
