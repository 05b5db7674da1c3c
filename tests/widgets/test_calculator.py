"""What is entered into a calculator is kept, and a mistake is explained beside its field."""

import json

import pytest

from tests.door import Client, attribute

EARLIER = ["players", 0, "earlier"]


def pad(**visit):
    return Client("calculator", "top-secret", "pad", **visit)


def finished_games(client):
    return json.loads(client.query["pad"])["players"][0]["earlier"]


def scored(text="380, 420"):
    client = pad()
    client.act("set", path=EARLIER, value=text)
    return client


def test_a_half_typed_value_is_previewed_but_never_counts():
    client, path = Client("calculator", "assassin", "attempt"), ["assassin", "knife"]
    client.act("set", path=path, value="5-6")
    committed = dict(client.query)
    for typed in ("4", "4-", "4-1", "4-13"):
        client.act("set", path=path, value=typed, typing=True)
    client.act("set", path=path, value="4-13")
    assert client.query == committed
    assert attribute(client.html, "data-typed") == ["4-13"]
    assert "Numbers that hit with the knife: must be from 2 to 12, not 13." in client.text


@pytest.mark.parametrize(("text", "cause"), [("1,150", "write 1150 for one"), ("380, x", 'not "x"')])
def test_a_mistake_is_named_as_the_screen_does_and_the_last_good_answer_stays(text, cause):
    client = scored()
    client.act("set", path=EARLIER, value=text)
    assert "Finished games:" in client.text
    assert cause in client.text
    assert "The last good answer" in client.text
    assert "800" in client.html.partition("cd-stale")[2]
    assert finished_games(client) == [380, 420]


def test_a_sheet_is_there_on_the_next_visit():
    assert finished_games(pad(stored=scored().stored)) == [380, 420]


def test_an_older_address_of_the_same_sheet_does_not_rewind_it():
    client = scored()
    older = dict(client.query)
    client.act("set", path=EARLIER, value="380, 420, 90")
    later = pad(stored=client.stored, query=older)
    assert "380, 420, 90" in attribute(later.html, "value")
    later.press("Show that one")
    assert finished_games(later) == [380, 420]


def test_a_mistyped_entry_stays_until_it_is_mended():
    client = scored("380, 420, 4x")
    client.act("append", path=["players", 0, "safe", "single"], value=20)
    assert attribute(client.html, "data-typed") == ["380, 420, 4x"]
    client.act("set", path=EARLIER, value="380, 420, 40")
    assert (finished_games(client), "cd-alert" in client.html) == ([380, 420, 40], False)


def test_someone_elses_link_opens_and_the_readers_own_sheet_can_be_brought_back():
    client = pad(stored=scored().stored, query=scored("10").query)
    assert finished_games(client) == [10]
    client.press("Bring back")
    assert finished_games(client) == [380, 420]


@pytest.mark.parametrize("removal", [{"do": "reset"}, {"do": "remove", "path": ["players", 0]}])
def test_a_removal_can_be_undone_at_once_or_on_a_later_visit(removal):
    client = scored()
    client.act(**removal)
    later = pad(stored=client.stored, query=client.query)
    assert "380" not in later.query.get("pad", "")
    later.press("Bring back")
    client.undo()
    assert finished_games(client) == finished_games(later) == [380, 420]


def test_a_link_carries_the_house_rules_that_it_was_worked_under():
    rules = {"rules": json.dumps({"format": 1, "options": {"keep_one": True}})}
    plays = [{"waiting": 20, "played": 30}, {"played": 40}]
    usual, housed = (Client("calculator", "top-secret", "round", stored=stored) for stored in ({}, rules))
    for client in (usual, housed):
        client.act("set", path=["players"], value=plays)

    def answer(client):
        return client.html.partition("cd-answer")[2]

    assert answer(usual) != answer(housed)
    assert answer(Client("calculator", "top-secret", "round", query=housed.query)) == answer(housed)
    recipient = Client("calculator", "top-secret", "round", query=usual.query, stored=rules)
    assert answer(recipient) == answer(usual)
    recipient.press("Use my rules")
    assert answer(recipient) == answer(housed)
