"""The one-page rulebook, and the diagrams beside rules."""

import pytest
from playwright.sync_api import expect

from cloakdice import games
from cloakdice.publish import rule_index
from cloakdice.publish.project import Project
from tests.browser.driving import live

RULES = rule_index.scan(Project.find().docs)


@pytest.mark.parametrize("game_id", games.ids())
def test_every_rule_is_there_and_the_filter_leaves_the_printed_ones(page, game_id):
    rules = [rule for rule in RULES.values() if rule.game == game_id]
    page.goto(f"{game_id}/rulebook/")
    shown = """() => [...document.querySelectorAll('.cd-rule > [id], [data-fold=rule]')]
                       .filter((each) => each.checkVisibility()).map((each) => each.id)"""
    assert sorted(page.evaluate(shown)) == sorted(rule.anchor for rule in rules)
    page.get_by_label("Printed rules only").check()
    assert sorted(page.evaluate(shown)) == sorted(rule.anchor for rule in rules if rule.source == "printed")


def test_a_link_opens_a_folded_ruling_and_an_example_starts_in_place(page):
    page.goto("assassin/rulebook/#cartier-character")
    ruling = page.locator("#cartier-character")
    expect(ruling.locator("[data-state=live] .cd-segments")).to_be_in_viewport()
    example = page.locator("[data-fold=example]").first
    assert example.locator("cd-widget").count() == 0
    example.locator("summary").click()
    expect(example.locator("[data-state=live] .cd-head")).to_be_visible()

    page.get_by_label("Printed rules only").check()
    page.evaluate("location.hash = 'home-marker'")
    expect(page.locator("#home-marker[open] p").first).to_be_in_viewport()


def test_printing_opens_the_rulings_and_leaves_the_page_as_it_was(page):
    page.goto("assassin/rulebook/")
    live(page)
    count_open = "document.querySelectorAll('[data-fold=rule][open]').length"
    page.evaluate(f"addEventListener('beforeprint', () => {{ self.printedOpen = {count_open}; }})")
    page.pdf(format="A4")
    assert page.evaluate("printedOpen") == page.locator("[data-fold=rule]").count()
    assert page.locator("[data-fold][open], [data-fold] cd-widget[data-widget]").count() == 0
