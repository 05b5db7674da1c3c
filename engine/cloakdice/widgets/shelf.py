"""The list of saved games. The shell keeps the games themselves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from cloakdice.core.codec import Json, Size, decode
from cloakdice.core.save import LARGEST_SAVE
from cloakdice.widgets import controls
from cloakdice.widgets.reply import Action, Shelve


@dataclass(frozen=True)
class Shelved:
    id: str
    name: str
    players: tuple[str, ...]
    turn: int
    over: bool
    when: str


class Shelf:
    def __init__(self, records: Sequence[Json]) -> None:
        self.games = {game.id: game for game in (decode(Shelved, record) for record in records)}
        self.doomed: str | None = None
        """The game whose deletion awaits a second click."""

    def act(self, action: Action) -> Shelve | None:
        doomed, self.doomed = self.doomed, None
        game = self.games.get(action.path[1] if action.path else action.value)
        if game is None:
            return None
        if action.do == "set":
            Size(0, 60).check(action.value, "name")
            self.games[game.id] = replace(game, name=action.value)
            return Shelve("rename", game.id, action.value)
        if action.flag == "export":
            return Shelve("export", game.id)
        if doomed != game.id:
            self.doomed = game.id
            return None
        del self.games[game.id]
        return Shelve("delete", game.id)

    def latest(self) -> Node:
        game = next((game for game in self.games.values() if not game.over), None)
        return game is not None and controls.button(
            "Continue your last game", controls.act("resume", value=game.id), "small primary"
        )

    def draw(self) -> Node:
        return h.div(".cd-shelf")[
            controls.row(h.p(".cd-subhead")["Saved games"], controls.upload("Import a game", LARGEST_SAVE)),
            h.ul[map(self._row, self.games.values())] if self.games else h.p(".cd-note")["None in this browser yet."],
        ]

    def _row(self, game: Shelved) -> Node:
        def do(flag: str) -> controls.Attributes:
            return controls.act("shelf", flag=flag, value=game.id)

        players = ", ".join(game.players)
        name = controls.field(("shelf", game.id))
        return h.li[
            h.input(
                name, type="text", value=game.name, placeholder=players, aria_label=f"Name of the game of {players}"
            ),
            h.span[f"{'Finished' if game.over else f'Turn {game.turn}'} · {game.when}"],
            controls.button("Open" if game.over else "Continue", controls.act("resume", value=game.id), "small"),
            controls.button("Export", do("export"), "small"),
            controls.button("Really delete?" if self.doomed == game.id else "Delete", do("delete"), "small"),
        ]
