"""The coach's hints hang together, and a practice question does not show its answer."""

from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.coach import Advice
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Decision
from cloakdice.drawing.scene import Scene
from cloakdice.formats.editions import read_edition
from cloakdice.games.crows.bots.goals import Purpose
from cloakdice.games.crows.coach import COACH, plans
from cloakdice.games.crows.coach.reasons import goal_words
from cloakdice.games.crows.drawing import panel
from cloakdice.games.crows.game import GAME
from cloakdice.games.crows.rules.about import Acting, Occasion
from cloakdice.games.crows.rules.choices import LeadWith, Move
from cloakdice.games.crows.state import View
from cloakdice.teaching import scenario
from tests.games.crows.staging import Table, at


class Hint(NamedTuple):
    at: int
    view: View
    advice: Advice
    rating: float
    plan: plans.Plan


@cache
def hints_followed(seed):
    """The hints for actions in a Character's own step, in a game in which every hint is taken."""
    match = Match(GAME, read_edition(GAME, {"mission": seed % 8 + 1}), [Seat("You"), Seat("Bot", "normal")], seed)
    match.advance()
    hints = []
    while isinstance(match.pending, Decision):
        view = GAME.view(match.state, 0)
        advice = COACH.advise(view, match.pending, Random(0))
        if isinstance(view.about, Acting) and view.about.occasion is Occasion.STEP:
            rating = COACH.rate(view, match.pending, Random(0))[advice.choice]
            hints.append(Hint(len(match.journal), view, advice, rating, plans.plan_of(view, advice.choice)))
        match.play(id_of(advice.choice))
        match.advance()
    return hints


def all_hints():
    return [hint for seed in range(8) for hint in hints_followed(seed)]


def test_a_move_is_explained_by_the_plan_that_earned_its_rating():
    moves = [hint for hint in all_hints() if isinstance(hint.advice.choice, Move)]
    assert len(moves) > 50
    for hint in moves:
        assert hint.plan.worth == hint.rating
        if hint.plan.goals:
            assert goal_words(hint.view, hint.plan.goals[0]) in hint.advice.reason


def test_a_plan_with_no_danger_in_it_is_worth_just_its_gains_and_prospects():
    lesson = scenario.run(GAME, scenario.load(GAME, "three-cubes"), ())
    plan = plans.plan_of(GAME.view(lesson.state, 0), Move("d2"))
    assert [goal.purpose for goal in plan.goals] == [Purpose.OBJECTIVE]
    assert plan.end.square == "e2"
    assert plan.safety == pytest.approx(0)


def test_the_next_hint_keeps_to_a_promised_objective_or_chest():
    promises = 0
    for hint, following in pairwise(all_hints()):
        nothing_came_between = following.at == hint.at + 1
        if nothing_came_between and isinstance(hint.advice.choice, Move) and hint.plan.goals:
            goal = hint.plan.goals[0]
            if goal.purpose in (Purpose.OBJECTIVE, Purpose.CHEST):
                promises += 1
                assert goal in following.plan.goals
    assert promises > 10


def test_a_worse_route_is_faulted_for_its_risk():
    objectives = [{"name": "The letters", "square": "d1", "cost": 1, "xp": 2}]
    table = Table([at("Bastiano", "c2")], turn=5, objectives=objectives, crossbowmen=["c1", "d2", "d2", "d2"])
    assert fault_of(table, "move:c1", "move:d2") == "That way the chance of being exposed is 42%, not 17%."


@pytest.mark.parametrize("is_quiz", [False, True])
def test_a_question_hides_the_order_of_steps_and_the_preview_of_the_march(is_quiz):
    lesson = scenario.run(GAME, scenario.load(GAME, "the-patrol"), ())
    track = str(panel.track(Scene(GAME.view(lesson.state, 0), 0, ["You", "Bot"], 0, is_quiz=is_quiz)))
    assert ("Both Characters without the Initiative" in track) != is_quiz
    assert ("<button" in track) != is_quiz


def advice_at(table):
    return COACH.advise(GAME.view(table.state, 0), table.pending, Random(0))


def reason_for(table, move):
    return COACH.explain(GAME.view(table.state, 0), table.pending, table.pending.find(move))


def fault_of(table, better, worse):
    return COACH.compare(GAME.view(table.state, 0), table.pending, *map(table.pending.find, (better, worse)))


def beside_an_orologio(square, origin, **more):
    planted = [{"seat": 0, "square": origin, "card": "Orologio"}]
    fiora = at("Fiora", square, health=2, cubes=0, saved=True, **more)
    return Table([fiora], planted=planted, phase="end", hiding_spots=["c2"])


def test_a_hint_warns_of_a_blast_that_cannot_be_escaped():
    reason = advice_at(beside_an_orologio("d2", "d2")).reason
    assert "leaves Fiora in the blast of your Orologio" in reason
    assert "means elimination" in reason
    assert "Nothing is worth" not in reason


@pytest.mark.parametrize(
    ("square", "origin", "hidden", "escape"),
    [("c2", "d2", False, "move:b2"), ("c2", "d2", True, "move:b2"), ("f2", "f2", False, "climb")],
)
def test_a_hint_leads_out_of_a_blast(square, origin, hidden, escape):
    table = beside_an_orologio(square, origin, hidden=hidden)
    advice = advice_at(table)
    assert id_of(advice.choice) == escape
    assert advice.reason == "It takes Fiora out of the blast of your Orologio."
    assert table.play(escape)["Fiora"].health == 2


def test_placing_an_automaton_underfoot_is_faulted_for_its_blast():
    table = Table([at("Fiora", "d2", automaton="Orologio")])
    assert fault_of(table, "move:e2", "plant") == "It leaves Fiora in the blast of your Orologio."
    assert "Beware" in reason_for(table, "plant")
    assert "Beware" not in reason_for(table, "move:e2")


def test_no_runner_up_is_blamed_for_cubes_that_later_moves_would_spend():
    faults = [hint.advice.difference for hint in all_hints()]
    assert any("best plan that way ends" in fault for fault in faults)
    assert not any("cube" in fault or fault.startswith("It ends") for fault in faults)


@pytest.mark.parametrize(
    ("tower", "words"),
    [(3, "is sure to fall, which wins the game"), (4, "% to fall, which wins the game"), (8, "gives you 1 XP")],
)
def test_a_hint_says_when_an_automaton_wins(tower, words):
    table = Table([at("Fiora", "f2", automaton="Ariete")], sides=[{}, {"tower": tower}])
    assert words in reason_for(table, "plant")


def test_a_hint_says_when_a_throw_wins():
    table = Table([at("Fiora", "e2", inventory=["Petard"])], sides=[{}, {"tower": 2}])
    assert "is sure to fall, which wins the game" in reason_for(table, "throw:f2:Petard")


def test_no_win_is_promised_if_the_blast_may_take_the_last_character_too():
    table = Table([at("Fiora", "f2", health=1, automaton="Ariete")], sides=[{"lost": 3}, {"tower": 3}])
    reason = reason_for(table, "plant")
    assert "sure to fall" in reason
    assert "wins" not in reason


def test_a_prize_named_for_going_first_is_the_aim_of_the_next_hint():
    promises = 0
    for seed in range(16):
        match = Match(GAME, read_edition(GAME, {"mission": seed % 8 + 1}), [Seat("You"), Seat("Bot", "easy")], seed)
        match.advance()
        promise = ""
        while isinstance(match.pending, Decision):
            view = GAME.view(match.state, 0)
            ratings = COACH.rate(view, match.pending, Random(0))
            choice = max(ratings, key=ratings.get)
            if promise:
                promises += 1
                assert goal_words(view, plans.plan_of(view, choice).goals[0]) in promise
            reason = COACH.explain(view, match.pending, choice) if isinstance(choice, LeadWith) else ""
            promise = reason if "can reach" in reason else ""
            match.play(id_of(choice))
            match.advance()
    assert promises > 3


def test_a_promise_that_a_test_can_spoil_says_so():
    objectives = [{"name": "The letters", "square": "d2", "cost": 2, "xp": 3}]
    assassins = [at("Fiora", "a3"), at("Tullio", "c2")]
    table = Table(assassins, [at("Carestia", "e2")], choose_lead=True, objectives=objectives, crossbowmen=["d2"])
    assert "may change the plan" in reason_for(table, "lead:1")
    assert "may change the plan" in reason_for(table.play("lead:1"), "move:d2")


def test_an_event_hint_does_not_call_the_other_side_yours():
    table = Table([at("Fiora", "c2")], [at("Carestia", "e2")], phase="event").play("Second Wind")
    assert "your" not in advice_at(table).reason.lower()
    assert "You half" not in table.pending.prompt


def test_a_card_is_picked_for_its_own_figures():
    table = Table([at("Fiora", "b2")]).play("take", "Ariete", "Suicidio")
    advice = advice_at(table)
    assert id_of(advice.choice) == "build:Ariete"
    assert advice.reason.startswith("The Ariete takes 4 health from a Tower on average, and explodes at the end")
    assert "and the Suicidio at" in advice.reason


def test_a_choice_for_the_enemies_names_who_is_in_danger():
    assassins = [at("Fiora", "c2", exposed=True, cubes=0)]
    table = Table(
        assassins, [at("Carestia", "e2", exposed=True, health=1, cubes=0)], phase="combat", crossbowmen=["d2"]
    )
    assert advice_at(table).reason.startswith("It puts their Carestia (1 health) in danger")
    assert "cost you" in reason_for(table, "aim:c2")
