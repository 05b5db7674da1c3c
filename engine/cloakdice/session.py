"""The engine for Python programs."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from cloakdice import games
from cloakdice.core import save
from cloakdice.core.codec import decode, parse_json
from cloakdice.core.log import speak
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.core.pending import Decision, Over


class Session:
    """One game. Chance and the bots move by themselves, so it always rests at a person's decision or at its end."""

    def __init__(
        self, game: str, seats: Sequence[str | None], *, seed: int = 0, options: Mapping[str, object] | None = None
    ) -> None:
        """`seats` holds a bot's name for each bot and None for each person."""
        rules = games.game(game)
        edition = rules.edition(dict(options or {}), seats=len(seats))
        places = [
            decode(Seat, {"name": name, "bot": bot}, "seats") for name, bot in zip(CODE_NAMES, seats, strict=False)
        ]
        self._match = Match(rules, edition, places, seed)
        self._match.advance()

    @classmethod
    def load(cls, text: str) -> "Session":
        """Opens a save made here, by `cloakdice simulate` or on the site."""
        data = parse_json(text, "save")
        session = cls.__new__(cls)
        session._match = save.load(games.game(save.game_of(data)), data)
        session._match.advance()
        return session

    def save(self) -> str:
        return json.dumps(save.dump(self._match))

    @property
    def decision(self) -> Decision | None:
        pending = self._match.pending
        return pending if isinstance(pending, Decision) else None

    @property
    def result(self) -> Over | None:
        pending = self._match.pending
        return pending if isinstance(pending, Over) else None

    def play(self, choice: str) -> None:
        """Raises BadInput, naming the rule, if the choice is not legal."""
        self._match.play(choice)
        self._match.advance()

    def log(self, seat: int | None = None) -> list[str]:
        """What a seat has been told, or without one, what everybody has."""
        names = [place.name for place in self._match.seats]
        return [speak(event.text, names, seat) for event in self._match.events(seat)]


def calculate(name: str, data: Mapping[str, object], *, options: Mapping[str, object] | None = None) -> Any:
    """As `cloakdice calc`: `calculate("top-secret.score", {"double": [[20, 20]]})["total"]` is 80."""
    game_id, _, calculator = name.partition(".")
    game = games.game(game_id)
    return game.calculator(calculator).answer(dict(data), game.edition(dict(options or {})))
