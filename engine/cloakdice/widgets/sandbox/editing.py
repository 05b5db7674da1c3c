"""The sandbox while a position is being laid out: it makes each edit, or refuses it, and draws the table."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput, Illegal
from cloakdice.drawing import complaints, controls, parts
from cloakdice.drawing.actions import AnyAction, Edit, Perform, Set, Toggle
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround, way_out
from cloakdice.drawing.sandbox import Draft, Drop, Editor, Panel, Tap
from cloakdice.drawing.scene import Scene
from cloakdice.formats import line as lines
from cloakdice.formats.data import encode
from cloakdice.formats.line import Line
from cloakdice.formats.options import describe
from cloakdice.formats.typed.fields import read_fields
from cloakdice.widgets.messages import Frame
from cloakdice.widgets.sandbox.actions import ChangeOption, OpenPanel, SandboxCommand
from cloakdice.widgets.stage.painter import Painter


class Editing:
    def __init__(self, exhibit: Exhibit[Any], editor: Editor[Any, Any]) -> None:
        self.game = exhibit.game
        self.editor = editor
        self.painter = Painter(exhibit, lambda stage: stage)
        self.tapped: Tap | None = None
        self.panel_number = 0

    def draft(self, line: Line) -> Draft[Any]:
        edition = lines.edition_of(self.game, line)
        return Draft(lines.position_of(self.game, line), edition, lines.names_of(self.game, line, edition))

    def after(self, line: Line, action: AnyAction) -> Line:
        """The line after an edit. Raises BadInput if the position would be impossible."""
        draft = self.draft(line)
        position = self._position_after(draft, action)
        if position is None or position == draft.position:
            return line
        # Reading it back holds each number to the range of its field.
        position = read_fields(self.game.position_type, encode(position))
        self.editor.preview(replace(draft, position=position))
        return replace(line, position=encode(position), moves=())

    def _position_after(self, draft: Draft[Any], action: AnyAction) -> Any:
        match action:
            case Edit():
                return read_fields(self.game.position_type, action.applied(encode(draft.position)))
            case Perform(name, value):
                return self.editor.perform(draft, name, value)
            case Drop(piece, spot):
                self.tapped = None
                return self.editor.move(draft, piece, spot)
            case Tap():
                return self._tap(draft, action)
            case OpenPanel(number):
                self.tapped = None
                self.panel_number = number
            case Toggle(flag):
                self.painter.flags ^= {flag}
        return None

    def _tap(self, draft: Draft[Any], tap: Tap) -> Any:
        """A tap on a piece picks it up, and a tap on a spot then puts it there."""
        held = self.tapped.piece if self.tapped else ""
        if held and tap.spot and not tap.piece:
            moved = self.editor.move(draft, held, tap.spot)
            if moved is not None:
                self.tapped = None
                return moved
        self.tapped = None if tap == self.tapped else tap
        return None

    def frame(self, line: Line, history_buttons: Node, rules_note: Node, notice: Node) -> Frame:
        draft = self.draft(line)
        state = self.editor.preview(draft)
        views = {seat: self.game.view(state, seat) for seat in range(len(draft.names))}
        scene = Scene(views[0], 0, draft.names, flags=self.painter.flags, open_hands=views, sent=self.painter.sent)
        inspected = self.editor.inspect(draft, self.tapped) if self.tapped else None
        if inspected is None:
            self.tapped = None
        surround = Surround(
            name="sandbox",
            back=way_out(),
            banner=h.p(".cd-prompt")[h.strong["Lay out a position. "], self.editor.hint],
            notice=notice,
            buttons=[controls.button("Ask the rules", controls.once(SandboxCommand.ASK), "primary"), history_buttons],
            aside=self._panels(draft, inspected, rules_note),
            point=[self.tapped.piece or self.tapped.spot] if self.tapped else (),
            topic=f"{self.panel_number} {self.tapped}",
            takes="edits",
        )
        return self.painter.frame(scene, surround)

    def _panels(self, draft: Draft[Any], inspected: Panel | None, rules_note: Node) -> Node:
        panels = [*self.editor.panels(draft), Panel("Game", self._game_controls(draft, rules_note))]
        self.panel_number = min(self.panel_number, len(panels) - 1)
        if inspected is not None:
            done = controls.button("Done", controls.act(OpenPanel(self.panel_number)), "small")
            head = h.p(".cd-inspected", data_seat=inspected.seat)[h.strong[inspected.title], done]
            return h.div(".cd-inputs.cd-sandbox-side")[head, inspected.body]
        tabs = [
            h.button(
                controls.act(OpenPanel(number)),
                controls.pressed(number == self.panel_number),
                type="button",
                data_seat=panel.seat,
            )[panel.title]
            for number, panel in enumerate(panels)
        ]
        strip = h.div(".cd-segments.cd-tabs", role="group", aria_label="What to edit")[tabs]
        return h.div(".cd-inputs.cd-sandbox-side")[strip, panels[self.panel_number].body]

    def _game_controls(self, draft: Draft[Any], rules_note: Node) -> Node:
        chosen = encode(draft.edition.options)
        fields = []
        for option in describe(self.game.options_type):
            if option.name in self.editor.shaping_options:
                buttons = [
                    h.button(
                        controls.act(ChangeOption(option.name, number)),
                        controls.pressed(value == chosen[option.name]),
                        type="button",
                    )[words]
                    for number, (value, words) in enumerate(option.values.items())
                ]
                group = h.div(".cd-segments", role="group", aria_label=option.label)[buttons]
                fields.append(h.div(".cd-field")[h.span[f"{option.label} (starts afresh)"], group])
        return [
            fields,
            controls.row(
                controls.button("Send as a link", controls.act(SandboxCommand.SHARE), "small"),
                controls.button("Start afresh", controls.once(SandboxCommand.START_AFRESH), "small"),
            ),
            rules_note,
        ]


def complaint(error: BadInput, action: AnyAction) -> Node:
    """A refused edit, beside its field if it was made in one."""
    rule = error.refusal.rule if isinstance(error, Illegal) else None
    message = complaints.sentence(error, "")
    if isinstance(action, Set):
        return complaints.beside(action.path, message, typed=action.value, rule=rule)
    return parts.alert(message, rule)
