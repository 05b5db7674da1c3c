"""Estimates how long each course and guided first game takes, from the words to read and the decisions to make."""

import re
from html import unescape

from cloakdice import games
from cloakdice.teaching import exploring, scenario
from tests.bench.report import row, table
from tests.contract.test_teaching import advised
from tests.door import Client

WORDS_A_MINUTE = 200
SECONDS_A_DECISION = 5
LINES = 300


def words_in(html, class_name):
    found = re.search(rf'class="{class_name}"[^>]*>(.*?)</p>', html)
    return len(unescape(re.sub("<[^>]*>", " ", found[1])).split()) if found else 0


def summary(words, decisions, held_ms):
    minutes = words / WORDS_A_MINUTE + decisions * SECONDS_A_DECISION / 60 + held_ms / 60_000
    return f"{words:,} words, {decisions} decisions: {minutes:.0f} min"


def course(game):
    client = Client("course", game.id)
    words = decisions = 0
    for index, lesson in enumerate(scenario.lessons(game)):
        client.act("lesson", index=index)
        words += words_in(client.html, "cd-goal")
        for _ in lesson.beats:
            words += words_in(client.html, "cd-guide")
            client.press("Next")
        for move in lesson.solution:
            client.choose(move)
        decisions += len(lesson.solution)
        words += words_in(client.html, "cd-happened") + words_in(client.html, "cd-feedback good")
    return summary(words, decisions, client.held_ms)


def first_game(game):
    """The newcomer reads every note and every hint that is offered, and always plays as the coach would."""
    client = Client("table", game.id, query={"guided": "on"})
    words = decisions = 0
    while "data-outcome" not in client.html:
        if "throw-dice" in client.choices():
            client.choose("throw-dice")
            continue
        while "cd-guide" in client.html:
            words += words_in(client.html, "cd-guide")
            client.act("got-it")
        words += words_in(client.html, "cd-hint")
        decisions += 1
        client.choose(advised(client))
    return summary(words, decisions, client.held_ms)


def measure(game_ids):
    table("Teaching", "Game", "Course", "Guided first game", "Explored whole", "Lines", "Faults")
    for game in map(games.game, game_ids):
        explored = [exploring.explore(game, each, LINES) for each in scenario.load_all(game)]
        row(
            game.title,
            course(game),
            first_game(game),
            f"{sum(each.is_exhaustive for each in explored)} of {len(explored)}",
            f"{sum(each.lines for each in explored):,}",
            sum(len(each.faults) for each in explored),
        )
