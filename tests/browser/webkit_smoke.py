"""One smoke test in WebKit, the engine of Safari and of every browser on an iPhone or iPad.

It is not collected by default; the manual's page on the architecture says how to run it.
"""

import shutil
from pathlib import Path

from selenium import webdriver

from tests.browser.smoke import calculate_play_and_resume

# Put before the worker's own script. Pyodide's two wasm-GC modules are the only ones that it compiles in these ways.
SPY = """
for (const name of ['compile', 'Module']) {
  const usesGc = (bytes) => new Uint8Array(bytes).includes(0xfb);
  const report = ([bytes]) => usesGc(bytes) && fetch(new URL('../../?used-wasm-gc', location.href));
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (real, self, values) => (report(values), Reflect.apply(real, self, values)),
    construct: (real, values) => (report(values), new real(...values)),
  });
}
"""


def spy_on_the_worker(request):
    if "/cloakdice/worker-" not in request.path:
        return None
    script = SPY.encode() + Path(request.translate_path(request.path)).read_bytes()
    request.send_response(200)
    request.send_header("Content-Type", "text/javascript")
    request.send_header("Content-Length", str(len(script)))
    request.end_headers()
    request.wfile.write(script)
    return True


def used_wasm_gc(host):
    return any("used-wasm-gc" in path for path in host.asked)


def test_the_spy_sees_wasm_gc_where_it_is_used(page, host):
    host.meddle = spy_on_the_worker
    page.goto("top-secret/rules/scoring/")
    page.wait_for_selector("[data-state=live]")
    assert used_wasm_gc(host)


def test_each_game_is_played_and_resumed_without_wasm_gc(host):
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    assert driver and browser, "install webkit2gtk-driver"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    options.add_argument("--features=+StorageAPI,+StorageAPIEstimate")
    host.meddle = spy_on_the_worker
    with webdriver.WebKitGTK(options=options, service=webdriver.WebKitGTKService(driver)) as webkit:
        webkit.set_window_size(1280, 900)
        calculate_play_and_resume(webkit, host)
    assert not used_wasm_gc(host)
