"""Top Secret's lessons, guided game and practice say only what is true, and give nothing away."""

from random import Random

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret.game import GAME
from cloakdice.teaching import exploring, guide, scenario
from tests.door import Client, attribute


@pytest.mark.parametrize("each", scenario.load_all(GAME), ids=lambda each: each.name)
def test_every_line_of_play_gets_a_fitting_verdict(each):
    found = exploring.explore(GAME, each, 100)
    assert found.is_exhaustive
    assert found.faults == []


@pytest.mark.parametrize(
    ("name", "moves", "solved", "words"),
    [
        ("your-safe", "play:30 wait", False, "the 50 is still in your hand"),
        ("the-bomb", "play:30 wait", False, "Heron's pair scored 240"),
        ("take-cover", "play:assassin play:50", True, "was not face up when the bomb went off"),
        ("master-spy", "play:50 bank play:mole play:50", False, "You banked your first 50"),
        ("master-spy", "play:mole steal:1 bank play:50 play:50", False, "Heron's mole took one of your 50s"),
        ("two-moles", "play:30 wait play:mole steal:1", False, "Lynx's 30 would have paired with yours"),
        ("long-match", "play:50 bank play:50", False, "You both have 1,210"),
    ],
)
def test_a_line_off_the_solution_is_explained_by_what_happened_on_it(name, moves, solved, words):
    attempt = scenario.run(GAME, scenario.load(GAME, name), moves.split())
    assert attempt.verdict.solved == solved
    assert words in attempt.with_measures(attempt.verdict.feedback)


def test_a_newcomer_who_follows_the_hints_meets_the_main_rules_early_and_wins():
    match = guide.begin(GAME)
    early = set()
    decisions = 0
    while isinstance(match.pending, Decision):
        if match.state.turn <= 5:
            early = {event.rule.removeprefix("top-secret.") for event in match.events(0)}
        advice = GAME.coach.advise(GAME.view(match.state, 0), match.pending, Random(0))
        assert "gives up" not in advice.reason
        match.play(id_of(advice.choice))
        match.advance()
        decisions += 1
    assert early >= {"pair", "mismatch", "mole", "race", "bomb", "agent-over"}
    assert match.pending.winners == (0,)
    assert decisions <= 40


def test_no_tip_or_badge_states_a_rule_while_a_question_is_open():
    practice = Client("practice", "top-secret")
    for _ in range(25):
        assert all(tip.endswith(" in hand.") for tip in attribute(practice.html, "data-tip"))
        assert "ts-pairs" not in practice.html
        assert "survives bombs" not in practice.html
        practice.choose("answer:0")
        assert any("A safe." in tip for tip in attribute(practice.html, "data-tip"))
        practice.press("Next question")
