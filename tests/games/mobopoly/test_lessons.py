"""A lesson passes only what its goal asks for, and blames only what happened."""

import htpy
import pytest

from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly.drawing import EXHIBIT
from cloakdice.games.mobopoly.game import GAME
from cloakdice.teaching import scenario
from tests.games.mobopoly.tables import Table


def attempt(name, moves):
    return scenario.run(GAME, scenario.load(GAME, name), moves.split())


@pytest.mark.parametrize(
    ("name", "moves", "words"),
    [
        ("muscle-in", "pick:1-g2:0 to:1-casino end", "You took an empty business"),
        ("share-the-roll", "end", "Moves that you do not use are lost"),
        ("share-the-roll", "pick:1-f3:0 to:1-casino", "That one walk"),
        ("first-racket", "pick:boss:0 to:1-speakeasy end", "send a Thug"),
        ("more-muscle", "pick:1-d3:0 to:1-casino end", "a piece that you already had"),
        ("more-muscle", "hire cancel pick:1-d3:0 to:1-casino end", "a piece that you already had"),
        ("stay-inside", "pick:1-b3:0 to:1-speakeasy end", "not the Casino"),
        ("red-cards", "pick:1-b3:0 to:1-speakeasy pick:1-d3:0 to:1-loan-office end", "You bought no card"),
        ("keep-a-reserve", "end", "you hold no business"),
        ("count-the-money", "play:numbers-racket pick:1-d3:0 to:1-bootlegging end", "Only cash and Thugs count"),
        ("name-your-price", "pick:boss:0 to:1-casino end", "your Boss is in it"),
        (
            "roadblock",
            "pick:1-h6:0 to:1-bootlegging pick:1-d3:0 to:1-bootlegging hit:1-bootlegging:1 "
            "crew:1-bootlegging:0+1-bootlegging:0",
            "no need to fight",
        ),
    ],
)
def test_a_line_that_misses_the_goal_fails_for_its_own_reason(name, moves, words):
    verdict = attempt(name, moves).verdict
    assert not verdict.solved
    assert words in verdict.feedback


def test_the_new_thug_may_reach_the_casino_in_two_walks():
    assert attempt("more-muscle", "hire to:1-g4 pick:1-g4:0 to:1-casino").verdict.solved


def test_a_lesson_quotes_the_numbers_of_its_position():
    solved = attempt("more-muscle", "hire to:1-casino")
    assert solved.with_measures("{{ start.moves }}") == "4"
    assert (
        solved.with_measures(solved.verdict.feedback) == "You spent $300 once, and each Pay Day now brings $250 more."
    )


def test_the_scenarios_have_every_difficulty():
    found = {scenario.load(GAME, name).difficulty for name in scenario.names(GAME)}
    assert found == set(scenario.Difficulty)


def test_the_table_does_not_give_away_pay_day_while_a_question_is_open():
    table = Table({"holds": ["1-casino", "2-casino"]})
    view = GAME.view(table.state, 0)

    def drawn(is_quiz):
        picture = EXHIBIT.draw(Scene(view, 0, ["You", "Heron"], 0, is_quiz=is_quiz))
        return str(htpy.div[picture.board, picture.panel])

    assert "$350" in drawn(is_quiz=False)
    assert "$350" not in drawn(is_quiz=True)
