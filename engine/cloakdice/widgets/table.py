"""The table widget: set up a whole game or pick up a saved one, play it, and keep it saved."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core import save
from cloakdice.core.codec import Json, decode, encode
from cloakdice.core.errors import BadInput
from cloakdice.core.match import Match
from cloakdice.core.pending import Over
from cloakdice.widgets import controls, parts, seating
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.layout import Trim
from cloakdice.widgets.reply import Action, Frame, Reply, Visit, Widget
from cloakdice.widgets.seating import Seating
from cloakdice.widgets.stage import PACES, Stage


class GameStage(Stage):
    """A whole game, which reports each change to its save."""

    def __init__(self, exhibit: Exhibit[Any], match: Match, pace: str, stored: int | None) -> None:
        super().__init__(exhibit, match, pace)
        self.stored = stored
        """How many journal entries the shell has, or None if it has no save yet."""

    def changes(self) -> Json:
        """What the shell must write. Every input only adds entries or only takes them back, so the count tells."""
        journal = self.match.journal
        if self.stored == len(journal):
            return None
        kept = min(self.stored or 0, len(journal))
        self.stored = len(journal)
        summary = {"turn": self.match.state.turn, "over": isinstance(self.match.pending, Over)}
        return {"head": save.head(self.match), "from": kept, "entries": encode(journal[kept:]), **summary}

    def trim(self, trim: Trim, settled: bool) -> Trim:
        leave = controls.act("leave")
        tools = [
            self.undo_button(settled),
            controls.button("New game", leave, "small", title="This game stays saved."),
            controls.select("Pace", "pace", self.pace, {pace: pace.capitalize() for pace in PACES}),
        ]
        if settled and isinstance(self.match.pending, Over):
            trim = replace(trim, buttons=controls.button("Play another game", leave, "primary"))
        return replace(trim, tools=tools)


class TableWidget(Widget):
    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.game = exhibit.game
        self.visit = visit
        self.seating = seating.usual(self.game)
        self.stage: GameStage | None = None

    def open(self) -> Reply:
        query = self.visit.query
        try:
            self.seating = seating.from_query(self.game, query)
            if "save" in query:
                return self._resume()
            if "bots" in query or "seed" in query:
                return self._start()
        except BadInput as error:
            return self._lobby(parts.alert(f"That game cannot be opened. {error}"))
        return self._lobby()

    def act(self, action: Action) -> Reply:
        if action.do in ("leave", "resume"):
            cleared: dict[str, str | None] = {key: None for key in self.visit.query if key != "pace"}
            return Reply(query=cleared | {"save": action.value}, reopen=True)
        if self.stage is not None:
            reply = self.stage.act(action)
            if action.do == "set":
                reply.query["pace"] = self.stage.pace
            return self._saved(reply)
        try:
            if action.do == "start":
                return self._start()
            if action.do == "resize":
                self.seating = seating.resized(self.game, self.seating, action.value)
            elif action.do in controls.EDITS:
                self.seating = decode(
                    Seating, controls.edited(encode(self.seating), action.do, action.path, action.value)
                )
        except BadInput as error:
            return self._lobby(parts.alert(str(error)))
        return self._lobby()

    def _start(self) -> Reply:
        match = seating.begin(self.game, self.seating, self.visit.entropy)
        self.stage = GameStage(self.exhibit, match, self.seating.pace, None)
        return self._saved(self.stage.open())

    def _resume(self) -> Reply:
        if self.visit.save is None:
            raise BadInput("", "It is not among the games saved in this browser.")
        match = save.load(self.game, self.visit.save)
        self.stage = GameStage(self.exhibit, match, self.seating.pace, self.visit.save["steps"])
        return self._saved(self.stage.open())

    def _saved(self, reply: Reply) -> Reply:
        assert self.stage is not None
        return replace(reply, save=self.stage.changes())

    def _lobby(self, notice: Node = None) -> Reply:
        head = h.div(".cd-head")[h.span(".cd-kind")["Table"], h.strong["New game"]]
        return Reply([Frame.of([head, seating.form(self.game, self.seating, notice), self._shelf()])])

    def _shelf(self) -> Node:
        rows = [
            h.li[
                h.span[", ".join(record["players"]), h.small[f" · turn {record['turn']} · {record['when']}"]],
                controls.button(
                    "Look again" if record["over"] else "Continue", controls.act("resume", value=record["id"])
                ),
            ]
            for record in self.visit.saves
        ]
        return rows and h.div(".cd-shelf")[h.p(".cd-subhead")["Saved games"], h.ul[rows]]
