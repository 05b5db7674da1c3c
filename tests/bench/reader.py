"""A reader who has been here before, so that the service worker holds the whole site."""

from contextlib import contextmanager
from pathlib import Path

from tests.browser.driving import live, visit

PROBES = Path(__file__).with_name("probes.js")


@contextmanager
def returning_reader(browser, host):
    with browser.new_context(base_url=host.url, viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(300_000)
        context.add_init_script(path=PROBES)
        with context.new_page() as page:
            visit(page, "")
            page.wait_for_function("navigator.serviceWorker.controller !== null")
        yield context


def probe(page, name, *arguments):
    return page.evaluate("([name, given]) => probes[name](...given)", [name, list(arguments)])


def skip_set_up(page):
    for button in page.get_by_role("button", name="Set up for me").all():
        button.click()
        live(page)


def start_largest_table(page, game, seed, pace):
    rivals = ",".join(["easy"] * (game.seats[-1] - 1))
    visit(page, f"{game.id}/play/?seed={seed}&bots={rivals}&pace={pace}")
    skip_set_up(page)


def rule_pages(site, game_id):
    """Those with a widget that Python answers."""
    files = sorted((site / game_id / "rules").glob("*/index.html"))
    wanted = [file for file in files if 'data-state="static"' in file.read_text("utf-8")]
    return [f"{game_id}/rules/{file.parent.name}/" for file in wanted]
