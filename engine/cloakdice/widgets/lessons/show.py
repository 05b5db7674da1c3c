"""Any scenario or lesson, named in the address: for "Show me" on a rule, and for presenting to a table."""

from dataclasses import replace
from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.drawing import complaints, controls, parts
from cloakdice.drawing.actions import AnyAction
from cloakdice.drawing.choices import Choose
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround
from cloakdice.drawing.scene import Scene
from cloakdice.formats import link
from cloakdice.teaching import puzzle, scenario
from cloakdice.teaching.scenario import Scenario
from cloakdice.widgets.lessons.scenario import ScenarioCommand, ScenarioWidget
from cloakdice.widgets.messages import Reply, Visit

SEPARATOR = "|"


class ShowCommand(Enum):
    OPEN_HANDS = "open-hands"
    CHANCE_BY_HAND = "by-hand"
    SHARE = "share"


class ShowWidget(ScenarioWidget):
    """Reads `scenario`, `moves` already made, the `rule` on show, the `move` that brings it in, and `open`.

    A puzzle that was made in the sandbox comes whole, in the address's fragment.
    """

    ACTIONS = (*ScenarioWidget.ACTIONS, ShowCommand)

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        game, query = exhibit.game, visit.query
        usual = scenario.names(game)[0]
        self.warning: Node = None
        self.rule = query.get("rule") if query.get("rule") in list(game.rules) else None
        self.move = query.get("move")
        self._has_chance_by_hand = False
        try:
            moves = [move for move in query.get("moves", "").split(SEPARATOR) if move]
            shown = _linked_puzzle(exhibit, visit.link) or scenario.load(game, query.get("scenario", usual))
            super().__init__(exhibit, shown, visit, moves)
        except BadInput as error:
            words = f"That link cannot be followed, so here is another scenario. {complaints.sentence(error)}"
            self.warning = parts.alert(words)
            self.rule = None
            super().__init__(exhibit, scenario.load(game, usual), visit)
        self.painter.open_hands = query.get("open") == "on"

    def act(self, action: AnyAction) -> Reply:
        if action is ShowCommand.OPEN_HANDS:
            self.painter.open_hands = not self.painter.open_hands
        elif action is ShowCommand.CHANCE_BY_HAND:
            self.sources.chance_by_hand = not self.sources.chance_by_hand
            self._has_chance_by_hand = True
        reply = super().act(action)
        reply.query["open"] = "on" if self.painter.open_hands else None
        if action is ShowCommand.SHARE:
            self._share(reply)
        return reply

    def _share(self, reply: Reply) -> None:
        """Offers a link to the position as it now stands. A puzzle is sent unplayed."""
        reply.share = ""
        if self.exhibit.has_sandbox and self._has_chance_by_hand:
            reply.share = self.sandbox_address()
        elif self.serial and self.scenario.name != puzzle.NAME:
            moves = [entry.move for entry in self.match.journal if entry.seat == self.scenario.seat]
            reply.query |= {"scenario": self.scenario.name, "moves": SEPARATOR.join(moves) or None, "move": None}

    def surround(self, surround: Surround, scene: Scene[Any], settled: bool) -> Surround:
        surround = super().surround(surround, scene, settled)
        if self.rule is None:
            return surround
        surround = replace(surround, aside=h.div(".cd-coach")[h.div(data_explain=self.rule)])
        if self.serial or self.move is None or scene.decision is None:
            return surround
        choice = scene.decision.find(self.move)
        words = "this forbidden move" if choice is None else f"“{self.exhibit.words(scene, choice)}”"
        show = controls.button("Do it", controls.act(Choose(self.move)), "small primary")
        cue = h.p(".cd-hint")[f"The rule is about to apply. Try {words}. ", show]
        return replace(surround, notice=[cue, surround.notice], point=[self.move])

    def head(self) -> Node:
        hands = {**controls.act(ShowCommand.OPEN_HANDS), **controls.pressed(self.painter.open_hands)}
        by_hand = {**controls.act(ShowCommand.CHANCE_BY_HAND), **controls.pressed(self.sources.chance_by_hand)}
        return [
            h.div(".cd-head.cd-course")[
                h.span(".cd-kind")["Scenario"],
                h.strong[self.scenario.title],
                h.div(".cd-tools")[
                    controls.button("Open hands", hands, "small"),
                    controls.button("Real dice and cards", by_hand, "small", title="Enter what comes up at your table"),
                    controls.button("Full screen", {"data-fullscreen": True}, "small"),
                    self.sandbox_button(),
                    not self.match.decided
                    and controls.button("Play on", controls.once(ScenarioCommand.PLAY_ON), "small"),
                    controls.button("Send as a link", controls.act(ShowCommand.SHARE), "small"),
                ],
            ],
            self.warning,
        ]


def _linked_puzzle(exhibit: Exhibit[Any], packed: str) -> Scenario | None:
    if not packed:
        return None
    linked = puzzle.read(exhibit.game, link.unpack(packed))
    scenario.verify(exhibit.game, linked)
    return linked
