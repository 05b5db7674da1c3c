"""Assassin's part of the sandbox."""

from collections.abc import Sequence
from types import MappingProxyType

from cloakdice.drawing.sandbox import Draft, Editor, Panel, Question, Risk, Tap
from cloakdice.games.assassin.drawing.sandbox import descriptions, edits, opening, panels, questions, risks
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import Position
from cloakdice.games.assassin.state import State


class AssassinEditor(Editor[Position, State]):
    game = GAME
    hint = "Drag a marker or a card, or tap anything to change it."
    measures = MappingProxyType(
        {"cash": "Hold at least ${:,} in cash", "net_worth": "Be worth at least ${:,} in cash and cards"}
    )

    def opening(self, edition: Rules) -> Position:
        return opening.position(edition)

    def panels(self, draft: Draft[Position]) -> Sequence[Panel]:
        return panels.every_panel(draft, self.preview(draft))

    def inspect(self, draft: Draft[Position], tap: Tap) -> Panel | None:
        return panels.inspect(draft, self.preview(draft), tap)

    def move(self, draft: Draft[Position], piece: str, spot: str) -> Position | None:
        return edits.move(draft.position, self.preview(draft), piece, spot)

    def perform(self, draft: Draft[Position], name: str, value: str) -> Position:
        return edits.perform(draft.position, self.preview(draft), name, value)

    def questions(self, state: State, names: Sequence[str]) -> Sequence[Question]:
        return questions.questions(state, names)

    def describe(self, state: State, tap: Tap) -> str:
        return descriptions.describe(state, tap)

    def risks(self, state: State) -> Sequence[Risk]:
        return risks.risks(state)


EDITOR = AssassinEditor()
