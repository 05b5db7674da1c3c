"""Whether memory levels off in one tab. Every reading is taken after garbage collection."""

from itertools import cycle

from cloakdice import games
from tests.bench.reader import probe, rule_pages, skip_set_up
from tests.bench.report import row, table
from tests.browser.driving import follow_link, live, memory_in_use, visit

PAGE_CHANGES = (50, 100, 150, 200)
GAMES = (5, 10, 15, 20)
MOVES_BY_HAND = 6
SHORTER = {"mobopoly": "&rounds=10"}
"""Twenty full games would take minutes."""
COLUMNS = ("Nodes", "Listeners", "Page's heap, MB", "Python, MB")


def reading(page):
    used = memory_in_use(page)
    workers = [worker for worker in page.workers if "cloakdice/worker" in worker.url]
    python = sum(worker.evaluate("self.pythonBytes()") for worker in workers)
    return f"{used.nodes:,}", f"{used.listeners:,}", f"{used.heap / 1e6:.1f}", f"{python / 1e6:.1f}"


def report(name, readings):
    row(name, *(" / ".join(column) for column in zip(*readings, strict=True)))


def changing_pages(page, host, paths):
    """Goes round the rule pages, and is back on the first for each reading."""
    visit(page, paths[0])
    others, readings = cycle(paths[1:]), []
    for number in range(1, PAGE_CHANGES[-1] + 1):
        follow_link(page, host.url + (paths[0] if number in PAGE_CHANGES else next(others)))
        live(page)
        if number in PAGE_CHANGES:
            readings.append(reading(page))
    return readings


def playing_games(page, game_id):
    """Each game begins with random moves and their effects, and a bot plays it out."""
    visit(page, f"{game_id}/play/?seed=1&bots=easy{SHORTER.get(game_id, '')}")
    readings = []
    for number in range(1, GAMES[-1] + 1):
        skip_set_up(page)
        probe(page, "moves", MOVES_BY_HAND, 0)
        if not page.locator("[data-outcome]").count():
            page.locator("button", has_text="Skip to the result").first.dispatch_event("click")
            live(page)
        assert page.locator("[data-outcome]").count()
        if number in GAMES:
            readings.append(reading(page))
        page.get_by_role("button", name="Rematch").dispatch_event("click")
        live(page)
    return readings


def measure(context, host, game_ids):
    table(f"Memory after {' / '.join(map(str, PAGE_CHANGES))} page changes", "Pages", *COLUMNS)
    paths = [path for game_id in game_ids for path in rule_pages(host.folder, game_id)]
    with context.new_page() as page:
        report(f"{len(paths)} rule pages", changing_pages(page, host, paths))
    table(f"Memory after {' / '.join(map(str, GAMES))} games", "Game", *COLUMNS)
    for game in map(games.game, game_ids):
        with context.new_page() as page:
            report(game.title, playing_games(page, game.id))
