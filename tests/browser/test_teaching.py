"""Courses and the teacher's aid in the browser."""

import re

from playwright.sync_api import expect

from cloakdice import games
from cloakdice.teaching import scenario
from tests.browser.driving import choose, follow_link, live, visit
from tests.contract.test_teaching import every_taught_game


@every_taught_game
def test_the_course_is_finished_by_clicking_and_leads_into_a_coached_game(page, host, game_id):
    lessons = scenario.lessons(games.game(game_id))
    page.set_viewport_size({"width": 360, "height": 640})
    visit(page, f"{game_id}/learn/?pace=instant")
    for lesson in lessons:
        for _ in lesson.beats:
            page.get_by_role("button", name="Next", exact=True).click()
            live(page)
        expect(page.locator("[data-pointed]").first).to_be_visible()
        expect(page.locator(".cd-goal")).to_be_in_viewport(ratio=1)
        expect(page.locator(f'[data-choice="{lesson.solution[0]}"], .cd-amount').first).to_be_in_viewport()
        for move in lesson.solution:
            choose(page, move)
        assert page.locator("[data-outcome]").get_attribute("data-outcome") == "solved"
        page.locator(".cd-choices .primary").click()
        live(page)
    # The game is not seeded, so the learner may have to roll before there is a rule to explain.
    explained = page.locator("[data-widget=table] :is(.cd-guide, [data-explain] .cd-subhead)").first
    throw = page.locator("[data-widget=table] [data-choice=throw-dice]")
    expect(explained.or_(throw).first).to_be_attached(timeout=60_000)
    while throw.count() and not explained.count():
        choose(page, "throw-dice")
    expect(explained).to_be_attached(timeout=60_000)
    follow_link(page, host.url)
    expect(page.locator(f"cd-progress[data-game={game_id}]")).to_have_text(f"{len(lessons)} of {len(lessons)} lessons")


@every_taught_game
def test_the_teachers_aid_prints_on_one_or_two_sheets(page, game_id):
    page.goto(f"{game_id}/aid/")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) in (1, 2)
