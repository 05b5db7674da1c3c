"""The switch for one house rule, which stands beside the ruling that it changes."""

from dataclasses import replace

import htpy as h
from htpy import Node

from cloakdice.core import reading
from cloakdice.core.game import AnyGame
from cloakdice.core.options import describe
from cloakdice.widgets import controls, parts
from cloakdice.widgets.reply import Action, Frame, Reply, Visit, Widget
from cloakdice.widgets.stored import Home, HouseRules
from cloakdice.widgets.trial import Trial


class HouseRuleWidget(Widget):
    def __init__(self, game: AnyGame, name: str, visit: Visit) -> None:
        switches = {option.name: option for option in describe(game.options_type) if option.house_rule}
        self.game = game
        self.option = switches[reading.one_of(name, switches, "switch", "house rule")]
        self.home = Home.read(game, visit)
        self.trial = Trial(game)

    @property
    def value(self) -> object:
        return self.home.options.get(self.option.name, self.option.default)

    def open(self) -> Reply:
        return Reply([Frame.of(self._draw())], job=self.trial.job())

    def act(self, action: Action) -> Reply:
        option, store = self.option, {}
        if action.do == "rule" and action.value in option.values and not self.home.rules_trouble:
            others = {name: value for name, value in self.home.options.items() if name != option.name}
            self.home = replace(
                self.home, options=others | ({} if action.value == option.default else {option.name: action.value})
            )
            self.trial.clear()
            store = HouseRules(options=self.home.options).written()
        elif action.do == "trial":
            other = next(value for value in (self.value, *option.values) if value != option.default)
            editions = [self.home.edition(self.game, {option.name: value}) for value in (option.default, other)]
            self.trial.start(editions, [option.values[option.default], option.values.get(other, str(other))])
        self.trial.act(action)
        return replace(self.open(), store=store)

    def _draw(self) -> Node:
        option = self.option
        buttons = [
            h.button(controls.act("rule", value=value), controls.pressed(value == self.value), type="button")[words]
            for value, words in option.values.items()
        ]
        changed = (
            self.value != option.default
            and h.p(".cd-note.cd-yours")[
                parts.stamp("yours"),
                f" Your table plays “{option.values.get(self.value, self.value)}” instead of the text above.",
                " Calculators and new games follow it.",
            ]
        )
        return h.div(".cd-inputs")[
            self.home.rules_trouble,
            controls.row(
                h.div(".cd-field")[
                    h.span[f"House rule: {option.label}"],
                    h.div(".cd-segments", role="group", aria_label=option.label)[buttons],
                ],
                self.trial.button(),
            ),
            changed,
            self.trial.draw(),
        ]
