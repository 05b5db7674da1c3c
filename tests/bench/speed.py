"""How quickly the site answers in Chromium. Every time is taken inside the page."""

import json
import statistics
import time
from random import Random

from playwright.sync_api import sync_playwright

from cloakdice import games
from cloakdice.publish.build import build
from cloakdice.publish.project import Project
from tests.bench import boot
from tests.bench.report import p95, row, table
from tests.browser.driving import Host, follow_link, launch, live, visit
from tests.door import Client

PAUSE = 200
"""Milliseconds between an answer and the next input: a quick person."""
PROBES = """
window.jobs = [];
window.seed = 1;
window.pick = (list) => list[(window.seed = (window.seed * 48271) % 2147483647) % list.length];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.text?.includes('think')) {
    const started = performance.now();
    const hear = ({ data }) => {
      if (data.id !== message.id) return;
      this.removeEventListener('message', hear);
      window.jobs.push(performance.now() - started);
    };
    this.addEventListener('message', hear);
  }
  post.call(this, message);
};
window.until = (root, holds) => new Promise((resolve) => {
  const watch = new MutationObserver(() => holds() && (watch.disconnect(), resolve()));
  watch.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
});
window.timeClick = async (widget, control, pause) => {
  control.scrollIntoView({ block: 'nearest' });
  await new Promise((resolve) => setTimeout(resolve, pause));
  const frame = widget.querySelector('.cd-frame');
  const done = until(widget, () => widget.dataset.state !== 'busy');
  const changed = Promise.race([until(frame, () => true), done]);
  const started = performance.now();
  control.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  await changed;
  frame.getBoundingClientRect();
  const drawn = performance.now() - started;
  await done;
  return [drawn, performance.now() - started];
};
"""
POKE_CALCULATORS = """async ([clicks, pause]) => {
  const times = [];
  for (const widget of document.querySelectorAll('[data-widget=calculator]'))
    for (let click = 0; click < clicks; click++) {
      const controls = widget.querySelectorAll('.cd-inputs button[data-act]:enabled');
      if (controls.length) times.push((await timeClick(widget, pick(controls), pause))[0]);
    }
  return times;
}"""
PLAY = """async ([moves, pause]) => {
  const widget = document.querySelector('[data-widget=table]'), times = [];
  while (times.length < moves && !widget.querySelector('[data-outcome]'))
    times.push(await timeClick(widget, pick(widget.querySelectorAll('[data-choice]')), pause));
  return times;
}"""
TIME_NEXT_PAGE = """() => { window.nextPage = (async () => {
  await until(document.body, () => document.querySelector('.md-content:not([data-old]) [data-widget]'));
  const arrived = performance.now();
  await until(document.body, () => document.querySelector('[data-state=live]'));
  return performance.now() - arrived;
})(); }"""


def rule_pages(project, game_id, containing="<cd-widget"):
    files = sorted((project.served / game_id / "rules").glob("*/index.html"))
    return [f"{game_id}/rules/{file.parent.name}/" for file in files if containing in file.read_text("utf-8")]


def fresh_page(browser, host):
    page = browser.new_page(base_url=host.url, viewport={"width": 1280, "height": 800}, service_workers="block")
    page.set_default_timeout(120_000)
    page.add_init_script(PROBES)
    return page


def reading(page, host, pages):
    inputs, arrivals = [], []
    visit(page, pages[-1])
    for path in pages:
        page.evaluate("document.querySelector('.md-content').dataset.old = ''")
        page.evaluate(TIME_NEXT_PAGE)
        follow_link(page, host.url + path)
        arrivals.append(page.evaluate("window.nextPage"))
        live(page)
        inputs += page.evaluate(POKE_CALCULATORS, [12, PAUSE])
    return f"{p95(inputs):.0f} ms", f"{statistics.median(arrivals):.0f} ms, {max(arrivals):.0f} ms"


def playing(page, game):
    rivals = ",".join(["easy"] * (game.seats[-1] - 1))
    moves, jobs, waits = [], [], []
    for seed in range(3):
        visit(page, f"{game.id}/play/?seed={seed}&bots={rivals}&pace=instant")
        moves += [drawn for drawn, _ in page.evaluate(PLAY, [40, PAUSE])]
        visit(page, f"{game.id}/play/?seed={seed}&bots=hard&pace=instant")
        page.evaluate(PLAY, [1, 0])
        waits += [whole for _, whole in page.evaluate(PLAY, [60, 0])]
        jobs += page.evaluate("window.jobs.slice(1)")
    return f"{p95(moves):.0f} ms", f"{p95(jobs):,.0f} ms", f"{max(waits):,.0f} ms"


def memory(page, game_id):
    """The page's heap and Python's, after every fifth of twenty games in one tab."""
    visit(page, f"{game_id}/play/")
    devtools, sizes = page.context.new_cdp_session(page), []
    worker = next(worker for worker in page.workers if "cloakdice/worker" in worker.url)
    for number in range(1, 21):
        page.get_by_text("Start the game").click()
        page.get_by_text("More", exact=True).click()
        page.get_by_label("Pace").select_option(label="Instant")
        live(page)
        page.evaluate(PLAY, [10_000, 0])
        page.get_by_text("Play another game").click()
        live(page)
        if number % 5 == 0:
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
            sizes.append(f"{heap / 1e6:.1f} + {worker.evaluate('self.pythonBytes()') / 1e6:.1f} MB")
    return sizes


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
        boot.measure(playwright, project, [rule_pages(project, each, '"calculator"')[0] for each in game_ids])
        browser = launch(playwright)
        with Host(project.served) as host:
            columns = ["Calculator input, p95", "Next page live: median, worst", "Move, p95", "`hard` decision, p95"]
            table("Response in the browser", "Game", *columns, "Longest wait for `hard`")
            for game in map(games.game, game_ids):
                with fresh_page(browser, host) as page:
                    row(game.title, *reading(page, host, rule_pages(project, game.id)), *playing(page, game))
            table("Memory over twenty games: page + Python", "Game", *(f"After {number}" for number in (5, 10, 15, 20)))
            with fresh_page(browser, host) as page:
                row(games.game(game_ids[0]).title, *memory(page, game_ids[0]))
    long_game()
