"""Laying out a position, and what the sandbox says about one."""

from dataclasses import replace
from fractions import Fraction

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.errors import Illegal
from cloakdice.core.log import speak
from cloakdice.drawing.sandbox import Draft, Tap
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.calculators import attempt, positions
from cloakdice.games.mobopoly.drawing import EXHIBIT
from cloakdice.games.mobopoly.drawing.sandbox import EDITOR
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.position import Position
from cloakdice.games.mobopoly.rules import crews
from tests.games.mobopoly.tables import CITY, Table

NAMES = ("Ann", "Bob", "Cy")
RULES = read_edition(GAME, {}, seats=2)


def turn(*families, options=None, **so_far):
    return Table(*families, dice=None, position={"so_far": so_far}, **(options or {}))


@pytest.mark.parametrize(
    ("families", "position", "rule"),
    [
        ([{"thugs": ["2-c4"]}, {"thugs": ["2-c4"]}], {}, "street"),
        ([{"cards": ["body-double"]}, {"cards": ["body-double"]}], {}, "decks"),
        ([{"home": 2}, {"home": 2, "thugs": []}], {}, "setup"),
        ([{}, {"out": True}], {}, "last-boss"),
        ([{}, {}, {"out": True, "cash": 50}], {}, "inherit"),
        ([{"out": True}, {}, {}], {}, "inherit"),
        ([{}, {}], {"round": 13}, "round-limit"),
        ([{}, {}], {"roll_off": True, "so_far": {}}, "first"),
        ([{}, {}], {"promises": [{"by": 0, "to": 0}]}, "promise"),
        ([{}, {}], {"queues": [{"business": "1-casino", "occupants": [{"seat": 0}]}]}, "control"),
        ([{}, {}], {"so_far": {"lenders": [1]}}, "attorney"),
        ([{}, {}, {}], {"so_far": {"lenders": [0]}}, "attorney"),
        ([{}, {}], {"so_far": {"moves_bought": 7}}, "buy-moves"),
        ([{}, {}], {"so_far": {"sites_bought": ["1-park"]}}, "purchase"),
        ([{}, {}], {"so_far": {"sites_bought": ["1-casino", "1-casino"]}}, "purchase"),
    ],
)
def test_an_impossible_position_is_refused_with_its_rule(families, position, rule):
    with pytest.raises(Illegal) as refused:
        Table(*families, dice=None, position=position, rounds=12, move_cap=True)
    assert refused.value.refusal.rule == f"mobopoly.{rule}"


def test_a_position_keeps_who_takes_over_a_business():
    table = Table({"thugs": ["2-casino"]}, {"thugs": ["2-casino"]}, {"holds": ["2-casino"]})
    position = GAME.position_of(table.state)
    assert [occupant.seat for occupant in position.queues[0].occupants] == [2, 0, 1]
    again = GAME.arrange(table.state.options, table.state.box, position)
    assert [piece.seat for piece in again.pieces if piece.at == CITY.numbers["2-casino"]] == [2, 0, 1]
    assert again.holders[CITY.numbers["2-casino"]].seat == 2


def test_an_unpaid_bill_is_a_position_and_a_piece_in_hand_is_not():
    owing = turn({"cash": 100}, moves=5, owes=200)
    assert owing.pending.rule == "mobopoly.debt"
    assert GAME.position_of(owing.state).so_far.owes == 200
    assert GAME.position_of(Table().play("pick:1-b3:0").state) is None


def said(table, space):
    return speak(EDITOR.describe(table.state, Tap(spot=space)), NAMES, None)


def test_a_space_says_whether_a_piece_can_get_there_and_at_what_cost():
    table = turn({"cash": 100, "thugs": ["2-a4"]}, {"thugs": ["5-a4"]}, moves=2)
    assert "Ann's nearest Thug, at Gold Coast street a4, can get there in 2 moves, at no cost." in said(table, "2-c4")
    assert "can get there in 3 moves, for $100 in bought moves." in said(table, "2-g4")
    assert "a4, cannot get there: it takes 4 moves, and only 3 can be had." in said(table, "2-h4")
    assert "It is taken" in said(table, "5-a4")
    table.play("pick:2-a4:0")
    assert "The Thug in hand cannot get there: it takes 4 moves" in said(table, "2-h4")


def test_a_guarded_penthouse_cannot_be_reached():
    assert "None of Ann's Thugs has an open way there. The Boss cannot get there" in said(Table(), "4-penthouse")


def test_the_chances_of_an_attempt_follow_the_chart_and_count_a_body_double():
    attackers = {"thugs": ["4-penthouse", "4-penthouse"]}
    [risk] = EDITOR.risks(turn(attackers, {"thugs": []}).state)
    assert risk.outlook.trials is None
    assert risk.outlook.chances["The victim dies"] == Fraction(10, 36)
    [saved] = EDITOR.risks(turn(attackers, {"thugs": [], "cards": ["body-double"]}).state)
    assert saved.outlook.chances == {"Nobody dies": Fraction(26, 36), "An attacker dies": Fraction(10, 36)}


def test_a_roll_brings_pay_day_on_an_odd_total_and_the_right_card():
    [risk] = EDITOR.risks(Table(dice=None).state)
    assert risk.outlook.chances["Pay Day"] == Fraction(1, 2) * Fraction(RULES.box.pay_days, len(RULES.box.white_deck))


def test_each_crew_that_may_not_attack_is_told_why():
    table = turn({"thugs": ["2-park", "2-park", "2-e7", "2-g6"]}, {"boss": "2-d7"}).play("hit:boss:1")
    refusals = {
        question.words: GAME.why_not(table.state, 0, id_of(question.choice)).reason
        for question in EDITOR.questions(table.state, NAMES)
    }
    assert refusals["Send the Thug at Gold Coast Park alone"].startswith("One Thug cannot attack a Boss")
    assert refusals["Send 3 together"].startswith("Attackers who share a property count as one")
    assert table.refusal("crew:2-g6:0") == "street-hit"
    assert table.refusal("hire") == "order"


def draft(*families):
    return Draft(read_fields(Position, {"families": families}), RULES, NAMES[:2])


def thug_at(laid_out, space, seat):
    pieces = EDITOR.preview(laid_out).pieces
    return next(names.piece(each) for each in pieces if (each.at, each.seat) == (CITY.numbers[space], seat))


def test_a_piece_dragged_into_a_business_comes_second_until_it_is_put_first():
    before = draft({"thugs": ["2-a4"]}, {"thugs": ["2-casino"]})
    inside = replace(before, position=EDITOR.move(before, thug_at(before, "2-a4", 0), "2-casino"))
    assert EDITOR.preview(inside).holders[CITY.numbers["2-casino"]].seat == 1
    first = replace(inside, position=EDITOR.perform(inside, "give-control", thug_at(inside, "2-casino", 0)))
    assert EDITOR.preview(first).holders[CITY.numbers["2-casino"]].seat == 0


def test_the_name_of_a_removed_piece_passes_to_no_other():
    before = draft({}, {})
    name = thug_at(before, "1-b3", 0)
    after = replace(before, position=EDITOR.perform(before, "remove", name))
    assert after.position.families[0].thugs == ("1-c3", "1-d3")
    assert EDITOR.inspect(after, Tap(piece=name)) is None


@pytest.mark.parametrize("victim_at", sorted(attempt.corner_spaces()))
def test_the_attempt_builder_opens_in_the_city_with_the_same_strength(victim_at):
    places = [place for place in ("business", "business", "c2", "b3", "park", "freeway-1") if place != victim_at]
    if victim_at in ("business", "park", "station", "freeway-1"):
        places.append(victim_at)
    ambush = attempt.Ambush(attempt.Figure(victim_at), tuple(map(attempt.Figure, places)))
    position, _ = positions.before_the_attempt(ambush, RULES)
    state = GAME.arrange(RULES.options, RULES.box, position)
    assert crews.strength(state, state.thugs(1)[0]) == attempt.attempt(ambush, RULES).strength


def test_the_box_editor_previews_one_business_or_card_by_itself():
    casino = str(EXHIBIT.preview(RULES.box, ("businesses", "1"))[0])
    assert "Casino" in casino
    assert "$1,800" in casino
    assert "Bootlegging" not in casino
    assert str(EXHIBIT.preview(RULES.box, ("red", "0"))).count("mb-card") == 1
