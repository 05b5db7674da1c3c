"""The table widget: set up a game, or pick one up from the shelf, a file or a link."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core import link, save
from cloakdice.core.codec import decode, encode, parse_json
from cloakdice.core.errors import BadInput
from cloakdice.core.match import Match
from cloakdice.widgets import controls, parts, seating
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.reply import Action, Frame, Reply, Shelve, Visit, Widget
from cloakdice.widgets.seating import Seating
from cloakdice.widgets.shelf import Shelf
from cloakdice.widgets.stored import Home
from cloakdice.widgets.whole_game import WholeGame


class TableWidget(Widget):
    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.game = exhibit.game
        self.visit = visit
        self.home = Home.read(self.game, visit)
        self.seating = seating.from_query(self.game, {}, self.home)
        self.shelf = Shelf(visit.saves)
        self.playing: WholeGame | None = None

    def open(self) -> Reply:
        visit = self.visit
        try:
            self.seating = seating.from_query(self.game, visit.query, self.home)
            if visit.link:
                return self._seat(save.load(self.game, link.unpack(visit.link)))
            if "save" in visit.query:
                if visit.save is None:
                    raise BadInput("", "It is not among the games saved in this browser.")
                return self._seat(save.load(self.game, visit.save), visit.save["steps"])
            if "bots" in visit.query or "seed" in visit.query:
                return self._start()
        except BadInput as error:
            return self._lobby(parts.alert(f"That game cannot be opened. {error}"))
        return self._lobby()

    def act(self, action: Action) -> Reply:
        if action.do in ("leave", "resume"):
            cleared: dict[str, str | None] = {key: None for key in self.visit.query if key not in ("pace", "coach")}
            return Reply(query=cleared | {"save": action.value}, reopen=True)
        if self.playing is None:
            try:
                return self._arrange(action)
            except BadInput as error:
                return self._lobby(parts.alert(str(error)))
        if action.do == "branch":
            self.seating = replace(self.seating, coach=self.playing.coaching is not None)
            return self._seat(self.playing.match.branch(action.value))
        return self.playing.act(action)

    def _arrange(self, action: Action) -> Reply:
        shelve: Shelve | None = None
        if action.do == "start":
            return self._start()
        if action.do == "upload":
            return self._seat(save.load(self.game, parse_json(action.upload(save.LARGEST_SAVE), action.flag)))
        if action.do == "resize":
            self.seating = seating.resized(self.game, self.seating, action.value)
        elif action.do == "shelf" or action.path[:1] == ("shelf",):
            shelve = self.shelf.act(action)
        elif action.do in controls.EDITS:
            self.seating = decode(Seating, controls.edited(encode(self.seating), action.do, action.path, action.value))
        return replace(self._lobby(), shelve=shelve)

    def _start(self) -> Reply:
        return self._seat(seating.begin(self.game, self.seating, self.home, self.visit.entropy))

    def _seat(self, match: Match, stored: int | None = None) -> Reply:
        self.playing = WholeGame(self.exhibit, match, self.seating.pace, self.seating.coach, stored)
        return replace(self.playing.open(), query={"coach": "on" if self.seating.coach else None})

    def _lobby(self, notice: Node = None) -> Reply:
        head = h.div(".cd-head")[h.span(".cd-kind")["Table"], h.strong["New game"], self.shelf.latest()]
        form = seating.form(self.game, self.seating, [replace(self.home, options={}).note(self.game), notice])
        return Reply([Frame.of([head, form, self.shelf.draw()])])
