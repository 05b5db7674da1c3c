"""How long each frame is held, so that people can follow chance and the bots."""

from collections.abc import Sequence
from enum import StrEnum

from cloakdice.core.log import Event

SHORTEST_HOLD = 450
HOLD_PER_LETTER = 14
LONGEST_HOLD = 2200
"""Milliseconds, at the normal pace."""
LONG_WAIT = 6
BRISKER = 0.55
"""Once people have watched LONG_WAIT frames without a say, the rest are held for this share of the usual time."""


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


_FACTORS = {Pace.SLOW: 1.7, Pace.NORMAL: 1.0, Pace.FAST: 0.4, Pace.INSTANT: 0.0}


class Pacer:
    def __init__(self, pace: Pace) -> None:
        self.pace = pace
        self._frames_watched = 0
        self._is_skipping = False

    @property
    def is_instant(self) -> bool:
        return self._is_skipping or self.pace is Pace.INSTANT

    @property
    def may_skip(self) -> bool:
        return self._frames_watched > LONG_WAIT and not self.is_instant

    def skip(self) -> None:
        """Makes the pace instant until a person is next asked something."""
        self._is_skipping = True

    def hold(self, news: Sequence[Event]) -> int:
        """Milliseconds for a frame that people only watch."""
        if not news:
            return 0
        self._frames_watched += 1
        if self.is_instant:
            return 0
        letters = sum(len(event.text) for event in news)
        reading_time = min(SHORTEST_HOLD + HOLD_PER_LETTER * letters, LONGEST_HOLD)
        haste = BRISKER if self._frames_watched > LONG_WAIT else 1
        return round(reading_time * _FACTORS[self.pace] * haste)

    def rest(self) -> None:
        """A person has been asked something, or the game is over."""
        self._frames_watched = 0
        self._is_skipping = False
