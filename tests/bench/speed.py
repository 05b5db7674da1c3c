"""How quickly the site answers in Chromium. Every time is taken inside the page."""

import json
import statistics
import time
from itertools import count
from random import Random

from playwright.sync_api import sync_playwright

from cloakdice import games
from cloakdice.publish.build import build
from cloakdice.publish.project import Project
from tests.bench import boot, lobby, memory
from tests.bench.reader import probe, returning_reader, rule_pages, skip_set_up, start_largest_table
from tests.bench.report import p95, row, table
from tests.browser.driving import Host, launch, live, visit
from tests.door import Client

PAUSE_MS = 150
"""Between an answer and the next input: a quick person."""
CLICKS_A_CALCULATOR = 8
MOVES_A_GAME = 30
MOVES = 60
PATIENCE_MS = 3_000
HARD_MS = 10_000
EFFECT_MS = 10_000
FRAME_MS = 1000 / 60


def reading(page, host, paths):
    inputs, arrivals = [], []
    visit(page, paths[-1])
    for path in paths:
        page.wait_for_timeout(PAUSE_MS)
        arrivals.append(probe(page, "nextPage", host.url + path))
        live(page)
        inputs += probe(page, "calculatorInputs", CLICKS_A_CALCULATOR, PAUSE_MS)
    spans = [f"{statistics.median(times):.0f} ms, {max(times):.0f} ms" for times in zip(*arrivals, strict=True)]
    return f"{p95(inputs):.0f} ms ({len(inputs)})", *spans


def moving(page, game):
    """At the largest table and the normal pace. The other players' moves are hurried, and are not timed."""
    seeds, times = count(), []
    while len(times) < MOVES:
        start_largest_table(page, game, next(seeds), "normal")
        times += probe(page, "moves", MOVES_A_GAME, PAUSE_MS, PATIENCE_MS)
    return f"{p95(times):.0f} ms ({len(times)})"


def against_hard(page, game_id):
    """A bot's first decision on a page is left out, since it starts the second worker."""
    seeds, thinking, waits = count(), [], []
    while sum(waits) < HARD_MS:
        visit(page, f"{game_id}/play/?seed={next(seeds)}&bots=hard&pace=instant")
        while not page.locator("[data-outcome]").count() and not probe(page, "waits", 1, 0)["thinking"]:
            pass
        timed = probe(page, "waits", HARD_MS - sum(waits) + 1, 0)
        thinking += timed["thinking"]
        waits += timed["waits"]
    return f"{p95(thinking):,.0f} ms ({len(thinking)})", f"{max(waits):,.0f} ms"


def effects(page, game_id):
    """The frames that should have been drawn while an effect played, and the share of them that were not."""
    visit(page, f"{game_id}/play/?seed=7&bots=normal&pace=normal")
    skip_set_up(page)
    due = [max(1, round(gap / FRAME_MS)) for gap in probe(page, "frameGaps", EFFECT_MS, 600)]
    return f"{sum(due):,}", f"{1 - len(due) / sum(due):.1%}"


def responses(context, host, game_ids):
    table(
        "Response (samples in brackets)",
        "Game",
        "Calculator input, p95",
        "Next page live from the click: median, worst",
        "The same from its layout",
        "Move to first motion, p95",
        "`hard` decision, p95",
        "Longest `hard` turn",
    )
    for game in map(games.game, game_ids):
        with context.new_page() as page:
            read = reading(page, host, rule_pages(host.folder, game.id))
            row(game.title, *read, moving(page, game), *against_hard(page, game.id))
    table("Effects", "Game", "Frames due", "Dropped")
    for game in map(games.game, game_ids):
        with context.new_page() as page:
            row(game.title, *effects(page, game.id))


def long_game():
    """A Top Secret match with its target out of reach: the cost of a move early on, and ten games later."""
    from cloakdice.games.top_secret.rules import scoring

    target, scoring.MATCH_TARGET = scoring.MATCH_TARGET, 10**9
    table_, rng = Client("table", "top-secret", query={"bots": "easy", "match": "on", "pace": "instant"}), Random(0)
    costs = {}
    while (number := table_.save["snapshot"]["state"]["game_number"]) <= 12:
        started = time.process_time()
        table_.choose(rng.choice(table_.choices()))
        costs.setdefault(number, []).append((time.process_time() - started, len(json.dumps(table_.reply["save"]))))
    scoring.MATCH_TARGET = target
    table("A move late in a long game (CPython)", "Game of the match", "Median time", "Median autosave")
    for number in (2, 12):
        seconds, size = (statistics.median(each) for each in zip(*costs[number], strict=True))
        row(number, f"{seconds * 1000:.1f} ms", f"{size:,.0f} bytes")


def measure(game_ids):
    project = Project.find()
    build(project, project.served)
    with sync_playwright() as playwright:
        boot.measure(playwright, project, game_ids)
        with Host(project.served) as host, returning_reader(launch(playwright), host) as context:
            responses(context, host, game_ids)
            memory.measure(context, host, game_ids)
            lobby.measure(context, host, game_ids)
    long_game()
