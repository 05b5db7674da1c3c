"""Options and a box together, from and to plain data."""

from typing import Any

from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.core.options import PLAYERS
from cloakdice.formats import boxes
from cloakdice.formats.data import Json, encode
from cloakdice.formats.typed import reading
from cloakdice.formats.typed.fields import read_fields


def read_edition(game: AnyGame, options: Json = None, box: Json = None, seats: int | None = None) -> Edition[Any, Any]:
    """`box` is an owner's box, the number of one of the site's, or None for the newest. `seats` sets the players."""
    return Edition(_read_options(game, {} if options is None else options, seats), _read_box(game, box))


def edition_data(game: AnyGame, edition: Edition[Any, Any]) -> Json:
    """The arguments from which `read_edition` makes this edition again."""
    return {"options": encode(edition.options), "box": boxes.number_of(game, edition.box) or encode(edition.box)}


def _read_options(game: AnyGame, data: Json, seats: int | None) -> Any:
    options = read_fields(game.options_type, data, "option")
    if seats is None:
        return options
    game.check_seats(seats, "seats")
    if not hasattr(options, PLAYERS):
        return options
    if PLAYERS in map(reading.plain, data) and game.seat_count(options) != seats:
        raise BadInput(f"option.{PLAYERS}", f"is {game.seat_count(options)}, but {seats} seats are listed")
    return read_fields(game.options_type, encode(options) | {PLAYERS: seats}, "option")


def _read_box(game: AnyGame, data: Json) -> Any:
    if data is None:
        return boxes.default_box(game)
    if type(data) is int:
        return boxes.site_box(game, data)
    return boxes.read_kept_box(game, data)
