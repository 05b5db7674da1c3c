"""The pictures beside the rules say what the rules do, for any box and house rules."""

import re
from dataclasses import replace

import pytest
from htpy import fragment

from cloakdice.formats.boxes import default_box, read_box
from cloakdice.formats.data import encode
from cloakdice.formats.editions import read_edition
from cloakdice.formats.options import describe
from cloakdice.games.mobopoly.drawing.diagrams import DIAGRAMS
from tests.games.mobopoly.tables import GAME


def small_box():
    """One business, no park, and a map of another shape."""
    data = encode(default_box(GAME))
    data["map"] = "P P P U\nS S S .\nA Z . ."
    data["freeway"] = 1
    data["businesses"] = [{"letter": "Z", "name": "Laundry", "pay": [1, 2, 3, 4, 5, 7777]}]
    data["public"] = []
    data["red"] = [{"name": "Tip", "copies": 1, "effect": "collect", "amount": 5}]
    data["charts"][0] |= {"victim_dies": [12], "attacker_dies": []}
    data["sources"] = {}
    return read_box(GAME, data)


def drawn(name, box=None, **options):
    rules = read_edition(GAME, options)
    return str(fragment[DIAGRAMS[name].draw(replace(rules, box=box or rules.box))])


def verdicts(name):
    return re.findall(r"</b><span>([^<]*)", drawn(name))


def counted_moves(name):
    return [int(moves) for moves in re.findall(r"<text>(\d+)</text>", drawn(name))]


@pytest.mark.parametrize("name", DIAGRAMS)
def test_every_diagram_draws_for_another_box_with_every_house_rule(name):
    house_rules = {option.name: True for option in describe(GAME.options_type) if option.house_rule}
    assert re.search("<svg|<table", drawn(name, small_box(), players=6, **house_rules))


def test_the_tables_follow_the_box():
    assert "Laundry" in drawn("pay-table", small_box())
    assert "7,777" in drawn("pay-table", small_box())
    assert "<td>12 (3%)</td><td>never (0%)</td>" in drawn("charts", small_box())


def test_the_turn_follows_the_house_rule_on_its_order():
    assert "Spend and move" in drawn("turn")
    assert "Spend and move" not in drawn("turn", strict_order=True)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("blocking", ["You can go round him.", "The street is blocked."]),
        ("boss-passes", ["Your own Thugs block him.", "He walks through your Thugs."]),
        ("seizing", ["You control it.", "You control it.", "The rival controls it."]),
        ("buying", ["Nobody controls it.", "You control it."]),
        ("by-force", ["The rival controls it.", "You control it."]),
        ("street-hit", ["Counts as 3 attackers.", "No attempt is allowed.", "Counts as 1 attacker."]),
        ("indoor-hit", ["Counts as 2 attackers.", "No attempt is allowed.", "Counts as 1 attacker."]),
        ("boss-hit", ["No attempt is allowed.", "Counts as 2 attackers.", "Counts as 1 attacker."]),
        ("doors", ["There is no way in.", "Attackers can walk in."]),
    ],
)
def test_each_case_shows_what_the_rule_beside_it_says(name, expected):
    assert verdicts(name) == expected


@pytest.mark.parametrize(("name", "moves"), [("next-door", 3), ("subway", 3), ("freeway", 6)])
def test_a_trip_counts_each_move(name, moves):
    assert counted_moves(name) == list(range(1, moves + 1))
