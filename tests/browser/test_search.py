"""The search box, as a reader at a table uses it."""

import json
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cloakdice import games
from cloakdice.publish import booklet, rule_index
from cloakdice.publish.project import Project
from tests.browser.driving import ask, live, open_search
from tests.contract.test_teaching import every_taught_game

DOCS = Project.find().docs
RULES = rule_index.scan(DOCS)
IS_IN_SIGHT = """(heading) => { const { left, top, height } = heading.getBoundingClientRect();
                                return heading.contains(document.elementFromPoint(left + 5, top + height / 2)); }"""


@every_taught_game
def test_a_learners_question_finds_its_rule_among_all_games(page, host, game_id):
    listed = Path(__file__).parents[1] / "games" / game_id.replace("-", "_") / "questions.toml"
    questions = tomllib.loads(listed.read_text("utf-8"))
    assert len(questions) >= 10
    page.goto("backup/")
    open_search(page)
    found = {question: ask(page, question)[:3] for question in questions}
    missed = {each: found[each] for each, rule in questions.items() if host.url + RULES[rule].url not in found[each]}
    assert missed == {}


@pytest.mark.parametrize("game_id", games.ids())
def test_the_game_in_view_is_searched_and_each_place_in_its_booklet_is_found(page, host, game_id):
    page.goto(f"{game_id}/glossary/")
    open_search(page)
    assert {url.removeprefix(host.url).split("/")[0] for url in ask(page, "who wins")} == {game_id}
    places = booklet.index(DOCS, game_id, RULES)
    for place, rules in places.items():
        printed_here = [rule for other in places if other.section == place.section for rule in places[other]]
        wanted = rules if place.part else printed_here
        assert ask(page, str(place))[0] in [host.url + rule.url for rule in wanted], str(place)


def test_slips_and_other_spellings_find_what_the_clean_word_finds(page):
    page.goto("assassin/glossary/")
    open_search(page)
    for clean, *typed in (
        ("bodyguard", "bodygaurd", "body guard", "BODYGUARD?", "bodygu"),
        ("defence", "defense"),
        ("Miscellaneous 3", "misc 3", " miscellaneous  3. "),
        ("General Rules 4C", "general 4c", "4 c"),
    ):
        assert {each: ask(page, each)[0] for each in typed} == dict.fromkeys(typed, ask(page, clean)[0])
    page.get_by_role("button", name="All games").click()
    expect(page.locator(".cd-search [role=status]")).to_be_empty()
    assert ask(page, "mloe")[0] == ask(page, "mole")[0]


def test_the_top_result_is_the_answer_with_its_stamp_and_the_readers_house_rule(page):
    page.goto("assassin/glossary/")
    option = rule_index.switches(RULES["assassin.cartier-character"])[0]
    value = next(value for value in option.values if value != option.default)
    record = json.dumps({"format": 1, "options": {option.name: value}})
    page.evaluate("(record) => localStorage.setItem('cloakdice/assassin/rules', record)", record)
    open_search(page)
    ask(page, "does cartier fail against a woman")
    answer = page.locator(".cd-results .answer")
    expect(answer.locator("mark")).to_contain_text("woman")
    expect(answer).to_contain_text("printed · Special Assassin Rules")
    expect(answer.locator(".cd-yours")).to_contain_text(f"{option.label}: {option.values[value]}")
    answer.get_by_role("link", name="Show me").click()
    expect(page.locator("[data-explain='assassin.cartier']")).to_be_visible()


def test_it_says_when_nothing_fits_and_keeps_the_manual_apart(page, host):
    page.goto("assassin/glossary/")
    assert not [path for path in host.asked if "/search-" in path]
    page.wait_for_function("customElements.get('cd-widget') !== undefined")
    page.keyboard.press("/")
    expect(page.locator(".cd-search [role=status]")).to_contain_text("Ask in your own words")
    ask(page, "<b>how do i bake bread</b>")
    expect(page.locator(".cd-search [role=status]")).to_contain_text("fits “<b>how do i bake bread</b>”")
    expect(page.locator(".cd-results .answer")).to_have_count(0)
    assert not [url for url in ask(page, "service worker") if "/manual/" in url]
    page.get_by_role("button", name="Manual").click()
    expect(page.locator("[data-result]").first).to_contain_text("worker")
    assert all("/manual/" in url for url in ask(page, "service worker"))
    page.keyboard.press("Escape")
    expect(page.locator(".cd-search")).to_be_hidden()


@pytest.mark.parametrize("start", ["assassin/rulebook/", "assassin/rules/defences/"])
def test_on_a_phone_a_tap_lands_on_the_rule_from_any_scroll_position(page, start):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(start)
    live(page)
    for question, anchor in [("bodyguard", "bodyguard"), ("bodyguard", "bodyguard"), ("Miscellaneous 2", "doubles")]:
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        open_search(page)
        ask(page, question)
        page.locator("[data-result]").first.click()
        heading = page.locator(f"h2#{anchor}:target")
        expect(heading).to_be_in_viewport()
        live(page)
        assert heading.evaluate(IS_IN_SIGHT)
