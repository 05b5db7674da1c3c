"""A static host to test against, and ways to work a page as a reader does."""

import shutil
import threading
from functools import partial
from typing import NamedTuple

from cloakdice.publish.serve import Handler, Server

PREFIX = "/some/sub-path/"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]


class Memory(NamedTuple):
    nodes: int
    listeners: int
    heap: int


def browser_settings():
    return {"executable_path": shutil.which("chromium") or shutil.which("chromium-browser"), "args": QUIET}


def launch_for_tests(playwright):
    """Spares each test two costs: a window's toolbars, and optimising a Python that is closed seconds later.

    Benchmarks use `launch`, which is the browser as readers have it.
    """
    program = shutil.which("chromium-headless-shell") or browser_settings()["executable_path"]
    return playwright.chromium.launch(executable_path=program, args=[*QUIET, "--js-flags=--liftoff-only"])


def launch(playwright):
    return playwright.chromium.launch(**browser_settings())


class _SubPath(Handler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path("/" + path.removeprefix(PREFIX) if path.startswith(PREFIX) else "/not there")

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.meddle(self) is not True:
            super().do_GET()


class Host(Server):
    """Serves `folder` on loopback. `meddle` sees each request first, and returns True if it has answered it."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_SubPath, directory=str(folder)))
        self.folder = folder
        self.asked = []
        self.meddle = lambda request: None
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + PREFIX

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


def live(page):
    """Waits until every widget awaits input, and fails with the message of any that broke. A diagram has no state."""
    page.wait_for_function(
        """() => { const all = [...document.querySelectorAll('cd-widget')];
                   return all.length && all.every((w) => ['live', 'error', undefined].includes(w.dataset.state)); }"""
    )
    assert page.locator("[data-state=error] .cd-message").all_inner_texts() == []


def visit(page, path):
    page.goto(path)
    live(page)


def follow_link(page, url):
    """Changes page as a click on a link does, without reloading. The shell is ready by the time of `load`."""
    page.wait_for_load_state("load")
    page.evaluate(
        """(url) => { document.querySelector('.md-content').dataset.old = '';
                      window.isSameDocument = true;
                      const link = document.body.appendChild(Object.assign(document.createElement('a'), { href: url }));
                      link.click(); link.remove(); }""",
        url,
    )
    # A selector's wait would return a handle, which keeps its page in memory.
    page.wait_for_function("document.querySelector('.md-content:not([data-old])') !== null")
    assert page.evaluate("window.isSameDocument"), f"{url} was loaded afresh"


def pages_with_widgets(built, folder):
    found = [page for page in sorted((built / folder).rglob("index.html")) if "<cd-widget" in page.read_text("utf-8")]
    return [f"{page.parent.relative_to(built).as_posix()}/" for page in found]


def choose(page, choice, within=None):
    control = (within or page).locator(f'[data-choice="{choice}"]')
    if not control.count():
        verb, _, value = choice.rpartition(":")
        amount = (within or page).locator(f'.cd-amount:has([data-choice^="{verb}:"])')
        amount.locator("input").fill(value)
        control = amount.locator("button")
    control.first.click()
    live(page)


def play(page, rng, moves):
    """Clicks legal choices at random until the game ends or `moves` are made. Returns the choices."""
    made = []
    while len(made) < moves and not page.locator("[data-outcome]").count():
        control = rng.choice(page.locator("[data-choice]").all())
        made.append(control.get_attribute("data-choice"))
        control.click()
        live(page)
    return made


def stored_save(page):
    """The save that the address names, as IndexedDB holds it."""
    return page.evaluate(
        """async () => {
          const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
          const db = await done(indexedDB.open('cloakdice'));
          const id = new URLSearchParams(location.search).get('save');
          const { head } = await done(db.transaction('saves').objectStore('saves').get(id));
          const range = IDBKeyRange.bound([id, 0], [id, Infinity]);
          const journal = await done(db.transaction('entries').objectStore('entries').getAll(range));
          db.close();
          return { ...head, journal };
        }"""
    )


def open_search(page):
    page.locator("[data-search-open]:visible").first.click()
    page.wait_for_function("document.querySelector('.cd-search [aria-pressed=true]')")
    page.wait_for_function("!document.querySelector('.cd-search [role=status]').textContent.startsWith('Fetching')")


def ask(page, question):
    """Types into the open search box, and returns the address of each result, best first."""
    page.locator("[data-search]").fill(question)
    return page.locator("[data-result]").evaluate_all("(links) => links.map((link) => link.href)")


def memory_in_use(page):
    """After garbage collection: the DOM's nodes and listeners, and the bytes of the page's heap."""
    devtools = page.context.new_cdp_session(page)
    # What a first collection finalises, a second one frees.
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
    counts = devtools.send("Memory.getDOMCounters")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    devtools.detach()
    return Memory(counts["nodes"], counts["jsEventListeners"], heap)
