"""Series of games that go round the eight missions, with each pair of seats on each."""

from functools import partial
from typing import NamedTuple

from cloakdice.games.crows.components import MISSIONS
from cloakdice.games.crows.rules import choices, scoring
from cloakdice.games.crows.streets import Faction
from tests.bench import contest

ROUND = 2 * MISSIONS
"""The games that it takes to play every mission from both seats."""


class Result(NamedTuple):
    """For the first player named."""

    score: float
    lead: int
    """In XP. A game that ends early counts as a lead of ten, and no lead counts for more."""
    mission: int
    faction: Faction
    xp: int
    attacks: int
    loot: int
    automatons: int
    exposures: int


def play(names, seed):
    mission = seed // 2 % MISSIONS + 1
    seat = seed % 2
    exposed = set()
    exposures = 0

    def count_exposures(state):
        nonlocal exposed, exposures
        now = {figure.number for figure in state.boards(seat) if figure.exposed}
        exposures += len(now - exposed)
        exposed = now

    played = contest.play("crows", names, seed, {"mission": mission}, count_exposures)
    state = played.state

    def made(*kinds):
        return sum(count for choice, count in played.own_choices.items() if isinstance(choice, kinds))

    xp = scoring.xp(state, seat)
    lead = max(-10, min(10, xp - scoring.xp(state, 1 - seat)))
    if played.ending != "xp":
        lead = 10 if played.score else -10
    return Result(
        score=played.score,
        lead=lead,
        mission=mission,
        faction=state.sides[seat].faction,
        xp=xp,
        attacks=made(choices.Attack, choices.CoordinatedAttack),
        loot=made(choices.OpenChest, choices.LiftChest, choices.Search),
        automatons=made(choices.TakeAutomaton),
        exposures=exposures,
    )


def _play_later(names, offset, seed):
    return play(names, seed + offset)


def series(names, count, offset=0):
    """`offset` moves the seeds away from the usual ones."""
    return contest.on_both_cores(partial(_play_later, names, offset), count)


def win_rate(results):
    return contest.rate(sum(result.score for result in results), len(results))
