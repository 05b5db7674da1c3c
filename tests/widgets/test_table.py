"""The table, through the engine's door."""

import json

import pytest

from cloakdice import games
from cloakdice.core import save
from cloakdice.core.match import Match
from tests.door import Client, attribute

QUICK = {"seed": "7", "bots": "normal", "pace": "instant"}


def table(**query):
    return Client("table", "top-secret", query=QUICK | query)


def two_people():
    client = Client("table", "top-secret")
    client.act("resize", value=2)
    client.act("set", path=["places", 1, "bot"], value=None)
    client.choose("start")
    return client


def test_an_illegal_try_is_refused_with_its_rule_and_changes_nothing():
    client = table()
    before = client.save
    client.choose("unbank:0")
    assert '<p class="cd-alert" role="alert" data-rule="top-secret.safe">' in client.html
    assert client.save == before


def test_a_click_on_an_old_frame_is_ignored():
    client = table()
    at = int(attribute(client.html, "data-at")[0])
    client.choose("play:mole", at=at)
    steps = client.save["steps"]
    client.choose(client.choices()[0], at=at)
    assert client.save["steps"] == steps


def test_at_the_usual_pace_the_reveal_is_shown_and_held_before_its_effects():
    client = table(pace="normal")
    seen = len(client.frames)
    client.choose("play:assassin")
    reveal = next(index for index, html in enumerate(client.frames[seen:]) if "top-secret.reveal" in html)
    assert "top-secret.bomb" not in client.frames[seen + reveal]
    assert "top-secret.bomb" in client.html
    assert client.reply["frames"][0]["hold"] > 0


def test_people_sharing_a_device_see_a_hand_only_after_taking_it():
    client = two_people()
    assert (client.choices(), "ts-hand" in client.html) == (["take-device"], False)
    client.choose("take-device")
    client.choose("play:60")
    assert (client.choices(), "ts-hand" in client.html) == (["take-device"], False)
    other = two_people()
    other.choose("take-device")
    other.choose("play:mole")
    for each in (client, other):
        each.choose("take-device")
    assert client.frames[-2:] == other.frames[-2:]


def test_a_sealed_card_can_be_taken_back_by_its_owner_but_not_by_the_next_player():
    client = two_people()
    client.choose("take-device")
    client.choose("play:60")
    client.press("Undo")
    assert (client.save["journal"], client.choices()) == ([], ["take-device"])
    client.choose("take-device")
    client.choose("play:50")
    client.choose("take-device")
    client.act("undo")
    assert [entry["move"] for entry in client.save["journal"]] == ["play:50"]


def test_a_move_writes_only_its_own_journal_entries():
    client = table()
    for _ in range(10):
        before = client.save["steps"]
        client.choose(client.choices()[0])
        assert (client.reply["save"] or {"from": before})["from"] >= before


def test_the_hard_bot_in_the_second_worker_plays_as_it_does_natively():
    client, game = table(bots="hard,hard"), games.game("top-secret")
    while client.choices():
        client.choose(client.choices()[0])
    stored = save.load(game, client.save)
    native = Match(game, stored.edition, stored.seats, 7)
    for entry in stored.journal:
        native.play(entry.move if entry.seat == 0 else native.automatic_move())
    assert native.journal == stored.journal
    assert client.jobs_left < 10_000


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"bots": "nromal"}, 'did you mean "normal"'),
        ({"bots": ",".join(["easy"] * 6)}, "has 2 to 6 seats, got 7"),
        ({"seed": "abc"}, "seed: expected a whole number"),
        ({"race": "fast"}, "option.race: unknown value"),
        ({"save": "gone"}, "not among the games saved"),
    ],
)
def test_a_bad_address_says_why_and_offers_the_set_up(query, cause):
    client = table(**query)
    assert cause in client.text
    assert (client.choices(), client.save) == (["start"], None)


def test_a_game_travels_by_link_and_by_file():
    client = table()
    client.choose("play:40")
    client.press("Send as a link")
    linked = Client("table", "top-secret", link=client.reply["share"].partition("#game=")[2])
    client.press("Export")
    imported = Client("table", "top-secret")
    imported.upload(client.reply["file"][1].encode("utf-16"))
    assert linked.save == imported.save == client.save


def test_a_game_too_long_for_a_link_goes_as_a_file(monkeypatch):
    monkeypatch.setattr("cloakdice.core.link.LONGEST_LINK", 100)
    client = table()
    client.press("Send as a link")
    assert (client.reply["share"], json.loads(client.reply["file"][1])) == (None, client.save)


def test_a_scenario_carries_on_as_a_saved_free_game():
    puzzle = Client("scenario", "top-secret", "steal-your-match")
    puzzle.choose("play:30")
    puzzle.press("Play on as a free game")
    client = Client("table", "top-secret", link=puzzle.reply["goto"].partition("#game=")[2])
    while client.choices():
        client.choose(client.choices()[0])
    assert save.load(games.game("top-secret"), client.save).state.result is not None


def test_the_coach_explains_a_rule_once():
    client = table(coach="on")
    while client.choices():
        client.choose(client.choices()[0])
    notes = [tuple(attribute(html, "data-explain")) for html in client.frames]
    shown = [rule for before, now in zip([(), *notes], notes, strict=False) if now != before for rule in now]
    assert len(shown) == len(set(shown)) > 5


def test_a_long_run_of_bots_can_be_skipped_until_the_next_decision_and_plays_the_same():
    query = {"seed": "1", "bots": "easy,easy,easy,easy,easy"}
    watched, skipped = (Client("table", "mobopoly", query=query) for _ in range(2))
    del watched.frames[:-1]
    del skipped.frames[:-1]
    watched.choose("end")
    assert "Skip ahead" in watched.frames[-2]
    assert "Skip ahead" not in watched.html

    skipped.door(json.dumps({"widget": 1, "action": {"do": "choose", "choice": "end"}}))
    skipped.act("skip")
    assert len(skipped.frames) < len(watched.frames) / 3
    assert skipped.save["steps"] == watched.save["steps"]
    assert skipped.choices() == watched.choices()
    del skipped.frames[:-1]
    skipped.choose("end")
    assert "Skip ahead" in "".join(skipped.frames)
