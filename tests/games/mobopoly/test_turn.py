"""Setting up, the roll, the cards and the bank."""

from collections import Counter

import pytest

from cloakdice.core.dice import ROLLS
from cloakdice.core.errors import BadInput
from cloakdice.formats.boxes import default_box
from cloakdice.formats.editions import read_edition
from cloakdice.games.mobopoly.game import GAME
from tests.door import Client
from tests.games.mobopoly.tables import CITY, Table, calculate

STILLS = [f"{district}-bootlegging" for district in range(1, 7)]


def start(players):
    edition = read_edition(GAME, seats=players)
    return GAME.setup(edition.options, edition.box)


def test_everyone_starts_with_2000_a_boss_at_home_three_thugs_on_s_and_no_business():
    state = start(6)
    for seat in range(6):
        assert CITY.ids[state.boss(seat).at] == f"{seat + 1}-penthouse"
        assert [CITY.spaces[thug.at].letter for thug in state.thugs(seat)] == ["S"] * 3
        measures = GAME.measures(state, seat)
        assert (measures["cash"], measures["sites"], measures["open_doors"]) == (2000, 0, 0)


@pytest.mark.parametrize(("players", "homes"), [(2, [0, 3]), (3, [0, 2, 4]), (4, [0, 1, 3, 4])])
def test_families_sit_opposite_or_in_alternate_sections(players, homes):
    assert [player.home for player in start(players).players] == homes


def test_only_those_who_tie_for_first_roll_again():
    state = start(3)
    for roll in ("1+1", "5+4", "3+6", "2+2", "6+6"):
        GAME.replay(state, roll)
    assert (state.active, GAME.first_player(state), state.turn) == (2, 2, 1)


@pytest.mark.parametrize(("roll", "rule", "moves"), [("3+4", "white", 7), ("3+3", "red", 6), ("2+6", "moves", 8)])
def test_an_odd_total_draws_white_a_double_red_and_any_other_roll_nothing(roll, rule, moves):
    table = Table(dice=None).play(roll)
    assert (table.pending.rule, table.state.now.moves) == (f"mobopoly.{rule}", moves)


def test_of_36_rolls_18_draw_white_6_red_and_12_nothing():
    cards = Counter(calculate("roll", {"first": a, "second": b})["card"] for a, b in ROLLS)
    assert cards == {"white": 18, "red": 6, None: 12}


def test_red_cards_cost_200_500_and_1000_in_all_and_a_fourth_is_refused():
    table, spent = Table({"cash": 2000}, dice=None).play("3+3", "lookout"), []
    for _ in range(3):
        spent.append(2000 - table.play("red", "frame-up").cash())
    assert (spent, len(table.cards()), table.refusal("red")) == ([200, 500, 1000], 4, "buy-red")
    with pytest.raises(BadInput, match="red_cards: You may buy at most 3"):
        calculate("budget", {"red_cards": 4})


def test_two_thugs_two_red_cards_and_three_moves_leave_1000_of_2000():
    assert calculate("budget", {"cash": 2000, "thugs": 2, "red_cards": 2, "moves": 3})["left"] == 1000
    table = Table({"cash": 2000}, dice=(1, 1)).play("hire", "cancel", "red", "lookout", "red", "lookout")
    assert table.play("hire", "to:1-station").cash() == 1000


@pytest.mark.parametrize(("sites", "pay"), [(1, 0), (2, 0), (5, 1000), (6, 2000)])
def test_bootlegging_pays_as_printed_whoever_draws_pay_day(sites, pay):
    assert Table({}, {"holds": STILLS[:sites]}, dice=None).play("1+2", "pay-day").cash(1) == pay
    assert calculate("pay-day", {"holdings": [{"business": "bootlegging", "sites": sites}]})["total"] == pay


def test_the_pay_day_calculator_takes_the_readers_own_table():
    own = {"business": "Laundry", "sites": 3, "pay": "10 20 70 80 90 100"}
    assert calculate("pay-day", {"holdings": [own]}) == {"total": 70, "each": [70], "one_more": [10]}


@pytest.mark.parametrize(
    ("card", "cash", "rival_cash", "moves", "thugs"),
    [
        ("green-lights", 1000, 1000, 6, 4),
        ("police-parade", 1000, 1000, 0, 4),
        ("fixed-fight", 1300, 1000, 3, 4),
        ("back-taxes", 600, 1000, 3, 4),
        ("new-suits", 800, 1000, 3, 4),
        ("police-ball", 950, 1000, 3, 4),
        ("family-wedding", 1100, 900, 3, 4),
        ("funeral-wreaths", 900, 1100, 3, 4),
        ("cousin-in-town", 1000, 1000, 3, 5),
    ],
)
def test_a_white_card_acts_at_once_and_goes_under_the_deck(card, cash, rival_cash, moves, thugs):
    table = Table({"cash": 1000, "holds": ["1-casino"]}, {"cash": 1000}, dice=None).play("1+2", card)
    assert (table.cash(), table.cash(1), table.state.now.moves, len(table.thugs())) == (cash, rival_cash, moves, thugs)
    assert table.state.white.cards()[-1] == card


def test_white_cards_can_draw_a_red_one_or_forbid_attempts():
    assert Table(dice=None).play("1+2", "loose-lips", "lookout").cards() == ["lookout"]
    assert Table({}, {"thugs": ["1-b4"]}, dice=None).play("1+2", "crackdown").refusal("hit:1-b4:1") == "white"


@pytest.mark.parametrize(
    ("card", "cash", "moves", "thugs"),
    [
        ("back-alleys", 0, 13, 4),
        ("numbers-racket", 300, 10, 4),
        ("cook-the-books", 150, 10, 4),
        ("old-friends", 0, 10, 6),
    ],
)
def test_a_red_card_acts_when_played_and_goes_under_the_deck(card, cash, moves, thugs):
    table = Table({"cards": [card], "holds": ["1-casino"]}, {"holds": ["2-casino"]}).play(f"play:{card}")
    assert (table.cash(), table.cash(1), table.state.now.moves, len(table.thugs())) == (cash, 0, moves, thugs)
    assert (table.cards(), table.state.red.cards()[-1]) == ([], card)


def test_a_pay_off_needs_the_boss_there_and_a_getaway_takes_him_home():
    table = Table({"cards": ["union-dues", "getaway-car"]})
    assert (table.refusal("play:union-dues"), table.refusal("play:getaway-car")) == ("pay-off", "play-red")
    table.move("boss", "1-station").play("play:union-dues", "play:getaway-car")
    assert (table.cash(), GAME.measures(table.state, 0)["boss_home"]) == (1600, True)


def test_a_cab_takes_a_thug_to_a_station_or_public_property_for_no_moves():
    table = Table({"cards": ["yellow-cab"]}).play("play:yellow-cab", "target:1-b3:0")
    assert table.refusal("to:4-casino") == "play-red"
    assert (table.play("to:4-park").thugs()[-1], table.state.now.moves) == ("4-park", 10)


def test_the_police_cards_send_a_thug_back_for_a_price_but_not_in_the_first_round():
    families = {"cash": 1200, "cards": ["frame-up", "police-raid"]}, {"holds": ["2-casino"]}
    assert Table(*families, position={"round": 1}).refusal("play:frame-up") == "play-red"
    table = Table(*families).play("play:frame-up", "target:4-c3:1", "play:police-raid", "target:2-casino:1")
    assert (table.thugs(1), table.cash()) == (["4-agency", "4-agency", "4-b3", "4-d3"], 0)


def test_nothing_is_bought_from_an_empty_red_deck():
    table = Table({"cash": 500, "cards": list(default_box(GAME).red_deck)}, dice=None).play("2+2")
    assert table.refusal("red") == "buy-red"


def test_the_chance_of_finding_a_card_is_exact():
    chances = calculate("cards", {"deck": "white", "cards": 2})["chances"]
    assert (chances["Crackdown"], chances["Pay Day"]) == ("1/13", "172/325")


def test_the_pay_day_form_takes_a_pay_table_as_the_board_prints_it():
    widget = Client("calculator", "mobopoly", "pay-day")
    widget.act("set", path=["holdings", "0", "pay"], value="$100, $200, $400, $800, $1,200, $1,600")
    assert "cd-alert" not in widget.html
    assert "Pay Day $1,200" in widget.text


def test_a_pay_off_buys_red_cards_even_in_the_printed_order():
    table = Table({"cash": 200, "cards": ["union-dues"]}, strict_order=True).move("boss", "1-station")
    assert table.refusal("red") == "order"
    table.play("play:union-dues", "red", "getaway-car")
    assert (table.cash(), table.refusal("hire")) == (1600, "order")
    table.play("end", "1+3", "end", "1+3").move("1-b3", "1-b4")
    assert table.refusal("red") == "order"
