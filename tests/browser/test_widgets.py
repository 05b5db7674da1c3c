"""Widgets on rule pages: before Python, without it, and across pages."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.driving import choose, follow_link, live, visit

SCORING = "top-secret/rules/scoring/"


def total(page):
    return page.locator(".cd-ledger .total td").first


def hold_back(host, part):
    """Keeps a file from arriving until the returned event is set."""
    release = threading.Event()
    host.meddle = lambda request: part in request.path and release.wait(30) and None
    return release


def test_the_first_frame_reads_without_javascript(browser, host):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url + SCORING)
        expect(total(page)).to_have_text("280")
        assert page.locator("[data-widget]").first.get_attribute("data-state") == "static"


def test_input_made_before_python_is_ready_is_kept_answered_and_put_in_the_address(page, host):
    release = hold_back(host, ".wasm")
    page.goto(SCORING)
    for label in ("Add 60 at ×1", "Add 40 at ×1"):
        page.get_by_label(label).first.click()
    page.get_by_label("Forgotten shouts", exact=True).first.fill("3")
    page.locator('[data-choice="play:agent"]').click()
    release.set()
    live(page)
    assert total(page).inner_text() == str(280 + 60 + 40 - 100)
    expect(page.locator("[data-widget=scenario] .cd-log")).to_contain_text("You paired a 50 with a special agent")
    page.get_by_label("Add 20 at ×1").first.click()
    live(page)

    release = hold_back(host, "data-top-secret")
    page.reload()
    expect(total(page)).to_be_hidden()
    release.set()
    live(page)
    assert total(page).inner_text() == "300"


def test_going_live_moves_nothing(page, host):
    release = hold_back(host, ".wasm")
    page.goto(SCORING)
    page.evaluate("document.fonts.ready")
    boxes = """[...document.querySelectorAll('h2, cd-widget, cd-widget button')]
        .map((element) => JSON.stringify(element.getBoundingClientRect()))"""
    before = page.evaluate(boxes)
    release.set()
    live(page)
    assert page.evaluate(boxes) == before


@pytest.mark.parametrize(
    ("part", "status", "words"), [(".wasm", 404, "answered 404 for pyodide"), ("stdlib", 200, "arrived damaged")]
)
def test_when_python_cannot_start_the_page_says_why_still_reads_and_can_try_again(
    page, host, problems, part, status, words
):
    host.meddle = lambda request: part in request.path and (request.send_error(status) or True)
    page.goto(SCORING)
    message = page.locator("[data-state=error] .cd-message").first
    expect(message).to_contain_text("Python could not run here", timeout=30_000)
    expect(message).to_contain_text(words)
    expect(page.get_by_text("The player with the most points wins")).to_be_visible()
    host.meddle = lambda request: None
    message.get_by_text("Try again").click()
    live(page)
    problems.clear()


def test_python_starts_on_a_host_that_gives_wasm_the_wrong_type(page, host):
    host.meddle = lambda request: setattr(request, "extensions_map", {".wasm": "text/plain", ".js": "text/javascript"})
    visit(page, SCORING)
    assert total(page).inner_text() == "280"


def test_typing_is_explained_when_wrong_stays_text_and_does_not_trigger_the_themes_keys(page):
    visit(page, SCORING)
    pad = page.locator("[data-widget=calculator]").last
    pad.get_by_label("Name").press_sequentially("<b>Ann</b>")
    pad.get_by_label("Finished games").fill("380, x")
    expect(pad.locator(".cd-alert")).to_contain_text('Finished games: enter a whole number, not "x"')
    pad.get_by_label("Finished games").fill("380, 1k")
    expect(pad.locator(".cd-headline")).to_have_text("<b>Ann</b> wins the match")
    pad.get_by_text("Add a player").press("p")
    assert "/scoring/" in page.url


def test_a_scenario_explains_a_mistake_gives_hints_and_opens_rules_in_place(page):
    visit(page, "?pace=instant")
    widget = page.locator("[data-widget=scenario]").first
    for move in ("play:agent", "wait", "play:60"):
        choose(page, move, widget)
    expect(widget.locator(".cd-feedback")).to_contain_text("Turn the order round")
    widget.locator("[data-rule='top-secret.agent-under'] button").click()
    expect(page.locator("dialog[open]")).to_contain_text("A bomb takes it and leaves her")
    page.keyboard.press("Escape")
    widget.get_by_text("Try again").click()
    widget.get_by_text("Hint", exact=True).click()
    expect(widget.locator(".cd-hint")).to_contain_text("shields only the card beneath")


def test_a_house_rule_changes_the_calculator_beside_it_and_is_tried_in_a_second_worker(page, host):
    plays = '{"players":[{"waiting":20,"played":"mole"},{"played":30}]}'
    visit(page, f"top-secret/rules/mole/?round={plays}")
    answer, switch = page.locator(".cd-answer"), page.locator("[data-spec*=loot_apart]")
    expect(answer).to_contain_text("banks 30")
    switch.get_by_text("Spoils the waiting card").click()
    expect(answer).to_contain_text("banks 50")
    switch.get_by_text("Does it matter?").click()
    expect(switch).to_contain_text("First player wins", timeout=60_000)
    assert sum("cloakdice/worker" in worker.url for worker in page.workers) == 2
    follow_link(page, host.url + "top-secret/rulings/")
    expect(page.locator("[data-spec*=loot_apart]")).to_contain_text("Your table plays")


def test_a_box_is_edited_exported_and_imported(page, tmp_path):
    visit(page, "top-secret/box/")
    page.get_by_label("Moles").fill("4")
    expect(page.locator(".cd-verdicts")).to_contain_text("each colour has 5 agents")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    file = tmp_path / "box.toml"
    file.write_bytes(
        ("# Café\n" + download.value.path().read_text().replace("moles = 4", 'moles = "2"')).encode("cp1252")
    )
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_label("Moles")).to_have_value("2")
    page.reload()
    live(page)
    expect(page.get_by_label("Moles")).to_have_value("2")


SNAPSHOT = """async (damage) => {
  const name = (await caches.keys()).find((name) => name.startsWith('cloakdice-memory'));
  const cache = name && (await caches.open(name)), [key] = (await cache?.keys()) ?? [];
  if (!key) return null;
  const kept = await cache.match(key), contents = kept.headers.get('contents');
  if (damage) await cache.put(key, new Response(new Uint8Array(JSON.parse(contents).bytes), { headers: { contents } }));
  return [...new Set(JSON.parse(contents).prepared.map((widget) => widget.split(' ')[0]))];
}"""


def snapshot_games(page, wanted):
    for _ in range(100):
        if page.evaluate(SNAPSHOT, False) == wanted:
            break
        page.wait_for_timeout(100)
    return page.evaluate(SNAPSHOT, False)


def packs_asked_for(host):
    return " ".join(path.rpartition("/")[2] for path in host.asked if path.endswith(".pack"))


def test_a_page_fetches_only_the_code_that_its_widgets_use(page, host):
    visit(page, SCORING)
    assert "top-secret-" in packs_asked_for(host)
    assert not [unused for unused in ("sandbox", "night", "crows", "typed.files") if unused in packs_asked_for(host)]
    follow_link(page, host.url + "top-secret/sandbox/")
    live(page)
    assert "top-secret.drawing.sandbox" in packs_asked_for(host)


def test_a_later_visit_starts_from_a_copy_of_pythons_memory_and_survives_a_damaged_one(page, host, problems):
    visit(page, SCORING)
    assert snapshot_games(page, ["top-secret"]) == ["top-secret"]
    visit(page, "assassin/play/?seed=1&bots=easy&pace=instant")
    assert snapshot_games(page, ["top-secret", "assassin"]) == ["top-secret", "assassin"]
    host.asked.clear()
    visit(page, SCORING)
    page.get_by_label("Add 60 at ×1").first.click()
    expect(total(page)).to_have_text("340")
    assert "engine" not in packs_asked_for(host)

    page.evaluate(SNAPSHOT, True)
    visit(page, SCORING)
    page.get_by_label("Add 40 at ×1").first.click()
    expect(total(page)).to_have_text("320")
    problems.clear()
