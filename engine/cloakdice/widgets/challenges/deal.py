"""The game of a day. It depends on the date alone, so it is the same for everyone."""

from datetime import date, timedelta
from random import Random
from typing import Any

from cloakdice.core.errors import BadInput, quote
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats.editions import read_edition

PAR_BOT = "hard"
PLAYER = "Player 1"
DAILY_RIVALS = 3
"""The opponents come from this many of the lowest rungs of the ladder."""
FIRST_DAY = date(2026, 1, 1)
ONE_DAY = timedelta(days=1)


def read_day(text: str, today: date) -> date:
    """Tomorrow is allowed, since a friend in another time zone may be there already."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise BadInput("", f"{quote(text)} is not a date; write it as {today}") from None
    if day > today + ONE_DAY:
        raise BadInput("", f"the challenge of {day} is not out yet")
    if day < FIRST_DAY:
        raise BadInput("", f"the first challenge is that of {FIRST_DAY}")
    return day


def options_of(exhibit: Exhibit[Any], day: date) -> dict[str, Any]:
    return dict(exhibit.scorecard.daily_options(Random(f"{exhibit.game.id}:daily options:{day}")))


def deal(exhibit: Exhibit[Any], day: date, own_bot: str | None = None) -> Match:
    """The first seat is the reader's, or else `own_bot`'s. House rules and the reader's box have no say."""
    game = exhibit.game
    rng = Random(f"{game.id}:daily:{day}")
    edition = read_edition(game, options_of(exhibit, day))
    rivals = [Seat(rival.name, rival.id) for rival in game.rivals[:DAILY_RIVALS]]
    rng.shuffle(rivals)
    others = [*rivals, *(Seat(name, "normal") for name in CODE_NAMES)]
    seats = [Seat(PLAYER, own_bot), *others[: game.seat_count(edition.options) - 1]]
    return Match(game, edition, seats, rng.getrandbits(48))
