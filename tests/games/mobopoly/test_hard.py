"""What `hard` works out from the Red cards, how it attacks and shelters, and the limits on every bot's turn."""

from dataclasses import replace
from random import Random

import pytest

from cloakdice.core.choice import id_of
from cloakdice.games.mobopoly.bots import limits, policy
from cloakdice.games.mobopoly.bots.counting import CardCount
from cloakdice.games.mobopoly.bots.judgement import CERTAIN
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.rules.about import Acting
from tests.games.mobopoly.tables import CITY, GAME, Table
from tests.games.mobopoly.test_bots import bot_turn

SHOPPER = {"cash": 1500, "holds": ["1-casino"]}
THREE_BUSINESSES = ["1-casino", "1-loan-office", "1-speakeasy"]


def stack(table, *top):
    """As if every card in the deck had been seen to go under it, these ones first."""
    red = table.state.red
    rest = list(red.shuffled)
    for card in top:
        rest.remove(card)
    red.shuffled = []
    for card in (*top, *rest):
        red.bury(card)
    return table


def count(table):
    return CardCount(policy.guess(GAME.view(table.state, 0)), 0)


def advise(table):
    return GAME.coach.advise(GAME.view(table.state, 0), table.pending, Random(0))


def test_once_the_deck_has_come_round_a_rivals_hand_is_known():
    counted = count(stack(Table({}, {"cards": ["frame-up", "lookout"]}), "yellow-cab", "frame-up"))
    assert counted.coming[:2] == ["yellow-cab", "frame-up"]
    assert [counted.chance_of(1, Effect.FRAME_UP, copies) for copies in (1, 2)] == [CERTAIN, 0]
    assert counted.chance_of(1, Effect.FRAME_UP, 2, draws=2) == CERTAIN


def test_until_then_the_count_is_the_same_whatever_the_rival_holds():
    counts = [CardCount(Table({}, {"cards": [card]}).state, 0) for card in ("frame-up", "yellow-cab")]
    assert vars(counts[0]) | {"state": None} == vars(counts[1]) | {"state": None}
    # 4 of the 14 cards that are worth keeping are Frame-Ups.
    assert counts[0].chance_of(1, Effect.FRAME_UP) == CERTAIN * 4 // 14


def test_hard_buys_through_a_poor_card_to_reach_a_good_one_and_leaves_poor_ones_alone():
    good = stack(Table(SHOPPER), "yellow-cab", "frame-up", "yellow-cab", "old-friends", "old-friends")
    assert "red" in bot_turn(good, "hard")
    poor = stack(Table(SHOPPER), "yellow-cab", "yellow-cab", "old-friends", "old-friends", "back-alleys")
    assert "red" not in bot_turn(poor, "hard")


def test_the_coach_names_the_cards_that_are_coming():
    table = stack(Table(SHOPPER), "yellow-cab", "body-double", "yellow-cab", "old-friends", "old-friends")
    advice = advise(table)
    assert id_of(advice.choice) == "red"
    assert "what is next: Yellow Cab, then Body Double." in advice.reason


@pytest.mark.parametrize(("card", "boss"), [("frame-up", "1-b3"), ("lookout", "1-penthouse")])
def test_hard_leaves_the_penthouse_only_if_a_frame_up_is_about(card, boss):
    table = Table({"cash": 400}, {"cash": 4000, "cards": [card]})
    bot_turn(stack(table, "yellow-cab", "yellow-cab", "old-friends", "old-friends"), "hard")
    assert CITY.ids[table.state.boss(0).at] == boss


def test_hard_falls_back_behind_its_doors_when_its_ring_is_broken():
    family = {"cash": 400, "boss": "1-b3", "thugs": ["1-c3", "1-d3", "1-c4"]}
    rival = {"thugs": ["4-b3", "4-c3", "4-d3", "1-a3", "1-b4"]}
    table = stack(Table(family, rival), "yellow-cab", "yellow-cab", "old-friends", "old-friends")
    bot_turn(table, "hard")
    measures = GAME.measures(table.state, 0)
    assert (measures["boss_home"], measures["guards"]) == (True, 3)


def test_hard_besieges_a_door_when_it_is_rich():
    table = Table({"cash": 5000, "holds": THREE_BUSINESSES})
    table.state.now.reds_bought = 3
    made = bot_turn(table.play("pick:boss:0", "cancel"), "hard")
    assert made[-2:] == ["hit:4-d3:1", "crew:4-d4:0+4-e3:0"]


def test_hard_keeps_the_violin_case_for_a_boss():
    families = (
        {"cards": ["violin-case"], "thugs": ["1-b3", "1-c3", "1-d3", "2-bootlegging"]},
        {"holds": [f"{district}-bootlegging" for district in range(1, 7)]},
    )
    assert "play:violin-case" in bot_turn(Table(*families), "normal")
    assert "play:violin-case" not in bot_turn(Table(*families), "hard")


@pytest.mark.parametrize(("bot", "sells"), [("normal", True), ("hard", False)])
def test_hard_never_sells_its_body_double(bot, sells):
    table = Table({"cash": 3000}, {"cards": ["body-double"]}).play("deal:1", "bid:2000")
    assert (bot_turn(table, bot) != ["refuse"]) == sells


def test_the_double_crosser_takes_the_money_and_attacks():
    table = Table({"thugs": ["1-b3", "1-c3", "1-d3", "1-speakeasy"]}, {"cash": 900, "holds": ["1-speakeasy"]})
    table.state.now.moves = 0
    table.play("deal:1", "extort:300", "accept")
    assert id_of(GAME.bot_choice("normal", table.state, table.pending, Random(0))) == "end"
    bot_turn(table, "sal")
    assert table.state.players[0].broken_promises == 1


def test_the_hoarder_never_opens_a_deal_that_it_cannot_name_terms_for():
    for round_number in range(1, 7):
        table = Table({"cash": 3000}, {"cards": ["lookout"]}, position={"round": round_number})
        table.state.now.moves = 0
        assert id_of(GAME.bot_choice("penny", table.state, table.pending, Random(0))) == "end"


def with_a_hundred_times_the_pay(table):
    box = table.state.box
    businesses = tuple(replace(each, pay=tuple(100 * pay for pay in each.pay)) for each in box.businesses)
    table.state.box = replace(box, businesses=businesses)
    return table


@pytest.mark.parametrize("bot", ["easy", "normal", "hard", "knuckles"])
def test_a_turn_stays_short_when_a_box_pays_a_hundred_times_ours(bot):
    rival = {"holds": [CITY.ids[site] for site in CITY.sites][::2]}
    table = with_a_hundred_times_the_pay(Table({"cash": 1_000_000}, rival))
    table.state.now.reds_bought = 3
    made = bot_turn(table.play("pick:boss:0", "cancel"), bot)
    assert len(made) <= 110
    assert not isinstance(table.state.about, Acting)


def test_a_bot_calls_only_so_many_attempts():
    sites = [CITY.ids[site] for site in CITY.sites][:20]
    table = Table({"thugs": ["1-b3", "1-c3", "1-d3", *sites]}, {"holds": sites})
    table.state.now.moves = 0
    bot_turn(table, "normal")
    assert len(table.state.now.targeted) == limits.MOST_ATTEMPTS
