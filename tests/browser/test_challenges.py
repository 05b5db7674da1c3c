"""The daily challenge, the record, endless puzzles and the home page, as a reader on a phone meets them."""

from random import Random

from playwright.sync_api import expect

from tests.browser.driving import follow_link, live, play, visit

PHONE = {"width": 360, "height": 640}


def test_a_daily_challenge_is_left_taken_up_from_home_finished_shared_and_recorded(page, host):
    page.set_viewport_size(PHONE)
    visit(page, "top-secret/daily/")
    address = page.locator(".cd-daily").get_by_role("link", name="Play").get_attribute("href")
    follow_link(page, f"{address}&pace=instant")
    live(page)
    play(page, Random(1), 3)
    save = page.url.partition("save=")[2].partition("&")[0]

    follow_link(page, host.url)
    expect(page.get_by_role("link", name="Take a first lesson")).to_be_visible()
    page.get_by_role("link", name="Continue your game").click()
    expect(page.locator("[data-board]")).to_be_in_viewport()
    live(page)
    assert f"save={save}" in page.url
    play(page, Random(1), 1000)
    page.get_by_role("link", name="Compare with par").click()
    expect(page.locator(".cd-daily .cd-headline")).to_contain_text("par", timeout=60_000)
    expect(page.locator(".cd-daily .cd-headline")).to_be_in_viewport()
    page.get_by_role("button", name="Copy my result").click()
    pasted = page.locator(".cd-link").input_value()
    assert pasted.startswith("Top Secret daily, ")
    assert f" par. {host.url}top-secret/daily/?date=" in pasted

    follow_link(page, host.url)
    expect(page.locator(".cd-offer", has_text="Played")).to_have_attribute("data-game", "top-secret")
    expect(page.get_by_role("link", name="Continue your game")).to_have_count(0)

    # Without its result, the game is as one that was finished under an earlier release.
    page.evaluate("(key) => localStorage.removeItem(key)", f"cloakdice/top-secret/result-{save}")
    follow_link(page, f"{host.url}top-secret/record/")
    expect(page.locator(".cd-past-game")).to_contain_text(["daily challenge"])
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("Looking back")).to_be_visible()


def test_the_reason_why_an_address_opens_no_game_is_in_sight(page):
    page.set_viewport_size(PHONE)
    visit(page, "top-secret/play/?rival=nobody")
    expect(page.get_by_text("That game cannot be opened")).to_be_in_viewport()


def test_a_puzzle_survives_a_reload_and_its_answer_is_in_sight(page):
    page.set_viewport_size(PHONE)
    visit(page, "assassin/puzzles/")
    page.get_by_role("button", name="Start").dblclick()
    question = page.locator(".cd-goal").inner_text()
    live(page)
    page.reload()
    expect(page.locator(".cd-goal")).to_have_text(question, timeout=30_000)
    play(page, Random(1), 1)
    expect(page.get_by_text("Best: ")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Next puzzle")).to_be_in_viewport(ratio=1)
