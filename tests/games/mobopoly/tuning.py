"""Plays the bots against one-track strategies, to check the balance of a box.

Run `python -m tests.games.mobopoly.tuning rush,normal 100`. Seats are rotated, and the first name's wins are counted.
"""

import sys
from collections import Counter
from functools import cached_property
from random import Random

from cloakdice.core.pending import Decision, Over
from cloakdice.games.mobopoly.bots import BOTS, policy
from cloakdice.games.mobopoly.bots.plans import Planner, Purpose
from cloakdice.games.mobopoly.city import distances
from cloakdice.games.mobopoly.components import THUG_PRICE, Effect
from cloakdice.games.mobopoly.game import GAME


class Rush(Planner):
    """Buys cards until it can open a door, waits beside the rival's Penthouse, and saves the rest for the assault."""

    @cached_property
    def purse(self):
        return min(self.player.cash, THUG_PRICE) if self.held(Effect.FRAME_UP) else self.player.cash

    def plans(self):
        self.new_card = 0 if self.held(Effect.FRAME_UP) else 2000
        return super().plans()

    def site_worth(self, seat, site, held):
        near = any(distances(self.city, self.state.penthouse(rival))[site] <= 4 for rival in self.rivals)
        return super().site_worth(seat, site, held) // 4 + 600 * near


class Bank(Planner):
    """Takes businesses and waits for the count."""

    def plans(self):
        return [plan for plan in super().plans() if plan.purpose not in (Purpose.ASSAULT, Purpose.SHOP)]


class Home(Bank):
    """Keeps its doors shut and stays in its own district."""

    def site_worth(self, seat, site, held):
        return super().site_worth(seat, site, held) * (self.city.spaces[site].district == self.player.home)


def _bot(planner):
    def ranking(state, begun):
        plans = policy.starting_with(planner(state, state.active).plans(), begun)
        return (plan for plan in plans if (begun or plan.gain > 0) and policy.after(state, plan.errands[:1]))

    return lambda view, decision, rng: policy.choose(view, decision, ranking)


PLAYERS = {
    **BOTS,
    "random": lambda view, decision, rng: decision.sample(rng),
    "rush": _bot(Rush),
    "bank": _bot(Bank),
    "home": _bot(Home),
}


def play(names, seed, rounds=None):
    """The state at the end of one game, or after `rounds`, and whether a family fell before its first turn."""
    edition, rng = GAME.edition(seats=len(names)), Random(seed)
    state = GAME.setup(edition.options, edition.box)
    pending, started = GAME.settle(state), set()
    while not isinstance(pending, Over) and state.round <= (rounds or state.round):
        started |= {state.active} if state.turn else set()
        if isinstance(pending, Decision):
            move = PLAYERS[names[(pending.seat - seed) % len(names)]](GAME.view(state, pending.seat), pending, rng)
        else:
            move = pending.sample(rng)
        pending = GAME.apply(state, move)
    return state, any(player.out and seat not in started for seat, player in enumerate(state.players))


def measure(names, games, rounds=None):
    counts = Counter(games=games)
    for seed in range(games):
        state, early = play(names, seed, rounds)
        counts["a Boss died before his first turn"] += early
        if state.result is not None:
            counts[f"won by {names[0]}"] += state.result.winners == (seed % len(names),)
            counts["assassination within 40 rounds"] += state.result.ending == "assassination" and state.round <= 40
    return dict(counts)


if __name__ == "__main__":
    print(sys.argv[1], measure(sys.argv[1].split(","), *map(int, sys.argv[2:])))
