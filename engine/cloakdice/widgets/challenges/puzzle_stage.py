"""One mined puzzle on the table. An answer is judged and not played, since luck could reward a poor one."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.choice import id_of
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.core.pending import Decision
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import AnyAction, Toggle
from cloakdice.drawing.choices import Choose
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround, back_label
from cloakdice.drawing.scene import Scene
from cloakdice.formats.editions import read_edition
from cloakdice.formats.snapshot import read_state
from cloakdice.widgets.challenges.tasks import MinedPuzzle
from cloakdice.widgets.stage.pacing import Pace
from cloakdice.widgets.stage.stage import Stage

CHOICES_LISTED = 4
YOURS = [" ", h.span(".cd-mark")["yours"]]
SHOW_BOARD = "puzzle-board"
"""The display switch that takes the answer off the board."""


class PuzzleStage(Stage):
    def __init__(self, exhibit: Exhibit[Any], puzzle: MinedPuzzle, serial: int) -> None:
        game = exhibit.game
        edition = read_edition(game, **puzzle.edition)
        names = CODE_NAMES[: game.seat_count(edition.options)]
        seats = [Seat(name, None if seat == puzzle.seat else "normal") for seat, name in enumerate(names)]
        match = Match(game, edition, seats, 0, read_state(game, edition, puzzle.start))
        for move in puzzle.moves:
            match.play(move)
        super().__init__(exhibit, match, Pace.INSTANT)
        self.serial = serial
        self.puzzle = puzzle
        self.answer: str | None = None
        self.back: controls.Attributes = {}
        self.ways_on: Node = None
        self.tools: Node = None

    @property
    def is_solved(self) -> bool:
        return self.answer == next(iter(self.puzzle.worths))

    def take(self, action: AnyAction) -> Node:
        """Returns a refusal, if a choice is not legal or not on offer. That is not counted as an answer."""
        if isinstance(action, Toggle):
            self.painter.flags ^= {action.flag}
        elif isinstance(action, Choose) and self.answer is None and action.at in (None, self.serial):
            refusal = self.match.game.why_not(self.match.state, self.puzzle.seat, action.choice)
            if refusal is not None:
                return parts.alert(refusal.reason, refusal.rule)
            if action.choice not in self.puzzle.worths:
                return parts.alert("Choose among those that the question names.")
            self.answer = action.choice
            self.serial += 1
        return None

    def scene(self, state: Any, seat: int | None) -> Scene[Any]:
        return replace(super().scene(state, seat), is_puzzle=True)

    def offered(self) -> Decision | None:
        decision = super().offered()
        if decision is None or self.answer is not None:
            return None
        return decision._replace(choices=[choice for choice in decision.choices if id_of(choice) in self.puzzle.worths])

    def surround(self, surround: Surround, scene: Scene[Any], settled: bool) -> Surround:
        puzzle = self.puzzle
        question = h.p(".cd-goal")[h.strong[f"{puzzle.grade.capitalize()}: "], scene.say(puzzle.question)]
        back = controls.button(back_label("Leave"), self.back, "small cd-back")
        surround = replace(surround, name=puzzle.name, brief=question, back=back, tools=self.tools)
        if self.answer is None:
            return replace(surround, point=puzzle.question_points)
        outcome = "solved" if self.is_solved else "failed"
        verdict = "Right!" if self.is_solved else "Not the best move."
        return replace(
            surround,
            banner=h.p(".cd-prompt.cd-result", data_outcome=outcome)[h.strong[verdict]],
            shows_news=False,
            point=puzzle.answer_points or puzzle.question_points,
            cover=self._answer_sheet(scene),
            buttons=[self.ways_on, self._board_button(scene)],
        )

    def _words(self, scene: Scene[Any], choice_id: str) -> str:
        decision = self.match.pending
        assert isinstance(decision, Decision)
        choice = decision.find(choice_id)
        assert choice is not None
        return self.exhibit.words(replace(scene, decision=decision), choice).rstrip(".")

    def _board_button(self, scene: Scene[Any]) -> Node:
        words = "See the answer" if SHOW_BOARD in scene.flags else "See the board"
        return controls.button(words, controls.act(Toggle(SHOW_BOARD)))

    def _answer_sheet(self, scene: Scene[Any]) -> Node:
        """Why the best choice is best. Then the best few, and the reader's own wherever it ranks."""
        if SHOW_BOARD in scene.flags:
            return None
        worths = self.puzzle.worths
        listed = [choice for rank, choice in enumerate(worths) if rank < CHOICES_LISTED or choice == self.answer]
        rows = [
            h.tr(class_={"own": choice == self.answer})[
                h.th(scope="row")[self._words(scene, choice), choice == self.answer and YOURS],
                h.td[scene.say(worths[choice])],
            ]
            for choice in listed
        ]
        fault = self.puzzle.faults.get(self.answer or "")
        unlisted = len(worths) - len(listed)
        method = "These figures are exact." if self.puzzle.is_exact else "These figures are estimated by many trials."
        sheet = h.div[
            h.p(".cd-subhead")[f"Best: {self._words(scene, listed[0])}"],
            h.p[scene.say(self.puzzle.why), " ", parts.cite(self.puzzle.rule)],
            fault and h.p[h.b["Your choice: "], scene.say(fault)],
            h.table(".cd-ledger")[h.tbody[rows]],
            h.p(".cd-note")[unlisted > 0 and f"Not listed: {parts.count(unlisted, 'worse choice')}. ", method],
        ]
        return h.section(".cd-answer-sheet", aria_label="The answer", tabindex=0)[sheet]
