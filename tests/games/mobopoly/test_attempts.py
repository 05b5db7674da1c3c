"""Attempts, and what follows a death."""

import json
from fractions import Fraction

import icepool
import pytest

from cloakdice.formats.boxes import default_box
from cloakdice.games.mobopoly import danger
from tests.door import Client, attribute
from tests.games.mobopoly.tables import GAME, Table, calculate

BOSS_IN_PARK = {"boss": "1-park", "cash": 700, "cards": ["lookout", "yellow-cab"], "holds": ["2-casino"]}


def test_killing_the_holder_takes_the_business_ahead_of_anyone_else_inside():
    table = Table({"thugs": ["1-i3"]}, {"holds": ["1-casino", "1-casino"]}, {"thugs": ["1-casino"]})
    table.move("1-i3", "1-casino").attack("1-casino:1").play("4+5")
    assert (table.holder("1-casino"), table.thugs(1).count("1-casino")) == (0, 1)


def test_a_victim_indoors_is_out_of_reach_from_the_street():
    assert Table({"thugs": ["1-i3"]}, {"holds": ["1-casino"]}).refusal("hit:1-casino:1") == "indoor-hit"


@pytest.mark.parametrize(
    ("attacker", "refusal"), [("1-g6", None), ("1-h6", "street-hit"), ("1-freeway-1", "street-hit")]
)
def test_a_victim_on_the_street_is_attacked_from_beside_him_but_not_diagonally_or_from_the_freeway(attacker, refusal):
    assert Table({"thugs": [attacker]}, {"thugs": ["1-g7"]}).refusal("hit:1-g7:1") == refusal


def test_attackers_who_share_a_property_count_once_against_the_street():
    table = Table({"thugs": ["1-boxing-club", "1-boxing-club", "1-g5"]}, {"thugs": ["1-g6"]}).play("hit:1-g6:1")
    assert table.choices()[0] == "crew:1-boxing-club:0+1-g5:0"


@pytest.mark.parametrize(
    ("family", "refusal"),
    [
        ({"thugs": ["1-park"]}, "boss-hit"),
        ({"thugs": ["1-park"] * 2}, None),
        ({"boss": "1-park"}, None),
        ({"boss": "1-park", "thugs": ["1-park"]}, None),
    ],
)
def test_a_boss_is_attacked_by_two_thugs_or_by_a_boss_but_not_by_one_thug(family, refusal):
    assert Table(family, BOSS_IN_PARK).refusal("hit:boss:1") == refusal


def test_the_killer_of_a_boss_takes_his_thugs_cash_and_cards():
    table = Table({"thugs": ["1-park"] * 2}, BOSS_IN_PARK, {}).attack("boss:1").play("6+6")
    assert (len(table.thugs()), table.cash(), len(table.cards()), table.holder("2-casino")) == (6, 700, 2, 0)
    assert (table.state.living(), table.state.active) == ([0, 2], 2)


def test_inherited_thugs_do_not_attack_in_that_turn():
    families = {"thugs": ["1-park"] * 2}, BOSS_IN_PARK, {"thugs": ["2-casino"]}
    assert Table(*families, one_at_a_time=True).attack("boss:1").play("6+6").state.active == 2


def test_an_attacking_boss_who_dies_leaves_his_family_to_the_defender():
    table = Table({"boss": "1-park", "cash": 50}, BOSS_IN_PARK).attack("boss:1").play("1+1")
    assert (table.pending.winners, table.pending.ending, table.cash(1)) == ((1,), "assassination", 750)


def test_the_last_two_bosses_dying_together_is_a_draw():
    assert Table({"boss": "1-park"}, BOSS_IN_PARK).attack("boss:1").play("5+5").pending.winners == ()


def test_the_attacking_player_chooses_who_dies():
    table = Table({"thugs": ["1-g5", "1-h6"]}, {"thugs": ["1-g6"]}).attack("1-g6:1").play("1+1")
    assert table.play("lose:1-h6:0").thugs() == ["1-g5"]


def test_each_piece_attacks_once_each_victim_is_attacked_once_and_nothing_moves_afterwards():
    table = Table({"thugs": ["1-park"] * 4 + ["1-h3"]}, {"thugs": ["1-park", "1-d7", "1-h4", "1-i3"]})
    table.attack("1-h4:1")
    assert [table.refusal(each) for each in ("hit:1-h4:1", "hit:1-i3:1", "pick:1-park:0")] == [
        "several",
        "several",
        "attempt",
    ]
    table.attack("1-park:1").attack("1-d7:1")
    assert [len(attempt.crew) for attempt in table.state.now.declared] == [1, 3, 1]


def test_an_attempt_on_a_thug_who_has_just_been_inherited_is_skipped():
    table = Table({"thugs": ["1-park", "1-park", "2-casino"]}, BOSS_IN_PARK, {})
    table.attack("boss:1").attack("2-casino:1").play("6+6")
    assert (table.state.active, table.thugs().count("2-casino")) == (2, 2)


def test_an_edge_adds_to_the_roll_and_a_body_double_saves_a_boss_once():
    mine, theirs = {"thugs": ["1-park"] * 2, "cards": ["violin-case"]}, {"boss": "1-park", "cards": ["body-double"]}
    table = Table(mine, theirs).play("play:violin-case").attack("boss:1").play("3+4")
    assert (table.state.living(), table.cards(1)) == ([0, 1], [])


@pytest.mark.parametrize("chart", default_box(GAME).charts, ids=lambda chart: f"{chart.attackers}-{chart.victim}")
@pytest.mark.parametrize("edge", [0, 2])
def test_the_attempt_builders_odds_match_an_independent_dice_library(chart, edge):
    attackers = [{"at": "park", "rank": "boss"}] + [{"at": "park"}] * (chart.attackers - 1)
    ambush = {"victim": {"at": "park", "rank": chart.victim.value}, "attackers": attackers, "edge": edge}
    result, total = calculate("attempt", ambush), (2 @ icepool.d6 + edge).map(lambda rolled: min(rolled, 12))
    assert Fraction(result["kill"]) == sum(map(total.probability, chart.victim_dies))
    assert Fraction(result["attacker_dies"]) == sum(map(total.probability, chart.attacker_dies))


def test_the_attempt_builder_refuses_by_the_rules_and_takes_the_readers_chart():
    ambush = {"victim": {"at": "c2"}, "attackers": [{"at": "d3"}, {"at": "c3"}], "victim_dies": "7"}
    result = calculate("attempt", ambush)
    assert (result["strength"], result["counted"], result["kill"]) == (1, [1], "1/6")
    result = calculate("attempt", ambush | {"victim": {"at": "c2", "rank": "boss"}})
    assert (result["legal"], result["rule"]) == (False, "mobopoly.boss-hit")


def test_danger_names_who_can_reach_a_boss_and_on_what_roll():
    rival = {"thugs": ["1-loan-office", "1-agency"]}
    assert danger.threats(Table({}, rival).state, 0) == []
    [threat] = danger.threats(Table({"thugs": ["1-b3", "1-c3"]}, rival).state, 0)
    assert (threat.rival, threat.roll) == (1, 6)


@pytest.mark.parametrize(("truce", "refusal"), [(False, None), (True, "truce")])
def test_house_rule_the_first_round_can_be_a_truce(truce, refusal):
    families = {}, {"thugs": ["1-b4"]}
    assert Table(*families, position={"round": 1}, truce=truce).refusal("hit:1-b4:1") == refusal
    assert Table(*families, position={"round": 2}, truce=truce).refusal("hit:1-b4:1") is None


@pytest.mark.parametrize(("singly", "rule"), [(False, "mobopoly.several"), (True, "mobopoly.chart")])
def test_house_rule_attempts_can_be_rolled_one_at_a_time(singly, rule):
    assert Table({}, {"thugs": ["1-b4", "1-d4"]}, one_at_a_time=singly).attack("1-b4:1").pending.rule == rule


@pytest.mark.parametrize(("free", "left"), [(False, 300), (True, 400)])
def test_house_rule_a_dead_thug_can_be_replaced_free(free, left):
    table = Table({}, {"cash": 500, "thugs": ["1-b4"]}, free_rehire=free).attack("1-b4:1").play("6+6", "1+3")
    assert table.play("hire", "cancel", "hire", "cancel").cash(1) == left
    assert calculate("budget", {"cash": 500, "thugs": 2, "fallen": 1}, free_rehire=free)["left"] == left


@pytest.mark.parametrize(
    ("guards", "rival", "options", "attackers"),
    [
        (["1-b3", "1-c3", "1-e3", "1-d4"], {"cash": 100_000}, {}, None),
        (["1-b3", "1-c3", "1-f3", "1-e4", "1-b4", "1-g2"], {"cash": 2000}, {}, 2),
        (["1-b3", "1-c3"], {"cash": 3000}, {"move_cap": True}, 2),
        (None, {"boss": "1-penthouse", "thugs": ["1-penthouse"]}, {}, 2),
        (None, {"boss": "1-penthouse"}, {}, 1),
    ],
)
def test_danger_counts_purchases_the_cap_on_moves_and_the_rivals_boss(guards, rival, options, attackers):
    threats = danger.threats(Table({"thugs": guards}, rival, **options).state, 0)
    assert [len(threat.crew) for threat in threats] == ([attackers] if attackers else [])


@pytest.mark.parametrize(
    ("thugs", "crews"),
    [(1, ["crew:boss:0"]), (2, ["crew:1-park:0+1-park:0+boss:0", "crew:1-park:0+1-park:0", "crew:boss:0"])],
)
def test_house_rule_a_boss_is_attacked_only_by_two_thugs_or_by_a_lone_boss(thugs, crews):
    family = {"boss": "1-park", "thugs": ["1-park"] * thugs}
    table = Table(family, BOSS_IN_PARK, two_thugs=True).play("hit:boss:1")
    assert (table.choices(), table.refusal("crew:1-park:0+boss:0")) == ([*crews, "cancel"], "boss-hit")
    assert Table(family, BOSS_IN_PARK).play("hit:boss:1").allows("crew:1-park:0+boss:0")
    ambush = {"victim": {"at": "park", "rank": "boss"}, "attackers": [{"at": "park", "rank": "boss"}, {"at": "park"}]}
    assert [calculate("attempt", ambush, two_thugs=on)["strength"] for on in (False, True)] == [2, 1]


def test_a_killer_keeps_the_business_while_those_who_came_before_him_leave():
    table = Table({"thugs": ["1-casino", "1-i3"]}, {"holds": ["1-casino", "1-casino"]}).move("1-i3", "1-casino")
    arrivals = [piece.id for piece in table.state.pieces]
    table.attack("1-casino:1").play("6+6")
    assert [piece.id for piece in table.state.pieces] == arrivals[1:]
    table.play("1+3", "end", "1+3").move("1-casino", "1-h1")
    assert table.holder("1-casino") == 0
    assert table.move("1-casino", "1-h2").holder("1-casino") == 1


def test_a_chart_typed_for_two_attackers_is_not_used_for_three():
    widget = Client("calculator", "mobopoly", "attempt")
    widget.act("set", path=["victim_dies_by_row", "2-on-thug"], value="11-12")
    widget.act("set", path=["attacker_dies_by_row", "2-on-thug"], value="2")
    assert "3 of 36 kill the victim" in widget.text
    assert "This is your chart for 2 on a Thug." in widget.text
    widget.act("perform", flag="place", value="c1")
    assert "30 of 36 kill the victim" in widget.text
    assert "You typed no chart for 3 on a Thug" in widget.text
    assert "11–12" in attribute(widget.html, "value")


def test_totals_that_name_no_row_of_the_chart_are_said_to_apply_to_any():
    link = {"victim": {"at": "c2"}, "attackers": [{"at": "c3"}], "victim_dies": [12]}
    widget = Client("calculator", "mobopoly", "attempt", query={"attempt": json.dumps(link)})
    assert "used however many attack" in widget.text
    widget.press("Drop them")
    assert "10 of 36 kill the victim" in widget.text


def test_a_long_crew_with_a_slip_at_its_end_is_refused():
    table = Table({}, {"thugs": ["1-b4"]}).play("hit:1-b4:1")
    assert table.refusal("crew:" + "1-b3:0+" * 60 + "x") == "attempt"
