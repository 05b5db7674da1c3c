"""Table talk, debt and the ways that a game ends."""

import pytest

from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Over
from cloakdice.formats.editions import read_edition
from cloakdice.games.mobopoly.state import Promise
from tests.games.mobopoly.tables import GAME, Table, calculate


@pytest.mark.parametrize(("answer", "holder", "cash"), [("accept", 1, 250), ("refuse", 0, 0)])
def test_a_red_card_is_sold_only_if_the_buyer_agrees(answer, holder, cash):
    table = Table({"cards": ["lookout"]}, {"cash": 300}).play("deal:1")
    assert table.refusal("sell:lookout:350") == "offers"
    assert (table.play("sell:lookout:250", answer).cards(holder), table.cash()) == (["lookout"], cash)


@pytest.mark.parametrize(("turns_later", "broken"), [(0, 1), (1, 1), (2, 0)])
def test_an_extorters_promise_covers_two_turns_and_can_be_broken(turns_later, broken):
    table = Table({}, {"cash": 300, "thugs": ["1-b4"]}).play("deal:1", "extort:300", "accept")
    table.play(*["end", "1+3"] * 2 * turns_later).attack("1-b4:1")
    assert (table.cash(), table.state.players[0].broken_promises) == (300, broken)


def test_borrowed_thugs_use_your_moves_hold_for_their_owner_and_spare_their_own_family():
    table = Table({"cash": 100}, {"boss": "1-casino", "thugs": ["1-i3"]}, {"thugs": ["2-speakeasy"]})
    assert table.refusal("pick:1-i3:1") == "moves"
    table.play("deal:1", "attorney:100", "accept").move("1-i3", "1-casino", 1)
    assert (table.refusal("pick:boss:1"), table.refusal("hit:boss:1")) == ("moves", "indoor-hit")
    table.move("1-casino", "2-speakeasy", 1).attack("2-speakeasy:2")
    assert table.state.now.moves == 6
    assert (table.play("6+6").holder("2-speakeasy"), table.cash(1)) == (1, 100)


def test_the_borrower_inherits_what_borrowed_thugs_win():
    table = Table({}, {"thugs": ["1-park"] * 2}, {"boss": "1-park", "cash": 900})
    assert table.play("deal:1", "attorney:0", "accept").attack("boss:2").play("6+6").cash() == 900


def test_there_is_no_power_of_attorney_without_a_third_family():
    assert Table({}, {"cash": 100}).play("deal:1").refusal("attorney:0") == "attorney"


def test_owing_400_with_100_and_three_thugs_is_going_broke():
    table = Table({"cash": 100}, dice=None).play("1+2", "back-taxes")
    assert (table.pending.ending, table.pending.winners, table.thugs()) == ("bankruptcy", (1,), [])
    result = calculate("debt", {"owed": 400, "cash": 100, "thugs": 3})
    assert (result["survives"], result["most"]) == (False, 250)


def test_thugs_raise_50_each_and_having_nothing_left_is_not_being_broke():
    table = Table({"cash": 300}, dice=None).play("1+2", "back-taxes")
    assert table.refusal("retire") == "debt"
    table.play("dismiss:1-b3:0", "dismiss:1-d3:0")
    assert (table.cash(), table.thugs(), table.allows("end")) == (0, ["1-c3"], True)
    result = calculate("debt", {"owed": 400, "cash": 200, "thugs": 3, "card_offers": [100]})
    assert (result["cards_sold"], result["thugs_dismissed"], result["left"]) == (1, 2, 0)


def test_a_creditor_gets_what_cash_is_left_and_nobody_inherits():
    table = Table({}, {"cash": 50, "thugs": [], "cards": ["lookout"]}, {"cash": 100}, dice=None)
    table.play("1+2", "family-wedding", "retire")
    assert (table.cash(), table.cards(), table.state.red.cards()[-1]) == (150, [], "lookout")
    assert table.state.living() == [0, 2]


def test_the_count_is_cash_plus_100_a_thug_and_ties_are_shared():
    players = [{"cash": 1500, "thugs": 3}, {"cash": 1200, "thugs": 7}]
    assert calculate("timed-score", {"players": players}) == {"totals": [1800, 1900], "winners": [1]}
    for cash, winners in ((1500, (1,)), (1600, (0, 1))):
        table = Table({"cash": cash}, {"cash": 1200, "thugs": ["4-agency"] * 7}, rounds=5).play("end", "1+3", "end")
        assert table.pending == Over("mobopoly.timed", "round limit", winners)


@pytest.mark.parametrize(("finish_round", "over"), [(False, True), (True, False)])
def test_house_rule_the_clock_stops_the_game_after_one_decision_or_after_the_round(finish_round, over):
    table = Table({"cash": 100}, minutes=20, finish_round=finish_round)
    match = Match(GAME, read_edition(GAME, {"minutes": 20}, seats=2), [Seat("A"), Seat("B")], 0, table.state)
    match.play("pick:1-b3:0", 5 * 60_000)
    assert match.pending.timer.ms == 15 * 60_000
    match.play("to:1-a3", 15 * 60_000)
    assert match.pending.timer is None
    match.play("to:1-b4")
    assert isinstance(match.pending, Over) == over
    for move in () if over else ("end", "1+3", "end"):
        match.play(move)
    assert match.pending == Over("mobopoly.timed", "clock", (0,))


def test_a_debtor_may_play_a_card_that_brings_money():
    table = Table({"cash": 100, "cards": ["numbers-racket", "lookout"]}, dice=None).play("1+2", "back-taxes")
    assert table.refusal("play:lookout") == "debt"
    assert (table.play("play:numbers-racket").cash(), table.allows("end")) == (0, True)


def test_house_rule_each_debtor_gets_a_hearing_from_each_rival_and_the_turn_keeps_its_offers():
    debtor = {"thugs": [], "cards": ["lookout"]}
    table = Table({"cash": 500}, debtor, debtor, dice=None, refusal_limit=True).play("1+2", "family-wedding")
    table.play(*["deal:0", "sell:lookout:100", "refuse"] * 2)
    assert (table.refusal("deal:0"), table.refusal("deal:2")) == ("offers", None)
    table.play("retire", "deal:0", "sell:lookout:100", "accept")
    assert (table.state.living(), table.state.now.refusals) == ([0, 2], 0)


def test_a_promise_ends_with_either_family():
    table = Table({"thugs": ["1-park"] * 2}, {"boss": "1-park"}, {})
    table.state.promises = (Promise(1, 0, 2),)
    assert table.attack("boss:1").play("6+6").state.promises == ()
