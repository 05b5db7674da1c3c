"""Lessons, hints, the guided game and practice say only what is true."""

import re
from random import Random

import htpy as h
import pytest

from cloakdice import games
from cloakdice.core.choice import id_of
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Decision
from cloakdice.drawing.scene import Scene
from cloakdice.formats.editions import read_edition
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.rules.choices import Attack, BonusAttack, HireClass, SellAll
from cloakdice.games.assassin.state import Guard
from cloakdice.teaching import guide, scenario
from cloakdice.teaching.practice import Practice
from cloakdice.teaching.review import review
from tests.games.assassin.tables import SQUARE, Table, at


@pytest.mark.parametrize(
    ("name", "moves", "words"),
    [
        ("worthless", "sell:oil:30000 end", "kept the worthless one"),
        ("worthless", "end", "You sold nothing"),
        ("same-city", "buy:munitions:1 end", "You had the fee"),
        ("first-fifty", "buy:diamonds:2 end", "diamond pile"),
        ("last-note", "end", "earns nothing"),
        ("caught-in-berlin", "attack:1 hire:C", "he is in class A"),
        ("known-dud", "attack:1 hire:C end", "no assassin could succeed"),
        ("a-million", "attack:1 hire:B end", "only when the three cards match"),
        ("price-out-the-guard", "roll", "takes the place of the roll"),
    ],
)
def test_a_failed_line_is_explained_by_what_was_done(name, moves, words):
    verdict = scenario.run(GAME, scenario.load(GAME, name), moves.split()).verdict
    assert not verdict.solved
    assert words in verdict.feedback


def test_a_win_by_another_route_is_not_told_as_the_solution():
    verdict = scenario.run(GAME, scenario.load(GAME, "house-rules"), ["roll", "buy:gold:4", "end"]).verdict
    assert verdict.solved
    assert verdict.feedback == scenario.ANOTHER_WAY


def advice_at(state, decision):
    return GAME.coach.advise(GAME.view(state, decision.seat), decision, Random(0))


def follow_the_hints(match):
    """Yields each hint while its position is still on the table."""
    match.advance()
    while isinstance(match.pending, Decision):
        advice = advice_at(match.state, match.pending)
        yield advice
        match.play(id_of(advice.choice))
        match.advance()


def new_match(seed, options=None):
    seats = [Seat("You"), Seat("Ann", "easy"), Seat("Bo", "easy")]
    return Match(GAME, read_edition(GAME, options, seats=len(seats)), seats, seed)


@pytest.mark.parametrize("class_before_guard", [False, True])
def test_the_class_that_a_hint_names_is_the_class_that_the_next_hint_hires(class_before_guard):
    hires = 0
    for seed in range(40):
        match = new_match(seed, {"class_before_guard": class_before_guard})
        named = []
        for advice in follow_the_hints(match):
            if isinstance(advice.choice, Attack | BonusAttack):
                named = re.findall(r"class ([ABC])", advice.reason)
            elif isinstance(advice.choice, HireClass):
                is_guard_called = match.state.attempt.guard is Guard.DECLARED
                assert advice.choice.grade == named[-1 if is_guard_called else 0]
                hires += 1
    assert hires > 50


def test_a_sale_that_is_advised_for_an_attack_is_followed_by_that_attack():
    plans = 0
    for seed in range(60):
        promise = None
        for advice in follow_the_hints(new_match(seed)):
            if promise:
                assert isinstance(advice.choice, Attack)
                assert f"class {promise[1]}" in advice.reason
                plans += 1
            promise = isinstance(advice.choice, SellAll) and re.search(r"attack .* with class ([ABC])", advice.reason)
    assert plans >= 3


def test_an_attack_hint_quotes_the_odds_of_the_class_that_it_advises():
    table = Table(at(SQUARE, 60_000), at("Rio", 400_000))
    advice = advice_at(table.state, table.pending)
    table.play(id_of(advice.choice))
    grade = advice_at(table.state, table.pending).choice.grade
    assert f"Hire class {grade}" in advice.reason
    assert f"{float(odds.kill_chance(table.state, 1, grade)):.0%}" in advice.reason


def test_passing_over_a_bargain_admits_its_value_and_gives_the_real_reason():
    table = Table(at("Rio", 10_000), at("Berlin", 50_000))
    advice = advice_at(table.state, table.pending)
    assert id_of(advice.choice) == "end"
    assert "about $60,000" in advice.reason
    assert "too little for an assassin" in advice.reason


def test_the_review_never_repeats_itself_and_finds_no_fault_with_the_hints():
    obedient = new_match(3)
    list(follow_the_hints(obedient))
    assert review(obedient, 0).turning_points == ()
    careless = new_match(12)
    careless.advance()
    rng = Random(12)
    while isinstance(careless.pending, Decision):
        careless.play(id_of(careless.pending.sample(rng)))
        careless.advance()
    reasons = [point.reason for point in review(careless, 0).turning_points]
    assert len(set(reasons)) == len(reasons) >= 2


def test_following_the_hints_wins_the_guided_game_and_meets_the_main_rules():
    match = guide.begin(GAME)
    moves = [id_of(advice.choice) for advice in follow_the_hints(match)]
    assert match.pending.winners == (0,)
    assert moves[0] == "roll"
    assert len(moves) <= 40
    assert {move.partition(":")[0] for move in moves} >= {"buy", "sell", "attack", "hire", "strike", "bonus"}


@pytest.mark.parametrize(
    ("rule", "giveaway"),
    [("assassin.sell", "Sells in"), ("assassin.roll", "to kill, on"), ("assassin.second-roll", "The first hit fells")],
)
def test_the_table_keeps_a_practice_answer_to_itself_until_it_is_given(rule, giveaway):
    _, question = Practice(GAME, 1).next({}, rule)
    view = GAME.view(question.state, question.seat)

    def drawn(is_quiz):
        scene = Scene(view, question.seat, ["Ann", "Bo", "Cy", "Di"], question.seat, is_quiz=is_quiz)
        picture = games.exhibit("assassin").draw(scene)
        return str(h.div[picture.board, picture.panel])

    assert giveaway in drawn(is_quiz=False)
    assert giveaway not in drawn(is_quiz=True)


def test_selling_one_card_at_a_time_is_not_rated_as_a_mistake():
    table = Table(at("Lisbon", 0, gold=[50_000, 150_000]), at("Berlin"))
    ratings = GAME.coach.rate(GAME.view(table.state, 0), table.pending, Random(0))
    by_id = {id_of(choice): rating for choice, rating in ratings.items()}
    assert by_id["sell:gold:50000"] == by_id["sell:gold"] > by_id["end"]
    assert id_of(advice_at(table.state, table.pending).choice) == "sell:gold"
