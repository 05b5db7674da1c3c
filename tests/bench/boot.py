"""From navigation to a live widget with the service worker on, against a bare page that only calls `loadPyodide()`."""

import gzip
import shutil
import statistics
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.bench.report import row, table
from tests.browser.driving import Host, browser_settings

RUNS = 3
STAY = 6
"""Seconds for which a reader who is in no hurry stays on the first page."""
MEGABITS = 20
CHUNK = 32_768
STOCK = "Stock `loadPyodide()`"
BARE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "live";
</script>"""
WATCH = """window.ready = new Promise((resolve) => {
  let first;
  new MutationObserver(() => {
    if (document.querySelector('[data-state=live]')) first ??= performance.now();
    if (first && !document.querySelector('[data-state=busy]')) resolve({ first, all: performance.now() });
    if (document.querySelector('[data-state=error]')) resolve(null);
  }).observe(document, { subtree: true, attributeFilter: ['data-state'] });
});"""


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


def file_for(request):
    path = Path(request.translate_path(request.path))
    return path / "index.html" if path.is_dir() else path


class Line:
    """Serves gzipped files over one shared line of limited speed, since the browser's throttle misses workers."""

    def __init__(self, megabits):
        self.seconds_per_byte = 8 / (megabits * 1e6)
        self.free_at = 0
        self.sent = 0
        self.lock = threading.Lock()

    def __call__(self, request):
        path = file_for(request)
        if not path.is_file():
            return None
        body = gzipped(path)
        request.send_response(200)
        request.send_header("Content-Type", request.guess_type(str(path)))
        request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(body)))
        request.send_header("Last-Modified", request.date_time_string(path.stat().st_mtime))
        request.end_headers()
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            with self.lock:
                self.sent += len(chunk)
                due = self.free_at = max(self.free_at, time.perf_counter() - 0.005) + len(chunk) * self.seconds_per_byte
            time.sleep(max(0, due - time.perf_counter()))
            request.wfile.write(chunk)
        return True


@contextmanager
def new_profile(playwright):
    """A browser that has never been anywhere, with a disk cache of its own."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(profile, **browser_settings()) as context,
    ):
        context.add_init_script(WATCH)
        time.sleep(0.5)
        yield context


def visit(context, url, stay=0):
    """Milliseconds until the `first` widget is live, and until `all` are. The tab is closed `stay` seconds later."""
    with context.new_page() as page:
        page.goto(url, wait_until="commit")
        times = page.evaluate("window.ready")
        assert times, f"a widget failed on {url}"
        time.sleep(stay)
    return times


def one_run(playwright, host, path):
    """Two readers come twice each. The first stays a while. The second has a slow line at first, and leaves at once."""
    url = host.url + path
    with new_profile(playwright) as context:
        cold = visit(context, url, STAY)
        warm = visit(context, url)
    with new_profile(playwright) as context:
        line = host.meddle = Line(MEGABITS)
        slow = visit(context, url)
        host.meddle = lambda request: None
        hasty = visit(context, url)
    return {"cold": cold, "warm": warm, "hasty": hasty, "slow": slow, "bytes": line.sent}


def heaviest_rule_page(site, game_id):
    """The one with the most markup, nearly all of which is its widgets' first frames."""
    file = max((site / game_id / "rules").glob("*/index.html"), key=lambda page: page.stat().st_size)
    return f"{game_id}/rules/{file.parent.name}/"


def report(runs):
    def timed(name, visit, until="first"):
        ms, stock_ms = (statistics.median(run[visit][until] for run in runs[each]) for each in (name, STOCK))
        return f"{ms:,.0f} ms ({ms / stock_ms:.2f})"

    columns = ["Cold", "Warm", "Warm after leaving at once", f"Cold at {MEGABITS} Mbit/s", "Gzipped"]
    table("Navigation to the first live widget", "Page", *columns)
    for name, results in runs.items():
        size = statistics.median(run["bytes"] for run in results)
        row(name, *(timed(name, visit) for visit in ("cold", "warm", "hasty", "slow")), f"{size / 1e6:.2f} MB")
    table("Navigation until every widget is live", "Page", "Cold", "Warm")
    for name in runs:
        if "/rules/" in name:
            row(name, timed(name, "cold", "all"), timed(name, "warm", "all"))


@contextmanager
def stock_host(project):
    with tempfile.TemporaryDirectory() as folder:
        bare = shutil.copytree(project.node / "node_modules" / "pyodide", Path(folder) / "bare")
        (bare / "index.html").write_text(BARE)
        for file in bare.iterdir():
            gzipped(file)
        with Host(bare) as host:
            yield host


def measure(playwright, project, game_ids):
    for file in (project.served / "assets" / "cloakdice").iterdir():
        gzipped(file)
    with stock_host(project) as stock, Host(project.served) as site:
        targets = {STOCK: (stock, "")}
        for game_id in game_ids:
            rules = heaviest_rule_page(project.served, game_id)
            targets[f"`{rules}`"] = (site, rules)
            targets[f"`{game_id}/play/`"] = (site, f"{game_id}/play/?seed=7&bots=easy&pace=instant")
        runs = {name: [] for name in targets}
        for _ in range(RUNS):
            for name, target in targets.items():
                runs[name].append(one_run(playwright, *target))
    report(runs)
