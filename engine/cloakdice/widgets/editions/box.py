"""The box widget. Edits go into a draft, which becomes the reader's box whenever it can be played."""

import json
from copy import copy
from dataclasses import replace
from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.box import LARGEST_BOX
from cloakdice.core.errors import BadInput
from cloakdice.drawing import box_forms, complaints, controls, parts
from cloakdice.drawing.actions import EDITS, AnyAction, Edit, Remove, Set
from cloakdice.drawing.box_forms import AddRow, OpenSection, Sheet, Target
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.versions import BringBack, versions
from cloakdice.formats.boxes import default_box, read_box
from cloakdice.formats.data import Json, encode
from cloakdice.formats.editions import read_edition
from cloakdice.formats.records import EarlierBoxes, OwnBox
from cloakdice.formats.typed.fields import parse_toml, read_fields
from cloakdice.formats.typed.naming import name_of
from cloakdice.formats.typed.outline import Part, Shape
from cloakdice.widgets.editions import box_edits
from cloakdice.widgets.editions.own import OwnEdition
from cloakdice.widgets.editions.trial import Trial, TrialCommand
from cloakdice.widgets.messages import Frame, JobDone, Reply, UndoOffer, Upload, Visit, Widget
from cloakdice.widgets.mistakes import DiscardEntry, Mistakes, draw_mistakes, except_at, with_mistake
from cloakdice.widgets.unreadable import read_or_warn


class Command(Enum):
    EXPORT = "export"
    RESET = "reset"
    DISCARD = "discard"
    UNDO = "undo"


class BoxWidget(Widget):
    ACTIONS = (*EDITS, AddRow, OpenSection, BringBack, DiscardEntry, Upload, Command, TrialCommand, JobDone)

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.game = exhibit.game
        self.today = visit.today
        self.house_rules = OwnEdition.read(self.game, visit).options
        self.box = default_box(self.game)
        self.original = Part(self.game.box_type, encode(self.box, for_browser=False))
        self.trial = Trial(self.game)
        self.warnings: list[str] = []
        self.complaint: Node = None
        """Why the draft as a whole cannot be played, or a file was refused."""
        self.mistakes: Mistakes = ()
        self.tabs = box_forms.tabs(self.original)
        self.path = self.tabs[0]

        stored, box_warning = read_or_warn(OwnBox, visit, "Your stored box cannot be read, so changes are not kept.")
        history, history_warning = read_or_warn(EarlierBoxes, visit, "Changes here are not kept.")
        self.storage_warning = box_warning or history_warning
        self.history = history.adding(stored.previous, "Before a reset or an import")
        self.own_box = stored.box
        """None while the site's own box is in use."""
        self.draft = self.original.data
        for data in (stored.box, stored.draft):
            if isinstance(data, dict):
                self._try_draft(data)
        self._stored = stored.written() | history.written()
        self._before_removal = (self.own_box, self.draft)
        self._has_removed_rows = False

    def open(self) -> Reply:
        return Reply([Frame.of(self._draw())], job=self.trial.job())

    def act(self, action: AnyAction) -> Reply:
        if isinstance(action, Set) and action.typing:
            return self._preview(action)
        if action is Command.EXPORT:
            text = box_edits.as_toml(self.own_box or self.original.data)
            return replace(self.open(), file=(f"{self.game.id}-box.toml", text))
        before = (self.own_box, self.draft)
        news = None
        try:
            news = self._change(action)
        except BadInput as error:
            self.complaint = self._complain(error, action)
        reply = replace(self.open(), store=self._changes())
        if news is not None and before != (self.own_box, self.draft):
            self._before_removal = before
            reply.undo = UndoOffer.of(news, Command.UNDO)
        return reply

    def _preview(self, action: Set) -> Reply:
        """Shows what a value that is still being typed would do, and changes nothing."""
        preview = copy(self)
        preview.trial = Trial(self.game)
        preview.act(replace(action, typing=False))
        return replace(preview.open(), job=self.trial.job())

    def _change(self, action: AnyAction) -> str | None:
        """Returns what to tell the reader, if the action removed something."""
        match action:
            case OpenSection(path):
                self.path = path
            case DiscardEntry(path):
                self.mistakes = except_at(self.mistakes, path)
            case TrialCommand.START:
                editions = [read_edition(self.game, self.house_rules, box) for box in (None, self.own_box)]
                self.trial.start(editions, ["Our box", "Your box"])
            case TrialCommand.CANCEL | JobDone():
                self.trial.act(action)
            case Command.UNDO:
                own_box, draft = self._before_removal
                self._try_draft(own_box or self.original.data)
                self._try_draft(draft)
            case Command.DISCARD:
                self._use(self.own_box or self.original.data)
                return "The change was discarded."
            case Command.RESET:
                self._replace_box(self.original.data, "Before a reset")
                return "Our box is back in use."
            case BringBack(index) if index < len(self.history.versions):
                self._replace_box(self.history.versions[index].data, "Before an earlier box came back")
                return "The earlier box is back in use."
            case Upload():
                self._replace_box(parse_toml(action.text(LARGEST_BOX), action.name), "Before an import")
                return "The imported box is in use."
            case Edit() | AddRow():
                return self._edit(action)
        return None

    def _edit(self, action: Edit | AddRow) -> str | None:
        is_paste = isinstance(action, Set) and action.path[:1] == (Target.SHEET.value,)
        try:
            draft = box_edits.edited(Part(self.game.box_type, self.draft), action)
            self._check_entry(draft, action)
        except BadInput as error:
            if not isinstance(action, Set):
                raise
            self.mistakes = with_mistake(self.mistakes, action, f"{self._sentence(error)} The previous value stays.")
            return None
        # The rows after one that is removed get other numbers.
        self.mistakes = except_at(self.mistakes, action.path[:-1] if isinstance(action, Remove) else action.path)
        news = None
        if is_paste:
            self._remember("Before a table was pasted")
            news = "The table was replaced."
        elif isinstance(action, Remove):
            # One version for a run of removals, so that they do not crowd older boxes out of the history.
            if not self._has_removed_rows:
                self._remember("Before rows were removed")
            self._has_removed_rows = True
            news = "The row was removed."
        self._follow_row(draft, action)
        self._try_draft(draft)
        return news

    def _follow_row(self, draft: Json, action: Edit | AddRow) -> None:
        """If the row on show has been removed, its table is shown. If it has been renamed, it stays on show."""
        table = self.path[:-1]
        if isinstance(action, Remove) and action.path[1:] == self.path:
            self.path = table
        elif self.path[1:] and action.path[:-1] == (Target.ROW_NAME.value, *table):
            rows = Part(self.game.box_type, draft).find(table).children()
            self.path = rows[int(action.path[-1])].path

    def _check_entry(self, draft: Json, action: Edit | AddRow) -> None:
        """Raises BadInput if what was typed cannot be read. It then stays out of the draft, and blocks nothing."""
        if isinstance(action, Set):
            path = action.path[1:-1] if action.path[0] == Target.ROW_NAME.value else action.path[1:]
            entry = Part(self.game.box_type, draft).find(path)
            read_fields(entry.annotation, entry.data, ".".join(["box", *map(str, path)]))

    def _remember(self, why: str) -> None:
        self.history = self.history.adding(self.own_box, why, self.today)

    def _try_draft(self, draft: Json) -> None:
        self.draft = draft
        try:
            self._use(draft)
        except BadInput as error:
            self.complaint = self._complain(error, None)

    def _use(self, data: Json) -> None:
        """Makes `data` the reader's box, or raises BadInput and leaves the box as it was."""
        if len(json.dumps(data, default=str)) > LARGEST_BOX:
            raise BadInput("box", f"is larger than the limit of {LARGEST_BOX:,} bytes")
        self.box = read_box(self.game, data)
        self.warnings = self.game.check_box(self.box)
        self.draft = encode(self.box, for_browser=False)
        self.own_box = None if self.draft == self.original.data else self.draft
        self.complaint = None
        self.trial.clear()

    def _replace_box(self, data: Json, why: str) -> None:
        before = self.own_box
        self._use(data)
        self.history = self.history.adding(before, why, self.today)
        self.path = self.path[:1]
        self.mistakes = ()

    def _changes(self) -> dict[str, str]:
        """The records that differ from those stored. The history goes first, in case there is room for only one."""
        is_in_use = self.draft == (self.own_box or self.original.data)
        record = OwnBox(box=self.own_box, draft=None if is_in_use else self.draft)
        now = self.history.written() | record.written()
        changes = {key: text for key, text in now.items() if self._stored[key] != text}
        self._stored = now
        return {} if self.storage_warning else changes

    def _sentence(self, error: BadInput, is_on_screen: bool = True) -> str:
        place = complaints.keys_of(error.field)
        root = Part(self.game.box_type, self.draft if is_on_screen else None)
        return complaints.sentence(error, name_of(root, place[1:]) if place[:1] == ["box"] else None)

    def _complain(self, error: BadInput, action: AnyAction | None) -> Node:
        if isinstance(action, Upload):
            return parts.alert(f"That file is not in use, and your box is as it was. {self._sentence(error, False)}")
        discard = controls.button("Discard the change", controls.act(Command.DISCARD), "small")
        words = [f"{self._sentence(error)} Until that is mended, the previous box stays in use. ", discard]
        return complaints.beside(complaints.keys_of(error.field), words)

    def _draw(self) -> Node:
        root = Part(self.game.box_type, self.draft)
        shown = root.find(self.path)
        picture = self.exhibit.preview(self.box, [str(key) for key in self.path])
        warnings = (
            self.warnings and h.p(".cd-hint")[h.strong["Playable, but not as printed. "], " ".join(self.warnings)]
        )
        return [
            self._head(),
            h.div(".cd-inputs", data_scene=len(self.path))[
                self.storage_warning,
                self.trial.draw(),
                box_forms.navigation(self.original, shown),
                h.div(class_=["cd-editor", {"pictured": picture is not None and shown.shape is Shape.RECORD}])[
                    h.div(".cd-editor-forms")[Sheet(root, self.original, self.box).draw(shown)],
                    picture and h.div(".cd-editor-picture")[picture],
                ],
                h.div(".cd-verdicts", aria_live="polite")[draw_mistakes(self.mistakes), self.complaint or warnings],
                versions("Earlier boxes", self.history.versions, lambda box: box_edits.differences(self.original, box)),
            ],
        ]

    def _head(self) -> Node:
        is_own = self.own_box is not None
        return h.div(".cd-head.cd-course")[
            h.span(".cd-kind")["Box"],
            h.strong["Your box is in use" if is_own else "Our box is in use"],
            h.div(".cd-tools")[
                controls.button("Export", controls.act(Command.EXPORT), "small"),
                controls.upload("Import", LARGEST_BOX),
                controls.button("Reset", controls.once(Command.RESET), "small", disabled=not is_own),
                is_own and self.trial.button(),
            ],
        ]
