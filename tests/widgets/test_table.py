"""The table, through the engine's door."""

import json

import pytest

from cloakdice import games
from cloakdice.core.match import Match, Seat
from cloakdice.drawing.choices import Choose
from cloakdice.formats import save
from cloakdice.formats.editions import read_edition
from cloakdice.widgets.stage.stage import Stage
from tests.door import Client, attribute

QUICK = {"seed": "7", "bots": "normal", "pace": "instant"}


def table(**query):
    return Client("table", "top-secret", query=QUICK | query)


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
        ({"bots": ",".join(["easy"] * 6)}, "has 2 to 6 seats, not 7"),
        ({"seed": "abc"}, "Seed: enter a whole number"),
        ({"race": "fast"}, "race: unknown value"),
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
    monkeypatch.setattr("cloakdice.formats.link.LONGEST_LINK", 100)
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
    for client in (watched, skipped):
        client.press("Roll the dice")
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
    skipped.press("Roll the dice")
    del skipped.frames[:-1]
    skipped.choose("end")
    assert "Skip ahead" in "".join(skipped.frames)


def test_frames_deliver_the_facts_that_the_player_may_know_in_order_at_any_pace():
    quick, usual = table(), table(pace="normal")
    for client in (quick, usual):
        client.choose("play:assassin")
    kinds = [fact["kind"] for fact in usual.facts]
    assert kinds.index("moved") < kinds.index("revealed") < kinds.index("blasted") < kinds.index("removed")
    assert quick.facts == usual.facts
    assert all("seen_by" not in fact for fact in usual.facts)


def test_dice_can_be_entered_by_hand():
    game = games.game("mobopoly")
    stage = Stage(games.exhibit(game.id), Match(game, read_edition(game, seats=2), [Seat("A"), Seat("B", "easy")], 0))
    stage.sources.chance_by_hand = True
    reply = stage.open()
    assert (reply.follow, len(attribute(reply.frames[-1].html, "data-choice"))) == (None, 36)
    assert "What do the 2 dice show?" in reply.frames[-1].html
    assert "Chance cannot give that" in stage.act(Choose("7+1")).frames[-1].html
    stage.act(Choose("6+5"))
    assert [entry.move for entry in stage.match.journal] == ["6+5"]


@pytest.mark.parametrize("ending", [".", ")", ").", "%20", "%0A", "&fbclid=IwAR3_x-y", "?utm_source=chat", ">"])
def test_a_link_survives_what_mail_and_chat_add_to_it(ending):
    client = table()
    client.press("Send as a link")
    packed = client.reply["share"].partition("#game=")[2]
    broken_across_lines = f"{packed[:70]}%20{packed[70:]}"
    for text in (packed, broken_across_lines):
        assert Client("table", "top-secret", link=text + ending).save == client.save


def test_an_address_survives_the_end_of_a_sentence():
    assert table(pace="instant).").save == table().save


def test_a_save_keeps_its_name_its_pace_and_its_coach():
    first = table(coach="on")
    first.act("set", path=["pace"], value="fast")
    again = Client("table", "top-secret", query={"save": "x"}, save=first.save | {"name": "Friday"})
    assert (attribute(again.html, "data-pace"), "Hint" in again.text) == (["fast"], True)
    again.press("Export")
    imported = Client("table", "top-secret")
    imported.upload(again.reply["file"][1].encode())
    assert (imported.save["name"], imported.save["table"]) == ("Friday", first.save["table"])


def lobby(*edits, **visit):
    client = Client("table", "top-secret", **visit)
    for path, value in edits:
        client.act("set", path=path.split("."), value=value)
    return client


def test_a_new_game_has_the_last_set_up_under_any_house_rule_changed_since():
    first = lobby(("places.0.name", "Ann"), ("places.1.bot", "easy"), ("options.keep_one", True), ("coach", True))
    first.act("resize", value=2)
    rules = {"rules": json.dumps({"format": 1, "options": {"bank_in_turn": True}})}
    second = lobby(stored=first.stored | rules)
    second.choose("start")
    assert second.save["seats"] == [{"name": "Ann", "bot": None}, {"name": "Heron", "bot": "easy"}]
    assert second.save["options"].items() >= {"keep_one": True, "bank_in_turn": True}.items()
    assert second.save["table"]["coach"]
    assert Client("table", "top-secret", query=QUICK, stored=first.stored).save == table().save


def test_a_bot_never_takes_a_name_that_a_person_has():
    client = lobby(("places.0.name", " heron"))
    client.choose("start")
    assert [seat["name"] for seat in client.save["seats"]] == ["heron", "Lynx", "Viper", "Magpie"]


@pytest.mark.parametrize(
    ("names", "cause"), [(("Ann", "you"), "so choose another"), (("Ann", " ANN"), "two players are called")]
)
def test_a_name_that_would_confuse_the_table_is_refused_beside_its_field(names, cause):
    client = lobby(("places.0.name", names[0]), ("places.1.name", names[1]))
    client.choose("start")
    assert (cause in client.text, client.save) == (True, None)
    assert attribute(client.html, "data-beside") == ['["places", "1", "name"]']


def test_a_list_of_games_that_could_not_be_read_is_not_called_empty():
    client = lobby(storage_fault="the connection was lost")
    assert "could not be read (the connection was lost)" in client.text
    assert "None in this browser" not in client.text
