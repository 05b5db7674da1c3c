"""The calculator widget. Its input is kept in the address, with the house rules that it is worked under."""

import json
from dataclasses import replace
from enum import Enum
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.game import AnyGame
from cloakdice.drawing import complaints, controls, parts
from cloakdice.drawing.actions import EDITS, AnyAction, Edit, Perform, Remove, Set
from cloakdice.drawing.exhibit import Form
from cloakdice.drawing.kept import KeptParts
from cloakdice.drawing.versions import BringBack, versions
from cloakdice.formats.data import Json, encode, parse_json
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import read_fields
from cloakdice.widgets.calculators.sheet import KeptSheet
from cloakdice.widgets.editions.own import OwnEdition, changed_rules
from cloakdice.widgets.messages import Frame, Reply, UndoOffer, Visit, Widget
from cloakdice.widgets.mistakes import DiscardEntry, Mistakes, draw_mistakes, except_at, with_mistake

IN_SANDBOX = "Open this position in the sandbox"


class Command(Enum):
    RESET = "reset"
    UNDO = "undo"
    SHARE = "share"
    OPEN_OLDER_LINK = "older-link"
    USE_OWN_RULES = "own-rules"
    OPEN_IN_SANDBOX = "sandbox"


class CalculatorWidget(Widget):
    ACTIONS = (*EDITS, Perform, BringBack, DiscardEntry, Command)

    def __init__(self, game: AnyGame, form: Form[Any, Any], key: str, given: Json, options: Json, visit: Visit) -> None:
        self.game = game
        self.form = form
        self.key = key
        self.page_options = options
        self.visit = visit
        self.own = OwnEdition.read(game, visit)
        self.house_rules = self.own.options
        self.example = form.example if given is None else self._read(given)
        self.input = self.example
        """The last input that was committed and well formed."""
        self.sheet = KeptSheet(key, visit) if form.kept else None
        self.rng = Random(visit.entropy)
        self._before_removal = self.example
        self._last_answer: Node = None
        self._mistakes: Mistakes = ()
        self._kept = KeptParts()

    def open(self) -> Reply:
        notices = [self._take_stored_sheet(), self._take_link()]
        is_untouched = self.input == self.example and not self.visit.stored_changed
        if is_untouched or any(notices):
            return Reply([self._frame(self.input, notice=notices)])
        self._update_sheet()
        return self._keeping(self._frame(self.input))

    def redraw(self) -> Reply:
        """For a page that has shown something else meanwhile."""
        self._kept = KeptParts()
        return Reply([self._frame(self.input, self._mistakes)])

    def act(self, action: AnyAction) -> Reply:
        before = self.input
        try:
            if action is Command.OPEN_IN_SANDBOX:
                return Reply(goto=self._sandbox_address())
            after = self._input_after(action)
        except BadInput as error:
            return Reply([self._refusing(action, error)])
        if isinstance(action, Set) and action.typing:
            return Reply([self._frame(after, except_at(self._mistakes, action.path), typing=True)])

        self.input = after
        if _removal(action) is not None or action is Command.UNDO:
            self._mistakes = ()
        elif isinstance(action, Edit | DiscardEntry):
            self._mistakes = except_at(self._mistakes, action.path)
        if action is Command.USE_OWN_RULES:
            self.house_rules = self.own.options
        removal = _removal(action) if after != before else None
        if removal is not None:
            self._before_removal = before
            if self.sheet is not None and before != self.example:
                self.sheet.set_aside(encode(before), removal.reason)
        self._update_sheet()
        reply = self._keeping(self._frame(after, self._mistakes), in_full=action is Command.SHARE)
        reply.undo = removal and UndoOffer.of(removal.news, Command.UNDO)
        reply.share = "" if action is Command.SHARE else None
        return reply

    def _input_after(self, action: AnyAction) -> Any:
        match action:
            case Edit():
                return self._read(action.applied(encode(self.input)))
            case Perform(name, value):
                return self._read(encode(self.form.actions[name](self.input, value, self.rng)))
            case BringBack(index) if self.sheet is not None and index < len(self.sheet.record.earlier):
                return self._read(self.sheet.record.earlier[index].data)
            case Command.OPEN_OLDER_LINK:
                return self._read(parse_json(self.visit.query[self.key], ""))
            case Command.RESET:
                return self.example
            case Command.UNDO:
                return self._before_removal
        return self.input

    def _sandbox_address(self) -> str:
        from cloakdice.formats import line

        assert self.form.position is not None
        own = replace(self.own, options={**self.house_rules, **(self.page_options or {})})
        position, options = self.form.position(self.input, own.edition(self.game))
        laid_out = line.from_position(self.game, own.edition(self.game, options), position)
        line.play(self.game, laid_out)
        return line.address(laid_out)

    def _read(self, data: Json) -> Any:
        return read_fields(self.form.calculator.input_type, data)

    def _take_stored_sheet(self) -> Node:
        if self.sheet is None or self.sheet.record.input is None:
            return None
        try:
            self.input = self._read(self.sheet.record.input)
        except BadInput as error:
            self.sheet.set_aside(self.sheet.record.input, "Could not be read")
            return parts.alert(f"Your stored sheet cannot be read. {complaints.sentence(error)}")
        return None

    def _take_link(self) -> Node:
        text = self.visit.query.get(self.key)
        if text is None:
            return None
        if self.sheet is not None and self.sheet.wrote(text):
            return None if text == self._address() else _older_link_note()
        try:
            linked = self._read(parse_json(text, ""))
            self.house_rules = self._linked_rules()
        except BadInput as error:
            return parts.alert(
                f"The input in this link cannot be read, so it is not shown. {complaints.sentence(error)}"
            )
        if self.sheet is not None and self.input not in (linked, self.example):
            self.sheet.set_aside(encode(self.input), "Before a link was opened")
        self.input = linked
        return None

    def _linked_rules(self) -> Json:
        """A link of the first release names no house rules, so it is worked under the reader's own."""
        text = self.visit.query.get(f"{self.key}-rules")
        if text is None or self.visit.stored_changed:
            return self.own.options
        options = parse_json(text, "house rules")
        read = encode(read_edition(self.game, options).options)
        return {name: value for name, value in read.items() if name in (options or {})}

    def _keeping(self, frame: Frame, in_full: bool = False) -> Reply:
        """Puts the input into the address. The page's own example, under the usual rules, needs no address."""
        is_plain = self.input == self.example and not self.house_rules and not in_full
        rules = None if is_plain else _compact(self.house_rules)
        reply = Reply([frame], query={self.key: None if is_plain else self._address(), f"{self.key}-rules": rules})
        if self.sheet is not None:
            reply.store = self.sheet.changes()
        return reply

    def _address(self) -> str:
        return _compact(encode(self.input))

    def _update_sheet(self) -> None:
        if self.sheet is not None:
            self.sheet.update(None if self.input == self.example else encode(self.input), self._address())

    def _refusing(self, action: AnyAction, error: BadInput) -> Frame:
        if not isinstance(action, Set) or not isinstance(action.value, str):
            return self._frame(self.input, self._mistakes, complaint=self._complaint(error, self.input))
        # It stands beside the field, so the field's own name is enough.
        own_name = self._name_of(error, self.input).rpartition(", ")[2]
        mistakes = with_mistake(self._mistakes, action, complaints.sentence(error, own_name))
        if not action.typing:
            self._mistakes = mistakes
        return self._frame(self.input, mistakes)

    def _name_of(self, error: BadInput, shown: Any) -> str:
        # These are wanted only when something is wrong, and every import is paid for at page load.
        from cloakdice.formats.typed.naming import name_of
        from cloakdice.formats.typed.outline import Part

        return name_of(Part(self.form.calculator.input_type, encode(shown)), complaints.keys_of(error.field))

    def _complaint(self, error: BadInput, shown: Any) -> Node:
        message = complaints.sentence(error, self._name_of(error, shown))
        rule = error.refusal.rule if isinstance(error, Illegal) else None
        return complaints.beside(complaints.keys_of(error.field), message, rule=rule)

    def _frame(
        self, shown: Any, mistakes: Mistakes = (), *, complaint: Node = None, notice: Node = None, typing: bool = False
    ) -> Frame:
        edition = replace(self.own, options=self.house_rules).edition(self.game, self.page_options)
        try:
            answer = self.form.answer(shown, self.form.calculator.compute(shown, edition), edition)
            if not typing:
                self._last_answer = answer
        except BadInput as error:
            answer = self._last_answer
            complaint = complaint or self._complaint(error, shown)
        if (complaint or mistakes) and answer:
            # Its buttons would act on an input that is no longer the one in the fields.
            answer = [
                h.p(".cd-note")["The last good answer, without what is marked in red:"],
                h.div(".cd-stale", inert=True)[answer],
            ]
        inputs = [self.form.inputs(shown, edition), self._rules_note(), self._earlier_sheets()]
        body = h.div(".cd-calculator")[
            notice,
            h.div(".cd-inputs")[inputs],
            h.div(".cd-answer", aria_live="polite")[complaint, draw_mistakes(mistakes), answer],
        ]
        return Frame(self._kept.leave_out_sent(Frame.of([self._head(shown), body]).html))

    def _head(self, shown: Any) -> Node:
        return h.div(".cd-head")[
            h.span(".cd-kind")["Calculator"],
            h.strong[self.form.title],
            self.form.position is not None
            and controls.button("Sandbox", controls.once(Command.OPEN_IN_SANDBOX), "quiet small", title=IN_SANDBOX),
            controls.button("Link", controls.act(Command.SHARE), "quiet small", title="Copy a link to this input"),
            controls.button("Reset", controls.once(Command.RESET), "quiet small", disabled=shown == self.example),
        ]

    def _rules_note(self) -> Node:
        linked = changed_rules(self.game, self.house_rules)
        if linked == changed_rules(self.game, self.own.options):
            return self.own.note(self.game)
        words = f"the {'; the '.join(linked)}" if linked else "no house rules"
        mine = controls.button("Use my rules", controls.act(Command.USE_OWN_RULES), "small")
        return [replace(self.own, options={}).note(self.game), h.p(".cd-hint")[f"This link uses {words}. ", mine]]

    def _earlier_sheets(self) -> Node:
        if self.sheet is None:
            return None
        return [self.sheet.warning, versions("Earlier sheets", self.sheet.record.earlier, self._summary)]

    def _summary(self, data: Json) -> str:
        try:
            return self.form.summary(self._read(data), self.own.edition(self.game, self.page_options))
        except BadInput:
            return ""


class _Removal(Enum):
    RESET = ("The calculator was reset.", "Before a reset")
    REMOVED = ("Removed.", "Before a removal")
    BROUGHT_BACK = ("The earlier sheet is back.", "Before an earlier sheet came back")
    REPLACED = ("Done.", "Before it was cleared or replaced")

    def __init__(self, news: str, reason: str) -> None:
        self.news = news
        self.reason = reason


def _removal(action: AnyAction) -> _Removal | None:
    if action is Command.RESET:
        return _Removal.RESET
    if isinstance(action, Remove):
        return _Removal.REMOVED
    if isinstance(action, BringBack) or action is Command.OPEN_OLDER_LINK:
        return _Removal.BROUGHT_BACK
    if isinstance(action, Set) and not action.path:
        return _Removal.REPLACED
    return None


def _older_link_note() -> Node:
    show = controls.button("Show that one", controls.once(Command.OPEN_OLDER_LINK), "small")
    return h.p(".cd-hint")["This is your sheet as you last left it. The link holds an earlier one. ", show]


def _compact(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))
