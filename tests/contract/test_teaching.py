"""What a game's course, coach and quizzes must do."""

import re
from random import Random

import pytest

from cloakdice import games
from cloakdice.core.choice import id_of
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Decision
from cloakdice.formats.editions import read_edition
from cloakdice.formats.records import Misses, Progress
from cloakdice.teaching import guide, mastery, scenario
from cloakdice.teaching.practice import Practice
from cloakdice.teaching.review import review
from cloakdice.teaching.showing import showings
from tests.contract.playing import moments, variants
from tests.contract.test_drawing import check_markup
from tests.door import Client, attribute

TAUGHT = [game_id for game_id in games.ids() if scenario.names(games.game(game_id), "lessons")]
every_taught_game = pytest.mark.parametrize("game_id", TAUGHT)


def filled(game_id, lesson, text, moves):
    """A lesson's words as the learner reads them after these moves."""
    return games.exhibit(game_id).quoting(scenario.run(games.game(game_id), lesson, moves).with_measures(text))


@every_taught_game
def test_the_course_is_finished_by_its_solutions_and_each_mistake_is_explained_and_retried(game_id):
    lessons = scenario.lessons(games.game(game_id))
    course = Client("course", game_id, query={"pace": "instant"})
    assert len(lessons) >= 8
    for lesson in lessons:
        assert filled(game_id, lesson, lesson.goal, ()) in course.text
        for beat in lesson.beats:
            assert filled(game_id, lesson, beat.say, ()) in course.text
            assert ("data-pointed" in course.html) == bool(beat.point), beat
            assert "&#34; data-pointed" not in course.html
            course.press("Next")
        assert "data-pointed" in course.html, f"{lesson.id} points at nothing on the table"
        assert lesson.mistakes
        for mistake in lesson.mistakes:
            for move in mistake.moves:
                course.choose(move)
            assert attribute(course.html, "data-outcome") == ["failed"]
            assert filled(game_id, lesson, mistake.feedback, mistake.moves) in course.text
            course.press("Try again")
        for move in lesson.solution:
            course.choose(move)
        assert attribute(course.html, "data-outcome") == ["solved"]
        course.press("Play a real game, with the coach" if lesson is lessons[-1] else "Next lesson")
    query = dict(pair.split("=") for pair in course.reply["goto"].partition("?")[2].split("&"))
    first_game = Client("table", game_id, query=query | {"pace": "instant"}).html
    assert "cd-guide" in first_game if guide.exists(games.game(game_id)) else "data-explain" in first_game
    assert Client("course", game_id, stored=course.stored).html.count(', done" title') == len(lessons)


@every_taught_game
def test_each_lesson_and_scenario_is_solved_at_the_usual_pace_with_its_hints_on_show(game_id):
    for each in scenario.load_all(games.game(game_id)):
        widget = Client("scenario", game_id, each.name)
        for _ in each.hints:
            widget.act("hint")
        for move in each.solution:
            widget.choose(move)
        assert attribute(widget.html, "data-outcome") == ["solved"], each.id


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
    widget, asked = Client("practice", game_id), []
    for _ in range(10):
        widget.choose("answer:0")
        asked += re.findall(r'cd-feedback.*?data-cite="([^"]*)"', widget.html)
        assert asked[-1] not in asked[-4:-1]
        check_markup(game_id, widget.html)
        widget.press("Next question")
    assert "of 10 right" in widget.text


def test_a_lesson_quotes_the_engines_prices():
    text = Client("course", "mobopoly", query={"lesson": "more-muscle"}).text
    assert "as many Thugs as you can pay for, at $100 each" in text


def test_the_review_names_three_different_lessons():
    game, rng = games.game("crows"), Random(1)
    match = Match(game, read_edition(game), [Seat("Ann"), Seat("Bo", "normal")], 2)
    match.advance()
    while isinstance(match.pending, Decision):
        match.play(id_of(match.pending.sample(rng)))
        match.advance()
    assert len({(point.turn, point.reason) for point in review(match, 0).turning_points}) == 3


@every_taught_game
def test_a_solved_scenario_is_ticked_in_the_grid_and_masters_its_rules(game_id):
    game, grid = games.game(game_id), Client("puzzles", game_id, query={"pace": "instant"})
    grid.act("open-scenario", index=0)
    first = scenario.load(game, grid.query["scenario"])
    for move in first.solution:
        grid.choose(move)
    grid.act("leave")
    assert f"1 of {len(scenario.names(game))} solved" in grid.text
    assert f"✓ {first.title}" in grid.text

    missed = next(quiz.rule for quiz in game.quizzes if quiz.rule not in first.teaches)
    known = mastery.survey(game, Progress.read(grid.stored), Misses(rules={missed: 2}))
    assert {each.rule for each in known if each.level is mastery.Level.MASTERED} == set(first.teaches)
    assert [each.rule for each in known if each.level is mastery.Level.MISSED] == [missed]


def advised(table):
    """The choice that the hint on show is for."""
    match = table.door._widgets[1][0].playing.match
    advice = match.game.coach.advise(match.game.view(match.state, 0), match.pending, Random(len(match.journal)))
    return id_of(advice.choice)


GUIDED = [game_id for game_id in games.ids() if guide.exists(games.game(game_id))]


@pytest.mark.parametrize("game_id", GUIDED)
def test_the_guide_says_each_note_once_leads_at_first_and_then_lets_go(game_id):
    game, table = games.game(game_id), Client("table", game_id, query={"guided": "on", "pace": "instant"})
    notes, led = [], []
    while "data-outcome" not in table.html:
        while "cd-guide" in table.html:
            notes.append(re.search(r'class="cd-guide".*?</p>', table.html)[0])
            table.act("got-it")
        led.append("cd-hint" in table.html)
        table.act("hint")
        table.choose(advised(table))
    assert len(set(notes)) == len(notes) >= 8
    assert led == [at < guide.load(game).led_moves for at in range(len(led))]
    assert led[0]
    assert not led[-1]
