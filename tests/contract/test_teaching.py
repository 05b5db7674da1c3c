"""What a game's course, coach and quizzes must do."""

from random import Random

import pytest

from cloakdice import games
from cloakdice.core import scenario
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Decision
from cloakdice.core.practice import Practice
from cloakdice.core.review import review
from cloakdice.core.showing import showings
from tests.contract.playing import moments, variants
from tests.contract.test_drawing import check_markup
from tests.door import Client, attribute

TAUGHT = [game_id for game_id in games.ids() if scenario.names(games.game(game_id), "lessons")]
every_taught_game = pytest.mark.parametrize("game_id", TAUGHT)


@every_taught_game
def test_the_course_is_finished_by_its_solutions_and_each_mistake_is_explained_and_retried(game_id):
    lessons = scenario.lessons(games.game(game_id))
    course = Client("course", game_id, query={"pace": "instant"})
    assert len(lessons) >= 8
    for lesson in lessons:
        assert lesson.goal in course.text
        assert "data-pointed" in course.html, f"{lesson.id} points at nothing on the table"
        assert lesson.mistakes
        for mistake in lesson.mistakes:
            for move in mistake.moves:
                course.choose(move)
            assert attribute(course.html, "data-outcome") == ["failed"]
            assert mistake.feedback in course.text
            course.press("Try again")
        for move in lesson.solution:
            course.choose(move)
        assert attribute(course.html, "data-outcome") == ["solved"]
        course.press("Play a real game, with the coach" if lesson is lessons[-1] else "Next lesson")
    query = dict(pair.split("=") for pair in course.reply["goto"].partition("?")[2].split("&"))
    assert "data-explain" in Client("table", game_id, query=query | {"pace": "instant"}).html
    assert Client("course", game_id, stored=course.stored).html.count("✓") == len(lessons)


@every_taught_game
def test_show_me_opens_each_rule_about_to_apply(game_id):
    game = games.game(game_id)
    shown = showings(game)
    for rule in game.rules:
        found = shown[rule]
        query = {
            "rule": rule,
            "scenario": found.scenario,
            "moves": "|".join(found.before),
            "pace": "instant",
            "open": "on",
        }
        widget = Client("show", game_id, query=query | ({"move": found.move} if found.move else {}))
        assert "cd-alert" not in widget.html
        if found.move:
            widget.press("Do it")
        check_markup(game_id, widget.html)
        assert attribute(widget.html, "data-explain") == [rule]


@every_taught_game
def test_the_coach_advises_a_legal_move_with_a_reason_in_any_position(game_id):
    game = games.game(game_id)
    for variant in variants(game_id)[::3]:
        for index, state, decision in moments(variant, 5, lambda pending: isinstance(pending, Decision)):
            view = game.view(state, decision.seat)
            advice = game.coach.advise(view, decision, Random(index))
            assert decision.allows(advice.choice)
            assert len(advice.reason.split()) >= 3
            assert 0 <= game.coach.standing(view, decision.seat) <= 1


@every_taught_game
def test_a_careless_game_gets_hints_and_a_review_with_three_better_moves_to_replay_from(game_id):
    table = Client("table", game_id, query={"bots": "normal", "seed": "7", "pace": "instant", "coach": "on"})
    table.press("Hint")
    assert "cd-hint" in table.html
    table.press("Coach")
    rng = Random(7)
    while "data-outcome" not in table.html:
        table.choose(rng.choice(table.choices()))
    whole = table.save["steps"]
    table.press("Review the game")
    check_markup(game_id, table.html)
    assert table.text.count("Better:") == 3
    table.press("‹ Back")
    table.press("Replay from there")
    assert table.choices()
    assert table.save["steps"] < whole


@every_taught_game
def test_every_quiz_makes_a_question_and_practice_marks_it(game_id):
    game = games.game(game_id)
    practice = Practice(game, 1)
    assert len({quiz.rule for quiz in game.quizzes} & set(game.rules)) >= 8
    for quiz in game.quizzes:
        question = next(filter(None, (practice.ask(quiz) for _ in range(10))), None)
        assert question is not None, f"no position suits the quiz on {quiz.rule}"
        assert question.right not in question.wrong
    widget = Client("practice", game_id)
    for _ in range(10):
        widget.choose("answer:0")
        check_markup(game_id, widget.html)
        widget.press("Next question")
    assert "of 10 right" in widget.text


def test_a_lesson_quotes_the_engines_prices():
    text = Client("course", "mobopoly", query={"lesson": "more-muscle"}).text
    assert "A new Thug costs $100 and starts" in text


def test_the_review_names_three_different_lessons():
    game, rng = games.game("crows"), Random(1)
    match = Match(game, game.edition(), [Seat("Ann"), Seat("Bo", "normal")], 2)
    match.advance()
    while isinstance(match.pending, Decision):
        match.play(match.pending.sample(rng))
        match.advance()
    assert len({(point.turn, point.reason) for point in review(match, 0).turning_points}) == 3
