"""Each kind of puzzle, against sums that are done here from the pay table and the charts."""

import re
from functools import cache
from itertools import islice
from random import Random

import pytest

from cloakdice.core.choice import id_of
from cloakdice.drawing.layout import Surround, stage
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly import names, puzzles
from cloakdice.games.mobopoly.drawing import EXHIBIT
from cloakdice.games.mobopoly.puzzles import ANALYST
from cloakdice.games.mobopoly.rules import movement
from cloakdice.games.mobopoly.rules.choices import BuyBusiness, GoTo, Hire, Pick, Target
from cloakdice.teaching.mining import clear_answer, mine
from tests.games.mobopoly.tables import CITY, GAME, Table

GUARDS = ["1-b3", "1-c3", "1-d3"]
KILLS = {1: 10, 2: 21, 3: 30}


def analyse(table):
    return puzzles.analyse(GAME.view(table.state, 0), table.pending, Random(0))


def values(analysis):
    return {id_of(choice): worth.value for choice, worth in analysis.worths.items()}


@cache
def finds():
    return list(islice(mine(GAME, ANALYST, 1), 14))


def step_in_pay(state, seat, site, change):
    """What a seat's Pay Day changes by, with one site of this kind more or fewer."""
    kind = CITY.sites[site]
    held = sum(piece.seat == seat and CITY.sites[at] == kind for at, piece in state.holders.items())
    pay = [0, *state.box.businesses[kind].pay]
    return pay[held + change] - pay[held]


def walks(find):
    moves_to = movement.destinations(find.state, find.state.about.piece)
    for choice, worth in find.analysis.worths.items():
        if isinstance(choice, GoTo):
            space = CITY.numbers[choice.space]
            yield space, moves_to[space], worth.value


def test_mined_puzzles_measure_every_choice_and_come_in_every_grade():
    for find in finds():
        assert set(find.analysis.worths) == set(GAME.pending(find.state).choices)
    assert {find.grade for find in finds()} == {"easy", "medium", "hard"}


def test_a_seizure_is_worth_three_pay_days_less_the_fare():
    seizures = [find for find in finds() if find.analysis.question.startswith("Which business gains")]
    assert seizures
    for find in seizures:
        state = find.state
        for space, moves, value in walks(find):
            is_empty_site = space in CITY.sites and space not in state.holders
            pay = step_in_pay(state, state.active, space, 1) if is_empty_site else 0
            assert value == 3 * pay - 100 * max(0, moves - state.now.moves)


def test_a_fight_is_worth_both_changes_of_pay_times_the_chance_to_kill():
    checked = 0
    for find in [find for find in finds() if "on average" in find.analysis.question]:
        state = find.state
        seat = state.active
        for space, moves, value in walks(find):
            if moves > state.now.moves:
                assert value < -10_000
            elif space in state.holders and state.holders[space].seat != seat:
                attackers = 1 + sum(piece.at == space and piece.seat == seat for piece in state.pieces)
                swing = step_in_pay(state, seat, space, 1) - step_in_pay(state, 1 - seat, space, -1)
                assert value == pytest.approx(swing * KILLS[min(attackers, 3)] / 36)
                checked += 1
    assert checked >= 5


def test_a_raid_is_best_where_the_business_passes_to_the_raider():
    raider = {"cash": 200, "cards": ["police-raid"], "thugs": [*GUARDS, "2-loan-office"]}
    analysis = analyse(Table(raider, {"holds": ["2-casino", "3-casino", "2-loan-office"]}).play("play:police-raid"))
    assert values(analysis) == {
        "target:2-casino:1": 200,
        "target:3-casino:1": 200,
        "target:2-loan-office:1": 150 + 150,
        "cancel": 0,
    }
    assert analysis.rule == "mobopoly.control"


def test_the_nearest_casino_for_a_pay_off_is_in_the_next_district():
    analysis = analyse(Table({"cash": 500, "cards": ["high-rollers-debt"]}, dice=(2, 4)).play("pick:boss:0"))
    assert clear_answer(analysis) == GoTo("6-casino")
    assert (values(analysis)["to:6-casino"], values(analysis)["to:1-casino"]) == (1800 - 200, 1800 - 600)


def test_a_thug_in_a_business_that_pays_nothing_is_the_one_to_send():
    table = Table({"cash": 100, "holds": ["1-bootlegging"]}, dice=(2, 4))
    analysis = analyse(table)
    assert id_of(clear_answer(analysis)) == "pick:1-bootlegging:0"
    assert (values(analysis)["pick:1-bootlegging:0"], values(analysis)["hire"]) == (3 * 150, 3 * 150 - 100)


def test_nobody_is_asked_about_business_while_a_door_is_open():
    assert analyse(Table({"cash": 100, "thugs": GUARDS[1:], "holds": ["1-bootlegging"]}, dice=(2, 4))) is None


def drawn(state, shortlist):
    seat = state.active
    decision = GAME.pending(state)._replace(choices=shortlist)
    scene = Scene(GAME.view(state, seat), seat, ["Ann", "Bo"], seat, decision, is_puzzle=True)
    return str(stage(EXHIBIT, scene, Surround()))


def test_no_puzzle_comes_from_the_opening():
    assert min(find.state.round for find in finds()) >= 4


def test_a_question_marks_several_places_and_its_answer_marks_the_best():
    for find in finds():
        asked = find.analysis.question_points
        answered = find.analysis.answer_points
        assert set() < set(answered) < set(asked)
        page = drawn(find.state, find.analysis.shortlist)
        assert all(re.search(f'data-(spot|piece)="{point}"', page) for point in asked)
        covered = re.findall('class="mb-anchor"[^>]* data-piece="([^"]+)"', page)
        assert set(asked).isdisjoint(covered)
        if isinstance(find.answer, GoTo):
            assert names.sign(find.answer.space) in answered
            assert CITY.name(CITY.numbers[find.answer.space]) in find.analysis.question


def test_only_answers_to_the_question_can_be_clicked():
    table = Table({"cash": 100, "holds": ["1-bootlegging"]}, dice=(2, 4))
    page = drawn(table.state, analyse(table).shortlist)
    clickable = set(re.findall('data-(?:choice|try)="([^"]+)"', page))
    assert clickable & set(table.choices()) == {"pick:1-bootlegging:0", "hire"}
    assert page.count("handle stays") == 1 + len(GUARDS)


def test_no_puzzle_offers_a_way_back_or_speaks_of_spaces_that_it_does_not_offer():
    for find in finds():
        page = drawn(find.state, find.analysis.shortlist)
        assert find.answer in find.analysis.shortlist
        assert '="cancel"' not in page
        assert "Unlit spaces" not in page


def test_a_seat_with_cash_to_spare_is_offered_no_purchase_that_the_question_rules_out():
    answers = GoTo | Target | Pick | Hire | BuyBusiness
    ruled_out = set()
    for find in finds():
        others = {id_of(choice) for choice in find.analysis.worths if not isinstance(choice, answers)}
        page = drawn(find.state, find.analysis.shortlist)
        assert others.isdisjoint(re.findall('data-(?:choice|try)="([^"]+)"', page))
        ruled_out |= others
    assert {"red", "cancel"} <= ruled_out


def test_signs_give_the_pay_that_is_won_or_given_up():
    table = Table({"holds": ["1-casino"]})
    page = drawn(table.state, table.pending.choices)

    def sign(space):
        return re.findall(">([^<]+)</text>", page.split(f'"{names.sign(space)}"')[1].split("</g>")[0])

    assert sign("1-casino") == ["Casino", "\N{MINUS SIGN}$150"]
    assert sign("2-casino") == ["Casino", "+$200"]
