"""Ways into and out of a whole game."""

import pytest

from cloakdice import games
from cloakdice.formats.results import Mark
from tests.door import Client, attribute


def table(game_id="top-secret", **query):
    return Client("table", game_id, query={"seed": "7", "bots": "normal", "pace": "instant"} | query)


@pytest.mark.parametrize("game_id", games.ids())
def test_skipping_to_the_result_ends_a_copy_with_standings_that_cite_rules_and_offers_a_rematch(game_id):
    client = table(game_id, bots="easy")
    client.act("finish-for-me")
    standings = client.html.partition("data-standings")[2].partition("</section>")[0]
    assert sorted(attribute(standings, "data-seat")) == ["0", "1"]
    assert set() < set(attribute(standings, "data-cite")) <= set(games.game(game_id).rules)
    finished = client.save
    client.press("Rematch")
    assert client.save["seats"] == finished["seats"]
    assert client.save["seed"] != finished["seed"]
    assert client.choices()


def test_a_conceded_game_is_finished_when_it_is_opened_again_and_can_be_played_on_after_all():
    client = table()
    client.press("Concede")
    assert client.reply["save"]["over"]
    again = Client("table", "top-secret", query={"save": "x"}, save=client.save)
    assert (attribute(again.html, "data-outcome"), again.choices()) == (["lost"], [])
    again.press("Play on after all")
    assert "play:mole" in again.choices()
    assert again.save["table"]["marks"] == [Mark.TAKE_BACKS]


def test_whoever_concedes_comes_last_and_is_not_praised_for_moves_never_made():
    client = table()
    client.press("Concede")
    standings = client.html.partition("data-standings")[2].partition("</section>")[0]
    assert attribute(standings, "data-seat")[-1] == "0"
    client.press("Review the game")
    assert "You made no move" in client.html


def test_a_decision_with_one_choice_can_pass_by_itself():
    client = table("assassin")
    client.act("set", path=["pass_when_idle"], value=True)
    for _ in range(40):
        assert len(client.choices()) != 1
        if client.choices():
            client.choose(client.choices()[-1])


def test_the_set_up_of_crows_can_be_made_for_the_player():
    client = table("crows")
    client.press("Set up for me")
    assert client.save["snapshot"]["state"]["turn"] == 1
    assert client.choices()
    assert "Set up for me" not in client.text


def test_play_now_goes_on_with_the_unfinished_game_or_starts_one():
    shelved = {"id": "a", "name": "", "players": ["Ann"], "turn": 3, "over": False, "when": ""}
    assert Client("table", "top-secret", query={"now": "on"}, saves=[shelved]).query == {"save": "a"}
    assert Client("table", "top-secret", query={"now": "on"}, saves=[shelved | {"over": True}]).save["steps"] == 0


def test_the_log_is_grouped_under_the_rulebooks_word_for_a_turn():
    client = table()
    while "Round 3" not in client.text:
        client.choose(client.choices()[0])
    assert client.text.index("Round 3") < client.text.index("Round 2") < client.text.index("Round 1")
    assert "Turn 1" not in client.text


def test_a_saved_game_says_how_far_it_got_in_the_rulebooks_word():
    shelved = {"id": "a", "name": "", "players": ["Ann"], "turn": 3, "over": False, "when": "Monday"}
    assert "Round 3 · Monday" in Client("table", "top-secret", saves=[shelved]).text
    assert "Turn 3 · Monday" in Client("table", "assassin", saves=[shelved]).text
