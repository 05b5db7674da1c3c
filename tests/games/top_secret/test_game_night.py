"""The set-up for each table, and the sums of the match."""

import re

import pytest

from tests.door import Client


def night(players, tab):
    client = Client("night", "top-secret")
    client.act("set", path=["players"], value=players)
    for seat, name in enumerate(["Ann", "Bo", "Cy", "Di"][:players]):
        client.act("set", path=["names", seat], value=name)
    client.press(tab)
    return client


def all_slides(client):
    texts = [client.text]
    while "Next ›" in client.text:
        client.press("Next ›")
        texts.append(client.text)
    return " ".join(texts)


def standings(client):
    drawn = client.html.partition('aria-label="Standings"')[2].partition("ts-match-work")[0]
    return re.findall(r'class="cd-bar ?"><span>([^<]*)<.*?<b>([^<]*)<', drawn)


def finish(client, *totals):
    for seat, total in enumerate(totals):
        client.act("set", path=["players", seat, "typed_total"], value=str(total))
    client.act("perform", flag="finish-game", value="")


@pytest.mark.parametrize(
    ("players", "added", "held"), [(2, "1 mole and 2 assassins", 16), (3, "1 mole and 1 assassin", 15), (4, None, 15)]
)
def test_the_set_up_is_for_this_many_players(players, added, held):
    text = all_slides(night(players, "Set up"))
    assert "60 secret documents" in text
    assert f"Hold your other {held} cards" in text
    assert ("Take out the 20s" in text) == (added is not None)
    assert re.findall(r"Everyone adds (.*?) from", text) == ([added] if added else [])


def test_a_small_table_is_not_taught_with_the_cards_that_it_has_put_away():
    assert not re.search(r"\b20\b", all_slides(night(2, "Teach")))


def test_a_forgotten_shout_counts_at_once_and_comes_off_a_typed_total():
    client = night(2, "Track")
    client.press("−50")
    assert standings(client) == [("Bo", "0"), ("Ann", "−50")]
    finish(client, 435, 400)
    assert standings(client) == [("Bo", "400"), ("Ann", "385")]
    assert "Game 1: Bo is the Master Spy" in client.text


def test_a_safe_is_counted_card_by_card_and_a_lone_card_counts_once():
    client = night(2, "Track")
    client.press("Count")
    client.act("append", path=["players", 0, "safe", "single"], value=30)
    for card in ("50", "agent", "40"):
        client.act("perform", flag="pair", value=card)
    assert standings(client)[0] == ("Ann", "270")


def test_a_game_is_not_finished_while_a_safe_is_missing():
    client = night(3, "Track")
    finish(client, 300)
    assert "Enter a score for Bo and Cy" in client.text
    assert "Finish game 1" in client.text


def test_the_match_is_won_only_after_a_game_and_only_by_a_sole_leader():
    client = night(2, "Track")
    finish(client, 700, 600)
    client.act("set", path=["players", 0, "typed_total"], value="500")
    assert "Ann leads" in client.text
    finish(client, 500, 600)
    assert "Level in the race" in client.text
    finish(client, 300, 310)
    assert "Bo wins the match" in client.text
    client.act("set", path=["players", 0, "finished", 0], value="720")
    assert "Ann wins the match" in client.text
