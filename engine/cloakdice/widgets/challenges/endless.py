"""Endless puzzles. The second worker mines the next ones while the reader thinks about this one."""

import re
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.puzzle import Grade
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Action, AnyAction
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats.data import decode
from cloakdice.formats.results import Puzzles
from cloakdice.widgets.challenges.puzzle_stage import PuzzleStage
from cloakdice.widgets.challenges.tasks import MinedPuzzle, MinePuzzles
from cloakdice.widgets.messages import Frame, Job, JobDone, Reply, Visit, Widget
from cloakdice.widgets.stage.actions import STAGE_ACTIONS
from cloakdice.widgets.unreadable import read_or_warn

RULES_KEPT_READY = 3
MOST_KEPT_READY = 8
ANSWERS_REMEMBERED = 50
MOST_GAMES_IN_VAIN = 60
"""Mining stops after this many games in a row without a puzzle of the grade that is wanted."""


@dataclass(frozen=True)
class PickGrade(Action):
    DO = "grade"
    grade: Grade | None = None


class PuzzleCommand(Enum):
    NEXT = "next-puzzle"
    SHARE = "share"
    LEAVE = "leave"


class EndlessWidget(Widget):
    ACTIONS = (*STAGE_ACTIONS, PickGrade, PuzzleCommand)

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.record, self.warning = read_or_warn(Puzzles, visit, "Your answers are not being recorded.")
        self.seeds = Random(visit.entropy)
        self.grade = next((grade for grade in Grade if grade == visit.query.get("grade")), None)
        self.ready: list[MinedPuzzle] = []
        self.last_shown: dict[str, int] = {}
        """For each rule, the number of the last puzzle about it."""
        self.stage: PuzzleStage | None = None
        self.games_in_vain = 0
        self.notice: Node = None
        self.task: MinePuzzles | None = None
        self.is_waiting = "puzzle" in visit.query
        """The reader has asked for a puzzle, and there is none ready."""
        if self.is_waiting:
            self._ask_for(visit.query["puzzle"])

    def _ask_for(self, name: str) -> None:
        found = re.fullmatch(r"([0-9]{1,9})-([0-9]{1,5})", name)
        if found is None:
            self._miss_link()
        else:
            self.task = MinePuzzles(int(found[1]), only_move=int(found[2]))

    def _miss_link(self) -> None:
        self.is_waiting = False
        self.notice = parts.alert(
            "That link names no puzzle. It may be cut short, or from another version of the site."
        )

    def open(self) -> Reply:
        return self._reply()

    def act(self, action: AnyAction) -> Reply:
        match action:
            case JobDone(ticket, found) if self.task is not None and ticket == self.task.seed:
                return self._take(decode(list[MinedPuzzle], found))
            case PickGrade(grade):
                self.grade = grade
                self.games_in_vain = 0
            case PuzzleCommand.NEXT if self.stage is None or self.stage.answer is not None:
                self.is_waiting = True
                self.games_in_vain = 0
                self.notice = None
            case PuzzleCommand.LEAVE:
                self.stage = None
                self.is_waiting = False
            case PuzzleCommand.SHARE if self.stage is not None:
                return replace(self._reply(), share=f"{self.exhibit.game.id}/puzzles/?puzzle={self.stage.puzzle.name}")
            case _ if self.stage is not None:
                return self._play(self.stage, action)
        return self._reply()

    def _take(self, found: list[MinedPuzzle]) -> Reply:
        assert self.task is not None
        is_linked = self.task.only_move is not None
        self.task = None
        if is_linked and found:
            self._begin(found[0])
        elif is_linked:
            self._miss_link()
        else:
            self.ready += found
            self.games_in_vain = 0 if any(map(self._is_wanted, found)) else self.games_in_vain + 1
            if not self.is_waiting:
                # Nothing on show has changed, and a new frame would disturb a drag.
                return Reply(job=self._job())
        if self.is_waiting and self.games_in_vain >= MOST_GAMES_IN_VAIN:
            self.is_waiting = False
            self.notice = parts.alert(f"{self.games_in_vain} games held no such puzzle. Try again, or another grade.")
        return self._reply()

    def _play(self, stage: PuzzleStage, action: AnyAction) -> Reply:
        was_open = stage.answer is None
        refusal = stage.take(action)
        if was_open and stage.answer is not None and stage.puzzle.name not in self.record.answered:
            self.record = _with_answer(self.record, stage.puzzle, stage.is_solved)
            return replace(self._reply(), store={} if self.warning else self.record.written())
        return self._reply(refusal)

    def _is_wanted(self, puzzle: MinedPuzzle) -> bool:
        return self.grade in (None, puzzle.grade)

    def _begin(self, puzzle: MinedPuzzle) -> None:
        self.stage = PuzzleStage(self.exhibit, puzzle, serial=self.stage.serial + 1 if self.stage else 0)
        self.last_shown[puzzle.rule] = 1 + max(self.last_shown.values(), default=0)
        self.is_waiting = False

    def _wanted(self) -> list[MinedPuzzle]:
        """Those on the rule that has waited longest come first, since some rules turn up far more often."""
        return sorted(filter(self._is_wanted, self.ready), key=lambda puzzle: self.last_shown.get(puzzle.rule, 0))

    def _job(self) -> Job | None:
        wanted = self._wanted()
        has_enough = len({puzzle.rule for puzzle in wanted}) >= RULES_KEPT_READY or len(wanted) >= MOST_KEPT_READY
        if self.task is None and not has_enough and self.games_in_vain < MOST_GAMES_IN_VAIN:
            self.task = MinePuzzles(self.seeds.randrange(10**9), self.grade, is_urgent=not wanted)
        if self.task is None:
            return None
        return Job.of(self.task.seed, self.task, in_background=not self.is_waiting)

    def _reply(self, refusal: Node = None) -> Reply:
        following = next(iter(self._wanted()), None)
        is_linked = self.task is not None and self.task.only_move is not None
        if self.is_waiting and following is not None and not is_linked:
            self.ready.remove(following)
            self._begin(following)
        if self.stage is None:
            reply = Reply([Frame.of(self._front())])
        else:
            self.stage.back = controls.once(PuzzleCommand.LEAVE)
            self.stage.ways_on = self._ways_on()
            self.stage.tools = [self._grades(), self._tally(), self._share_button()]
            reply = self.stage.reply(notice=[refusal, self.notice, self.warning])
        reply.job = self._job()
        reply.query["grade"] = self.grade
        if not is_linked:
            reply.query["puzzle"] = None if self.stage is None else self.stage.puzzle.name
        return reply

    def _ways_on(self) -> Node:
        if self.is_waiting:
            return h.p(".cd-note", role="status")["Two bots are playing until a puzzle comes up…"]
        attributes = {**controls.once(PuzzleCommand.NEXT), "data-choice": "next-puzzle"}
        return controls.button("Next puzzle" if self.stage else "Start", attributes, "primary")

    def _share_button(self) -> Node:
        return controls.button("Send this puzzle", controls.act(PuzzleCommand.SHARE), "small")

    def _grades(self) -> Node:
        words = {None: "Any"} | {grade: grade.capitalize() for grade in Grade}
        buttons = [
            h.button(controls.act(PickGrade(grade)), controls.pressed(grade == self.grade), type="button")[label]
            for grade, label in words.items()
        ]
        title = "Grade of the next puzzle" if self.stage else "Grade"
        segments = h.div(".cd-segments", role="group", aria_label=title)[buttons]
        return h.div(".cd-grades")[h.p(".cd-note")[title], segments]

    def _tally(self) -> Node:
        record = self.record
        solved, tried = sum(record.solved.values()), sum(record.tried.values())
        words = f"{solved} of {tried} solved · {record.streak} in a row · best run {record.best_streak}"
        return tried > 0 and h.p(".cd-note")[words]

    def _front(self) -> Node:
        record = self.record
        by_grade = []
        for grade in Grade:
            solved, tried = record.solved.get(grade, 0), record.tried.get(grade, 0)
            by_grade.append(tried > 0 and parts.bar(grade.capitalize(), solved / tried, f"{solved} of {tried}"))
        return [
            h.div(".cd-head")[h.span(".cd-kind")["Puzzles"], h.strong["Find the best move"]],
            h.div(".cd-inputs.cd-endless")[
                self.warning, self.notice, self._grades(), h.div[self._ways_on()], self._tally(), by_grade
            ],
        ]


def _with_answer(record: Puzzles, puzzle: MinedPuzzle, is_solved: bool) -> Puzzles:
    grade = str(puzzle.grade)
    streak = record.streak + 1 if is_solved else 0
    return replace(
        record,
        tried={**record.tried, grade: record.tried.get(grade, 0) + 1},
        solved={**record.solved, grade: record.solved.get(grade, 0) + is_solved},
        streak=streak,
        best_streak=max(record.best_streak, streak),
        answered=(*record.answered, puzzle.name)[-ANSWERS_REMEMBERED:],
    )
