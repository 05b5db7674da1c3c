"""Looks back over a game from one seat, using only what that seat knew at the time."""

from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from cloakdice.core.choice import Choice, id_of
from cloakdice.core.clone import clone
from cloakdice.core.coach import Coach, how_often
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


class _Mistake(NamedTuple):
    loss: float
    at: int
    turn: int
    view: object
    decision: Decision
    played: Choice
    better: Choice
    was_rated: bool


def review(match: Match, seat: int) -> Review:
    game, coach, start = match.game, match.game.coach, match.first_moment()
    assert coach is not None
    state, journal = clone(start.state), match.journal
    own = [at for at in range(start.at, len(journal)) if journal[at].seat == seat]
    rated = set(own[:: len(own) // MOST_RATED + 1])
    standing: dict[int, int] = {}
    mistakes = []
    for at in range(start.at, len(journal)):
        entry, pending = journal[at], game.pending(state)
        if state.turn not in standing:
            standing[state.turn] = round(100 * coach.standing(game.view(state, seat), seat))
        if at in rated and isinstance(pending, Decision) and (len(pending.choices) > 1 or pending.amounts):
            view = game.view(state, seat)
            ratings = coach.rate(view, pending, Random(at))
            best = max(ratings, key=lambda choice: ratings[choice])
            played = pending.find(entry.move)
            assert played is not None
            # A choice that the coach did not even consider is taken to be as poor as the poorest that it did.
            loss = ratings[best] - ratings.get(played, min(ratings.values()))
            if loss > coach.noise and played not in coach.mixed(view, pending):
                mistakes.append(_Mistake(loss, at, state.turn, view, pending, played, best, played in ratings))
        state.clock += entry.ms
        game.replay(state, entry.move)
    if state.result is not None:
        winners = state.result.winners or range(len(match.seats))
        standing[state.turn + 1] = 100 * (seat in winners) // len(winners)
    return Review(tuple(standing.items()), _turning_points(coach, mistakes))


def _turning_points(coach: Coach[Any], mistakes: list[_Mistake]) -> tuple[TurningPoint, ...]:
    """A lesson is one kind of choice made in place of another. Its costliest case stands for it."""
    by_lesson: dict[object, TurningPoint] = {}
    for mistake in sorted(mistakes, key=lambda each: -each.loss):
        lesson = (mistake.decision.rule, coach.kind(mistake.better), coach.kind(mistake.played))
        if lesson in by_lesson:
            continue
        reason = _reason(coach, mistake)
        if all(reason != other.reason for other in by_lesson.values()):
            played = id_of(mistake.played)
            by_lesson[lesson] = TurningPoint(mistake.at, mistake.turn, played, id_of(mistake.better), reason)
        if len(by_lesson) == TURNING_POINTS:
            break
    return tuple(sorted(by_lesson.values(), key=lambda point: point.at))


def _reason(coach: Coach[Any], mistake: _Mistake) -> str:
    view, decision, better = mistake.view, mistake.decision, mistake.better
    reason = coach.explain(view, decision, better)
    share = coach.mixed(view, decision).get(better)
    if share is not None:
        reason += f" The right play was a mix of moves, with the better move {how_often(share)}."
        reason += " Your move was not in the mix."
    if coach.compare is not None and mistake.was_rated:
        if share is None:
            reason += " Your move was weaker."
        reason += f" {coach.compare(view, decision, better, mistake.played)}"
    return reason
