"""Runs a game's tracker: it keeps the sheet, refuses bad entries, and can undo every change."""

from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput, Illegal
from cloakdice.drawing import complaints, controls, parts
from cloakdice.drawing.actions import AnyAction, Edit, Perform, Set
from cloakdice.drawing.night import Party, Tracker
from cloakdice.drawing.versions import BringBack, versions
from cloakdice.formats.data import Json, encode
from cloakdice.formats.typed.fields import read_fields
from cloakdice.widgets.calculators.sheet import KeptSheet
from cloakdice.widgets.messages import Visit
from cloakdice.widgets.mistakes import DiscardEntry, Mistakes, draw_mistakes, except_at, with_mistake

SHEET = "night"


class TrackCommand(Enum):
    UNDO = "undo-tracking"
    NEW_GAME = "new-game"


class Tracking:
    def __init__(self, tracker: Tracker[Any], visit: Visit) -> None:
        self.tracker = tracker
        self.kept = KeptSheet(SHEET, visit)
        self._earlier: list[Json] = []
        self._mistakes: Mistakes = ()
        self._complaint: Node = None

    def _read(self, data: Json, party: Party) -> Any:
        sheet = read_fields(self.tracker.sheet_type, data)
        self.tracker.check(sheet, party)
        return sheet

    def _stored(self, party: Party) -> Any:
        """None if nothing is stored, or if it was kept for another number of players."""
        try:
            return None if self.kept.record.input is None else self._read(self.kept.record.input, party)
        except BadInput:
            return None

    def sheet(self, party: Party) -> Any:
        return self._stored(party) or self.tracker.start(party)

    def act(self, action: AnyAction, party: Party) -> None:
        self._complaint = None
        if action is TrackCommand.UNDO:
            self._mistakes = ()
            if self._earlier:
                self.kept.update(self._earlier.pop(), None)
            return
        try:
            after = encode(self._read(self._after(action, party), party))
        except BadInput as error:
            self._refuse(action, error)
            return
        self._mistakes = except_at(self._mistakes, action.path) if isinstance(action, Edit | DiscardEntry) else ()
        if after == encode(self.sheet(party)):
            return
        before = self.kept.record.input
        self._earlier.append(before)
        if self._stored(party) is None:
            self.kept.set_aside(before, "Kept for other players")
        elif action is TrackCommand.NEW_GAME or isinstance(action, BringBack):
            self.kept.set_aside(before, "Before another game")
        self.kept.update(after, None)

    def _after(self, action: AnyAction, party: Party) -> Json:
        sheet = self.sheet(party)
        match action:
            case Edit():
                return action.applied(encode(sheet))
            case Perform(name, value):
                return encode(self.tracker.perform(sheet, party, name, value))
            case BringBack(index) if index < len(self.kept.record.earlier):
                return self.kept.record.earlier[index].data
            case TrackCommand.NEW_GAME:
                return encode(self.tracker.start(party))
        return encode(sheet)

    def _refuse(self, action: AnyAction, error: BadInput) -> None:
        message = complaints.sentence(error, "")
        if isinstance(action, Set) and isinstance(action.value, str):
            self._mistakes = with_mistake(self._mistakes, action, message)
        else:
            self._complaint = parts.alert(message, error.refusal.rule if isinstance(error, Illegal) else None)

    def draw(self, party: Party) -> Node:
        is_unusable = self.kept.record.input is not None and self._stored(party) is None
        other = "Your last sheet does not fit these players, so this is a new one. The last one is kept."
        return h.div(".cd-inputs.cd-tracker")[
            self.kept.warning,
            is_unusable and h.p(".cd-hint")[other],
            self.tracker.draw(self.sheet(party), party),
            draw_mistakes(self._mistakes),
            versions("Earlier sheets", self.kept.record.earlier, lambda data: ""),
        ]

    def footer(self) -> Node:
        return [
            self._complaint,
            controls.button(self.tracker.restart, controls.once(TrackCommand.NEW_GAME), "small"),
            controls.button("Undo", controls.act(TrackCommand.UNDO), "small", disabled=not self._earlier),
        ]
