"""From navigation to a live widget, against a bare page that only calls stock `loadPyodide()`."""

import gzip
import shutil
import statistics
import tempfile
import threading
import time
from functools import cache
from pathlib import Path

from tests.bench.report import row, table
from tests.browser.driving import Host, browser_settings

RUNS = 5
STAY = 1
"""Seconds that a page stays open once it is ready, in which the browser fills its caches."""
CHUNK = 32_768
BARE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.readyAt = performance.now();
</script>"""
WATCH = """new MutationObserver(() => {
  if (document.querySelector('[data-state=live]')) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ['data-state'] });"""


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
        request.end_headers()
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            with self.lock:
                self.sent += len(chunk)
                due = self.free_at = max(self.free_at, time.perf_counter() - 0.005) + len(chunk) * self.seconds_per_byte
            time.sleep(max(0, due - time.perf_counter()))
            request.wfile.write(chunk)
        return True


def visits(playwright, host, path, count):
    """Milliseconds for each of `count` visits in one new browser profile, whose disk cache the later ones use."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, **browser_settings(), service_workers="block"
        ) as context,
    ):
        context.add_init_script(WATCH)
        time.sleep(0.5)
        times = []
        for _ in range(count):
            page = context.new_page()
            page.goto(host.url + path, wait_until="commit")
            times.append(page.wait_for_function("window.readyAt", timeout=120_000).json_value())
            time.sleep(STAY)
            page.close()
        return times


def one_run(playwright, host, path):
    host.meddle = lambda request: None
    cold, warm = visits(playwright, host, path, 2)
    line = host.meddle = Line(20)
    return cold, warm, visits(playwright, host, path, 1)[0], line.sent


def measure(playwright, project, pages):
    with tempfile.TemporaryDirectory() as folder:
        bare = shutil.copytree(project.node / "node_modules" / "pyodide", Path(folder) / "bare")
        (bare / "index.html").write_text(BARE)
        for file in (*bare.iterdir(), *(project.served / "assets" / "cloakdice").iterdir()):
            gzipped(file)
        with Host(bare) as stock, Host(project.served) as site:
            targets = {"Stock `loadPyodide()`": (stock, "")} | {f"`{page}`": (site, page) for page in pages}
            runs = [[one_run(playwright, *target) for target in targets.values()] for _ in range(RUNS)]
    medians = [[statistics.median(each) for each in zip(*target, strict=True)] for target in zip(*runs, strict=True)]
    table("Navigation to a live widget", "Page", "Cold", "Warm", "Cold at 20 Mbit/s", "Gzipped")
    for name, (*times, size) in zip(targets, medians, strict=True):
        cells = [f"{ms:,.0f} ms ({ms / stock_ms:.2f})" for ms, stock_ms in zip(times, medians[0], strict=False)]
        row(name, *cells, f"{size / 1e6:.2f} MB")
