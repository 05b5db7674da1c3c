"""The sandbox and game night, worked by hand on a phone."""

import pytest
from playwright.sync_api import expect

from cloakdice import games
from tests.browser.driving import ask, choose, live, open_search, visit

SMALL_PHONE = {"width": 360, "height": 640}
STORED_LINE = "(game) => JSON.parse(localStorage.getItem(`cloakdice/${game}/sandbox`)).line"


def press(page, words):
    button = page.get_by_role("button", name=words, exact=True)
    expect(button).to_be_in_viewport()
    button.click()
    live(page)


def test_a_piece_is_dragged_or_tapped_twice_and_each_edit_is_undone(page):
    page.set_viewport_size(SMALL_PHONE)
    visit(page, "assassin/sandbox/?pace=instant")
    marker = page.locator("[data-board] .as-marker[data-piece=marker0]")

    def square(name):
        return page.locator(f'[data-board] [data-spot="{name}"]')

    def stands_on(name):
        piece, place = marker.bounding_box(), square(name).bounding_box()
        x, y = piece["x"] + piece["width"] / 2, piece["y"] + piece["height"] / 2
        return 0 < x - place["x"] < place["width"] and 0 < y - place["y"] < place["height"]

    marker.drag_to(square("Cairo"))
    live(page)
    assert stands_on("Cairo")
    marker.click()
    live(page)
    square("Tokyo").click()
    live(page)
    assert stands_on("Tokyo")
    press(page, "Undo")
    assert stands_on("Cairo")
    page.reload()
    live(page)
    assert stands_on("Cairo")


@pytest.mark.parametrize("game_id", games.ids())
def test_a_position_is_asked_about_played_on_and_sent_as_a_link(page, context, game_id):
    page.set_viewport_size(SMALL_PHONE)
    visit(page, f"{game_id}/sandbox/?pace=instant")
    press(page, "Ask the rules")
    expect(page.locator(".cd-sandbox-side .may-not").first).to_be_in_viewport()
    for _ in range(3):
        choose(page, page.locator("[data-choice]").first.get_attribute("data-choice"))
    press(page, "‹ Back")
    sent = page.evaluate(STORED_LINE, game_id)
    assert len(sent["moves"]) == 2
    page.get_by_role("button", name="Send as a link").click()
    address = page.locator(".cd-link").input_value()
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    visit(page, address)
    assert page.evaluate(STORED_LINE, game_id) == sent


def test_game_night_keeps_the_names_and_the_screen_awake_and_gives_guests_the_aid(page, host):
    page.set_viewport_size(SMALL_PHONE)
    page.add_init_script("navigator.wakeLock.request = async (kind) => { self.awake = kind; }")
    visit(page, "assassin/game-night/")
    assert page.evaluate("awake") == "screen"
    page.get_by_label("Player 1").fill("Zoë <3")
    page.get_by_text("Give your guests").click()
    expect(page.locator("cd-qr svg")).to_be_in_viewport()
    expect(page.locator("cd-qr")).to_contain_text(f"{host.url}assassin/aid/")
    press(page, "Track")
    page.reload()
    live(page)
    expect(page.locator(".cd-tracker")).to_contain_text("Zoë <3")

    press(page, "Ask")
    page.locator(".cd-ask [data-act]").first.click()
    live(page)
    expect(page.locator(".cd-calculator > .cd-answer")).to_be_in_viewport(ratio=1)
    expect(page.locator(".cd-calculator > .cd-inputs")).to_be_in_viewport(ratio=1)
    open_search(page)
    assert ask(page, "bodyguard")[0].endswith("#bodyguard")


def test_on_a_phone_the_box_is_edited_one_card_at_a_time(page):
    page.set_viewport_size(SMALL_PHONE)
    visit(page, "assassin/box/")
    for button in ("Dossiers", "Constantine Montrose ›", "Next ›"):
        page.get_by_role("button", name=button, exact=True).click()
        live(page)
    page.get_by_label("Name", exact=True).fill("Our own killer")
    page.keyboard.press("Enter")
    expect(page.locator(".cd-editor-picture")).to_contain_text("Our own killer")
    expect(page.locator(".cd-head")).to_contain_text("Your box is in use")
    page.get_by_role("button", name="Remove").click()
    expect(page.locator(".cd-card-list")).not_to_contain_text("Our own killer")
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE["width"]


def test_a_number_is_typed_over_the_one_that_was_there(page):
    visit(page, "mobopoly/game-night/")
    press(page, "Track")
    amount = page.locator(".cd-tracker input[inputmode=numeric]").last
    amount.click()
    page.keyboard.type("500")
    page.keyboard.press("Enter")
    live(page)
    expect(amount).to_have_value("500")
