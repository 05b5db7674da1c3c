"""The course: a game's lessons one after another, ending in a coached game."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core import scenario
from cloakdice.core.errors import BadInput
from cloakdice.core.scenario import Verdict
from cloakdice.widgets import controls
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.reply import Action, Reply, Visit
from cloakdice.widgets.scenario import ScenarioWidget
from cloakdice.widgets.stored import Progress


class CourseWidget(ScenarioWidget):
    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.lessons = scenario.lessons(exhibit.game)
        self.trouble: Node = None
        try:
            self.progress = Progress.read(visit)
        except BadInput as error:
            self.progress, self.trouble = Progress(), Progress.trouble("Progress is not being recorded.", error)
        named = [lesson for lesson in self.lessons if lesson.name == visit.query.get("lesson")]
        undone = [lesson for lesson in self.lessons if lesson.name not in self.progress.done]
        super().__init__(exhibit, (named or undone or self.lessons)[0], visit)

    def act(self, action: Action) -> Reply:
        if action.do == "graduate":
            return Reply(goto=f"{self.exhibit.game.id}/play/?{self.exhibit.first_game}&coach=on")
        if action.do == "lesson":
            self.begin(self.lessons[action.value])
        reply = super().act(action)
        if action.do == "lesson":
            reply.query["lesson"] = self.scenario.name
        if self._just_solved():
            self.progress = replace(self.progress, done=(*self.progress.done, self.scenario.name))
            reply.store = {} if self.trouble else self.progress.written()
        return reply

    def _just_solved(self) -> bool:
        verdict = self.match.verdict
        return verdict is not None and verdict.solved and self.scenario.name not in self.progress.done

    def ways_on(self, verdict: Verdict) -> Node:
        following = self.lessons.index(self.scenario) + 1
        if not verdict.solved:
            return controls.button("Try again", controls.act("retry"), "primary")
        if following < len(self.lessons):
            onward = controls.button("Next lesson", controls.act("lesson", value=following), "primary")
        else:
            onward = controls.button("Play a real game, with the coach", controls.act("graduate"), "primary")
        return [onward, controls.button("Do it again", controls.act("retry"))]

    def head(self) -> Node:
        steps = []
        for index, lesson in enumerate(self.lessons):
            current = lesson is self.scenario
            done = lesson.name in self.progress.done or (current and self._just_solved())
            words = f"Lesson {index + 1}: {lesson.title}{', done' if done else ''}"
            attributes = {
                "aria-label": words,
                "title": words,
                "aria-current": current and "step",
                "class": {"done": done},
            }
            steps.append(
                h.button(controls.act("lesson", value=index), attributes, type="button")["✓" if done else index + 1]
            )
        last = h.button(controls.act("graduate"), type="button", title="A real game, with the coach")["Game"]
        number = self.lessons.index(self.scenario) + 1
        return [
            h.div(".cd-head.cd-course")[
                h.span(".cd-kind")[f"Lesson {number}"],
                h.strong[self.scenario.title],
                h.div(".cd-lessons", role="group", aria_label="Lessons")[steps, last],
            ],
            self.trouble,
        ]
