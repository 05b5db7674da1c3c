"""Top Secret in the sandbox."""

from collections.abc import Sequence

from cloakdice.drawing.sandbox import Draft, Editor, Panel, Question, Risk, Tap
from cloakdice.games.top_secret.drawing.sandbox import changes, describing, opening, panels, questions, risks
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.position import Position
from cloakdice.games.top_secret.state import State

_MEASURES = {"score": "Have at least {:,} points in your safe", "pairs": "Bring your number of pairs to {}"}


class TopSecretEditor(Editor[Position, State]):
    game = GAME
    hint = "Drag a card, or tap any card, slot or safe."
    measures = _MEASURES
    shaping_options = ("players", "match")

    def opening(self, edition: Rules) -> Position:
        return opening.opening(edition)

    def panels(self, draft: Draft[Position]) -> Sequence[Panel]:
        return panels.panels(draft)

    def inspect(self, draft: Draft[Position], tap: Tap) -> Panel | None:
        return panels.inspect(draft, tap)

    def move(self, draft: Draft[Position], piece: str, spot: str) -> Position | None:
        return changes.move(draft, piece, spot)

    def perform(self, draft: Draft[Position], name: str, value: str) -> Position:
        return changes.perform(draft, name, value)

    def questions(self, state: State, names: Sequence[str]) -> Sequence[Question]:
        return questions.questions(state, names)

    def describe(self, state: State, tap: Tap) -> str:
        return describing.describe(state, tap)

    def risks(self, state: State) -> Sequence[Risk]:
        return risks.risks(state)


EDITOR = TopSecretEditor()
