"""The record of finished games, and the ladder."""

import json
from dataclasses import replace
from random import Random

import pytest

from cloakdice import games
from cloakdice.formats.backup import merge_records
from cloakdice.formats.results import Finish, Mark, Outcome, Result
from cloakdice.widgets.challenges.results import Results
from tests.door import Client, attribute

GAME = games.game("top-secret")
FIRST, SECOND = GAME.rivals[:2]
WON = Result(finish=Finish(Outcome.WON), opponents=("normal",))
LOST = replace(WON, finish=Finish(Outcome.LOST))


def table(game_id="top-secret", **query):
    query = {"seed": "7", "bots": "random", "pace": "instant"} | query
    return Client("table", game_id, query=query, now="2026-03-04T20:15")


def finish(client, seed=0):
    rng = Random(seed)
    while client.choices():
        client.choose(rng.choice(client.choices()))
    return client


def results(client):
    return list(Results.read(client.stored).in_order().values())


def stored(*games_played):
    records = {}
    for number, result in enumerate(games_played):
        records |= replace(result, checksum=number, when=f"2026-01-01T10:{number:02}").written(f"result-{number}")
    return records


def record(records, game_id="top-secret", **visit):
    return Client("record", game_id, stored=records, **visit)


def shelved(save_id, **more):
    times = {"when": "", "updated": "2025-05-06T07:08"}
    return (
        {"id": save_id, "name": "", "players": ["A"], "turn": 9, "over": True, "deleted": False, "daily": ""}
        | times
        | more
    )


def test_a_finished_game_leaves_its_outcome_score_and_opponents():
    client = finish(table())
    [result] = results(client)
    own, rival = attribute(client.html.partition("data-standings")[2], "data-seat")[:2]
    assert result.finish.outcome == (Outcome.WON if own == "0" else Outcome.LOST)
    assert attribute(client.html, "data-outcome") == [result.finish.outcome]
    assert f"with {result.figures['score']} points" in result.finish.words
    assert f"You {'Winner ' * (rival == '1')}{result.figures['score']} " in client.text
    assert (result.opponents, result.marks, result.when) == (("random",), (), "2026-03-04T20:15")


def test_a_hint_marks_the_game_even_after_it_is_opened_again_but_not_the_rematch():
    client = table(coach="on")
    client.press("Hint")
    again = finish(Client("table", "top-secret", query={"save": "0"}, save=client.save))
    again.press("Rematch")
    assert [result.marks for result in results(finish(again))] == [(Mark.HINTS,), ()]


def test_a_take_back_marks_the_game():
    client = table("crows")
    client.press("Set up for me")
    while ">Undo<" not in client.html:
        client.choose(client.choices()[0])
    client.press("Undo")
    client.press("Concede")
    assert [result.marks for result in results(client)] == [(Mark.TAKE_BACKS,)]


def test_conceding_is_a_loss_until_the_game_is_played_on():
    client = table()
    client.press("Concede")
    assert [result.finish.outcome for result in results(client)] == [Outcome.CONCEDED]
    client.press("Play on after all")
    assert results(client) == []


def test_a_second_try_from_the_review_and_a_game_that_a_bot_finished_do_not_count():
    client = finish(table())
    client.act("branch", at=4)
    finish(client, seed=1)
    client.press("Rematch")
    client.press("Skip to the result")
    assert [result.counts for result in results(client)] == [True, False, False]
    assert "1 played" in record(client.stored).text


def test_a_friends_finished_game_does_not_count_and_a_copy_of_ones_own_counts_once():
    own = finish(table())
    own.press("Send as a link")
    linked = Client("table", "top-secret", link=own.reply["share"].partition("#game=")[2])
    assert [result.marks for result in results(linked)] == [(Mark.FROM_A_LINK,)]
    imported = Client("table", "top-secret", stored=own.stored, now="2026-04-01T00:00")
    imported.upload(json.dumps(own.save).encode())
    assert len(Results.read(imported.stored).by_save) == 2
    assert results(imported) == results(own)


def test_wins_streaks_and_bests_add_up():
    three = replace(WON, opponents=("hard", "hard"), figures={"score": 510}, marks=(Mark.HINTS,))
    page = record(stored(WON, WON, WON, LOST, replace(WON, figures={"score": 400}), three))
    assert "6 played 5 won 2 wins in a row 3 longest streak" in page.text
    assert "normal bot 4 of 5 hard bot 1 of 1" in page.text
    assert "2 players 4 of 5 3 players 1 of 1" in page.text
    assert "Highest score in one game 510 points hints" in page.text
    page.act("set", path=["plain"], value=True)
    assert "5 played 4 won 1 win in a row" in page.text
    assert "Highest score in one game 400 points Widest" in page.text


def test_crows_shows_the_missions_won_with_each_faction():
    page = record(stored(replace(WON, feat=("3", "crows")), replace(LOST, feat=("3", "assassins"))), "crows")
    assert "3: Emissaries Play ✓ Won 4:" in page.text
    assert page.text.count("✓") == 1


def test_the_ladder_stamps_a_beaten_rival_and_points_at_the_next():
    page = record(stored(replace(WON, opponents=(FIRST.id,)), replace(LOST, opponents=(SECOND.id,))))
    assert page.text.count("Beaten") == 1
    assert f'primary" href="../play/?rival={SECOND.id}"' in page.html


def test_beating_a_rival_offers_the_next_one():
    for seed in range(20):
        client = finish(table(bots=FIRST.id, seed=str(seed)), seed)
        if results(client)[0].is_win:
            break
        assert "Rematch" in client.text
    assert client.save["seats"][1] == {"name": FIRST.name, "bot": FIRST.id}
    client.press(f"Next: {SECOND.name}")
    assert client.save["seats"][1] == {"name": SECOND.name, "bot": SECOND.id}


def test_an_unknown_rival_gets_a_message():
    assert 'unknown rival "nobody"' in Client("table", "top-secret", query={"rival": "nobody"}).text.lower()


def test_a_game_saved_before_results_were_kept_is_counted_once_and_a_damaged_one_is_reported():
    played = finish(table())
    old = {name: value for name, value in played.save.items() if name != "table"}
    saves = [shelved("old"), shelved("damaged"), shelved("open", over=False)]
    page = record({}, saves=saves, whole_saves={"old": old, "damaged": old | {"steps": 1}})
    assert results(page) == [replace(results(played)[0], when="2025-05-06T07:08")]
    assert "1 saved game could not be opened" in page.text
    assert "../play/?save=old&review=on" in attribute(page.html, "href")
    assert record(page.stored, saves=saves[:1]).reply["fetch"] is None


def test_the_review_opens_from_the_record():
    client = Client("table", "top-secret", query={"save": "0", "review": "on"}, save=finish(table()).save)
    assert "Decisions that mattered most" in client.text
    assert "review" not in client.query


def test_a_result_that_cannot_be_read_is_reported_and_the_rest_count():
    page = record(stored(WON) | {"result-x": '{"format": 99}'})
    assert "A game is left out." in page.text
    assert "1 played" in page.text


def test_a_backup_adds_its_results_to_those_that_are_here():
    theirs = {f"crows/{name}": text for name, text in stored(WON, LOST).items()}
    here = {"crows/result-0": theirs["crows/result-0"]}
    merge = merge_records(here, theirs)
    assert (here | merge.changes, merge.skipped) == (theirs, [])


@pytest.mark.parametrize(("presses", "rows"), [(0, 20), (1, 80)])
def test_the_lobby_draws_a_long_shelf_a_page_at_a_time(presses, rows):
    lobby = Client("table", "top-secret", saves=[shelved(str(number)) for number in range(500)])
    for _ in range(presses):
        lobby.act("more-games")
    assert lobby.html.count(">Export<") == rows
    assert f"Show older games ({500 - rows})" in lobby.text
