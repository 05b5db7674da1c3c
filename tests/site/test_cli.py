"""The `cloakdice` command."""

import json
import socket

import pytest

from cloakdice import games
from cloakdice.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main([str(argument) for argument in arguments]) == status
        out, err = capsys.readouterr()
        if status:
            assert (out, err.count("\n")) == ("", 1)
            return err
        return json.loads(out) if out.startswith("{") else out

    return run


def test_the_catalog_lists_rules_whose_links_lead_to_their_headings(run, built):
    catalog = run("catalog")["games"]
    assert list(catalog) == games.ids()
    for listing in catalog.values():
        assert len(listing["scenarios"]) >= 8 and len(listing["house_rules"]) >= 5 and listing["calculators"]
        for rule in listing["rules"]:
            page, anchor = rule["url"].split("#")
            assert f'id="{anchor}"' in (built / page / "index.html").read_text("utf-8")


def test_calc_takes_options_and_a_box(run, tmp_path):
    plays = json.dumps({"players": [{"waiting": 20, "played": "mole"}, {"played": 30}]})
    assert run("calc", "top-secret.round", plays, "--option", "loot-apart=on")["players"][0] == {
        "banked": 30,
        "waiting": 20,
    }
    box = tmp_path / "box.toml"
    box.write_text(run("box", "export", "top-secret").replace("moles = 3", "moles = 5"))
    assert run("calc", "top-secret.setup", '{"players": 4}', "--box", box)["rounds"] == 17
    assert run("box", "check", box)["warnings"] == ["By the rulebook, each colour has 5 agents."]


def test_simulate_is_repeatable_and_its_saves_replay(run, tmp_path):
    command = ["simulate", "top-secret", "--bots", "normal,random,random", "--games", 6, "--seed", 3, "--json"]
    report = run(*command, "--save-dir", tmp_path)
    assert {**run(*command), "seconds": 0} == {**report, "seconds": 0}
    assert sum(report["wins"]) == sum(report["wins_by_seat"]) == sum(report["endings"].values()) == report["games"] == 6
    assert (report["median_turns"], report["draws"], report["unfinished"]) == (15, 0, 0)
    replays = [run("replay", file) for file in tmp_path.iterdir()]
    assert [(each["game"], each["over"]) for each in replays] == [("top-secret", True)] * 6
    assert sum(each["steps"] for each in replays) == report["steps"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["calc", "top-secrte.score", "{}"], 'game: unknown game "top-secrte"; did you mean "top-secret"?'),
        (["calc", "top-secret.scor", "{}"], 'did you mean "score"?'),
        (["calc", "top-secret.score", "{"], "input: not valid JSON"),
        (["calc", "top-secret.score", '{"single": [NaN]}'], "single[0]"),
        (["calc", "top-secret.score", "{}", "--option", "shout"], "--option: expected NAME=VALUE"),
        (["calc", "top-secret.score", "{}", "--box", "missing.toml"], "missing.toml: No such file"),
        (["simulate", "top-secret", "--bots", "easy"], "--bots: Top Secret has 2 to 6 seats, got 1"),
        (["simulate", "top-secret", "--bots", "easy,clever"], '--bots: unknown bot "clever"'),
        (["simulate", "top-secret", "--bots", "easy,easy", "--games", "0"], "--games: must be from 1"),
        (["simulate", "top-secret", "--bots", "easy,easy", "--option", "players=3"], "option.players"),
        (["replay", __file__], "not valid JSON"),
        (["box", "check", __file__], "not valid TOML"),
        (["build", "--site-url", "example.org"], "--site-url: expected an address"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(run, arguments, cause):
    assert cause in run(*arguments, status=2)


def test_build_will_not_replace_a_folder_that_it_did_not_make(run, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "holds something other than an earlier build" in run("build", "--out", tmp_path, status=2)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_serve_says_plainly_that_the_port_is_taken(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is already in use" in run("serve", "--port", taken.getsockname()[1], status=2)
