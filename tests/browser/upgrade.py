"""A reader of the last release, with games and records stored, presses Update and finds them all.

It builds that release from the git history, so it is not collected by default.
The architecture page says how to run it.
"""

import os
import subprocess
import sys
from random import Random

import pytest
from playwright.sync_api import expect

from cloakdice import games
from cloakdice.publish.project import Project
from tests.browser.driving import live, play, stored_save, visit

RELEASE = "89634b1"
LONG_AGO = 1_700_000_000
STORED = "Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith('cloakdice/')))"


@pytest.fixture
def service_workers():
    return "allow"


@pytest.fixture
def released():
    project = Project.find()
    checkout = project.cache / f"release-{RELEASE}"
    if not (checkout / "dist").is_dir():
        checkout.mkdir(exist_ok=True)
        archive = subprocess.run(["git", "archive", RELEASE], cwd=project.root, check=True, capture_output=True)
        subprocess.run(["tar", "-x"], cwd=checkout, input=archive.stdout, check=True)
        subprocess.run([sys.executable, "build.py", "build"], cwd=checkout, check=True)
    # A host answers "not modified" by the files' dates, so the release must be the older of the two builds.
    for file in (checkout / "dist").rglob("*"):
        os.utime(file, (LONG_AGO, LONG_AGO))
    return checkout / "dist"


def moves(save):
    return [entry["move"] for entry in save["journal"]]


def test_games_and_records_of_the_release_survive_the_update(page, host, built, released):
    host.folder = released
    begun = {}
    for game_id in games.ids():
        visit(page, f"{game_id}/play/?seed=7&bots=easy&pace=instant")
        play(page, Random(1), 12)
        begun[page.url] = stored_save(page)
    visit(page, "top-secret/play/?seed=8&bots=hard&pace=instant")
    play(page, Random(1), 1000)
    outcome = page.locator("[data-outcome]").get_attribute("data-outcome")
    visit(page, "assassin/practice/")
    play(page, Random(1), 1)
    records = page.evaluate(STORED)
    assert records
    page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)

    host.folder = built
    page.goto("manual/")
    with page.expect_event("load", timeout=120_000):
        page.get_by_role("button", name="Update").click(timeout=120_000)

    assert page.evaluate(STORED) == records
    for url, before in begun.items():
        visit(page, url)
        assert len(play(page, Random(2), 3)) == 3
        after = stored_save(page)
        assert (before["format"], after["format"]) == (1, 2)
        assert moves(after)[: len(moves(before))] == moves(before)
    visit(page, "top-secret/record/")
    expect(page.locator(".cd-past-game")).to_contain_text([outcome.capitalize()])
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("Decisions that mattered most")).to_be_visible()
    live(page)
