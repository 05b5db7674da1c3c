"""A line of play: where it starts and the moves made since. It is what the sandbox keeps, and what its links carry."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from cloakdice.core.clone import clone
from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput, quote
from cloakdice.core.game import AnyGame
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.core.schema import Size
from cloakdice.formats import link
from cloakdice.formats.data import Json, check_format, decode, encode
from cloakdice.formats.editions import edition_data, read_edition
from cloakdice.formats.snapshot import check_position, read_state, write_state
from cloakdice.formats.typed.fields import read_fields

LINE_FORMAT = 1


@dataclass(frozen=True)
class Line:
    game: str
    options: Any
    box: Any
    """The number of one of the site's boxes, or an owner's box in full."""
    position: Any = None
    state: Any = None
    """Where it starts if no position describes that, as in the middle of an attack. With neither, at the set-up."""
    moves: tuple[str, ...] = ()
    names: tuple[Annotated[str, Size(1, 30)], ...] = ()
    is_guessed: bool = False
    """It comes from a game in progress, so its secrets are guesses."""
    format: int = LINE_FORMAT


def from_position(game: AnyGame, edition: Edition[Any, Any], position: Any) -> Line:
    return Line(game.id, **edition_data(game, edition), position=encode(position))


def from_state(game: AnyGame, edition: Edition[Any, Any], state: Any) -> Line:
    position = game.position_of(state)
    if position is not None:
        return from_position(game, edition, position)
    return Line(game.id, **edition_data(game, edition), state=write_state(state))


def from_match(match: Match, start: int) -> Line:
    """The moves of a match after its first `start`."""
    state = clone(match.branch(start).state)
    moves = tuple(entry.move for entry in match.journal[start:])
    names = tuple(seat.name for seat in match.seats)
    line = replace(from_state(match.game, match.edition, state), moves=moves, names=names)
    try:
        play(match.game, line)
    except BadInput:
        # A position forgets some things, such as the order of a pile, which these moves depend on.
        return replace(line, position=None, state=write_state(state))
    return line


def read(game: AnyGame, data: Json) -> Line:
    if isinstance(data, dict):
        check_format(data.get("format"), LINE_FORMAT, "position")
        if data.get("game") != game.id:
            raise BadInput("position", f"it belongs to {quote(data.get('game'))}, not to {game.id}")
    return decode(Line, data, "position")


def edition_of(game: AnyGame, line: Line) -> Edition[Any, Any]:
    return read_edition(game, line.options, line.box)


def position_of(game: AnyGame, line: Line) -> Any:
    return read_fields(game.position_type, line.position, "position")


def names_of(game: AnyGame, line: Line, edition: Edition[Any, Any]) -> tuple[str, ...]:
    """With every seat on show, none of them is "You"."""
    count = game.seat_count(edition.options)
    if len(line.names) != count:
        return CODE_NAMES[:count]
    spare = next(name for name in (*CODE_NAMES, "Player") if name not in line.names)
    return tuple(spare if name == "You" else name for name in line.names)


def play(game: AnyGame, line: Line) -> Match:
    """The match at the end of a line, with a person in every seat. Raises BadInput."""
    edition = edition_of(game, line)
    start = None
    if line.position is not None:
        start = game.arrange(edition.options, edition.box, position_of(game, line))
    elif line.state is not None:
        start = read_state(game, edition, line.state, "position")
        check_position(game, start, None, "position")
    match = Match(game, edition, [Seat(name) for name in names_of(game, line, edition)], 0, start)
    for move in line.moves:
        match.play(move)
    return match


def address(line: Line) -> str:
    """Where the sandbox opens at this line, from the site's root."""
    return f"{line.game}/sandbox/#game={link.pack(encode(line))}"
