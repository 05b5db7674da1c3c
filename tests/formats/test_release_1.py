"""What release 1 (commit 89634b1) offered and stored must keep working.

The files in `release-1/` were written by that release, one JSON value a line. Never edit them.
"""

import json
import lzma
from functools import cache
from pathlib import Path

import pytest

import cloakdice
from cloakdice import Session, calculate, cli, games
from cloakdice.formats.options import describe
from cloakdice.teaching import scenario
from tests.door import Client

GAMES = ("top-secret", "assassin", "mobopoly", "crows")


@cache
def frozen(name):
    packed = (Path(__file__).with_name("release-1") / f"{name}.jsonl.xz").read_bytes()
    return [json.loads(line) for line in lzma.decompress(packed).splitlines()]


def by_game(rows):
    return pytest.mark.parametrize("row", rows, ids=lambda row: f"{row['game']}-{row.get('calculator', '')}")


every_save = pytest.mark.parametrize(
    "row",
    [row for game_id in GAMES for row in frozen(f"{game_id}.saves")],
    ids=lambda row: f"{row['save']['game']}-{row['name']}",
)
NAMES = frozen("names")[0]


@every_save
def test_a_save_opens_with_its_whole_history_at_the_same_decision(row):
    session = Session.load(json.dumps(row["save"]))
    saved_again = json.loads(session.save())
    assert saved_again["journal"] == row["save"]["journal"]
    assert saved_again["seats"] == row["save"]["seats"]
    if row["decision"] is None:
        assert list(session.result.winners) == row["result"]["winners"]
        return
    decision = session.decision
    assert (decision.seat, decision.rule) == (row["decision"]["seat"], row["decision"]["rule"])
    assert set(decision.choices) >= set(row["decision"]["choices"])
    assert {amount.verb for amount in decision.amounts} >= {verb for verb, *_ in row["decision"]["amounts"]}


@every_save
def test_a_save_plays_on_at_the_table_and_can_be_saved_again(row):
    game_id = row["save"]["game"]
    table = Client("table", game_id, query={"save": "x", "pace": "instant"}, save=row["save"])
    assert "cannot be opened" not in table.text
    for _ in range(3):
        if table.choices():
            table.choose(table.choices()[-1])
    assert row["decision"] is None or table.save["steps"] > row["save"]["steps"]
    assert json.loads(Session.load(json.dumps(table.save)).save())["steps"] >= table.save["steps"]


@by_game(frozen("links"))
def test_a_link_opens_whole(row):
    saved = next(each["save"] for each in frozen(f"{row['game']}.saves") if each["name"] == row["save"])
    assert Client("table", row["game"], link=row["link"]).save["journal"] == saved["journal"]


@by_game(frozen("stored"))
def test_a_stored_box_and_house_rules_reach_a_new_game(row):
    stored = row["stored"]
    new = Client("table", row["game"], query={"bots": "easy", "pace": "instant"}, stored=stored).save
    assert new["options"].items() >= json.loads(stored["rules"])["options"].items()
    assert new["box"]["sources"] == {}
    assert "Your box is in use" in Client("box", row["game"], stored=stored).text


@by_game(frozen("stored"))
def test_stored_progress_and_practice_are_kept(row):
    stored = row["stored"]
    assert Client("course", row["game"], stored=stored).html.count("✓") >= len(json.loads(stored["progress"])["done"])
    practice = Client("practice", row["game"], stored=stored)
    practice.choose("answer:0")
    assert json.loads(practice.stored["practice"])["rules"].keys() >= json.loads(stored["practice"])["rules"].keys()


@by_game(frozen("calculators"))
def test_a_calculator_address_opens_and_its_result_keeps_its_fields(row):
    widget = Client("calculator", row["game"], row["calculator"], query={row["calculator"]: row["input"]})
    assert "cd-alert" not in widget.html
    result = calculate(f"{row['game']}.{row['calculator']}", json.loads(row["input"]))
    assert result.keys() >= row["result"].keys()


def test_the_python_names_are_all_there():
    names = dict(NAMES["python"])
    assert set(cloakdice.__all__) >= set(names.pop("exports"))
    for kind, members in names.items():
        assert [member for member in members if not hasattr(getattr(cloakdice, kind), member)] == []


@pytest.mark.parametrize("game_id", GAMES)
def test_rules_calculators_scenarios_and_options_keep_their_names(game_id, capsys):
    released, game = NAMES["games"][game_id], games.game(game_id)
    cli.main(["catalog"])
    catalog = json.loads(capsys.readouterr().out)["games"][game_id]
    assert {rule["id"]: rule["url"] for rule in catalog["rules"]}.items() >= released["rules"].items()
    for listing in ("calculators", "scenarios", "house_rules"):
        assert set(catalog[listing]) >= set(released[listing])
    assert set(scenario.names(game, "lessons")) >= set(released["lessons"])
    offered = {option.name: set(option.values) for option in describe(game.options_type)}
    for name, values in released["options"].items():
        assert offered[name] >= set(values)


def test_every_page_keeps_its_address(built):
    assert [page for page in NAMES["pages"] if not (built / page / "index.html").is_file()] == []
