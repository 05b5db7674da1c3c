import pytest

from cloakdice.core.match import Match, Seat
from cloakdice.formats.boxes import default_box
from cloakdice.formats.editions import read_edition
from cloakdice.games.assassin import knowledge
from cloakdice.games.assassin.game import GAME
from tests.games.assassin.tables import HIT, MONTROSE, SQUARE, Table, at

GOLD = ("0", "50000", "80000", "120000", "150000")
DIAMONDS = list(default_box(GAME).commodities["diamonds"])


def test_the_highest_opening_roll_starts_and_only_those_tied_roll_again():
    match = Match(GAME, read_edition(GAME, seats=3), [Seat(name) for name in "ABC"], 0)
    for move in ("character:0", "character:1", "character:2", "4+5", "1+2", "3+6", "1+1", "1+2"):
        match.play(move)
    assert (match.pending.seat, GAME.first_player(match.state), match.state.turn) == (2, 2, 1)
    assert [(player.cash, player.square) for player in match.state.players] == [(50_000, 0)] * 3


def test_a_character_can_be_taken_only_once():
    match = Match(GAME, read_edition(GAME, seats=2), [Seat("A"), Seat("B")], 0)
    match.play("character:3")
    assert match.pending.find("character:3") is None
    assert match.pending.find("character:2") is not None


def test_doubles_give_free_turns_without_limit_after_the_square_is_used():
    table = Table(at("St. Louis"), at("Tokyo"), landed=False)
    for _ in range(4):
        table.play("roll", "1+1")
        assert table.pending.rule == "assassin.landing"
        table.play("end")
        assert table.pending.seat == 0
    assert table.play("roll", "1+2", "end").pending.seat == 1


def test_doubles_in_an_attempt_give_no_free_turn():
    table = Table(at(SQUARE, 100_000), at("Tokyo")).play("attack:1", "hire:A", *MONTROSE, "strike", "6+6", "end")
    assert table.pending.seat == 1


def test_an_eliminated_player_takes_no_more_turns():
    table = Table(at(SQUARE, 100_000), at("Tokyo"), at("Rio"))
    assert table.play("attack:1", "hire:A", *MONTROSE, "strike", HIT, "end").pending.seat == 2


def test_the_opening_cash_buys_all_the_gold_which_resells_for_400_000():
    table = Table(at("Cape Town"), at("Tokyo"), free_turn=True).play("buy:gold:5", *GOLD)
    assert table.cash[0] == 0
    assert table.play("end", "roll", "1+1", "sell:gold").cash[0] == 400_000


def test_a_full_set_of_diamonds_makes_500_000():
    table = Table(at("Rio", 100_000), at("Tokyo"), free_turn=True).play("buy:diamonds:10", *map(str, DIAMONDS))
    assert table.play("end", "roll", "3+5", "sell:diamonds").cash[0] == 100_000 + 500_000


def test_berlin_takes_plutonium_but_not_diamonds():
    table = Table(at("Berlin", diamonds=[90_000], plutonium=[60_000]), at("Tokyo"))
    assert (table.refusal("sell:diamonds"), table.refusal("sell:plutonium")) == ("sell", None)


def test_a_purchase_is_limited_by_the_square_the_cash_and_the_pile():
    table = Table(at("Cape Town", 30_000), at("Tokyo", gold=[0, 50_000, 80_000]))
    assert [table.refusal(f"buy:{what}") for what in ("oil:1", "gold:2", "gold:3", "diamonds:3", "diamonds:4")] == [
        "buy", None, "buy", None, "no-credit",
    ]  # fmt: skip


def test_there_is_no_second_helping_and_one_commodity_is_bought_or_sold_but_not_both():
    players = at("Cape Town", oil=[20_000, 30_000]), at("Tokyo")
    bought = Table(*players).play("buy:gold:1", "0")
    assert [bought.refusal(choice) for choice in ("buy:gold:1", "buy:diamonds:1", "sell:oil")] == [
        "count-first", "one-trade", "one-trade",
    ]  # fmt: skip
    assert Table(*players).play("sell:oil:20000").refusal("buy:gold:1") == "one-trade"
    two = Table(at("Berlin", oil=[20_000, 30_000], plutonium=[60_000]), at("Tokyo")).play("sell:oil:20000")
    assert (two.refusal("sell:plutonium"), two.refusal("sell:oil")) == ("one-trade", None)


def test_any_part_of_a_holding_may_be_sold_and_goes_under_the_pile_in_the_order_shown():
    table = Table(at("Berlin", 0, oil=[20_000, 30_000, 80_000]), at("Tokyo"))
    table.play("sell:oil:30000", "sell:oil:80000", "end")
    assert (table.cash[0], table.hand("oil")) == (110_000, [20_000])
    assert table.state.commodities["oil"].cards()[-2:] == ["30000", "80000"]


def test_a_worthless_card_goes_back_only_with_a_sale_of_its_own_commodity_and_need_not():
    assert Table(at("Berlin", oil=[0], plutonium=[60_000]), at("Tokyo")).refusal("sell:oil") == "worthless"
    table = Table(at("Berlin", oil=[0, 20_000]), at("Tokyo"))
    assert table.refusal("sell:oil:0") == "worthless"
    assert table.play("sell:oil:20000").refusal("sell:oil:0") is None
    assert table.play("end").hand("oil") == [0]


def test_being_asked_does_not_betray_that_a_holding_is_worthless():
    assert Table(at("Berlin", 0, oil=[0]), at("Tokyo")).offered == ["end"]


@pytest.mark.parametrize(("switch", "left"), [(False, []), (True, [0, 0])])
def test_one_sale_carries_every_worthless_card_or_by_house_rule_just_one(switch, left):
    table = Table(at("Berlin", plutonium=[0, 0, 0, 20_000]), at("Tokyo"), options={"one_for_one": switch})
    assert table.play("sell:plutonium").hand("plutonium") == left
    assert not left or table.refusal("sell:plutonium:0") == "worthless-count"


@pytest.mark.parametrize(("switch", "known"), [(False, (150_000,)), (True, (None,))])
def test_a_sold_card_comes_round_again_in_plain_sight_unless_piles_are_reshuffled(switch, known):
    players = at("Lisbon", gold=[150_000]), at("Rio"), at("Tokyo", gold=[0, 50_000, 80_000, 120_000])
    table = Table(*players, options={"reshuffle": switch}).play("sell:gold")
    table.play("roll", "6+6", "buy:gold:1", "150000")
    assert GAME.view(table.state, 0).hands[1]["gold"] == known


def test_a_seat_knows_the_values_of_its_own_cards_and_only_the_number_of_a_rivals():
    view = GAME.view(Table(at("Rio", gold=[0, 150_000]), at("Tokyo", gold=[80_000])).state, 0)
    assert view.hands == [{"gold": (0, 150_000)}, {"gold": (None,)}]
    assert knowledge.unplaced(view, "gold") == [50_000, 80_000, 120_000]


@pytest.mark.parametrize(("switch", "cash"), [(False, 0), (True, 10_000)])
def test_a_lap_pays_nothing_unless_by_house_rule(switch, cash):
    table = Table(at("Denver", 0), at("Tokyo"), landed=False, options={"income": switch})
    assert table.play("roll", "1+2").cash[0] == cash


def test_a_broke_player_plays_on_and_the_game_is_drawn_only_when_every_survivor_is_broke():
    assert Table(at("Rio", 0), at("Tokyo", 0, oil=[20_000])).state.result is None
    assert Table(at("Rio", 0), at("Tokyo", 0), options={"income": True}).state.result is None
    over = Table(at("Rio", 0), at("Tokyo", 0, oil=[0])).state.result
    assert (over.ending, over.winners) == ("stalled", ())


def test_only_a_round_cap_lets_the_richest_win_with_cards_at_their_value():
    players = at("Rio", 10_000, gold=[150_000]), at("Tokyo", 100_000)
    assert Table(*players, active=1, round=15).play("end").state.result is None
    assert Table(*players, active=1, round=14, options={"round_cap": 15}).play("end").state.result is None
    assert Table(*players, active=1, round=15, options={"round_cap": 15}).play("end").state.result.winners == (0,)
