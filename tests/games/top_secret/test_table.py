"""What the table shows to whom."""

import json
import re
from html import unescape

import pytest

from cloakdice import games
from cloakdice.core.match import CODE_NAMES
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from cloakdice.games.top_secret.drawing.scores import standings
from cloakdice.games.top_secret.game import GAME
from tests.door import Client, attribute
from tests.games.top_secret.tables import reveal, table

RIVALS_SECRET = 99
short_and_long_hands = pytest.mark.parametrize("spare", [[], [70, 80, 90]], ids=["two cards", "five cards"])


def drawn(match, seat, **more):
    """The whole stage, with "Count cards" switched on wherever it can be."""
    names = CODE_NAMES[: len(match.seats)]
    scene = Scene(GAME.view(match.state, seat), seat, names, flags={"tracker"}, **more)
    return str(layout.stage(games.exhibit("top-secret"), scene, layout.Surround()))


def cards_shown(html):
    return {int(label) for label in attribute(html, "aria-label") if label.isdecimal()}


def with_a_secret(spare, **options):
    return table([20, 30], [20, RIVALS_SECRET], spare=spare, **options)


@short_and_long_hands
def test_someone_who_plays_alone_can_see_what_is_left_in_a_bots_hand(spare):
    assert RIVALS_SECRET in cards_shown(drawn(with_a_secret(spare), 0))


@short_and_long_hands
@pytest.mark.parametrize("count_cards", [False, True])
def test_a_shared_device_never_shows_a_rivals_hand_and_counts_cards_only_if_agreed(spare, count_cards):
    html = drawn(with_a_secret(spare, count_cards=count_cards), 0, shared_device=True)
    assert RIVALS_SECRET not in cards_shown(html)
    assert ("Count cards" in html, "Played" in html) == (count_cards, count_cards)


@short_and_long_hands
@pytest.mark.parametrize("shared_device", [False, True])
def test_an_onlooker_sees_nobodys_hand(spare, shared_device):
    html = drawn(with_a_secret(spare, count_cards=True), None, shared_device=shared_device)
    assert (cards_shown(html), "Count cards" in html, "ts-hand" in html) == (set(), False, False)


@pytest.mark.parametrize(("count_cards", "shown"), [(False, set()), (True, {20, 30})])
def test_banked_cards_lie_face_down_between_people_who_play_from_memory(count_cards, shown):
    match = reveal(table([20], [30], count_cards=count_cards), 20, 30, then=["bank", "bank"])
    assert cards_shown(drawn(match, None, shared_device=True)) == shown


@pytest.mark.parametrize("seat", [1, None])
def test_the_shout_is_one_button_at_the_place_of_the_player_who_must_shout(seat):
    match = reveal(table([20], ["assassin"], [30], shout=True), 20, "assassin", 30)
    html = drawn(match, seat, decision=match.pending, deciding=1)
    before, after = html.split('data-choice="shout"')
    assert re.findall(r'class="ts-place[^"]*" data-seat="(.)"', before)[-1] == "1"
    assert "cd-dock" in after


def test_a_rivals_last_card_is_still_shown_while_you_choose_the_next():
    client = Client("table", "top-secret", query={"bots": "easy", "seed": "7", "pace": "instant"})
    assert "Last" not in client.text
    for _ in range(12):
        client.choose(client.choices()[0])
        if client.choices()[0].startswith("play:"):
            plays = [entry["move"] for entry in client.save["journal"] if entry["move"].startswith("play:")]
            shown = re.search(r'Last</small><span [^>]*aria-label="([^"]*)"', client.html)[1]
            assert plays[-1] == f"play:{shown.removeprefix('special ')}"


def all_facts(match):
    return match.facts_between(1, len(match.journal), None)


def tags(html):
    return re.findall(r'<span class="(?:good|bad|plain)[^"]*">([^<]*)</span>', html)


def destinations(match, seat):
    """For each card that can be dragged, its destinations."""
    html = drawn(match, seat, decision=match.pending)
    found = re.findall(r'data-piece="([^"]*)"[^>]*data-destinations="([^"]*)"', html)
    return {piece: json.loads(unescape(listed)) for piece, listed in found}


def test_each_seat_is_tagged_with_what_the_bomb_did_to_it():
    match = reveal(table((20, ["agent"]), (30, ["assassin"]), [40]), "agent", "assassin", 40)
    html = drawn(match, None, turn_facts=all_facts(match))
    assert tags(html) == ["Banked 80", "Set off a bomb", "30 blown up", "40 blown up"]


def test_a_theft_is_tagged_at_both_seats_and_a_move_that_is_in_two_turns_counts_once():
    match = reveal(table((20, ["mole"]), [20]), "mole", 20, then=["steal:1"])
    html = drawn(match, None, last_turn_facts=all_facts(match), turn_facts=match.facts[len(match.journal)])
    assert tags(html) == ["Stole 20", "Banked 80", f"{CODE_NAMES[0]} took 20"]


def remains(html):
    """The grey copies at each seat that has any."""
    spots = re.findall(r'class="ts-remains.*?class="ts-tags"', html)
    return [attribute(spot, "aria-label") for spot in spots]


def test_a_spot_that_the_bomb_emptied_shows_what_lay_there_until_the_next_card_goes_down():
    match = reveal(table((30, ["assassin"]), ("agent", [20]), ["mole"]), "assassin", 20, "mole", then=["wait"])
    assert remains(drawn(match, None, turn_facts=all_facts(match))) == [["30", "assassin"], ["mole"]]
    match.play("play:70")
    assert remains(drawn(match, None, turn_facts=all_facts(match))) == [["mole"]]


def test_a_stolen_card_leaves_a_copy_and_the_theft_is_named_while_the_card_travels():
    match = reveal(table(["mole"], [20]), "mole", 20, then=["steal:1"])
    html = drawn(match, None, turn_facts=all_facts(match), facts=match.facts[len(match.journal)])
    assert remains(html) == [["20"]]
    assert '<span class="plain">Stole 20</span>' in html


def test_each_card_of_a_pair_comes_to_the_safe_from_where_it_lay():
    match = reveal(table((20, [20]), [30]), 20, 30)
    html = drawn(match, None, facts=all_facts(match))
    origins = dict(re.findall(r'data-piece="(double[^"]*)" data-from="([^"]*)"', html))
    assert origins == {"double0-20": "spot0-20", "double0-20-2": "spot0-20-2"}


def test_a_dragged_card_says_what_it_would_do_to_the_waiting_card():
    dragged = destinations(table((20, [20, "assassin"]), [30, 40]), 0)
    assert dragged["hand0-20"]["spot0"] == [1, "Play a 20\nIt would pair with your 20 for 80.", "play:20"]
    assert "Your own 20 would be blown up" in dragged["hand0-assassin"]["spot0"][1]


def test_a_thief_drags_the_loot_home_or_the_mole_to_the_loot():
    dragged = destinations(reveal(table(["mole"], [20], [30]), "mole", 20, 30), 0)
    assert {piece: {spot: drop[2] for spot, drop in drops.items()} for piece, drops in dragged.items()} == {
        "spot1-20": {"spot0": "steal:1"},
        "spot2-30": {"spot0": "steal:2"},
        "spot0-mole": {"spot1": "steal:1", "spot2": "steal:2"},
    }


def test_of_two_unmatched_cards_the_one_dragged_to_the_safe_is_banked():
    match = reveal(table((20, [30]), [40], keep_one=True, bank_in_turn=True), 30, 40)
    match.play(destinations(match, 0)["spot0-30"]["safe0"][2])
    assert (match.state.players[0].single, match.state.players[0].face_up) == ([30], [20])


def test_the_lines_of_a_standing_add_up_to_its_total():
    match = table([20], [30], match=True)
    player = match.state.players[0]
    player.single, player.double, player.missed_shouts, player.earlier = [30], [(20, 20)], 1, 400
    standing = standings(Scene(GAME.view(match.state, None), None, CODE_NAMES[:2]))[0]
    assert ([line.figure for line in standing.lines], standing.figure) == (["30", "80", "−50", "400"], "460")
