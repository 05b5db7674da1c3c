"""Changing page without a reload, and the menus around a page."""

import re

from playwright.sync_api import expect

from tests.browser.driving import follow_link, live, memory_in_use, visit

LONG_PAGE = "manual/architecture/"


def wait_for_scroll(page, top):
    page.wait_for_function("(top) => Math.abs(scrollY - top) < 2", arg=top)


def test_pages_that_were_left_do_not_stay_in_memory(page, host):
    def go_there_and_back():
        for path in ("crows/rules/combat/", "crows/rules/automatons/"):
            follow_link(page, host.url + path)
            live(page)
        return memory_in_use(page)

    visit(page, "crows/rules/automatons/")
    first, *_, last = [go_there_and_back() for _ in range(4)]
    assert last.nodes < first.nodes * 1.05
    assert last.listeners < first.listeners * 1.05


def test_back_and_forward_return_to_the_same_place_and_a_new_page_starts_at_its_heading(page):
    page.goto(LONG_PAGE)
    page.evaluate("window.isSameDocument = true; scrollTo(0, 900)")
    page.locator(".md-sidebar--primary").get_by_role("link", name="Benchmarks").click()
    expect(page.get_by_role("heading", name="Benchmarks")).to_be_focused()
    expect(page).to_have_title(re.compile("^Benchmarks"))
    expect(page.locator(".md-sidebar--primary a.md-nav__link--active")).to_have_text("Benchmarks")
    wait_for_scroll(page, 0)
    page.evaluate("scrollTo(0, 400)")
    page.wait_for_function("history.state.scroll === 400")
    page.go_back()
    expect(page).to_have_title(re.compile("^Architecture"))
    wait_for_scroll(page, 900)
    page.go_forward()
    expect(page).to_have_title(re.compile("^Benchmarks"))
    wait_for_scroll(page, 400)
    assert page.evaluate("window.isSameDocument")


def test_an_anchor_lands_below_the_header_and_the_contents_follow(page, host):
    page.goto("")
    follow_link(page, f"{host.url}{LONG_PAGE}#the-stage")
    marked = page.locator(".md-sidebar--secondary .md-nav__link--active")
    expect(marked).to_have_text("The stage")
    assert 48 <= page.locator("#the-stage").bounding_box()["y"] < 90
    page.locator(".md-sidebar--secondary").get_by_role("link", name="The sandbox").click()
    expect(marked).to_have_text("The sandbox")
    page.go_back()
    expect(marked).to_have_text("The stage")
    page.go_back()
    expect(page).to_have_title(re.compile("^A rulebook you can play"))


def test_the_drawer_of_a_phone_closes_on_the_page_that_was_chosen(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(LONG_PAGE)
    page.locator(".md-header [for=__drawer]").click()
    page.locator(".md-sidebar--primary").get_by_role("link", name="Benchmarks").click()
    expect(page).to_have_title(re.compile("^Benchmarks"))
    expect(page.locator(".md-sidebar--primary")).not_to_be_in_viewport()
    page.locator(".md-header [for=__drawer]").click()
    page.go_back()
    expect(page.locator(".md-sidebar--primary")).not_to_be_in_viewport()


def test_a_page_of_another_build_is_loaded_afresh(page):
    page.goto(LONG_PAGE)
    page.evaluate("document.querySelector('[name=cloakdice-build]').content = 'an older one'")
    with page.expect_event("load"):
        page.locator(".md-sidebar--primary").get_by_role("link", name="Benchmarks").click()
    expect(page).to_have_title(re.compile("^Benchmarks"))


def test_the_scheme_follows_the_system_until_the_reader_chooses_one(page):
    page.emulate_media(color_scheme="dark")
    page.goto("manual/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to light").click()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    expect(page.get_by_title("Switch to dark")).to_be_visible()
