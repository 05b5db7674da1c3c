"""How quickly the lobby opens for a reader who has saved hundreds of games."""

import statistics

from cloakdice import games
from tests.bench.reader import probe, rule_pages, start_largest_table
from tests.bench.report import row, table
from tests.browser.driving import follow_link, live

SAVES = 500
VISITS = 5
KEEP_COPIES = """async (count) => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const database = await done(indexedDB.open('cloakdice'));
  const saves = database.transaction('saves', 'readwrite').objectStore('saves');
  const save = await done(saves.get(new URLSearchParams(location.search).get('save')));
  saves.clear();
  await Promise.all(Array.from({ length: count }, (_, number) => done(saves.put({ ...save, id: `copy${number}` }))));
  database.close();
}"""


def opening(page, host, game, count):
    """From a click on a rule page until the lobby is live. The saves are copies of one game at the largest table."""
    start_largest_table(page, game, 7, "instant")
    probe(page, "moves", 10, 0)
    page.evaluate(KEEP_COPIES, count)
    times = []
    for _ in range(VISITS):
        follow_link(page, host.url + rule_pages(host.folder, game.id)[0])
        live(page)
        from_click, _ = probe(page, "nextPage", f"{host.url}{game.id}/play/")
        times.append(from_click)
    return f"{statistics.median(times):.0f} ms"


def measure(context, host, game_ids):
    table("The lobby is live after a click", "Game", "1 save", f"{SAVES} saves")
    for game in map(games.game, game_ids):
        with context.new_page() as page:
            row(game.title, opening(page, host, game, 1), opening(page, host, game, SAVES))
