"""Small Top Secret positions for the tests to play out."""

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.errors import Illegal
from cloakdice.core.match import Match, Seat
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.top_secret.arranging import lay_out
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.position import Position
from cloakdice.games.top_secret.rules.scoring import score

SPARE = [70, 80, 90]


def table(*players, spare=SPARE, **options):
    """Each player is a list of cards to play, or (waiting card, that list). Spare cards keep the game going.

    The cards need not be in the box.
    """
    places = [
        dict(zip(("waiting", "hand"), each, strict=True)) if isinstance(each, tuple) else {"hand": each}
        for each in players
    ]
    position = read_fields(Position, {"players": [place | {"hand": place["hand"] + spare} for place in places]})
    edition = read_edition(GAME, options, seats=len(players))
    seats = [Seat(f"P{seat}") for seat in range(len(players))]
    return Match(GAME, edition, seats, 0, lay_out(edition.options, edition.box, position))


def reveal(match, *cards, then=()):
    for move in (*(f"play:{card}" for card in cards), *then):
        match.play(move)
    return match


def scores(match):
    return [score(player) for player in match.state.players]


def face_up(match):
    return [player.face_up for player in match.state.players]


def refusal(match, move):
    with pytest.raises(Illegal) as refused:
        match.play(move)
    return refused.value.refusal.rule.removeprefix("top-secret.")


def offered(match):
    return [id_of(choice) for choice in match.pending.choices]
