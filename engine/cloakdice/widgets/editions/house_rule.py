"""The switch for one house rule, which stands beside the ruling that it changes."""

from dataclasses import dataclass, replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.game import AnyGame
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Action, AnyAction
from cloakdice.formats.options import describe
from cloakdice.formats.records import HouseRules
from cloakdice.formats.typed import reading
from cloakdice.widgets.editions.own import OwnEdition
from cloakdice.widgets.editions.trial import Trial, TrialCommand
from cloakdice.widgets.messages import Frame, JobDone, Reply, Visit, Widget


@dataclass(frozen=True)
class Switch(Action):
    DO = "rule"
    value: Any


class HouseRuleWidget(Widget):
    ACTIONS = (Switch, TrialCommand, JobDone)

    def __init__(self, game: AnyGame, name: str, visit: Visit) -> None:
        switches = {option.name: option for option in describe(game.options_type) if option.house_rule}
        self.game = game
        self.option = switches[reading.one_of(name, switches, "switch", "house rule")]
        self.own = OwnEdition.read(game, visit)
        self.trial = Trial(game)

    @property
    def value(self) -> object:
        return self.own.options.get(self.option.name, self.option.default)

    def open(self) -> Reply:
        return Reply([Frame.of(self._draw())], job=self.trial.job())

    def act(self, action: AnyAction) -> Reply:
        store = {}
        if isinstance(action, Switch) and action.value in self.option.values and not self.own.rules_warning:
            self._switch(action.value)
            store = HouseRules(options=self.own.options).written()
        elif action is TrialCommand.START:
            self._start_trial()
        self.trial.act(action)
        return replace(self.open(), store=store)

    def _switch(self, value: object) -> None:
        options = {name: other for name, other in self.own.options.items() if name != self.option.name}
        if value != self.option.default:
            options[self.option.name] = value
        self.own = replace(self.own, options=options)
        self.trial.clear()

    def _start_trial(self) -> None:
        option = self.option
        other = next(value for value in (self.value, *option.values) if value != option.default)
        editions = [self.own.edition(self.game, {option.name: value}) for value in (option.default, other)]
        self.trial.start(editions, [option.values[option.default], option.values.get(other, str(other))])

    def _draw(self) -> Node:
        option = self.option
        kind = "House rule" if option.printed is None else "Playing this printed rule"
        buttons = [
            h.button(controls.act(Switch(value)), controls.pressed(value == self.value), type="button")[words]
            for value, words in option.values.items()
        ]
        changed = (
            self.value != option.default
            and h.p(".cd-note.cd-yours")[
                parts.stamp("yours"),
                f" Your table plays “{option.values.get(self.value, self.value)}”",
                ", as printed." if self.value == option.printed else " instead of the text above.",
                " Calculators and new games follow it.",
            ]
        )
        return h.div(".cd-inputs")[
            self.own.rules_warning,
            controls.row(
                h.div(".cd-field")[
                    h.span[f"{kind}: {option.label}"],
                    h.div(".cd-segments", role="group", aria_label=option.label)[buttons],
                ],
                self.trial.button(),
            ),
            changed,
            self.trial.draw(),
        ]
