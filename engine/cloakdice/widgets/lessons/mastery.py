"""Shows which rules the learner has met, missed and mastered, and leads to the next."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Action, AnyAction
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats.records import Misses, Progress
from cloakdice.teaching import mastery
from cloakdice.teaching.mastery import Known, Level
from cloakdice.widgets.messages import Frame, Reply, Visit, Widget
from cloakdice.widgets.unreadable import read_or_warn

HEADINGS = {
    Level.MISSED: "Missed in practice",
    Level.NEW: "Not met yet",
    Level.MET: "Met",
    Level.MASTERED: "Mastered",
}


@dataclass(frozen=True)
class WorkOn(Action):
    DO = "work-on"
    rule: str


class MasteryWidget(Widget):
    ACTIONS = (WorkOn,)

    def __init__(self, exhibit: Exhibit[Any], titles: Mapping[str, str], visit: Visit) -> None:
        self.game = exhibit.game
        self.titles = titles
        progress, progress_warning = read_or_warn(Progress, visit, "Your lessons are not shown.")
        practice, practice_warning = read_or_warn(Misses, visit, "Your practice is not shown.")
        self.warnings = [progress_warning, practice_warning]
        self.known = mastery.survey(self.game, progress, practice)

    def open(self) -> Reply:
        by_level = {level: [each for each in self.known if each.level is level] for level in Level}
        mastered = len(by_level[Level.MASTERED])
        head = h.div(".cd-head")[h.span(".cd-kind")["Progress"], h.strong[f"{mastered} of {len(self.known)} mastered"]]
        groups = [
            [h.p(".cd-subhead")[f"{HEADINGS[level]} ({len(rules)})"], h.div(".cd-mastery")[list(map(self._row, rules))]]
            for level, rules in by_level.items()
            if rules
        ]
        return Reply([Frame.of([head, h.div(".cd-inputs")[self.warnings, self._next(), groups]])])

    def act(self, action: AnyAction) -> Reply:
        assert isinstance(action, WorkOn)
        _, address = _way_on(next(each for each in self.known if each.rule == action.rule))
        return Reply(goto=f"{self.game.id}/{address}")

    def _next(self) -> Node:
        """What was missed comes first, then the course, and then what has only been met."""

        def urgency(known: Known) -> int:
            if known.level is Level.MISSED:
                return 0
            return 1 if known.level is Level.NEW and known.lesson else 2

        following = min((each for each in self.known if each.level is not Level.MASTERED), key=urgency, default=None)
        if following is None:
            return h.p["You have mastered every rule that is taught here."]
        words = f"Next: {self.titles[following.rule]} ({_way_on(following)[0].lower()})"
        return h.div[controls.button(words, controls.once(WorkOn(following.rule)), "primary")]

    def _row(self, known: Known) -> Node:
        title = self.titles[known.rule]
        words, _ = _way_on(known)
        go = controls.button(words, controls.once(WorkOn(known.rule)), "small", aria_label=f"{words}: {title}")
        return h.div(data_level=known.level)[parts.cite(known.rule, title), go]


def _way_on(known: Known) -> tuple[str, str]:
    """The name and the address of the best next step for a rule."""
    lesson = known.lesson and ("Lesson", f"learn/?lesson={known.lesson.name}")
    scenario = known.scenario and ("Scenario", f"scenarios/?scenario={known.scenario.name}")
    practice = ("Practice", f"practice/?rule={known.rule}")
    if known.level is Level.MISSED:
        return practice
    if known.level is Level.NEW:
        return lesson or scenario or practice
    return scenario or (practice if known.has_quiz else lesson or practice)
