"""The pictures beside the rules follow the box and the house rules."""

import re
from dataclasses import replace

import htpy as h
import pytest

from cloakdice.formats.editions import read_edition
from cloakdice.games.top_secret.box_check import check_box
from cloakdice.games.top_secret.components import Agents
from cloakdice.games.top_secret.drawing.diagrams import DIAGRAMS
from cloakdice.games.top_secret.game import GAME
from tests.door import attribute


def drawn(name, documents=None, **options):
    rules = read_edition(GAME, options)
    if documents is not None:
        box = replace(rules.box, documents=documents, agents=Agents(special=0, assassins=2, moles=0))
        check_box(box)
        rules = replace(rules, box=box)
    return str(h.div[DIAGRAMS[name].draw(rules)])


def words(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


@pytest.mark.parametrize("name", DIAGRAMS)
@pytest.mark.parametrize("documents", [{75: 1}, {5: 0, 15: 3, 20: 1, 9999: 20}], ids=["one card", "odd values"])
def test_a_diagram_draws_any_box_with_that_boxs_documents(name, documents):
    html = drawn(name, documents, keep_one=True, loot_apart=False, one_grab=True, shout=True, race="click")
    shown = {int(label) for label in attribute(html, "aria-label") if label.isdecimal()}
    in_the_box = {value for value, copies in documents.items() if copies}
    assert words(html)
    assert shown <= in_the_box | {20}


def test_the_table_of_points_lists_the_values_in_the_box():
    assert "15 15 60 75 75 300" in words(drawn("points", {75: 1, 15: 2, 5: 0}))


def test_a_pair_is_banked_only_if_it_comes_through_the_bomb_and_the_moles():
    text = words(drawn("order"))
    assert "A bomb Both are blown up." in text
    assert "A mole The new card is stolen. The 20 stays." in text
    assert "Neither The pair scores 80 at ×2." in text


@pytest.mark.parametrize(("name", "crossed_out"), [("agent-over", 0), ("agent-under", 1), ("bomb", 3)])
def test_only_the_cards_that_are_lost_are_crossed_out(name, crossed_out):
    assert drawn(name).count("ts-crossed-out") == crossed_out


def test_the_house_rules_change_where_unmatched_cards_go():
    assert "The 20 goes to ×1. The 30 stays." in words(drawn("loot"))
    assert "Both go to ×1, for 50 points." in words(drawn("loot", loot_apart=False))
    assert "One may stay" not in words(drawn("two-cards"))
    assert "One may stay" in words(drawn("two-cards", keep_one=True))


def test_only_an_invented_value_is_marked_as_ours():
    assert "ours" not in words(drawn("pairs"))
    assert "The value 30 is ours." in words(drawn("safe"))
