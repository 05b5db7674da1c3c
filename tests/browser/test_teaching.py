"""Courses, search and the teacher's aid in the browser."""

import re
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cloakdice import games
from cloakdice.core import scenario
from cloakdice.publish import rule_index
from cloakdice.publish.project import Project
from tests.browser.driving import choose, follow_link, live, visit
from tests.contract.test_teaching import every_taught_game


@every_taught_game
def test_the_course_is_finished_by_clicking_and_leads_into_a_coached_game(page, host, game_id):
    lessons = scenario.lessons(games.game(game_id))
    visit(page, f"{game_id}/learn/?pace=instant")
    for lesson in lessons:
        expect(page.locator("[data-pointed]").first).to_be_visible()
        for move in lesson.solution:
            choose(page, move)
        assert page.locator("[data-outcome]").get_attribute("data-outcome") == "solved"
        page.locator(".cd-choices .primary").click()
        live(page)
    expect(page.locator("[data-widget=table] [data-explain] .cd-subhead").first).to_be_visible(timeout=60_000)
    follow_link(page, host.url)
    expect(page.locator(f"cd-progress[data-game={game_id}]")).to_have_text(f"{len(lessons)} of {len(lessons)} lessons")


@every_taught_game
def test_a_learners_question_finds_its_rule_in_the_first_three_results(page, host, game_id):
    listed = Path(__file__).parents[1] / "games" / game_id.replace("-", "_") / "questions.toml"
    questions, rules = tomllib.loads(listed.read_text("utf-8")), rule_index.scan(Project.find().docs)
    assert len(questions) >= 10
    page.goto("manual/")
    box, missed = page.locator(".md-search__input"), {}
    for question, rule in questions.items():
        box.fill("")
        box.press("Shift")
        expect(page.locator(".md-search-result__link")).to_have_count(0)
        box.fill(question)
        box.press("Shift")
        expect(page.locator(".md-search-result__link").first).to_be_visible(timeout=30_000)
        found = page.locator(".md-search-result__link").evaluate_all("(links) => links.map((link) => link.href)")[:3]
        if host.url + rules[rule].url not in found:
            missed[question] = found
    assert missed == {}


@pytest.mark.parametrize("game_id", games.ids())
def test_a_question_that_fits_any_game_is_answered_for_the_one_in_view(page, host, game_id):
    page.goto(f"{game_id}/glossary/")
    box = page.locator(".md-search__input")
    box.fill("who wins")
    box.press("Shift")
    expect(page.locator(".md-search-result__link").first).to_have_attribute("href", re.compile(f"/{game_id}/"))


@every_taught_game
def test_the_teachers_aid_prints_on_one_or_two_sheets(page, game_id):
    page.goto(f"{game_id}/aid/")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) in (1, 2)
