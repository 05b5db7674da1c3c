"""MOBopoly in the sandbox."""

from collections.abc import Mapping, Sequence

from cloakdice.drawing.sandbox import Draft, Editor, Panel, Question, Risk, Tap
from cloakdice.games.mobopoly.drawing.sandbox import (
    chances,
    descriptions,
    edits,
    inspecting,
    opening,
    panels,
    questions,
)
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.position import Position
from cloakdice.games.mobopoly.state import State

MEASURES: Mapping[str, str] = {
    "cash": "Hold at least ${:,}",
    "thugs": "Have at least {} Thugs",
    "sites": "Control at least {} businesses",
    "income": "Stand to collect at least ${:,} on Pay Day",
    "score": "Be worth at least ${:,} in cash and Thugs",
    "cards": "Hold at least {} Red cards",
}


class CityEditor(Editor[Position, State]):
    game = GAME
    hint = "Drag a piece, or tap a piece or a space."
    measures = MEASURES

    def opening(self, edition: Rules) -> Position:
        return opening.opening(edition)

    def preview(self, draft: Draft[Position]) -> State:
        return edits.table_of(draft)

    def panels(self, draft: Draft[Position]) -> Sequence[Panel]:
        return panels.panels(draft)

    def inspect(self, draft: Draft[Position], tap: Tap) -> Panel | None:
        return inspecting.inspect(draft, tap)

    def move(self, draft: Draft[Position], piece: str, spot: str) -> Position | None:
        return edits.move(draft, piece, spot)

    def perform(self, draft: Draft[Position], name: str, value: str) -> Position:
        return edits.perform(draft, name, value)

    def questions(self, state: State, names: Sequence[str]) -> Sequence[Question]:
        return questions.questions(state, names)

    def describe(self, state: State, tap: Tap) -> str:
        return descriptions.describe(state, tap)

    def risks(self, state: State) -> Sequence[Risk]:
        return chances.risks(state)


EDITOR = CityEditor()
