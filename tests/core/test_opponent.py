"""The shared search, proved on matrices and on toy games."""

from random import Random

import pytest

from cloakdice.core.clone import clone
from cloakdice.core.coach import Coach, how_often
from cloakdice.core.pending import Decision, Over
from cloakdice.formats.editions import read_edition
from cloakdice.search import regrets
from cloakdice.search.opponent import Opponent
from cloakdice.search.rollouts import Rollouts
from cloakdice.search.sealed import sealed_decisions
from tests.core.toys import heist, showdown

DOUBLE_ROCK = [[0, -1, 2], [1, 0, -1], [-2, 1, 0]]
EQUILIBRIUM = [1 / 4, 1 / 2, 1 / 4]
SHOWDOWN = Opponent(Rollouts(showdown.imagine, lambda state, seat: state.points[seat], trials=1), showdown.reopen)


@pytest.mark.parametrize(
    ("matrix", "mix", "value"),
    [
        (DOUBLE_ROCK, EQUILIBRIUM, 0),
        ([[3, -1], [-2, 1]], [3 / 7, 4 / 7], 1 / 7),
        ([[1, 2, 0], [4, 3, 5]], [0, 1], 3),
    ],
)
def test_a_matrix_with_a_known_equilibrium_is_solved(matrix, mix, value):
    rows, columns = regrets.solve_matrix(matrix)
    assert rows.mix == pytest.approx(mix, abs=0.005)
    assert (rows.value, -columns.value, regrets.matrix_value(matrix)) == pytest.approx([value] * 3, abs=0.005)


def test_neither_side_of_a_random_matrix_gains_much_by_knowing_the_other():
    rng = Random(1)
    for _ in range(20):
        rows, columns = regrets.solve_matrix([[rng.random() for _ in range(7)] for _ in range(6)])
        assert max(rows.worths) + max(columns.worths) < 0.03


@pytest.mark.parametrize("risk", [0, 0.1, 0.3])
def test_a_habit_is_exploited_no_further_than_the_risk_allows(risk):
    always_scissors = [0, 0, 1]
    mix = regrets.exploit_safely(DOUBLE_ROCK, EQUILIBRIUM, always_scissors, trust=0.9, risk=risk)
    assert regrets.worst_case(DOUBLE_ROCK, mix) == pytest.approx(-risk)
    assert regrets.dot(mix, [row[2] for row in DOUBLE_ROCK]) == pytest.approx(2 * risk)


def test_a_round_ends_at_the_step_that_shows_it():
    assert [decision.seat for decision in sealed_decisions(showdown.setup(3))] == [0, 1, 2]


@pytest.mark.parametrize("sealed", showdown.SIGNS)
def test_the_second_to_seal_plays_the_equilibrium_whatever_the_first_has_sealed(sealed):
    state = showdown.setup(2)
    state.take(sealed)
    plan = SHOWDOWN.plan(showdown.view(state), state.waiting_for(), Random(sealed.name))
    assert list(plan.mix.values()) == pytest.approx(EQUILIBRIUM, abs=0.005)
    rng = Random(0)
    assert 450 < sum(plan.draw(rng).name == "paper" for _ in range(1000)) < 550


def test_three_seats_find_the_equilibrium_by_sampling():
    opponent = Opponent(SHOWDOWN.rollouts, showdown.reopen, iterations=1500)
    state = showdown.setup(3)
    plan = opponent.plan(showdown.view(state), state.waiting_for(), Random(0))
    assert list(plan.mix.values()) == pytest.approx(EQUILIBRIUM, abs=0.05)


def without_secrets(state, seat):
    """A heist as a seat may know it: the pile is shuffled together, and so is a card that the rival holds."""
    seen = clone(state)
    is_own = seat == (state.turn + 1) % 2
    seen.held = state.held if is_own else None
    seen.pile = heist.Pile(sorted([*state.pile.cards(), *([] if is_own else [state.held])]))
    return seen


def imagine_heist(seen, rng):
    state = clone(seen)
    state.held = state.held or state.pile.take(rng.choice(list(state.pile.cards())))
    return state


def heist_lead(state, seat):
    return state.loot[seat] - state.loot[1 - seat]


def heist_moves(seed):
    """The opponent against random play: its moves, and whether it won."""
    game, rng, moves = heist.Heist(), Random(seed), []
    opponent = Opponent(Rollouts(imagine_heist, heist_lead, trials=4))
    edition = read_edition(game)
    state = game.setup(edition.options, edition.box)
    pending = game.settle(state)
    while not isinstance(pending, Over):
        if isinstance(pending, Decision) and pending.seat == seed % 2:
            move = opponent.choose(without_secrets(state, pending.seat), pending, rng)
            assert pending.allows(move)
            moves.append(move)
        else:
            move = pending.sample(rng)
        pending = game.apply(state, move)
    return moves, pending.winners == (seed % 2,)


def test_a_game_of_turns_gets_an_opponent_that_beats_random_play_and_replays():
    assert sum(heist_moves(seed)[1] for seed in range(30)) >= 24
    assert heist_moves(3) == heist_moves(3)


def test_a_coach_gives_the_mix_in_place_of_a_runner_up_only_where_there_is_one():
    rock, paper, scissors = showdown.SIGNS
    decision = showdown.setup(2).waiting_for()

    def advice(shares):
        coach = Coach(None, lambda *_: {paper: 1, rock: 0}, lambda *_: "", lambda *_: "Worse.", mix=lambda *_: shares)
        return coach.advise(None, decision, Random(0))

    assert advice({rock: 0.3, paper: 0.7, scissors: 0})[2:] == (None, "", ((paper, 0.7), (rock, 0.3)))
    assert advice({rock: 0, paper: 1, scissors: 0})[2:] == (rock, "Worse.", ())


def test_a_share_is_put_in_plain_words():
    words = ["now and then", "about 1 time in 10", "about 6 times in 10", "nearly always"]
    assert [how_often(share) for share in (0.03, 0.12, 0.58, 0.97)] == words
