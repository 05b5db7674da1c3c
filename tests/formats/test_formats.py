"""What people have stored must open whole. The fixtures were written by released formats: add to them, never edit."""

import json
from pathlib import Path
from random import Random

import pytest

from cloakdice import games
from cloakdice.core.errors import BadInput
from cloakdice.formats import link, save
from cloakdice.formats.boxes import read_box
from cloakdice.formats.data import encode, parse_json
from cloakdice.formats.typed.fields import parse_toml
from tests.contract.playing import every_game
from tests.damage import damaged, paths
from tests.door import Client

FIXTURES = Path(__file__).with_name("fixtures")


def fixture(name):
    return (FIXTURES / name).read_text("utf-8")


@every_game
def test_a_format_1_save_opens_whole_and_plays_on(game_id):
    data = json.loads(fixture(f"{game_id}.save-1.json"))
    match = save.load(games.game(game_id), data)
    assert encode(match.journal) == data["journal"]
    table = Client("table", game_id, query={"save": "x", "pace": "instant"}, save=data)
    table.choose(table.choices()[0])
    assert table.save["steps"] > data["steps"]


def test_a_format_1_link_opens_whole():
    assert (
        Client("table", "top-secret", link=fixture("link-1.txt")).save["journal"]
        == json.loads(fixture("top-secret.save-1.json"))["journal"]
    )


@every_game
def test_a_format_1_box_opens_whole(game_id):
    data = parse_toml(fixture(f"{game_id}.box-1.toml"), "box")
    read = encode(read_box(games.game(game_id), data), for_browser=False)
    assert set(paths(data)) - set(paths(read)) == set()


def test_format_1_progress_practice_house_rules_and_box_open_whole():
    stored = json.loads(fixture("stored-1.json"))
    assert Client("course", "top-secret", stored=stored).html.count("✓") == 2
    new = Client("table", "top-secret", query={"bots": "easy"}, stored=stored).save
    assert (new["options"]["shout"], new["box"]["agents"]["moles"]) == (True, 2)
    practice = Client("practice", "top-secret", stored=stored)
    practice.choose("answer:0")
    assert json.loads(practice.stored["practice"])["rules"]["top-secret.mole-fresh"] >= 1


@every_game
@pytest.mark.parametrize("corrected", [False, True])
def test_a_damaged_save_is_refused_with_a_cause_or_opens_and_can_be_drawn(game_id, corrected):
    data = json.loads(fixture(f"{game_id}.save-1.json"))
    data["rules_version"] -= corrected
    refused = 0
    for each in damaged(data, Random(corrected), 40):
        table = Client("table", game_id, query={"save": "x", "pace": "instant"}, save=each)
        refused += "That game cannot be opened" in table.text
        assert table.choices()
    assert refused >= 10


def test_a_cut_or_changed_link_or_file_is_refused():
    text, saved, rng = fixture("link-1.txt"), fixture("top-secret.save-1.json").strip(), Random(0)
    for _ in range(100):
        at = rng.randrange(len(text) - 2)
        for broken in (text[:at], text[:at] + ("é" if text[at] == "A" else "A") + text[at + 1 :]):
            with pytest.raises(BadInput, match="link"):
                link.unpack(broken)
        with pytest.raises(BadInput, match="not valid JSON"):
            parse_json(saved[: rng.randrange(len(saved))], "file")


def test_a_link_from_a_newer_version_or_with_a_huge_game_says_so():
    with pytest.raises(BadInput, match=r"link: this version reads format 2, not .3."):
        link.unpack("3" + fixture("link-1.txt")[1:])
    with pytest.raises(BadInput, match="larger than the limit"):
        link.unpack(link.pack(" " * save.LARGEST_SAVE))


@pytest.mark.parametrize(
    ("key", "kind"),
    [("progress", "course"), ("practice", "practice"), ("rules", "table"), ("box", "box"), ("box", "table")],
)
def test_a_damaged_record_never_stops_a_widget_and_is_not_written_over_by_opening_it(key, kind):
    text = json.loads(fixture("stored-1.json"))[key]
    for broken in (text[:-3], *map(json.dumps, damaged(json.loads(text), Random(0), 40))):
        widget = Client(kind, "top-secret", stored={key: broken})
        assert "<button" in widget.html
        assert widget.stored == {key: broken}


@pytest.mark.parametrize(
    ("key", "kind", "name"),
    [("progress", "course", ""), ("practice", "practice", ""), ("rules", "switch", "loot_apart"), ("box", "box", "")],
)
def test_a_record_from_a_newer_version_is_replaced_only_by_handing_it_to_the_reader(key, kind, name):
    newer = '{"format": 2, "precious": true}'
    widget = Client(kind, "top-secret", name, stored={key: newer})
    if kind == "box":
        widget.act("set", path=["box", "agents", "moles"], value=2)
    if kind == "switch":
        widget.act("rule", value=True)
    assert widget.stored == {key: newer}
    widget.press("Download it and start afresh")
    assert widget.reply["file"] == [f"top-secret-{key}.json", newer]
    assert "start afresh" not in Client(kind, "top-secret", name, stored=widget.stored).text
