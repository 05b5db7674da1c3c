"""A scenario's conditions over facts, and the search for lines on which it would mislead."""

from dataclasses import replace

import pytest

from cloakdice import games
from cloakdice.core.errors import BadInput
from cloakdice.teaching import exploring, scenario
from cloakdice.teaching.scenario import Mistake, Scenario

GAME = games.game("assassin")
SHOPPING = Scenario(
    id="assassin.shopping",
    title="Shopping",
    teaches=("assassin.buy",),
    goal="Buy two cards.",
    win=("fact paid payer=you amount>=20_000",),
    until=("turn >= 2",),
    hints=("Buy.",),
    solution=("roll", "buy:oil:2"),
    success="You spent {{ change.cash }}.",
    options={"players": 2},
    position={"players": [{"cash": 30_000}, {"at": 3}]},
    script={"chance": ("3+4",)},
)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("fact rolled seat=you total=7", True),
        ("fact rolled seat=rival", False),
        ("fact moved piece=marker* from=St._Louis to=Lagos via=Havana", True),
        ("fact moved piece=marker0 to!=Lagos", False),
        ("fact paid payee=bank amount>20_000", False),
        ("count rolled == 1", True),
        ("fact removed or not fact damaged", True),
    ],
)
def test_a_condition_is_held_against_what_happened(condition, holds):
    assert scenario.run(GAME, SHOPPING, SHOPPING.solution).holds(condition) is holds


@pytest.mark.parametrize(
    ("condition", "cause"),
    [("fact payed", 'did you mean "paid"'), ("fact paid sum=3", "unknown field"), ("fact paid amount>x", "a number")],
)
def test_a_mistyped_condition_is_refused_even_if_no_fact_would_reach_it(condition, cause):
    with pytest.raises(BadInput, match=cause):
        scenario.run(GAME, SHOPPING, SHOPPING.solution).holds(condition)


def test_the_authors_words_appear_only_where_their_claims_hold():
    exact = replace(SHOPPING, success_when=("cash == 10_000",))
    solved = scenario.run(GAME, exact, exact.solution)
    assert solved.with_measures(solved.verdict.feedback) == "You spent 20,000."
    assert scenario.run(GAME, exact, ("roll", "buy:oil:3")).verdict.feedback == scenario.ANOTHER_WAY


def test_exploring_finds_a_failure_with_no_explanation_and_a_win_without_the_rule():
    found = exploring.explore(GAME, SHOPPING, 100)
    assert found.is_exhaustive
    assert "assassin.shopping: no mistake explains this failed line: [roll, end]" in found.faults
    too_few = Mistake(("not fact paid amount>=20_000",), ("roll", "end"), "You bought too few.", "assassin.buy")
    explained = replace(SHOPPING, mistakes=(too_few,))
    assert exploring.explore(GAME, explained, 100).faults == []
    mistaught = exploring.explore(GAME, replace(explained, teaches=("assassin.sell",)), 100)
    assert "assassin.shopping: this line wins without assassin.sell: [roll, buy:oil:2]" in mistaught.faults
