"""Editing a box, trying a change, and practice, through the engine's door."""

import json
from collections import Counter

import pytest

from cloakdice import games
from cloakdice.core.intervals import mean, share
from cloakdice.core.practice import Practice
from cloakdice.widgets import trial
from tests.door import Client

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
        "value,copies\r20,2\r35,4\r1k,4",
    ],
)
def test_a_pasted_table_reads_the_same_however_it_was_saved(text):
    assert documents(paste(text)) == DOCUMENTS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("value,copies\n1,000,4", 'row 2: "4" has no column'),
        ("value,copeis\n30,4", 'did you mean "copies"'),
        ("20,2\n30,4", "needs a header row"),
        ("value,copies\n30,4\n30,2", "is there twice"),
        ("value,copies\n30,2.5", 'box.documents.30: expected a whole number, got "2.5"'),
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
    editor.press("Bring back your last box")
    assert documents(editor) == DOCUMENTS
    editor.upload(exported.replace("1000", "900").encode("utf-16"))
    assert documents(editor) == {"20": 2, "35": 4, "900": 4}
    editor.press("Bring back your last box")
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
    assert "Turns in a game · differs Our box 15.0 15.0 to 15.0 Your box 10.0" in editor.text
    assert "12 of 12 games" in editor.text and "First player wins" in editor.text
    editor.jobs_left = 0
    editor.press("Does it matter?")
    assert "<progress" in editor.html
    editor.press("Cancel")
    assert (editor.reply["job"], "<progress" in editor.html) == (None, False)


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
