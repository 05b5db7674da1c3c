"""No game is lost."""

import json
from random import Random

from playwright.sync_api import expect

from tests.browser.driving import choose, live, play, stored_save, visit

LOBBY = "top-secret/play/"
GAME = LOBBY + "?seed=7&bots=normal,normal&pace=instant"


def moves(page):
    return [entry["move"] for entry in stored_save(page)["journal"]]


def own_moves(page):
    return [entry["move"] for entry in stored_save(page)["journal"] if entry["seat"] == 0]


def test_a_reload_while_the_bots_are_moving_gives_the_same_game(page):
    visit(page, GAME)
    choose(page, "play:assassin")
    expected = moves(page)
    visit(page, GAME.replace("instant", "slow"))
    page.locator('[data-choice="play:assassin"]').click()
    page.wait_for_selector("[data-state=busy] [data-rule='top-secret.reveal']")
    page.reload()
    live(page)
    assert moves(page) == expected


def test_play_goes_on_after_the_worker_dies_and_a_double_click_makes_one_move(page):
    visit(page, GAME)
    page.locator('[data-choice="play:mole"]').dblclick()
    live(page)
    assert own_moves(page) == ["play:mole"]
    next(worker for worker in page.workers if "cloakdice/worker" in worker.url).evaluate("setTimeout(close)")
    made = play(page, Random(1), 3)
    assert own_moves(page) == ["play:mole", *made]


def test_two_tabs_on_one_game_keep_both_lines(page, context):
    visit(page, GAME)
    other = context.new_page()
    visit(other, page.url)
    choose(page, "play:30")
    choose(other, "play:60")
    expect(other.locator(".cd-message")).to_contain_text("another tab")
    assert (own_moves(page), own_moves(other)) == (["play:30"], ["play:60"])


def test_with_storage_blocked_play_goes_on_with_a_warning_and_an_export(page):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('blocked', 'SecurityError'); }")
    visit(page, GAME)
    made = play(page, Random(1), 2)
    with page.expect_download() as download:
        page.get_by_text("Export the game").click()
    assert [
        entry["move"] for entry in json.loads(download.value.path().read_text())["journal"] if entry["seat"] == 0
    ] == made


def test_when_storage_fills_the_save_stays_whole_and_catches_up_later(page):
    visit(page, GAME)
    page.evaluate(
        """() => { const put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = function (...values) {
            if (window.full && this.name === 'saves') throw new DOMException('full', 'QuotaExceededError');
            return put.apply(this, values); };
          window.full = true; }"""
    )
    choose(page, "play:30")
    expect(page.locator(".cd-message")).to_contain_text("not saving the game (full)")
    assert moves(page) == []
    page.evaluate("window.full = false")
    made = play(page, Random(1), 1)
    assert own_moves(page) == ["play:30", *made]


def test_the_shelf_renames_exports_imports_resumes_and_deletes(page, tmp_path):
    visit(page, GAME)
    choose(page, "play:30")
    played = moves(page)
    page.get_by_text("Leave").click()
    page.get_by_label("Name of the game").fill("<i>Friday</i>")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    whole = download.value.path().read_text()

    for text, cause in (
        (whole[:200], "cut short or changed"),
        (whole.replace('"format":2', '"format":9'), "update it"),
        (" " * 20_000_001, "larger than the limit"),
    ):
        (tmp_path / "bad.json").write_text(text)
        page.locator("input[type=file]").set_input_files(tmp_path / "bad.json")
        expect(page.locator(".cd-alert")).to_contain_text(cause, timeout=30_000)
    page.locator("input[type=file]").set_input_files(download.value.path())
    page.get_by_text("Leave").click()
    expect(page.get_by_label("Name of the game").first).to_have_value("<i>Friday</i>")
    page.get_by_text("Delete").first.dblclick()
    live(page)

    visit(page, LOBBY)
    expect(page.get_by_label("Name of the game")).to_have_value("<i>Friday</i>")
    page.get_by_text("Continue your last game").click()
    page.wait_for_selector(".cd-stage")
    assert moves(page) == played


def test_a_link_opens_the_same_game_and_a_cut_one_says_so(page):
    visit(page, GAME)
    choose(page, "play:30")
    played = moves(page)
    page.get_by_text("More", exact=True).click()
    page.get_by_text("Send as a link").click()
    link = page.get_by_label("The link").input_value()
    visit(page, link[:-20])
    expect(page.locator(".cd-alert")).to_contain_text("cut short")
    page.goto(link)
    page.wait_for_selector("[data-state=live] .cd-stage")
    assert (moves(page), "#" in page.url) == (played, False)


def test_a_fault_in_the_engine_keeps_the_save_and_offers_a_report(page):
    visit(page, GAME)
    choose(page, "play:30")
    played = moves(page)
    # No slider sends a word, so the engine is not ready for one.
    page.get_by_label("Look back at round 1").click()
    page.get_by_text("Back to the game").evaluate(
        """(button) => { button.dataset.act = '{"do": "set", "path": ["at"], "value": "x"}'; button.click(); }"""
    )
    assert "Traceback" in page.get_by_label("Report").input_value()
    page.get_by_text("Try again").click()
    live(page)
    assert moves(page) == played
    assert play(page, Random(1), 1)


def test_a_shout_that_is_not_made_in_time_is_forgotten(page):
    visit(page, GAME + "&shout=on")
    choose(page, "play:assassin")
    expect(page.locator(".cd-log")).to_contain_text("You forgot to shout", timeout=20_000)
