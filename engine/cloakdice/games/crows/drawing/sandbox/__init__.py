"""Creed Versus Crows in the sandbox."""

from collections.abc import Sequence

from cloakdice.drawing.sandbox import Draft, Editor, Panel, Question, Risk, Tap
from cloakdice.games.crows.drawing.sandbox import descriptions, edits, inspector, opening, panels, questions, risks
from cloakdice.games.crows.game import GAME
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.position.records import Position
from cloakdice.games.crows.state import State


class CrowsEditor(Editor[Position, State]):
    game = GAME
    hint = "Drag any piece. Tap a piece to change it, or a square to add to it."
    measures = {  # noqa: RUF012
        "xp": "Reach {} XP",
        "rival_lost": "Bring the Opponents eliminated to {}",
        "rival_exposed": "Have {} of your Opponents exposed",
        "hidden": "Have {} of your Characters hidden",
        "planted": "Have {} of your Automatons on the map",
    }
    shaping_options = ("mission",)

    def opening(self, edition: Rules) -> Position:
        return opening.skirmish(edition)

    def panels(self, draft: Draft[Position]) -> Sequence[Panel]:
        return panels.all_panels(draft.position, self.preview(draft))

    def inspect(self, draft: Draft[Position], tap: Tap) -> Panel | None:
        return inspector.inspect(draft.position, self.preview(draft), tap)

    def move(self, draft: Draft[Position], piece: str, spot: str) -> Position | None:
        return edits.move(draft.position, self.preview(draft), piece, spot)

    def perform(self, draft: Draft[Position], name: str, value: str) -> Position:
        return edits.perform(draft.position, self.preview(draft), name, value)

    def questions(self, state: State, names: Sequence[str]) -> Sequence[Question]:
        return questions.at_this_decision(state)

    def describe(self, state: State, tap: Tap) -> str:
        return descriptions.describe(state, tap)

    def risks(self, state: State) -> Sequence[Risk]:
        return risks.ahead(state)


EDITOR = CrowsEditor()
