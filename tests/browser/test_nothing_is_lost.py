"""What a person enters survives double clicks, wandering between pages and a failing browser."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.driving import choose, follow_link, live, play, stored_save, visit

SCORING = "top-secret/rules/scoring/"
BOX = "top-secret/box/"
LOBBY = "top-secret/play/"
GAME = LOBBY + "?seed=7&bots=normal&pace=instant"


def pad(page):
    return page.locator("[data-widget=calculator]").last


def retype(field, text):
    field.click()
    field.press("Control+a")
    field.press_sequentially(text)


def test_a_double_click_removes_one_row_of_the_box_and_undo_brings_it_back(page):
    visit(page, BOX)
    page.get_by_role("button", name="Documents").click()
    rows = page.locator(".cd-grid tbody tr")
    expect(rows).to_have_count(5)
    page.get_by_label("Remove 30").dblclick(delay=80)
    live(page)
    expect(rows).to_have_count(4)
    page.locator(".cd-undo").get_by_text("Undo").click()
    expect(rows).to_have_count(5)


def test_a_bad_value_typed_key_by_key_is_explained_beside_its_field_and_the_last_committed_one_stays(page):
    visit(page, SCORING)
    field = pad(page).get_by_label("Finished games")
    retype(field, "380")
    field.press("Enter")
    retype(field, "42x")
    field.press("Tab")
    live(page)
    expect(field).to_have_value("42x")
    gap = pad(page).locator(".cd-alert").bounding_box()["y"] - field.bounding_box()["y"]
    assert 0 < gap < 60
    page.reload()
    expect(field).to_have_value("380", timeout=30_000)


def test_an_in_page_link_and_back_neither_drop_nor_rewind_a_calculator(page):
    visit(page, SCORING)
    total, add = page.locator(".cd-ledger .total td").first, page.get_by_label("Add 20 at ×1").first
    add.click()
    live(page)
    page.locator("h2 .headerlink").first.click()
    add.click()
    live(page)
    page.go_back()
    page.locator("h2 .headerlink").last.click()
    page.reload()
    live(page)
    expect(total).to_have_text("320")


def test_saving_goes_on_after_the_browser_closes_the_database(page):
    page.add_init_script(
        """{ const open = IDBFactory.prototype.open;
             window.connections = [];
             IDBFactory.prototype.open = function (...values) {
               const request = open.apply(this, values);
               request.addEventListener('success', () => connections.push(request.result));
               return request; };
             navigator.storage.persist = async () => (window.askedToPersist = true); }"""
    )
    visit(page, GAME)
    assert page.evaluate("window.askedToPersist")
    page.evaluate("connections.forEach((connection) => connection.close())")
    choose(page, "play:30")
    assert stored_save(page)["journal"][0]["move"] == "play:30"
    page.evaluate("connections.forEach((connection) => connection.close())")
    page.get_by_text("Leave").click()
    expect(page.get_by_label("Name of the game")).to_have_count(1)


def test_a_reload_gives_back_no_time(page):
    page.clock.install()
    visit(page, "mobopoly/play/?seed=1&bots=easy&pace=instant&minutes=30")
    page.clock.fast_forward("05:00")
    page.reload()
    live(page)
    assert int(page.locator("[data-timer]").get_attribute("data-left").partition(":")[0]) in (24, 25)


def test_a_link_opens_with_its_equals_sign_escaped(page):
    visit(page, GAME)
    page.get_by_text("More", exact=True).click()
    page.get_by_text("Send as a link").click()
    link = page.get_by_label("The link").input_value()
    page.goto("about:blank")
    visit(page, link.replace("#game=", "#game%3D") + ").")
    expect(page.locator(".cd-stage")).to_be_visible()


def test_a_backup_restores_everything_into_another_browser_and_merges(page, browser, host):
    visit(page, GAME)
    choose(page, "play:30")
    journal = stored_save(page)["journal"]
    follow_link(page, host.url + BOX)
    retype(page.get_by_label("Moles"), "2")
    follow_link(page, host.url + "backup/")
    with page.expect_download() as download:
        page.get_by_text("Download a backup").click()
    assert json.loads(download.value.path().read_text())["games"][0]["save"]["journal"] == journal

    with browser.new_context(base_url=host.url, service_workers="block") as context:
        other = context.new_page()
        visit(other, LOBBY + "?seed=8&bots=easy")
        follow_link(other, host.url + "backup/")
        for added in (1, 0):
            other.locator("input[type=file]").set_input_files(download.value.path())
            expect(other.locator(".cd-message")).to_contain_text(f"up to date: {added}.", timeout=30_000)
        follow_link(other, host.url + BOX)
        expect(other.get_by_label("Moles")).to_have_value("2")
        follow_link(other, host.url + LOBBY)
        expect(other.get_by_label("Name of the game")).to_have_count(2)


class Wanderer:
    """Uses the site at random, and remembers what it has committed."""

    def __init__(self, page, host, rng):
        self.page, self.host, self.rng = page, host, rng
        self.scores = ""
        self.moles = "3"
        self.moves = []

    def go(self, path):
        if not self.page.url.startswith(self.host.url + path):
            follow_link(self.page, self.host.url + path)
        live(self.page)

    def commit(self, field, text):
        retype(field, text)
        field.press(self.rng.choice(["Enter", "Tab"]))
        live(self.page)

    def undo(self):
        self.page.locator(".cd-undo").get_by_text("Undo").click()
        live(self.page)

    def score(self):
        self.go(SCORING)
        field = pad(self.page).get_by_label("Finished games")
        expect(field).to_have_value(self.scores)
        self.scores = ", ".join(filter(None, [self.scores, str(self.rng.randrange(10, 90))]))
        self.commit(field, self.scores)
        if self.rng.random() < 0.5:
            self.commit(field, "1,150")
            self.commit(field, self.scores)
        else:
            pad(self.page).get_by_role("button", name=self.rng.choice(["Reset", "Remove Player"])).dblclick()
            self.undo()

    def edit_the_box(self):
        self.go(BOX)
        field = self.page.get_by_label("Moles")
        expect(field).to_have_value(self.moles)
        self.moles = self.rng.choice("1245")
        self.commit(field, self.moles)
        if self.rng.random() < 0.5:
            self.commit(field, "17x")
            self.page.get_by_text("Discard the change").click()
            live(self.page)
        else:
            self.page.get_by_role("button", name="Reset").dblclick()
            self.undo()

    def play(self):
        self.go(LOBBY)
        if not self.page.locator(".cd-stage").count():
            self.page.get_by_role("button", name="Delete", exact=True).dblclick()
            self.undo()
            self.page.get_by_text("Continue your last game").click()
            self.page.wait_for_selector("[data-state=live] .cd-stage")
        assert [entry["move"] for entry in stored_save(self.page)["journal"] if entry["seat"] == 0] == self.moves
        self.moves += play(self.page, self.rng, 1)

    def follow_a_link_within_the_page(self):
        for link in self.page.locator(".md-content .headerlink:visible").all()[-1:]:
            link.click(force=True)

    def go_back(self):
        if self.page.evaluate("navigation.canGoBack"):
            before = self.page.url.partition("?")[0].partition("#")[0]
            self.page.evaluate("document.querySelector('.md-content').dataset.old = ''")
            self.page.go_back()
            if not self.page.url.startswith(before):
                self.page.wait_for_selector(".md-content:not([data-old])")

    def reload(self):
        self.page.reload()


@pytest.mark.parametrize("seed", [2])
def test_a_person_who_wanders_loses_nothing_that_they_committed(page, host, seed):
    visit(page, LOBBY)
    page.get_by_text("Start the game").click()
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Pace").select_option(label="Instant")
    live(page)
    wanderer = Wanderer(page, host, Random(seed))
    tasks = [wanderer.score, wanderer.edit_the_box, wanderer.play]
    detours = [wanderer.follow_a_link_within_the_page, wanderer.go_back, wanderer.reload]
    for _ in range(8):
        wanderer.rng.choice(tasks)()
        for detour in wanderer.rng.sample(detours, 2):
            detour()
            live(page)
    for task in tasks:
        task()
