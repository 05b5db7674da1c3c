"""The sandbox widget. It keeps the line, moves between laying out and playing on, and can undo every change."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.core.options import PLAYERS
from cloakdice.drawing import complaints, controls, parts
from cloakdice.drawing.actions import EDITS, AnyAction, Perform, Set
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.sandbox import Drop, Editor, Tap
from cloakdice.formats import line as lines
from cloakdice.formats import link
from cloakdice.formats.data import Json, encode
from cloakdice.formats.editions import edition_data
from cloakdice.formats.line import Line
from cloakdice.formats.options import describe
from cloakdice.formats.records import LastLine, Night
from cloakdice.widgets.editions.own import OwnEdition, changed_rules
from cloakdice.widgets.messages import Reply, UndoOffer, Visit, Widget
from cloakdice.widgets.sandbox import editing
from cloakdice.widgets.sandbox.actions import ChangeOption, LineCommand, OpenPanel, PickFace, SandboxCommand
from cloakdice.widgets.sandbox.analysis import Analysis
from cloakdice.widgets.sandbox.editing import Editing
from cloakdice.widgets.stage.actions import STAGE_ACTIONS
from cloakdice.widgets.stage.pacing import Pace
from cloakdice.widgets.unreadable import read_or_warn, warning


class Version(NamedTuple):
    line: Line
    is_editing: bool


class SandboxWidget(Widget):
    ACTIONS = (
        *EDITS,
        Perform,
        Tap,
        Drop,
        OpenPanel,
        ChangeOption,
        *STAGE_ACTIONS,
        PickFace,
        LineCommand,
        SandboxCommand,
    )

    def __init__(self, exhibit: Exhibit[Any], editor: Editor[Any, Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.game = exhibit.game
        self.editor = editor
        self.visit = visit
        self.own = OwnEdition.read(self.game, visit)
        self.rng = Random(visit.entropy)
        self.editing = Editing(exhibit, editor)
        self.analysis: Analysis | None = None
        self.earlier: list[Version] = []
        self.later: list[Version] = []
        self.night, _ = read_or_warn(Night, visit, "")
        self.line = self._opening(self._shape_of_the_night())
        self.record, self.storage_warning = read_or_warn(LastLine, visit, "Your position is not being kept.")

    def open(self) -> Reply:
        self._take_stored()
        if not self.visit.link:
            return self._reply(self.storage_warning)
        try:
            self._change(Version(lines.read(self.game, link.unpack(self.visit.link)), is_editing=False))
        except BadInput as error:
            return self._reply(parts.alert(f"That position cannot be opened. {complaints.sentence(error)}"))
        reply = self._storing(self._reply(self.storage_warning))
        if self.record.line not in (None, encode(self.line)):
            reply.undo = UndoOffer.of("This replaces your last position.", SandboxCommand.UNDO_EDIT)
        return reply

    def _take_stored(self) -> None:
        if self.record.line is None:
            return
        try:
            self._show(Version(lines.read(self.game, self.record.line), self.record.is_editing))
        except BadInput as error:
            self.storage_warning = warning(LastLine.key, "Your last position cannot be opened.", error)
            return
        try:
            if self.record.follows_own_rules:
                self._show(Version(self._under_own_rules(), self.record.is_editing))
        except BadInput:
            # It stays under its old rules, which its note then names.
            return

    def act(self, action: AnyAction) -> Reply:
        if action is SandboxCommand.SHARE:
            return Reply(share=lines.address(self.line))
        if self.analysis is not None and not isinstance(action, SandboxCommand):
            reply = self.analysis.act(action)
            self.line = self.analysis.line
            return self._storing(reply)
        if isinstance(action, Set) and action.typing:
            return Reply()
        try:
            self._take(action)
        except BadInput as error:
            return self._reply(editing.complaint(error, action))
        return self._storing(self._reply())

    def _take(self, action: AnyAction) -> None:
        match action:
            case SandboxCommand.ASK:
                self._show(Version(self.line, is_editing=False))
            case SandboxCommand.EDIT:
                self._change(Version(self._line_to_edit(), is_editing=True))
            case SandboxCommand.UNDO_EDIT:
                self._bring_back(self.earlier, self.later)
            case SandboxCommand.REDO_EDIT:
                self._bring_back(self.later, self.earlier)
            case SandboxCommand.START_AFRESH:
                self._change(Version(self._opening(self._shape()), is_editing=True))
            case SandboxCommand.USE_OWN_RULES:
                self._change(Version(self._under_own_rules(), self.analysis is None))
            case ChangeOption(name, number):
                option = next(each for each in describe(self.game.options_type) if each.name == name)
                shape = self._shape() | {name: list(option.values)[number]}
                self._change(Version(self._opening(shape), is_editing=True))
            case _:
                self._change(Version(self.editing.after(self.line, action), is_editing=True))

    def _show(self, version: Version) -> None:
        """Raises BadInput, and changes nothing, if it cannot be shown."""
        if version.is_editing:
            self.editor.preview(self.editing.draft(version.line))
            if self.analysis is not None:
                self.editing = Editing(self.exhibit, self.editor)
            self.analysis = None
        else:
            pace = Pace.INSTANT if self.visit.query.get("pace") == Pace.INSTANT else Pace.FAST
            self.analysis = Analysis(self.exhibit, self.editor, version.line, pace, self.rng)
        self.line = version.line

    def _change(self, version: Version) -> None:
        before = Version(self.line, self.analysis is None)
        self._show(version)
        if version.line != before.line:
            self.earlier.append(before)
            self.later = []

    def _bring_back(self, source: list[Version], other: list[Version]) -> None:
        if source:
            other.append(Version(self.line, self.analysis is None))
            self._show(source.pop())

    def _shape(self) -> dict[str, Json]:
        options = encode(lines.edition_of(self.game, self.line).options)
        return {name: options[name] for name in self.editor.shaping_options}

    def _opening(self, shape: dict[str, Json]) -> Line:
        edition = self.own.edition(self.game, shape)
        names = [name.strip() for name in self.night.names[: self.night.players]]
        opening = lines.from_position(self.game, edition, self.editor.opening(edition))
        return replace(opening, names=tuple(names) if all(names) else ())

    def _shape_of_the_night(self) -> dict[str, Json]:
        """A table that is holding a game night starts with its own number of players."""
        is_usable = PLAYERS in self.editor.shaping_options and self.night.players in self.game.seats
        return {PLAYERS: self.night.players} if is_usable else {}

    def _under_own_rules(self) -> Line:
        return replace(self.line, **edition_data(self.game, self.own.edition(self.game, self._shape())))

    def _follows_own_rules(self) -> bool:
        try:
            return self._under_own_rules() == self.line
        except BadInput:
            return False

    def _line_to_edit(self) -> Line:
        """The latest moment of the line that a position describes."""
        match = lines.play(self.game, replace(self.line, moves=()))
        position = self.line.position
        for move in self.line.moves:
            match.play(move)
            position = encode(self.game.position_of(match.state)) or position
        if position is None:
            raise BadInput("", "this is the middle of a move; play on to its end, and then edit")
        return replace(self.line, position=position, state=None, moves=())

    def _rules_note(self) -> Node:
        edition = lines.edition_of(self.game, self.line)
        house_rules = {option.name for option in describe(self.game.options_type) if option.house_rule}
        options = {name: value for name, value in encode(edition.options).items() if name in house_rules}
        changed = changed_rules(self.game, options)
        own_box = edition_data(self.game, self.own.edition(self.game))["box"]
        if self.line.box == own_box and changed == changed_rules(self.game, self.own.options):
            return self.own.note(self.game)
        changes = [f"the {words}" for words in changed] or ["no house rules"]
        box = "the site's box" if isinstance(self.line.box, int) else "an edited box"
        mine = controls.button("Use mine", controls.once(SandboxCommand.USE_OWN_RULES), "small")
        return h.p(".cd-hint")[f"This position uses {box} and {'; '.join(changes)}. ", mine]

    def _reply(self, notice: Node = None) -> Reply:
        if self.analysis is not None:
            self.analysis.rules_note = self._rules_note()
            self.analysis.has_earlier_position = bool(self.earlier)
            return self.analysis.reply(notice=notice)
        history = h.span(".cd-aside")[
            controls.button("Undo", controls.act(SandboxCommand.UNDO_EDIT), "small", disabled=not self.earlier),
            controls.button("Redo", controls.act(SandboxCommand.REDO_EDIT), "small", disabled=not self.later),
        ]
        return Reply([self.editing.frame(self.line, history, self._rules_note(), notice)])

    def _storing(self, reply: Reply) -> Reply:
        if not self.storage_warning:
            is_editing = self.analysis is None
            record = LastLine(
                line=encode(self.line), is_editing=is_editing, follows_own_rules=self._follows_own_rules()
            )
            reply.store = record.written()
        return reply
