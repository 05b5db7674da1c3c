"""The practice widget: one "What happens next?" after another."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.match import CODE_NAMES
from cloakdice.drawing import controls, layout, parts
from cloakdice.drawing.actions import Action, AnyAction, Toggle
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround
from cloakdice.drawing.scene import Scene
from cloakdice.formats.records import Misses
from cloakdice.teaching.practice import Practice
from cloakdice.widgets.messages import Frame, Reply, Visit, Widget
from cloakdice.widgets.unreadable import read_or_warn

MOST_MISSES = 5
INTRO = "Look at the table. What do the rules say?"


@dataclass(frozen=True)
class Answer(Action):
    DO = "answer"
    index: int


class PracticeCommand(Enum):
    NEXT = "next"


class PracticeWidget(Widget):
    ACTIONS = (Answer, PracticeCommand, Toggle)

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.misses, self.warning = read_or_warn(Misses, visit, "Your answers are not being recorded.")
        self.asked = self.right = 0
        self.given: str | None = None
        self.flags: set[str] = set()
        # The first question is the one in the built page; the rest differ with every visit.
        self.practice = Practice(exhibit.game, 0)
        self._next(Misses(), visit.query.get("rule"))
        self.practice.rng.seed(visit.entropy)

    def open(self) -> Reply:
        return Reply([Frame.of(self._draw())])

    def act(self, action: AnyAction) -> Reply:
        store = {}
        if action is PracticeCommand.NEXT and self.given is not None:
            self._next(self.misses)
        elif isinstance(action, Toggle):
            self.flags ^= {action.flag}
        elif isinstance(action, Answer) and self.given is None:
            self.given = self.answers[action.index]
            correct = self.given == self.question.right
            self.asked += 1
            self.right += correct
            owed = max(0, min(self.misses.rules.get(self.rule, 0) + (-1 if correct else 2), MOST_MISSES))
            run = min(self.misses.right.get(self.rule, 0) + 1, MOST_MISSES) if correct else 0
            self.misses = replace(self.misses, rules={**self.misses.rules, self.rule: owed})
            self.misses = replace(self.misses, right={**self.misses.right, self.rule: run})
            store = {} if self.warning else self.misses.written()
        return Reply([Frame.of(self._draw())], store=store)

    def _next(self, misses: Misses, wanted: str | None = None) -> None:
        self.rule, self.question = self.practice.next(misses.rules, wanted)
        self.answers = [self.question.right, *self.question.wrong]
        self.practice.rng.shuffle(self.answers)
        self.given = None

    def _draw(self) -> Node:
        question = self.question
        names = [*CODE_NAMES[: question.seat], "You", *CODE_NAMES[question.seat :]]
        view = self.exhibit.game.view(question.state, question.seat)
        scene = Scene(view, question.seat, names, question.seat, flags=self.flags, is_quiz=self.given is None)
        surround = Surround(
            name=scene.say(question.text),
            pace="instant",
            banner=h.p(".cd-prompt")[scene.say(question.text)],
            brief=h.p[INTRO] if self.asked == 0 else None,
        )
        if self.given is None:
            buttons = [
                controls.button(scene.say(text), {**controls.act(Answer(index)), "data-choice": f"answer:{index}"})
                for index, text in enumerate(self.answers)
            ]
            surround = replace(surround, buttons=buttons)
        else:
            correct = self.given == question.right
            verdict = "Right." if correct else f"Wrong. The answer is “{scene.say(question.right).rstrip('.')}”."
            feedback = h.p(
                class_=f"cd-feedback {'good' if correct else 'bad'}",
                role="status",
                data_outcome="solved" if correct else "failed",
            )[h.strong[verdict], " ", scene.say(question.why), " ", parts.cite(self.rule)]
            surround = replace(
                surround,
                notice=feedback,
                buttons=controls.button("Next question", controls.act(PracticeCommand.NEXT), "primary"),
            )
        tally = self.asked > 0 and h.span(".cd-note")[f"{self.right} of {self.asked} right"]
        head = h.div(".cd-head")[h.span(".cd-kind")["Practice"], h.strong["What happens next?"], tally]
        return [head, self.warning, layout.stage(self.exhibit, scene, surround)]
