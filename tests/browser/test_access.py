"""Everyone can use it: by keyboard, by touch on a phone, and with assistive technology."""

from random import Random

import pytest
from playwright.sync_api import expect

from cloakdice import games
from cloakdice.publish.project import Project
from tests.browser.driving import follow_link, live, pages_with_widgets, play, visit

AXE = Project.find().node / "node_modules/axe-core/axe.min.js"
SCAN = """async ({ within, skipped }) => {
  const runOnly = axe._audit.rules
    .filter((rule) => rule.enabled !== false && !rule.tags.some((tag) => ['experimental', 'deprecated'].includes(tag)))
    .filter((rule) => ['serious', 'critical'].includes(rule.impact) && rule.id !== skipped)
    .map((rule) => rule.id);
  if (!runOnly.includes('button-name')) throw new Error('axe no longer lists its rules as this scan expects');
  const { violations } = await axe.run(within ?? document, { resultTypes: ['violations'], runOnly });
  return violations.flatMap((found) => found.nodes.slice(0, 3)
    .map((node) => `${found.id}: ${node.html.slice(0, 150)} ${node.any[0]?.message ?? ''}`));
}"""
"""Runs those of axe's usual rules whose faults are serious or critical."""
SET_SCHEME = """(scheme) => {
  document.body.dataset.mdColorScheme = scheme;
  for (const running of document.getAnimations()) running.cancel();
}"""


def serious(page, scheme):
    page.evaluate(SET_SCHEME, scheme)
    return page.evaluate(SCAN, {})


@pytest.mark.parametrize("folder", ["manual", *games.ids()])
def test_axe_finds_nothing_serious_on_any_page_and_none_scrolls_sideways(page, host, built, folder):
    """Pages alternate between a light laptop and a dark phone."""
    page.goto("")
    page.add_script_tag(path=AXE)
    found = {"home": serious(page, "default")} if folder == "manual" else {}
    for index, file in enumerate(sorted((built / folder).rglob("index.html"))):
        path = f"{file.parent.relative_to(built).as_posix()}/"
        page.set_viewport_size({"width": 360, "height": 740})
        follow_link(page, host.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        if index % 2:
            page.set_viewport_size({"width": 1280, "height": 800})
        if page.locator("[data-widget]").count():
            live(page)
        found[path] = serious(page, "default" if index % 2 else "slate")
    assert {path: faults for path, faults in found.items() if faults} == {}


@pytest.mark.parametrize("game_id", games.ids())
def test_axe_finds_nothing_serious_in_the_first_frames_before_python_is_there(page, host, built, game_id):
    """No element is defined, so every widget stays as it was built."""
    page.add_init_script("customElements.define = () => {}")
    page.route("**/worker-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("")
    page.add_script_tag(path=AXE)
    found = {}
    for path in pages_with_widgets(built, game_id):
        follow_link(page, host.url + path)
        assert not page.locator("[data-widget]:not([data-state=static])").count()
        # Colours are the same before and after, and are the slow part of a scan.
        found[path] = page.evaluate(SCAN, {"within": "cd-widget", "skipped": "color-contrast"})
    assert {path: faults for path, faults in found.items() if faults} == {}


@pytest.mark.parametrize("game_id", games.ids())
def test_a_game_is_played_by_keyboard_and_by_touch_and_axe_finds_nothing_serious_in_it(browser, host, game_id):
    settings = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "reduced_motion": "reduce"}
    with browser.new_context(**settings, service_workers="block") as context:
        page, rng = context.new_page(), Random(3)
        visit(page, f"{host.url}{game_id}/play/?seed=3&bots=easy&pace=instant&coach=on")
        page.locator("[data-choice]").first.focus()
        for _ in range(6):
            before = page.locator(".cd-stage").get_attribute("data-at")
            page.keyboard.press("Enter")
            live(page)
            assert page.locator(".cd-stage").get_attribute("data-at") != before
            assert page.evaluate("document.activeElement.matches('[data-choice]')")
        for _ in range(8):
            rng.choice(page.locator("[data-choice]").all()).tap()
            live(page)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
        expect(page.locator(".cd-status[aria-live] .cd-prompt")).to_be_visible()
        page.add_script_tag(path=AXE)
        assert serious(page, "slate") == []
        page.set_viewport_size({"width": 1280, "height": 800})
        play(page, rng, 2)
        assert serious(page, "default") == []
