"""The calculator widget. Its whole state is its input, which is kept in the address."""

import json
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.codec import Json, decode, encode, parse_json
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.game import AnyGame
from cloakdice.widgets import controls, parts
from cloakdice.widgets.exhibit import Form
from cloakdice.widgets.reply import Action, Frame, Reply, Visit, Widget
from cloakdice.widgets.stored import Home


class CalculatorWidget(Widget):
    def __init__(self, game: AnyGame, form: Form[Any, Any], key: str, given: Json, options: Json, visit: Visit) -> None:
        home = Home.read(game, visit)
        self.form = form
        self.edition = home.edition(game, options)
        self.note = home.note(game)
        self.key = key
        self.first = self.input = form.example if given is None else self._read(given)
        self.linked = visit.query.get(key)
        self.rng = Random(visit.entropy)

    def open(self) -> Reply:
        if self.linked is not None:
            try:
                self.input = self._read(parse_json(self.linked, "input"))
            except BadInput as error:
                notice = parts.alert(
                    f"The input in this link cannot be read, so this is the page's own example. {error}"
                )
                return Reply([Frame.of(self._draw(self._answer(), notice))])
        return Reply([Frame.of(self._draw(self._answer()))])

    def act(self, action: Action) -> Reply:
        try:
            if action.do == "reset":
                self.input = self.first
            elif action.do == "perform":
                self.input = self._read(encode(self.form.actions[action.flag](self.input, action.value, self.rng)))
            else:
                self.input = self._read(controls.edited(encode(self.input), action.do, action.path, action.value))
        except BadInput as error:
            return Reply([Frame.of(self._draw(_explain(error)))])
        link = None if self.input == self.first else json.dumps(encode(self.input), separators=(",", ":"))
        return Reply([Frame.of(self._draw(self._answer()))], query={self.key: link})

    def _read(self, data: Json) -> Any:
        return decode(self.form.calculator.input_type, data)

    def _answer(self) -> Node:
        try:
            result = self.form.calculator.compute(self.input, self.edition)
        except BadInput as error:
            return _explain(error)
        return self.form.answer(self.input, result, self.edition)

    def _draw(self, answer: Node, notice: Node = None) -> Node:
        reset = controls.button("Reset", controls.act("reset"), "quiet small", disabled=self.input == self.first)
        return [
            h.div(".cd-head")[h.span(".cd-kind")["Calculator"], h.strong[self.form.title], reset],
            h.div(".cd-calculator")[
                notice,
                h.div(".cd-inputs")[self.form.inputs(self.input, self.edition), self.note],
                h.div(".cd-answer", aria_live="polite")[answer],
            ],
        ]


def _explain(error: BadInput) -> Node:
    if isinstance(error, Illegal):
        return parts.alert(error.refusal.reason, error.refusal.rule)
    return parts.alert(str(error))
