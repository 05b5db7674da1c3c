"""The site with no network, and a new deployment."""

import shutil
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from cloakdice import games
from cloakdice.publish.build import build
from cloakdice.publish.project import Project
from tests.browser.driving import ask, follow_link, live, open_search, play, stored_save, visit


@pytest.fixture
def service_workers():
    return "allow"


def installed(page):
    page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)


def test_after_one_visit_every_game_and_the_search_work_with_no_network(page, host):
    visit(page, "")
    installed(page)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    devtools.send("Network.clearBrowserCache")
    host.meddle = lambda request: True
    for index, game_id in enumerate(games.ids()):
        address = f"{host.url}{game_id}/play/?seed=1&bots=easy&pace=instant"
        follow_link(page, address) if index else page.goto(address)
        live(page)
        assert len(play(page, Random(1), 2)) == 2
    page.locator(".cd-log li button").first.click()
    expect(page.locator("dialog[open]")).to_contain_text("Open its page")
    page.keyboard.press("Escape")
    page.get_by_text("Leave").click()
    open_search(page)
    assert any("/top-secret/rules/assassin/#" in url for url in ask(page, "does my own bomb hit my documents")[:3])


def test_the_site_gives_up_an_address_that_now_serves_something_else(page, host, tmp_path, problems):
    page.goto("manual/")
    installed(page)
    (tmp_path / "index.html").write_text("<link rel=icon href=data:,>Another project")
    host.folder = tmp_path
    page.goto("manual/")
    page.evaluate("async () => { while (await navigator.serviceWorker.getRegistration()); }")
    page.goto("")
    expect(page.get_by_text("Another project")).to_be_visible()
    problems.clear()


def test_a_new_deployment_waits_for_consent_and_is_never_mixed_with_the_old(page, context, host, tmp_path):
    project = Project.find()
    root = tmp_path / "next"
    shutil.copytree(project.docs, root / "docs")
    shutil.copytree(project.site, root / "site", ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(project.root / "mkdocs.yml", root)
    for file, more in (
        ("docs/manual/index.md", "\nA newer edition.\n"),
        ("site/src/engine/worker.ts", "\nself.name = 'new';\n"),
    ):
        (root / file).write_text((root / file).read_text("utf-8") + more, "utf-8")
    build(replace(project, root=root), tmp_path / "dist")

    visit(page, "top-secret/play/?seed=7&bots=easy&pace=instant")
    installed(page)
    host.folder = tmp_path / "dist"
    other = context.new_page()
    other.goto("manual/")
    expect(other.locator(".cd-update")).to_be_visible(timeout=90_000)
    other.reload()
    expect(other.get_by_text("A newer edition.")).to_have_count(0)

    made = play(page, Random(1), 2)
    other.get_by_role("button", name="Update").click()
    expect(other.get_by_text("A newer edition.")).to_be_visible()
    old_worker = next(worker for worker in page.workers if "cloakdice/worker" in worker.url)
    old_worker.evaluate("setTimeout(close)")
    made += play(page, Random(2), 2)
    assert old_worker.url in [worker.url for worker in page.workers]

    with page.expect_event("load"):
        page.get_by_role("button", name="Update").click()
    live(page)
    assert old_worker.url not in [worker.url for worker in page.workers]
    assert [entry["move"] for entry in stored_save(page)["journal"] if entry["seat"] == 0] == made
