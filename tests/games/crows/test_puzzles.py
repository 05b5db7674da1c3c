"""A puzzle's figures are those of the rules, and it rests on nothing that the solver cannot see."""

from fractions import Fraction
from random import Random

import pytest

from cloakdice.core.chance import Chance
from cloakdice.core.choice import id_of
from cloakdice.core.clone import clone
from cloakdice.core.pending import Over
from cloakdice.games.crows.puzzles import ANALYST, without_new_cards
from cloakdice.games.crows.rules.about import Occasion
from cloakdice.teaching.mining import clear_answer, mine
from tests.games.crows.staging import GAME, Table, at, town


def analysed(table):
    return ANALYST.analyse(GAME.view(table.state, 0), table.pending, Random(0))


def brute_force(state, move, value, has_failed=lambda state: False):
    """Tries everything to the end of the step, with no pruning and no merging."""
    if move == "end":
        return value(state)
    state = clone(state)
    pending = GAME.replay(state, move)
    if has_failed(state):
        return 0
    if isinstance(pending, Over) or not state.figures[0].health:
        return value(state)
    if isinstance(pending, Chance):
        odds = pending.odds().items()
        return sum(share * brute_force(state, id_of(outcome), value, has_failed) for outcome, share in odds)
    is_a_reaction = getattr(state.about, "occasion", None) is Occasion.REACTION
    moves = ["pass"] if is_a_reaction else map(id_of, pending.choices)
    return max(brute_force(state, each, value, has_failed) for each in moves)


def assert_agrees(table, answer, *aim):
    analysis = analysed(table)
    assert id_of(clear_answer(analysis)) == answer
    assert list(analysis.worths) == list(table.pending.choices)
    state = without_new_cards(clone(table.state))
    for choice, worth in analysis.worths.items():
        assert worth.value == pytest.approx(float(brute_force(state, id_of(choice), *aim))), choice
    return analysis


def test_the_quietest_way_to_a_chest():
    table = Table([at("Tullio", "c2")], chests=["d1"], crossbowmen=["c1", "d2", "d2"], alert=True)
    analysis = assert_agrees(table, "move:c1", lambda state: not state.chests, lambda state: state.figures[0].exposed)
    assert "1 die on c1, and each exposes 1 time in 3" in analysis.why
    assert (analysis.question_points, analysis.answer_points) == (("d1",), ("d1", "c1"))


def test_the_way_to_shake_off_hunters():
    table = Table([at("Tullio", "d2", exposed=True, cubes=1)], map=town(d1="R"), crossbowmen=["d2", "d2"])
    analysis = assert_agrees(table, "move:d1", lambda state: state.figures[0].health and not state.figures[0].exposed)
    assert "only by a ladder" in analysis.why


def test_an_answer_says_where_its_extra_cube_comes_from_and_what_rests_on_the_attack():
    table = Table([at("Tullio", "d2", exposed=True, cubes=1, weapons=["Sling"])], crossbowmen=["d2"])
    why = analysed(table).why
    assert "If the Sling rolls the special face, Tullio gets the cube back." in why
    assert "If the attack goes well, no Enemy is left on d2 to follow." in why


def test_the_surest_way_to_eliminate():
    table = Table(
        [at("Tullio", "c2", cubes=2, weapons=["Crossbow", "Mace"])],
        [at("Carestia", "d2", exposed=True, health=3, cubes=0)],
    )
    analysis = analysed(table)
    assert_agrees(table, id_of(clear_answer(analysis)), lambda state: not state.figures[2].health)
    assert "Carestia is exposed and has 3 health" in analysis.why
    assert analysis.question_points == ("figure-2",)


def tower_lost_by_the_end_of_the_turn(state):
    """The turn is played out by the rules, with nobody acting."""

    def played_out(state, pending):
        if isinstance(pending, Over) or state.turn > 1:
            return Fraction(8 - state.sides[1].tower)
        if isinstance(pending, Chance):
            odds = pending.odds()
        else:
            odds = {pending.find("end") or pending.find("pass") or pending.choices[0]: 1}
        branches = [(clone(state), move, share) for move, share in odds.items()]
        return sum(share * played_out(line, GAME.apply(line, move)) for line, move, share in branches)

    return played_out(state, GAME.pending(state))


def test_the_most_harm_to_a_tower():
    table = Table([at("Tullio", "e1", cubes=1, automaton="Orologio", inventory=["Petard"])], map=town())
    assert analysed(table) is None, "placing it is the only choice that does anything"
    table = Table([at("Tullio", "e2", cubes=1, automaton="Orologio", inventory=["Petard"])])
    analysis = assert_agrees(table, "throw:f2:Petard", tower_lost_by_the_end_of_the_turn)
    assert "2 hits plus the hits on 2 dice" in analysis.why
    assert analysis.answer_points == ("tower-1", "f2")


def test_no_puzzle_is_set_within_reach_of_a_face_down_automaton():
    position = {"chests": ["d1"], "crossbowmen": ["c1", "d2", "d2"], "alert": True}
    planted = [{"seat": 1, "square": "c1", "card": "Miasma"}]
    assert analysed(Table([at("Tullio", "c2")], **position)) is not None
    assert analysed(Table([at("Tullio", "c2")], planted=planted, **position)) is None


def test_mined_puzzles_do_not_depend_on_how_the_secrets_are_guessed():
    finds = [find for seed in range(2) for find in mine(GAME, ANALYST, seed)]
    assert finds
    for find in finds:
        decision = GAME.pending(find.state)
        assert ANALYST.analyse(GAME.view(find.state, decision.seat), decision, Random(1)) == find.analysis
