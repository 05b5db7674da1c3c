"""Each game's pages and table in the browser."""

from random import Random

import pytest

from cloakdice import games
from cloakdice.core import save
from cloakdice.core.match import Match
from cloakdice.core.pending import Over
from tests.browser.driving import follow_link, live, play, stored_save, visit

CONTROLS = (
    "[data-choice], .cd-inputs button[data-act]:enabled:not([aria-pressed=true]), .cd-inputs input[type=checkbox]"
)


def pages_with_widgets(built, folder):
    found = [page for page in sorted((built / folder).rglob("index.html")) if "<cd-widget" in page.read_text("utf-8")]
    return [f"{page.parent.relative_to(built).as_posix()}/" for page in found]


def give_an_input(widget):
    if widget.locator(CONTROLS).count():
        widget.locator(CONTROLS).first.click()
    elif widget.locator("select").count():
        select = widget.locator("select").first
        select.select_option(index=0 if select.evaluate("(select) => select.selectedIndex") else 1)
    else:
        widget.locator("input").first.fill("1")


@pytest.mark.parametrize("game_id", games.ids())
def test_every_widget_goes_live_answers_an_input_and_fits_a_phone_on_one_worker(page, host, built, game_id):
    workers = []
    page.on("worker", lambda worker: "cloakdice/worker" in worker.url and workers.append(worker))
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, "")
    for path in ["", *pages_with_widgets(built, game_id)]:
        if path:
            follow_link(page, host.url + path + "?pace=instant")
        live(page)
        for widget in page.locator("[data-widget]").all():
            before = widget.inner_html()
            give_an_input(widget)
            live(page)
            assert widget.inner_html() != before, f"{path}: {widget.get_attribute('data-spec')}"
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    assert len(workers) == 1


@pytest.mark.parametrize("game_id", games.ids())
def test_a_whole_game_is_played_by_clicking_survives_a_reload_and_matches_the_native_engine(page, game_id):
    game, rng = games.game(game_id), Random(7)
    visit(page, f"{game_id}/play/?seed=7&bots=normal&pace=instant")
    clicked = play(page, rng, 5)
    before = page.locator(".cd-log li").all_inner_texts()
    page.reload()
    live(page)
    assert page.locator(".cd-log li").all_inner_texts() == before
    assert page.locator(".cd-main").evaluate("(main) => main.getBoundingClientRect().bottom") <= 800
    clicked += play(page, rng, game.step_cap)
    assert page.locator("[data-outcome]").is_visible()

    stored = save.load(game, stored_save(page))
    native = Match(game, game.edition(seats=2), stored.seats, 7)
    native.advance()
    for choice in clicked:
        native.play(choice)
        native.advance()
    assert isinstance(native.pending, Over)
    assert native.journal == stored.journal
