"""What a list of results adds up to. Every list here is oldest first."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple, TypeVar

from cloakdice.drawing.scorecard import Best
from cloakdice.formats.results import Result
from cloakdice.widgets.challenges.deal import ONE_DAY

K = TypeVar("K", bound=Hashable)


class Tally(NamedTuple):
    won: int = 0
    played: int = 0


class Streaks(NamedTuple):
    current: int
    longest: int


def tally_by(results: Iterable[Result], keys: Callable[[Result], Iterable[K]]) -> dict[K, Tally]:
    """A game counts once under each of its keys."""
    found: dict[K, Tally] = {}
    for result in results:
        for key in dict.fromkeys(keys(result)):
            won, played = found.get(key, Tally())
            found[key] = Tally(won + result.is_win, played + 1)
    return found


def winning_streaks(results: Iterable[Result]) -> Streaks:
    current = longest = 0
    for result in results:
        current = current + 1 if result.is_win else 0
        longest = max(longest, current)
    return Streaks(current, longest)


def daily_streak(dailies: Iterable[Result], today: date) -> int:
    """The days in a row whose challenge was played by the end of that day. Today's may be yet to come."""
    on_time = {result.daily for result in dailies if result.when.partition("T")[0] <= result.daily}
    day = today if str(today) in on_time else today - ONE_DAY
    streak = 0
    while str(day) in on_time:
        streak += 1
        day -= ONE_DAY
    return streak


def holder_of(best: Best[Any], results: Sequence[Result]) -> Result | None:
    """The first game that reached the best figure."""
    pick = min if best.is_lowest else max
    entrants = [result for result in results if best.id in result.figures]
    return pick(entrants, key=lambda result: result.figures[best.id], default=None)
