"""Reads a game's components: the site's own boxes, and an owner's.

The site's boxes are numbered from 1. The newest is `box.toml`. Each earlier one stays in `earlier_boxes/`, under its
number, for the saves that were played with it.
"""

from functools import cache
from typing import Any

from cloakdice.core.box import BOX_FORMAT
from cloakdice.core.errors import BadInput, quote
from cloakdice.core.game import AnyGame
from cloakdice.formats.data import Json, check_format
from cloakdice.formats.typed import reading
from cloakdice.formats.typed.fields import parse_toml, read_fields

_site_boxes: dict[tuple[AnyGame, int], Any] = {}
"""Those that have been read so far."""
_last_read: dict[AnyGame, tuple[str, Any]] = {}
"""Every widget on a page, and every job, reads the same owner's box."""


@cache
def newest_number(game: AnyGame) -> int:
    return 1 + len(list(game.folder.glob("earlier_boxes/*.toml")))


def default_box(game: AnyGame) -> Any:
    return site_box(game, newest_number(game))


def site_box(game: AnyGame, number: int) -> Any:
    if not 1 <= number <= newest_number(game):
        raise BadInput("box", f"this version has no box number {number}; update it")
    if (game, number) not in _site_boxes:
        name = "box.toml" if number == newest_number(game) else f"earlier_boxes/{number}.toml"
        data = parse_toml((game.folder / name).read_text("utf-8"), "box")
        _site_boxes[game, number] = read_fields(game.box_type, data, "box")
    return _site_boxes[game, number]


def number_of(game: AnyGame, box: object) -> int | None:
    """Which of the site's boxes this is, or None for an owner's."""
    return next((number for (owner, number), ours in _site_boxes.items() if owner is game and ours is box), None)


def read_box(game: AnyGame, data: Json) -> Any:
    """A box that is being brought into use. Raises BadInput unless it can be played, and won."""
    box = read_kept_box(game, data)
    game.check_winnable(box)
    return box


def read_kept_box(game: AnyGame, data: Json) -> Any:
    """A box that a save or a record holds already. Raises BadInput unless it can be played."""
    if isinstance(data, dict):
        if reading.plain(str(data.get("game", game.id))) != reading.plain(game.id):
            raise BadInput("box.game", f"this box is for {quote(data['game'])}, not {game.id}")
        if "game" in data:
            data = data | {"game": game.id}
        check_format(read_fields(int, data.get("format", BOX_FORMAT), "box.format"), BOX_FORMAT, "box.format")
    text = repr(data)
    if game not in _last_read or _last_read[game][0] != text:
        box = read_fields(game.box_type, data, "box")
        game.check_box(box)
        _last_read[game] = (text, box)
    return _last_read[game][1]
