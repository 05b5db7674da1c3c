"""Looks back over a game from one seat, using only what that seat knew at the time."""

from dataclasses import dataclass
from random import Random

from cloakdice.core.clone import clone
from cloakdice.core.match import Match
from cloakdice.core.pending import Decision

TURNING_POINTS = 3
MOST_RATED = 250
"""In a longer game, decisions are rated at even intervals."""


@dataclass(frozen=True)
class TurningPoint:
    at: int
    """The decision's place in the journal."""
    turn: int
    played: str
    better: str
    reason: str


@dataclass(frozen=True)
class Review:
    standing: tuple[tuple[int, int], ...]
    """Each turn with the seat's standing at its start, in percent; the last entry is the result."""
    turning_points: tuple[TurningPoint, ...]
    """The decisions that gave up most, in the order they were made."""


def review(match: Match, seat: int) -> Review:
    game, coach, start = match.game, match.game.coach, match.first_moment()
    assert coach is not None
    state, journal = clone(start.state), match.journal
    own = [at for at in range(start.at, len(journal)) if journal[at].seat == seat]
    rated = set(own[:: len(own) // MOST_RATED + 1])
    standing: dict[int, int] = {}
    losses = []
    for at in range(start.at, len(journal)):
        entry, pending = journal[at], game.pending(state)
        if state.turn not in standing:
            standing[state.turn] = round(100 * coach.standing(game.view(state, seat), seat))
        if at in rated and isinstance(pending, Decision) and (len(pending.choices) > 1 or pending.amounts):
            view = game.view(state, seat)
            ratings = coach.rate(view, pending, Random(at))
            best = max(ratings, key=lambda choice: ratings[choice])
            # A choice that the coach did not even consider is taken to be as poor as the poorest that it did.
            loss = ratings[best] - ratings.get(entry.move, min(ratings.values()))
            if loss > 0:
                losses.append(
                    (loss, TurningPoint(at, state.turn, entry.move, best, coach.explain(view, pending, best)))
                )
        state.clock += entry.ms
        game.apply(state, entry.move)
    if state.result is not None:
        winners = state.result.winners or range(len(match.seats))
        standing[state.turn + 1] = 100 * (seat in winners) // len(winners)
    # One chance that was missed several times in a turn is one lesson, so its repeats come last.
    lessons, repeats = dict[tuple[int, str], TurningPoint](), list[TurningPoint]()
    for _, point in sorted(losses, key=lambda found: -found[0]):
        if lessons.setdefault((point.turn, point.reason), point) is not point:
            repeats.append(point)
    worst = [*lessons.values(), *repeats][:TURNING_POINTS]
    return Review(tuple(standing.items()), tuple(sorted(worst, key=lambda point: point.at)))
