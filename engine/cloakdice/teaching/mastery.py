"""How well a learner knows each rule that the course, the scenarios and the practice teach."""

from enum import StrEnum
from typing import NamedTuple

from cloakdice.core.game import AnyGame
from cloakdice.formats.records import Misses, Progress
from cloakdice.teaching import scenario
from cloakdice.teaching.scenario import Scenario

RIGHT_TO_MASTER = 2


class Level(StrEnum):
    MISSED = "missed"
    """Answered wrongly in practice, and not yet made good."""
    NEW = "new"
    MET = "met"
    """Its lesson is done, or it has been answered rightly."""
    MASTERED = "mastered"
    """Answered rightly twice, or used to solve a scenario. If only a lesson has it, that lesson is enough."""


class Known(NamedTuple):
    rule: str
    level: Level
    lesson: Scenario | None
    scenario: Scenario | None
    has_quiz: bool


def survey(game: AnyGame, progress: Progress, practice: Misses) -> list[Known]:
    """In the order in which the course teaches the rules."""
    lessons = scenario.lessons(game)
    scenarios = [scenario.load(game, name) for name in scenario.names(game)]
    quizzed = [str(quiz.rule) for quiz in game.quizzes]
    taught = [rule for each in (*lessons, *scenarios) for rule in each.teaches]
    known = []
    for rule in dict.fromkeys([*taught, *quizzed]):
        own_lessons = [each for each in lessons if rule in each.teaches]
        own_scenarios = [each for each in scenarios if rule in each.teaches]
        has_lesson_done = any(each.name in progress.done for each in own_lessons)
        has_scenario_done = any(each.name in progress.done for each in own_scenarios)
        is_only_in_lessons = not own_scenarios and rule not in quizzed
        right = practice.right.get(rule, 0)
        if practice.rules.get(rule):
            level = Level.MISSED
        elif has_scenario_done or right >= RIGHT_TO_MASTER or (has_lesson_done and is_only_in_lessons):
            level = Level.MASTERED
        else:
            level = Level.MET if has_lesson_done or right else Level.NEW
        known.append(
            Known(rule, level, next(iter(own_lessons), None), next(iter(own_scenarios), None), rule in quizzed)
        )
    return known
