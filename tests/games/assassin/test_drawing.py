"""What the table tells a player."""

import json

import pytest

from cloakdice.core.facts import Removed
from cloakdice.core.match import CODE_NAMES
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin.drawing import EXHIBIT, cities
from cloakdice.games.assassin.game import GAME
from tests.door import Client, attribute
from tests.games.assassin.tables import HIT, MISS, MONTROSE, SQUARE, Table, at
from tests.games.assassin.test_facts import picture

WAY_OUT = "“Skip to the result” is under More"


def test_no_two_cities_share_a_landmark():
    track = Table(at("Rio"), at("Tokyo")).state.box.track
    landmarks = [cities.look_of(square.name).landmark for square in track if not square.assassination]
    assert len(set(landmarks)) == len(landmarks)
    assert cities.look_of("Atlantis").landmark in EXHIBIT.icons


@pytest.mark.parametrize(
    ("cash", "landed", "moves", "warning"),
    [
        (10_000, True, [], "An attempt takes your last dollar, and you have no cards to sell."),
        (510_000, False, [], "An attempt takes your last dollar"),
        (50_000, True, ["attack:1"], "Class B takes your last dollar"),
        (50_000, True, [], None),
        (60_000, True, ["attack:1"], None),
    ],
)
def test_the_table_warns_before_an_attempt_takes_the_last_dollar(cash, landed, moves, warning):
    html = picture(Table(at(SQUARE, cash), at("Tokyo"), landed=landed).play(*moves))
    assert warning in html if warning else "last dollar" not in html


@pytest.mark.parametrize(
    ("player", "options", "is_told"),
    [
        (at("Rio", 0), None, True),
        (at("Rio", 0, oil=[0]), None, True),
        (at("Rio", 0, oil=[20_000]), None, False),
        (at("Rio", 0), {"income": True}, False),
        (at("Rio", 10_000), None, False),
    ],
)
def test_a_player_who_can_never_get_cash_again_is_told_how_to_skip_to_the_result(player, options, is_told):
    table = Table(player, at("Tokyo"), landed=False, options=options)
    assert (WAY_OUT in picture(table, you=0)) == is_told


def test_a_player_is_not_broke_until_their_last_attempt_has_failed():
    table = Table(at(SQUARE, 100_000), at("Tokyo")).play("attack:1", "hire:A", *MONTROSE)
    assert WAY_OUT not in picture(table, you=0)
    assert WAY_OUT in picture(table.play("strike", MISS), you=0)


def test_a_kill_shows_the_victim_leaves_a_grave_and_tells_the_victim_how_to_skip():
    table = Table(at(SQUARE, 200_000), at("Tokyo"), at("Rio")).play("attack:1", "hire:A", *MONTROSE, "strike", HIT)
    removals = [fact for fact in table.log.facts if isinstance(fact, Removed)]
    assert "as-obituary" in picture(table, facts=removals)
    later = picture(table, seat=1, you=1)
    assert "as-obituary" not in later
    assert "You were eliminated here." in attribute(later, "aria-label")
    assert WAY_OUT in later


def test_the_obituary_says_what_the_bank_takes_and_leaves_out_the_bodyguards_price():
    table = Table(at("Rio", 600_000), at("Tokyo", 630_000), at("Paris"), landed=False)
    table.play("bonus:1", "guard", "hire:A", *MONTROSE, "strike", HIT, "strike", HIT)
    assert "The bank takes $30,000." in picture(table, facts=table.log.facts)


@pytest.mark.parametrize(("roll", "verdict"), [(HIT, "5 is a hit."), (MISS, "9 is a miss.")])
def test_the_verdict_sets_the_roll_beside_the_numbers_that_were_needed(roll, verdict):
    table = Table(at(SQUARE, 200_000), at("Tokyo"), at("Rio")).play("attack:1", "hire:A", *MONTROSE, "strike", roll)
    assert verdict in picture(table)
    assert "It took 3–7 to hit." in picture(table)


def test_the_standings_of_a_game_won_on_net_worth_count_everybodys_cards():
    table = Table(at("Rio", 50_000), at("Tokyo", 10_000, gold=[0, 80_000]), active=1, options={"round_cap": 1})

    def figures(over):
        scene = Scene(GAME.view(table.state, 0), 0, CODE_NAMES, over=over)
        return [standing.figure for standing in EXHIBIT.standings(scene)]

    assert figures(None) == ["$50,000", "$10,000"]
    assert figures(table.play("end").pending) == ["$50,000", "$90,000"]


def test_eliminated_players_rank_by_who_lasted_longer():
    kill = ["hire:A", *MONTROSE, "strike", HIT]
    house_rules = {"repeat_attempts": True, "reshuffle": True}
    table = Table(at(SQUARE, 200_000), at("Tokyo"), at("Rio"), at("Paris", 0), options=house_rules)
    table.play("attack:2", *kill, "attack:1", *kill)
    ranks = [standing.rank for standing in EXHIBIT.standings(Scene(GAME.view(table.state, 0), 0, CODE_NAMES))]
    assert ranks[2] < ranks[1] < ranks[3]


def test_a_purchase_can_be_dropped_on_the_buyers_marker_when_no_hand_is_drawn():
    html = picture(Table(at("Berlin"), at("Rio")), shared_device=True)
    spots = set(attribute(html, "data-spot"))
    purchases = [json.loads(text) for text in attribute(html, "data-destinations")]
    assert "hand" not in spots
    assert purchases
    assert all("player0" in spots & set(destinations) for destinations in purchases)


def test_a_board_is_still_only_if_the_position_began_after_the_move():
    def is_still(table):
        return "as-board still" in picture(table)

    assert is_still(Table(at("Berlin"), at("Berlin")))
    assert is_still(Table(at("Berlin"), at("Berlin")).play("attack:1"))
    assert not is_still(Table(at("Berlin"), at("Berlin")).play("end"))
    assert not is_still(Table(at("Berlin"), at("Rio"), landed=False))
    assert not is_still(Table(at("Berlin"), at("Rio"), landed=False).play("roll", "1+2"))


def test_whatever_can_be_dragged_has_its_places_drawn_and_makes_a_legal_choice():
    table = Table(at("Berlin", oil=[0, 30_000]), at("Berlin"))
    dropped = set()
    for moves in ([], ["attack:1"]):
        html = picture(table.play(*moves))
        for destinations in map(json.loads, attribute(html, "data-destinations")):
            assert set(destinations) <= set(attribute(html, "data-spot"))
            choices = {choice for _, _, choice in destinations.values()}
            assert choices <= set(table.offered)
            dropped |= choices
    assert {"sell:oil:30000", "buy:secrets:2", "hire:B"} <= dropped


def test_an_error_in_the_attempt_form_names_its_field_as_the_screen_does():
    form = Client("calculator", "assassin", "attempt")
    form.act("set", path=["assassin", "bomb"], value="13")
    assert "Numbers that hit with the bomb: must be from 2 to 12" in form.text


def test_a_killer_who_can_still_trade_sees_the_victim_beside_the_market():
    table = Table(at("Berlin", 200_000), at("Berlin"), at("Rio")).play("attack:1", "hire:A", *MONTROSE, "strike", HIT)
    assert "as-epitaph" in picture(table)
    assert "buy:secrets:1" in attribute(picture(table), "data-choice")
