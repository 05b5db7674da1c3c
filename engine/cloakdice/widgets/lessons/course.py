"""The course: a game's lessons one after another, ending in a coached game."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.drawing import controls
from cloakdice.drawing.actions import Action, AnyAction
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround, way_out
from cloakdice.drawing.scene import Scene
from cloakdice.formats.records import Progress
from cloakdice.teaching import guide, scenario
from cloakdice.teaching.scenario import Verdict
from cloakdice.widgets.lessons.progress import RecordedScenarios
from cloakdice.widgets.lessons.scenario import ScenarioCommand
from cloakdice.widgets.messages import Reply, Visit
from cloakdice.widgets.unreadable import read_or_warn


@dataclass(frozen=True)
class OpenLesson(Action):
    DO = "lesson"
    index: int


class CourseCommand(Enum):
    FIRST_GAME = "graduate"


class CourseWidget(RecordedScenarios):
    ACTIONS = (*RecordedScenarios.ACTIONS, OpenLesson, CourseCommand)

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.lessons = scenario.lessons(exhibit.game)
        progress, _ = read_or_warn(Progress, visit, "")
        named = [lesson for lesson in self.lessons if lesson.name == visit.query.get("lesson")]
        undone = [lesson for lesson in self.lessons if lesson.name not in progress.done]
        super().__init__(exhibit, (named or undone or self.lessons)[0], visit)

    def act(self, action: AnyAction) -> Reply:
        game = self.exhibit.game
        if action is CourseCommand.FIRST_GAME:
            query = "guided=on" if guide.exists(game) else "bots=easy&coach=on"
            return Reply(goto=f"{game.id}/play/?{query}")
        if isinstance(action, OpenLesson):
            self.begin(self.lessons[action.index])
        reply = super().act(action)
        if isinstance(action, OpenLesson):
            reply.query["lesson"] = self.scenario.name
        return reply

    def surround(self, surround: Surround, scene: Scene[Any], settled: bool) -> Surround:
        surround = super().surround(surround, scene, settled)
        number = self.lessons.index(self.scenario) + 1
        title = h.p(".cd-lesson-title")[f"Lesson {number} of {len(self.lessons)}: ", h.strong[self.scenario.title]]
        return replace(
            surround,
            back=way_out(),
            brief=[title, surround.brief],
            notice=[self.warning, surround.notice],
            tools=[self._lesson_buttons(), self.sandbox_button()],
        )

    def ways_on(self, verdict: Verdict) -> Node:
        following = self.lessons.index(self.scenario) + 1
        if not verdict.solved:
            return controls.button("Try again", controls.act(ScenarioCommand.RETRY), "primary")
        if following < len(self.lessons):
            onward = controls.button("Next lesson", controls.act(OpenLesson(following)), "primary")
        else:
            onward = controls.button(
                "Play a real game, with the coach", controls.act(CourseCommand.FIRST_GAME), "primary"
            )
        return [onward, controls.button("Do it again", controls.act(ScenarioCommand.RETRY))]

    def _lesson_buttons(self) -> Node:
        steps = []
        for index, lesson in enumerate(self.lessons):
            is_done = self.is_done(lesson)
            words = f"Lesson {index + 1}: {lesson.title}{', done' if is_done else ''}"
            attributes = {
                "aria-label": words,
                "title": words,
                "aria-current": lesson is self.scenario and "step",
                "class": {"done": is_done},
            }
            face = "✓" if is_done else index + 1
            opening = controls.showing_board(controls.act(OpenLesson(index)))
            steps.append(h.button(opening, attributes, type="button")[face])
        why = "A real game, with the coach"
        last = h.button(controls.act(CourseCommand.FIRST_GAME), type="button", title=why)["Game"]
        return h.div(".cd-lessons", role="group", aria_label="Lessons")[steps, last]
