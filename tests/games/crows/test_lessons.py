"""Lessons and scenarios judge a line by what happened on it."""

import pytest

from cloakdice.games.crows.game import GAME
from cloakdice.teaching import scenario


def verdict(name, *moves):
    return scenario.run(GAME, scenario.load(GAME, name), moves).verdict


def test_a_poison_blade_kill_is_not_explained_by_a_die():
    found = verdict("cross-swords", "move:d2", "blade:2")
    assert found.solved
    assert "elimination" in found.feedback
    assert not any(word in found.feedback for word in ("die", "dice", "swords"))


@pytest.mark.parametrize(
    ("name", "moves", "words"),
    [
        ("three-cubes", ["end"], "finished before he reached"),
        ("three-cubes", ["move:d2", "move:e2", "end"], "Standing on an Objective is not enough"),
        ("one-two-one", ["lead:1", "end"], "Lucia was the right pick"),
        ("shake-them-off", ["move:d3"], "has a ladder"),
        ("the-patrol", ["move:c2", "end"], "Walking onto"),
        ("the-patrol", ["end", "pass", "pass", "move:d1"], "on d2 with the Guards"),
        ("react", ["move:e2"], "Opponent’s square"),
        ("hit-back", ["pass", "end"], "Not reacting was right"),
        ("saved-cube", ["end", "pass", "pass", "pass", "move:d1"], "before their attack"),
        ("house-call", ["move:c2", "end"], "escorts him"),
    ],
)
def test_a_failed_line_is_blamed_on_what_was_done(name, moves, words):
    found = verdict(name, *moves)
    assert not found.solved
    assert words in found.feedback


def test_a_goal_for_the_turn_stays_open_while_a_saved_cube_can_reach_it():
    assert verdict("the-patrol", "end") is None
    assert verdict("the-patrol", "end", "move:d1").solved


def test_there_are_scenarios_of_every_difficulty():
    found = {scenario.load(GAME, name).difficulty for name in scenario.names(GAME)}
    assert found == set(scenario.Difficulty)
