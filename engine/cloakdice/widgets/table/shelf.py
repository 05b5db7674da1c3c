"""The list of saved games. The shell keeps the games themselves, and keeps a deleted one for a while."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum

import htpy as h
from htpy import Node

from cloakdice.core.schema import Size
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Action
from cloakdice.formats.save import LARGEST_SAVE, LONGEST_NAME
from cloakdice.widgets.messages import Shelve, UndoOffer, Visit

NAME_FIELD = "shelf"
"""The first key in the path of a game's name. The second is the game's id."""
ROWS_AT_ONCE = 20


@dataclass(frozen=True)
class Resume(Action):
    DO = "resume"
    id: str


class Change(StrEnum):
    EXPORT = "export"
    DELETE = "delete"
    UNDELETE = "undelete"


@dataclass(frozen=True)
class ChangeShelf(Action):
    DO = "shelf"
    DESTROYS = True
    change: Change
    id: str


class ShelfCommand(Enum):
    READ_AGAIN = "read-again"
    OPEN_BACKUP = "open-backup"
    SHOW_MORE = "more-games"


@dataclass(frozen=True)
class Shelved:
    id: str
    name: str
    players: Sequence[str]
    turn: int
    over: bool
    when: str
    deleted: bool = False
    updated: str = ""
    """The same time as `when`, in the form of `Visit.now`."""
    daily: str = ""

    @property
    def title(self) -> str:
        return self.name or ", ".join(self.players)

    def standing(self, turn_word: str) -> str:
        progress = "Finished" if self.over else f"{turn_word.capitalize()} {self.turn}"
        return f"Daily · {progress} · {self.when}" if self.daily else f"{progress} · {self.when}"


class Shelf:
    def __init__(self, visit: Visit, turn_word: str) -> None:
        games = [Shelved(**record) for record in visit.saves]
        self.games = {game.id: game for game in games}
        self.fault = visit.storage_fault
        self.turn_word = turn_word
        self.rows = ROWS_AT_ONCE

    def show_more(self) -> None:
        self.rows += 3 * ROWS_AT_ONCE

    def of_day(self, day: str) -> list[Shelved]:
        """Every try at a day's challenge."""
        return [game for game in self.games.values() if game.daily == day]

    def rename(self, game_id: str, name: str) -> Shelve | None:
        if game_id not in self.games:
            return None
        Size(0, LONGEST_NAME).check(name, "name")
        self.games[game_id] = replace(self.games[game_id], name=name)
        return Shelve("rename", game_id, name)

    def change(self, action: ChangeShelf) -> tuple[Shelve | None, UndoOffer | None]:
        game = self.games.get(action.id)
        if game is None:
            return None, None
        if action.change is Change.EXPORT:
            return Shelve("export", game.id), None
        self.games[game.id] = replace(game, deleted=action.change is Change.DELETE)
        if action.change is Change.UNDELETE:
            return Shelve("undelete", game.id), None
        undo = UndoOffer.of(f"Deleted “{game.title}”.", ChangeShelf(Change.UNDELETE, game.id))
        return Shelve("delete", game.id), undo

    def unfinished(self) -> Shelved | None:
        return next((game for game in self.games.values() if not game.over and not game.deleted), None)

    def latest(self) -> Node:
        game = self.unfinished()
        if game is None:
            return None
        return controls.button("Continue your last game", controls.act(Resume(game.id)), "small primary")

    def draw(self, notice: Node) -> Node:
        heading = controls.row(
            h.p(".cd-subhead")["Saved games"],
            controls.upload("Import a game", LARGEST_SAVE),
            controls.button("Back up everything", controls.act(ShelfCommand.OPEN_BACKUP), "small"),
        )
        deleted = [game for game in self.games.values() if game.deleted]
        return h.div(".cd-shelf")[
            heading,
            notice,
            self._list(),
            bool(deleted)
            and h.details(".cd-fold.cd-versions")[
                h.summary[f"Recently deleted ({len(deleted)})"], self._rows(deleted, _deleted_row)
            ],
        ]

    def _list(self) -> Node:
        if self.fault:
            again = controls.button("Try again", controls.act(ShelfCommand.READ_AGAIN), "small")
            return parts.alert([f"Your saved games could not be read ({self.fault}). Nothing was deleted. ", again])
        kept = [game for game in self.games.values() if not game.deleted]
        return self._rows(kept, _row) if kept else h.p(".cd-note")["None in this browser yet."]

    def _rows(self, games: Sequence[Shelved], row: Callable[[Shelved, str], Node]) -> Node:
        older = len(games) - self.rows
        more = controls.button(f"Show older games ({older:,})", controls.act(ShelfCommand.SHOW_MORE), "small")
        return [h.ul[[row(game, self.turn_word) for game in games[: self.rows]]], older > 0 and h.div[more]]


def _row(game: Shelved, turn_word: str) -> Node:
    players = ", ".join(game.players)
    name = controls.field((NAME_FIELD, game.id))
    return h.li[
        h.input(name, type="text", value=game.name, placeholder=players, aria_label=f"Name of the game of {players}"),
        h.span[game.standing(turn_word)],
        controls.button("Open" if game.over else "Continue", controls.act(Resume(game.id)), "small"),
        controls.button("Export", controls.act(ChangeShelf(Change.EXPORT, game.id)), "small"),
        controls.button("Delete", controls.act(ChangeShelf(Change.DELETE, game.id)), "small"),
    ]


def _deleted_row(game: Shelved, turn_word: str) -> Node:
    return h.li[
        h.span[h.b[game.title], h.br, h.small[game.standing(turn_word)]],
        controls.button("Bring back", controls.act(ChangeShelf(Change.UNDELETE, game.id)), "small"),
    ]
