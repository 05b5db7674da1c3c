"""Editing a box, trying a change, and practice, through the engine's door."""

import json
import re
from collections import Counter

import pytest

from cloakdice import games, jobs
from cloakdice.formats.boxes import default_box
from cloakdice.formats.data import decode, encode
from cloakdice.formats.editions import edition_data, read_edition
from cloakdice.formats.snapshot import write_state
from cloakdice.formats.typed.outline import Part, as_sheet, from_sheet
from cloakdice.search import sampling
from cloakdice.search.intervals import mean, share
from cloakdice.teaching.practice import Practice
from cloakdice.widgets.editions import trial
from cloakdice.widgets.tasks import GamesPlayed, PlayGames
from tests.door import Client, attribute

DOCUMENTS = {"20": 2, "35": 4, "1000": 4}


def documents(client):
    box = json.loads(client.stored["box"])["box"]
    return box and box["documents"]


def paste(text):
    editor = Client("box", "top-secret")
    editor.act("set", path=["sheet", "documents"], value=text)
    return editor


@pytest.mark.parametrize(
    "text",
    [
        "value\tcopies\n20\t2\n35\t4\n1000\t4\n",
        "\ufeffMy cards\r\n\r\n VALUE ; Copies \r\n20;2\r\n;\r\n35 ; 4\r\n1.000;4",
        'Copies,Value,\n2,20,\n\n4, 35\n4,"$1,000"\n',
        "```csv\nvalue,copies\n20,2\n35,4\n1000,4\n```",
        "value,copies\r20,2\r35,4\r1k,4",
    ],
)
def test_a_pasted_table_reads_the_same_however_it_was_saved(text):
    assert documents(paste(text)) == DOCUMENTS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("value,copies\n1,000,4", 'Row 2: "4" has no column'),
        ("value,copeis\n30,4", 'did you mean "copies"'),
        ("20,2\n30,4", "needs a header row"),
        ("value,copies\n30,4\n30,2", "is there twice"),
        ("value,copies\n30,2.5", 'Documents, 30: enter a whole number, not "2.5"'),
        ("value,copies\n30,-1", "must be from 0 to 20"),
        ("value,copies\n20,10", "needs a document other than the 20"),
        pytest.param("x" * 1_000_001, "must have 0 to 1,000,000 characters", id="oversized"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_and_the_previous_box_stays(text, cause):
    editor = paste("value,copies\n20,2\n35,4\n1000,4")
    editor.act("set", path=["sheet", "documents"], value=text)
    assert cause in editor.text
    assert documents(editor) == DOCUMENTS


def test_a_box_that_contradicts_the_rulebook_is_used_with_a_warning():
    editor = paste("value,copies\n20,2\n30,3")
    assert "each colour has 10 documents" in editor.text
    assert documents(editor) == {"20": 2, "30": 3}


def test_calculators_and_new_games_use_the_box_but_lessons_and_saved_games_keep_their_own():
    old = Client("table", "top-secret", query={"bots": "easy"}).save
    stored = paste("value,copies\n20,2\n35,4\n1000,4").stored
    calculator = Client("calculator", "top-secret", "setup", stored=stored)
    assert "Using your box" in calculator.text and "1000" in calculator.text
    new = Client("table", "top-secret", query={"bots": "easy"}, stored=stored)
    assert "play:1000" in new.choices()
    assert "play:1000" in Client("table", "top-secret", query={"save": "x"}, save=new.save).choices()
    assert "play:1000" not in Client("table", "top-secret", query={"save": "x"}, save=old, stored=stored).choices()
    assert Client("course", "top-secret", stored=stored).html == Client("course", "top-secret").html


def test_a_reset_and_an_import_both_have_a_way_back():
    editor = paste("value,copies\n20,2\n35,4\n1000,4")
    editor.press("Export")
    exported = editor.reply["file"][1]
    editor.press("Reset")
    assert documents(editor) is None
    editor.press("Bring back")
    assert documents(editor) == DOCUMENTS
    editor.upload(exported.replace("1000", "900").encode("utf-16"))
    assert documents(editor) == {"20": 2, "35": 4, "900": 4}
    editor.press("Bring back")
    assert documents(editor) == DOCUMENTS


def test_a_stored_box_from_a_newer_version_is_left_alone():
    stored = {"box": json.dumps({"format": 2, "box": {}})}
    for client in (
        Client("calculator", "top-secret", "setup", stored=stored),
        Client("box", "top-secret", stored=stored),
    ):
        assert "this version reads format 1" in client.text
        assert client.stored == stored


def test_a_trial_charts_both_ways_and_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(trial, "GAMES", 12)
    editor = paste("value,copies\n20,2\n30,3")
    editor.press("Does it matter?")
    assert "Rounds in a game · differs Our box 15.0 15.0 to 15.0 Your box 10.0" in editor.text
    assert "12 of 12 games" in editor.text and "First player wins" in editor.text
    editor.jobs_left = 0
    editor.press("Does it matter?")
    assert "<progress" in editor.html
    editor.press("Cancel")
    assert (editor.reply["job"], "<progress" in editor.html) == (None, False)


def test_a_trial_owns_up_to_games_that_it_cut_short_and_stops_if_most_are(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_MOVES", sampling.LEG)
    monkeypatch.setattr(jobs, "BATCH_SECONDS", 0)
    editor = paste("value,copies\n20,2\n30,3")
    editor.press("Does it matter?")
    assert "5 of 200 games" in editor.text
    assert "is cut short (Our box: 5; Your box: 5)" in editor.text
    assert "The trial stopped early" in editor.text


@pytest.mark.parametrize("game_id", games.ids())
def test_a_trials_game_is_the_same_however_often_it_is_put_aside(game_id, monkeypatch):
    monkeypatch.setattr(sampling, "MOST_MOVES", 8 * sampling.LEG)
    game = games.game(game_id)
    edition = read_edition(game)
    unbroken = sampling.SampleGame.begin(game, edition, 0)
    monkeypatch.setattr(jobs, "BATCH_SECONDS", 0)
    paused = None
    while True:
        sample = unbroken.play_leg()
        task = PlayGames((edition_data(game, edition),), 1, 0, paused)
        batch = decode(GamesPlayed, json.loads(json.dumps(jobs.run(game, encode(task)))))
        paused = batch.paused
        if sample is not None:
            break
        assert paused.state == write_state(unbroken.state)
    assert unbroken.legs > 1
    assert batch == GamesPlayed((sample,), None)


def test_intervals_match_the_textbook():
    assert [round(bound, 3) for bound in share(8, 10)] == [0.8, 0.49, 0.943]
    assert [round(bound, 2) for bound in mean([2, 4, 6])] == [4, 1.74, 6.26]


def test_a_missed_rule_is_recorded_and_comes_back_more_often():
    widget = Client("practice", "top-secret")
    while 'data-outcome="failed"' not in widget.html:
        widget.choose("answer:0") if widget.choices() else widget.press("Next question")
    misses = json.loads(widget.stored["practice"])["rules"]
    practice = Practice(games.game("top-secret"), 1)
    (first, often), (_, seldom) = Counter(practice.pick(misses).rule for _ in range(1000)).most_common(2)
    assert first == max(misses, key=misses.get)
    assert often > 3 * seldom


def test_every_box_that_was_replaced_can_be_brought_back_on_a_later_visit():
    editor = paste("value,copies\n20,2\n35,4\n1000,4")
    editor.press("Reset")
    editor.act("set", path=["box", "agents", "moles"], value="2")
    editor.press("Reset")
    later = Client("box", "top-secret", stored=editor.stored)
    later.act("bring-back", index=1)
    assert documents(later) == DOCUMENTS


def test_the_box_that_the_first_release_kept_for_bringing_back_joins_the_history():
    box = json.loads(paste("value,copies\n20,2\n35,4\n1000,4").stored["box"])["box"]
    editor = Client("box", "top-secret", stored={"box": json.dumps({"format": 1, "box": None, "previous": box})})
    editor.act("set", path=["box", "agents", "moles"], value="2")
    later = Client("box", "top-secret", stored=editor.stored)
    later.press("Bring back")
    assert documents(later) == DOCUMENTS


def test_a_removed_row_comes_back_with_undo():
    editor = paste("value,copies\n20,2\n35,4\n1000,4")
    editor.act("remove", path=["box", "documents", "35"])
    assert documents(editor) == {"20": 2, "1000": 4}
    editor.undo()
    assert documents(editor) == DOCUMENTS


def test_a_value_typed_key_by_key_counts_only_when_it_is_committed():
    editor, path = Client("box", "assassin"), ["box", "dossiers", 0, "bomb"]
    editor.act("set", path=path, value="2-3")
    for typed in ("7", "7-", "7-1", "7-13"):
        editor.act("set", path=path, value=typed, typing=True)
    editor.act("set", path=path, value="7-13")
    assert re.search(r"Dossier 1 \(.+\), bomb: must be from 2 to 12, not 13\.", editor.text)
    assert attribute(editor.html, "data-beside") == ['["box", "dossiers", "0", "bomb"]']
    assert json.loads(editor.stored["box"])["box"]["dossiers"][0]["bomb"] == [2, 3]

    editor.act("set", path=["box", "dossiers", 2, "name"], value="Zed")
    assert attribute(editor.html, "data-typed") == ["7-13"]
    editor.press("Discard the change")
    dossiers = json.loads(editor.stored["box"])["box"]["dossiers"]
    assert (dossiers[0]["bomb"], dossiers[2]["name"], "cd-alert" in editor.html) == ([2, 3], "Zed", False)


def test_edits_that_cannot_be_played_yet_are_there_on_a_later_visit():
    editor = Client("box", "assassin")
    editor.act("grow", path=["characters"])
    later = Client("box", "assassin", stored=editor.stored)
    assert "is used twice" in later.text


def test_a_pasted_header_may_use_the_words_on_the_screen():
    game = games.game("assassin")
    dossiers = Part(game.box_type, encode(default_box(game), for_browser=False)).at("dossiers")
    text = as_sheet(dossiers)
    assert from_sheet(dossiers, text.replace("grade", "Class", 1)) == from_sheet(dossiers, text)


def test_removing_a_card_leaves_the_stamps_of_the_others_as_they_were():
    box = Client("box", "mobopoly")
    box.act("section", path=["white"])
    box.act("remove", path=["box", "white", 0])
    assert "yours" not in attribute(box.html, "data-source")
    box.act("set", path=["box", "white", 0, "name"], value="Our own card")
    assert attribute(box.html, "data-source").count("yours") == 2
