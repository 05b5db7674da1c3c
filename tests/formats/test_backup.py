"""Restoring a backup adds to what is there, and loses nothing."""

import json
from random import Random

import pytest

from tests.damage import damaged
from tests.door import Client


def records(**fields_by_name):
    return {f"crows/{name}": json.dumps({"format": 1, **fields}) for name, fields in fields_by_name.items()}


def backup(stored, games=()):
    return {"kind": "cloakdice-backup", "format": 1, "records": stored, "games": list(games)}


def restored(here, data):
    client = Client("backup", "", stored=here)
    client.upload(json.dumps(data).encode())
    return client


def test_progress_is_joined_and_the_other_box_goes_into_the_history():
    here = records(progress={"done": ["a", "b"]}, box={"box": {"mine": 1}})
    theirs = records(progress={"done": ["c", "a"]}, box={"box": {"theirs": 1}}, rules={"options": {"x": True}})
    stored = {key: json.loads(text) for key, text in restored(here, backup(theirs)).stored.items()}
    assert stored["crows/progress"]["done"] == ["a", "b", "c"]
    assert stored["crows/box"]["box"] == {"mine": 1}
    assert [version["data"] for version in stored["crows/earlier-boxes"]["versions"]] == [{"theirs": 1}]
    assert stored["crows/rules"]["options"] == {"x": True}


def test_restoring_twice_changes_nothing_more():
    here, theirs = records(box={"box": {"mine": 1}}), records(box={"box": {"theirs": 1}})
    once = restored(here, backup(theirs)).stored
    assert restored(once, backup(theirs)).stored == once


def test_a_record_that_cannot_be_read_is_named_and_left_alone():
    here = {"crows/progress": '{"format": 7}'}
    client = restored(here, backup(records(progress={"done": ["a"]})))
    assert (client.stored, "crows/progress" in client.text) == (here, True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [({"format": 1, "game": "crows"}, "not a Cloak & Dice backup"), (backup({}) | {"format": 9}, "update it")],
)
def test_another_kind_of_file_is_refused(data, cause):
    client = restored({}, data)
    assert (cause in client.text, client.reply["shelve"]) == (True, None)


def test_a_damaged_backup_is_refused_or_restored_and_never_harms_a_record():
    save = Client("table", "top-secret", query={"bots": "easy"}).save
    game = {"id": "a", "turn": 1, "over": False, "updated": 5, "save": save}
    here = records(progress={"done": ["a"]})
    for data in damaged(backup(records(progress={"done": ["b"]}), [game]), Random(0), 80):
        assert json.loads(restored(here, data).stored["crows/progress"])["done"][0] == "a"
