"""What every game's game night must do, for every number of players."""

import json
import re
from random import Random

import pytest

from cloakdice import games
from cloakdice.publish import rule_index
from cloakdice.publish.project import Project
from tests.door import Client, attribute

DOCS = Project.find().docs
GAMES = [game_id for game_id in games.ids() if (DOCS / game_id / "game-night.md").is_file()]
every_night = pytest.mark.parametrize("game_id", GAMES)
every_party = pytest.mark.parametrize(("game_id", "players"), [(g, n) for g in GAMES for n in games.night(g).players])
NAME = "<i>Zoë"


def party(game_id, players):
    client = Client("night", game_id)
    client.act("set", path=["players"], value=players)
    client.act("set", path=["names", 0], value=NAME)
    return client


def track_at_random(client, rng):
    tracker = client.html.partition('class="cd-inputs cd-tracker"')[2].partition("cd-night-footer")[0]
    buttons = [tag for tag in re.findall(r"<[a-z]+ [^>]*data-act=[^>]*>", tracker) if " disabled" not in tag]
    actions = [json.loads(attribute(tag, "data-act")[0]) for tag in buttons]
    for tag in re.findall(r"<input [^>]*data-field=[^>]*>", tracker):
        value = rng.random() < 0.5 if "checkbox" in tag else rng.choice(["0", "20", "-1", "many", "10,000"])
        actions.append({"do": "set", "path": json.loads(attribute(tag, "data-field")[0]), "value": value})
    client.act(**rng.choice(actions))


@every_party
def test_the_slides_lead_from_the_names_to_the_tracker(game_id, players):
    client = party(game_id, players)
    client.press("Set up the game ›")
    for last_button in ("Teach ›", "Track ›"):
        slides = 1
        while last_button not in client.text:
            client.press("Next ›")
            slides += 1
        assert slides >= 4
        client.press(last_button)
    assert NAME in client.text
    everything = "".join(client.frames)
    assert NAME not in everything
    assert set(attribute(everything, "data-cite")) <= set(rule_index.scan(DOCS))
    exhibit = games.exhibit(game_id)
    assert set(re.findall(r'"#gi-([^"]*)"', everything)) <= {exhibit.emblem, *exhibit.icons}


@every_party
def test_the_tracker_takes_any_taps_keeps_them_and_undoes_them(game_id, players, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_000_000)
    client, rng = party(game_id, players), Random(players)
    client.press("Track")
    fresh = client.text
    for _ in range(60):
        track_at_random(client, rng)
    client.act("discard-entry", path=[])
    assert json.loads(client.stored["sheet-night"])["input"] is not None
    assert Client("night", game_id, stored=client.stored).text == client.text
    for _ in range(60):
        client.act("undo-tracking")
    assert client.text == fresh


@every_night
def test_a_sheet_outlives_a_slip_in_the_number_of_players(game_id):
    first, second = games.night(game_id).players[:2]
    client, rng = party(game_id, first), Random(0)
    client.press("Track")
    while "sheet-night" not in client.stored:
        track_at_random(client, rng)
    kept = client.stored["sheet-night"]
    for players in (second, first):
        client.press("Players")
        client.act("set", path=["players"], value=players)
        client.press("Track")
    assert client.stored["sheet-night"] == kept
    assert "does not fit" not in client.text


@every_night
def test_a_repeated_name_is_told_apart_and_each_calculator_answers(game_id):
    client = party(game_id, games.night(game_id).players[-1])
    client.act("set", path=["names", 1], value=f" {NAME.upper()} ")
    assert f"one is shown as {NAME.upper()} 2" in client.text
    client.press("Ask")
    for name in games.night(game_id).calculators:
        client.press(games.exhibit(game_id).form(name).title)
        assert re.search(r'class="cd-answer"[^>]*><', client.html)
        client.press("‹ All calculators")
