"""What release 2 offered and stored must keep working.

The file in `release-2/` was written by that release, with one JSON value a line for each game. Never edit it.
"""

import json
import lzma
from pathlib import Path

import pytest

from cloakdice import Session, games
from cloakdice.formats.data import encode
from cloakdice.formats.options import describe
from cloakdice.formats.record_kinds import kind_of
from cloakdice.widgets.challenges.deal import FIRST_DAY, deal
from tests.door import Client

PACKED = (Path(__file__).with_name("release-2") / "stored.jsonl.xz").read_bytes()
ROWS = [json.loads(line) for line in lzma.decompress(PACKED).splitlines()]
every_game = pytest.mark.parametrize("row", ROWS, ids=lambda row: row["game"])


def moves(save):
    return [entry["move"] for entry in save["journal"]]


@every_game
def test_saves_and_their_link_open_with_their_whole_history(row):
    for save in (row["begun"], row["finished"]):
        again = json.loads(Session.load(json.dumps(save)).save())
        assert (again["journal"], again["seats"]) == (save["journal"], save["seats"])
    assert moves(Client("table", row["game"], link=row["link"]).save) == moves(row["begun"])


@every_game
def test_every_record_keeps_all_that_it_held(row):
    for name, text in row["stored"].items():
        assert encode(kind_of(name).read(row["stored"], name)).items() >= json.loads(text).items(), name


@every_game
def test_the_record_the_sandbox_and_game_night_open_with_them(row):
    pages = [Client(kind, row["game"], stored=row["stored"]) for kind in ("record", "sandbox", "night")]
    assert ["cd-alert" in page.html for page in pages] == [False] * 3
    assert "1 played" in pages[0].text


@every_game
def test_a_past_day_keeps_its_deal(row):
    match = deal(games.exhibit(row["game"]), FIRST_DAY)
    assert (match.seed, encode(match.seats)) == (row["finished"]["seed"], row["finished"]["seats"])
    assert encode(match.edition.options).items() >= row["finished"]["options"].items()


@every_game
def test_rivals_options_and_choices_keep_their_names(row):
    game = games.game(row["game"])
    assert set(game.bot_names) >= set(row["bots"])
    assert {option.name for option in describe(game.options_type)} >= set(row["options"])
    assert {kind.ID for kind in game.choice_types} >= set(row["choices"])
