"""The practice widget: one "What happens next?" after another."""

from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.core.match import CODE_NAMES
from cloakdice.core.practice import Practice
from cloakdice.widgets import controls, layout, parts
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.layout import Trim
from cloakdice.widgets.reply import Action, Frame, Reply, Visit, Widget
from cloakdice.widgets.scene import Scene
from cloakdice.widgets.stored import Misses

MOST_MISSES = 5
INTRO = "This position comes from a game between bots. Look at the table, and choose the answer that the rules give."


class PracticeWidget(Widget):
    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.trouble: Node = None
        try:
            self.misses = Misses.read(visit)
        except BadInput as error:
            self.misses, self.trouble = Misses(), Misses.trouble("Your answers are not being recorded.", error)
        self.asked = self.right = 0
        self.given: str | None = None
        self.flags: set[str] = set()
        # The first question is the one in the built page; the rest differ with every visit.
        self.practice = Practice(exhibit.game, 0)
        self._next(Misses())
        self.practice.rng.seed(visit.entropy)

    def open(self) -> Reply:
        return Reply([Frame.of(self._draw())])

    def act(self, action: Action) -> Reply:
        store = {}
        if action.do == "next" and self.given is not None:
            self._next(self.misses)
        elif action.do == "toggle":
            self.flags ^= {action.flag}
        elif action.do == "answer" and self.given is None:
            self.given = self.answers[action.value]
            correct = self.given == self.question.right
            self.asked, self.right = self.asked + 1, self.right + correct
            owed = max(0, min(self.misses.rules.get(self.rule, 0) + (-1 if correct else 2), MOST_MISSES))
            self.misses = replace(self.misses, rules={**self.misses.rules, self.rule: owed})
            store = {} if self.trouble else self.misses.written()
        return Reply([Frame.of(self._draw())], store=store)

    def _next(self, misses: Misses) -> None:
        self.rule, self.question = self.practice.next(misses.rules)
        self.answers = [self.question.right, *self.question.wrong]
        self.practice.rng.shuffle(self.answers)
        self.given = None

    def _draw(self) -> Node:
        question = self.question
        names = [*CODE_NAMES[: question.seat], "You", *CODE_NAMES[question.seat :]]
        view = self.exhibit.game.view(question.state, question.seat)
        scene = Scene(view, question.seat, names, question.seat, flags=self.flags)
        trim = Trim(
            name=scene.say(question.text),
            pace="instant",
            banner=h.p(".cd-prompt")[scene.say(question.text)],
            brief=h.p[INTRO],
        )
        if self.given is None:
            buttons = [
                controls.button(
                    scene.say(text), {**controls.act("answer", value=index), "data-choice": f"answer:{index}"}
                )
                for index, text in enumerate(self.answers)
            ]
            trim = replace(trim, buttons=buttons)
        else:
            correct = self.given == question.right
            verdict = "Right." if correct else f"No: {scene.say(question.right).rstrip('.')}."
            feedback = h.p(
                class_=f"cd-feedback {'good' if correct else 'bad'}",
                role="status",
                data_outcome="solved" if correct else "failed",
            )[h.strong[verdict], " ", scene.say(question.why), " ", parts.cite(self.rule)]
            trim = replace(
                trim, notice=feedback, buttons=controls.button("Next question", controls.act("next"), "primary")
            )
        tally = self.asked > 0 and h.span(".cd-note")[f"{self.right} of {self.asked} right"]
        head = h.div(".cd-head")[h.span(".cd-kind")["Practice"], h.strong["What happens next?"], tally]
        return [head, self.trouble, layout.stage(self.exhibit, scene, trim)]
