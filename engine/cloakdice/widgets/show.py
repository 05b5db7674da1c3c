"""Any scenario or lesson, named in the address: for "Show me" on a rule, and for presenting to a table."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core import scenario
from cloakdice.core.errors import BadInput
from cloakdice.widgets import controls, parts
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.layout import Trim
from cloakdice.widgets.reply import Action, Reply, Visit
from cloakdice.widgets.scenario import ScenarioWidget
from cloakdice.widgets.scene import Scene

SEPARATOR = "|"


class ShowWidget(ScenarioWidget):
    """Reads `scenario`, `moves` already made, the `rule` on show, the `move` that brings it in, and `open`."""

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        game, query = exhibit.game, visit.query
        usual = scenario.names(game)[0]
        self.trouble: Node = None
        self.rule = query.get("rule") if query.get("rule") in list(game.rules) else None
        self.move = query.get("move")
        try:
            moves = [move for move in query.get("moves", "").split(SEPARATOR) if move]
            super().__init__(exhibit, scenario.load(game, query.get("scenario", usual)), visit, moves)
        except BadInput as error:
            self.trouble, self.rule = (
                parts.alert(f"That link cannot be followed, so here is another scenario. {error}"),
                None,
            )
            super().__init__(exhibit, scenario.load(game, usual), visit)
        self.open_hands = query.get("open") == "on"

    def act(self, action: Action) -> Reply:
        if action.do == "open-hands":
            self.open_hands = not self.open_hands
        reply = super().act(action)
        reply.query["open"] = "on" if self.open_hands else None
        if action.do == "share":
            reply.share = ""
        return reply

    def trim(self, trim: Trim, scene: Scene[Any], settled: bool) -> Trim:
        trim = super().trim(trim, scene, settled)
        if self.rule is None:
            return trim
        trim = replace(trim, aside=h.div(".cd-coach")[h.div(data_explain=self.rule)])
        if self.serial or self.move is None or scene.decision is None:
            return trim
        words = f"“{self.exhibit.words(scene, self.move)}”" if scene.allows(self.move) else "this forbidden move"
        show = controls.button("Do it", controls.act("choose", choice=self.move), "small primary")
        cue = h.p(".cd-hint")[f"The rule is about to apply. Try {words}. ", show]
        return replace(trim, notice=[cue, trim.notice], point=[self.move])

    def head(self) -> Node:
        hands = {**controls.act("open-hands"), **controls.pressed(self.open_hands)}
        return [
            h.div(".cd-head.cd-course")[
                h.span(".cd-kind")["Scenario"],
                h.strong[self.scenario.title],
                h.div(".cd-tools")[
                    controls.button("Open hands", hands, "small"),
                    controls.button("Full screen", {"data-fullscreen": True}, "small"),
                    controls.button("Send as a link", controls.act("share"), "small"),
                ],
            ],
            self.trouble,
        ]
