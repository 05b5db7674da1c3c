"""Each game's pages in the browser."""

import pytest

from cloakdice import games
from tests.browser.driving import follow_link, live, pages_with_widgets, visit

CONTROLS = (
    "[data-choice], .cd-inputs button[data-act]:enabled:not([aria-pressed=true]), .cd-inputs input[type=checkbox]"
)
HAS_ANSWERED = "([widget, before]) => !widget.isConnected || widget.innerHTML !== before"
"""A widget answers with a new frame, or by going to another page."""


def give_an_input(widget):
    if widget.locator(CONTROLS).count():
        widget.locator(CONTROLS).first.click()
    elif widget.locator("select").count():
        select = widget.locator("select").first
        select.select_option(index=0 if select.evaluate("(select) => select.selectedIndex") else 1)
    else:
        widget.locator("input").first.fill("1")


@pytest.mark.parametrize("game_id", games.ids())
def test_every_widget_goes_live_answers_an_input_and_fits_a_phone_with_no_worker_restarted(page, host, built, game_id):
    workers = []
    page.on("worker", lambda worker: "cloakdice/worker" in worker.url and workers.append(worker))
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, "")
    for path in ["", *pages_with_widgets(built, game_id)]:
        if path:
            follow_link(page, host.url + path + "?pace=instant")
        live(page)
        for widget in page.locator("[data-widget]:visible").all():
            element, before = widget.element_handle(), widget.inner_html()
            give_an_input(widget)
            page.wait_for_function(HAS_ANSWERED, arg=[element, before])
            live(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    assert len(workers) == 2, "one serves every widget, and one plays the daily par and mines the puzzles"
