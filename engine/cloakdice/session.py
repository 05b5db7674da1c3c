"""The engine for Python programs."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from cloakdice import games
from cloakdice.core import pending
from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.core.log import speak
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.decision import Decision, with_ids
from cloakdice.formats import save
from cloakdice.formats.calculations import answer
from cloakdice.formats.data import Json, expected, parse_json
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed import reading
from cloakdice.formats.typed.fields import read_fields


class Session:
    """One game. Chance and the bots move by themselves, so it always rests at a person's decision or at its end."""

    def __init__(
        self, game: str, seats: Sequence[str | None], *, seed: int = 0, options: Mapping[str, object] | None = None
    ) -> None:
        """`seats` holds a bot's name for each bot and None for each person."""
        rules = games.game(_text(game, "game"))
        if isinstance(seats, str) or not isinstance(seats, Sequence):
            raise expected("a list with a bot's name or None for each seat", seats, "seats")
        edition = read_edition(rules, _options(options), seats=len(seats))
        places = [Seat(name, _bot(rules, bot)) for name, bot in zip(CODE_NAMES, seats, strict=False)]
        self._match = Match(rules, edition, places, read_fields(int, seed, "seed"))
        self._match.advance()

    @classmethod
    def load(cls, text: str) -> "Session":
        """Opens a save made here, by `cloakdice simulate` or on the site."""
        if not isinstance(text, str | bytes):
            raise expected("text", text, "save")
        data = parse_json(text, "save")
        session = cls.__new__(cls)
        session._match = save.load(games.game(save.game_of(data)), data)
        session._match.advance()
        return session

    def save(self) -> str:
        return json.dumps(save.dump(self._match))

    @property
    def decision(self) -> Decision | None:
        waiting = self._match.pending
        return with_ids(waiting) if isinstance(waiting, pending.Decision) else None

    @property
    def result(self) -> pending.Over | None:
        waiting = self._match.pending
        return waiting if isinstance(waiting, pending.Over) else None

    def play(self, choice: str) -> None:
        """Raises BadInput, naming the rule, if the choice is not legal."""
        self._match.play(_text(choice, "choice"))
        self._match.advance()

    def log(self, seat: int | None = None) -> list[str]:
        """What a seat has been told, or without one, what everybody has."""
        names = [place.name for place in self._match.seats]
        if seat is not None and seat not in range(len(names)):
            raise BadInput("seat", f"must be None or from 0 to {len(names) - 1}, got {seat!r}")
        return [speak(event.text, names, seat) for event in self._match.events(seat)]


def calculate(name: str, data: Mapping[str, object], *, options: Mapping[str, object] | None = None) -> Any:
    """As `cloakdice calc`: `calculate("top-secret.score", {"double": [[20, 20]]})["total"]` is 80."""
    game_id, _, calculator = _text(name, "name").partition(".")
    game = games.game(game_id)
    return answer(game, calculator, _table(data, "input"), read_edition(game, _options(options)))


def _text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise expected("text", value, field)
    return value


def _bot(game: AnyGame, value: object) -> str | None:
    name = read_fields(Seat, {"name": CODE_NAMES[0], "bot": value}, "seats").bot
    return reading.one_of(name, game.bot_names, "seats.bot", "bot") if name else None


def _table(value: Any, field: str) -> Json:
    if isinstance(value, str):
        raise expected("a table of fields", value, field)
    try:
        return dict(value)
    except (TypeError, ValueError):
        raise expected("a table of fields", value, field) from None


def _options(value: object) -> Json:
    return {} if value is None else _table(value, "options")
