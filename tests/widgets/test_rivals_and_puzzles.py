"""Every game has a ladder, a scorecard and endless puzzles."""

from functools import cache
from itertools import count

import pytest

from cloakdice import games
from cloakdice.core.bot import BOT_NAMES
from cloakdice.core.choice import id_of
from cloakdice.core.match import CODE_NAMES
from cloakdice.core.puzzle import Analysis, Worth
from cloakdice.formats.results import Puzzles
from cloakdice.games.mobopoly.rules.choices import GoTo
from cloakdice.teaching.mining import clear_answer, mine
from cloakdice.widgets.challenges.deal import DAILY_RIVALS
from cloakdice.widgets.challenges.results import finish_of, result_of
from tests.contract.playing import finished, variants
from tests.door import Client, attribute

every_game = pytest.mark.parametrize("game_id", games.ids())


@cache
def first_puzzle(game_id):
    game, analyst = games.game(game_id), games.analyst(game_id)
    return next((f"{seed}-{find.number}", find) for seed in count() for find in mine(game, analyst, seed))


def opened(game_id, **visit):
    return Client("endless", game_id, query={"puzzle": first_puzzle(game_id)[0]}, jobs=1, **visit)


@every_game
def test_each_rival_has_its_own_name_and_face_and_those_of_the_daily_challenge_are_quick(game_id):
    rivals = games.game(game_id).rivals
    assert len(rivals) > DAILY_RIVALS
    assert len({rival.id for rival in rivals} - set(BOT_NAMES)) == len(rivals)
    assert len({rival.name for rival in rivals} - set(CODE_NAMES)) == len(rivals)
    assert len({rival.likeness for rival in rivals}) == len(rivals)
    assert not any(rival.bot.needs_time for rival in rivals[:DAILY_RIVALS])


@every_game
def test_a_winner_ranks_above_every_other_seat_and_every_best_can_be_put_into_words(game_id):
    scorecard = games.exhibit(game_id).scorecard
    for match in map(finished, variants(game_id)[:3]):
        ranks = [finish_of(match, seat, scorecard).rank for seat in range(len(match.seats))]
        losers = [rank for seat, rank in enumerate(ranks) if seat not in match.state.result.winners]
        assert all(ranks[winner] > rank for winner in match.state.result.winners for rank in losers)
        figures = result_of(match, scorecard, (), "", "").figures
        assert all(
            f"{figures[best.id]:,}" in best.words(figures[best.id]) for best in scorecard.bests if best.id in figures
        )


@every_game
def test_a_linked_puzzle_measures_every_choice_and_its_answer_is_right_with_its_rule(game_id):
    _, find = first_puzzle(game_id)
    page = opened(game_id)
    legal = games.game(game_id).pending(find.state).choices
    assert set(find.analysis.worths) == set(legal)
    assert {id_of(find.answer)} < set(page.choices()) <= set(map(id_of, legal))
    # Only MOBopoly's questions rule some legal choices out.
    if game_id != "mobopoly":
        assert set(page.choices()) == set(map(id_of, legal))
    page.choose(id_of(find.answer))
    assert attribute(page.html, "data-outcome") == ["solved"]
    assert find.analysis.rule in attribute(page.html, "data-cite")
    assert Puzzles.read(page.stored).solved == {find.grade: 1}


@every_game
def test_any_other_choice_is_wrong_and_a_second_try_does_not_count(game_id):
    _, find = first_puzzle(game_id)
    page = opened(game_id)
    page.choose(next(choice for choice in page.choices() if choice != id_of(find.answer)))
    assert attribute(page.html, "data-outcome") == ["failed"]
    again = opened(game_id, stored=page.stored)
    again.choose(id_of(find.answer))
    record = Puzzles.read(again.stored)
    assert (record.tried, record.solved, record.streak) == ({find.grade: 1}, {find.grade: 0}, 0)


def test_an_illegal_choice_is_refused_and_is_no_answer():
    page = opened("top-secret")
    page.choose("play:999")
    assert 'role="alert"' in page.html
    assert (attribute(page.html, "data-outcome"), page.stored) == ([], {})


def test_a_question_that_names_places_offers_just_those_and_a_stray_tap_is_no_answer():
    game, analyst = games.game("mobopoly"), games.analyst("mobopoly")
    finds = ((seed, find) for seed in count() for find in mine(game, analyst, seed))
    seed, find = next((seed, find) for seed, find in finds if isinstance(find.answer, GoTo))
    page = Client("endless", "mobopoly", query={"puzzle": f"{seed}-{find.number}"}, jobs=1)
    assert find.answer in find.analysis.shortlist
    assert set(page.choices()) == set(map(id_of, find.analysis.shortlist))
    assert "cd-move-list" not in page.html
    page.choose(next(id_of(choice) for choice in find.analysis.worths if choice not in find.analysis.shortlist))
    assert "that the question names" in page.text
    assert (attribute(page.html, "data-outcome"), page.stored) == ([], {})


def test_puzzles_keep_coming_in_the_grade_that_was_asked_for():
    page, names = Client("endless", "assassin", query={"grade": "easy"}), set()
    for _ in range(3):
        page.choose("next-puzzle")
        assert "Easy: " in page.text
        names.add(page.query["puzzle"])
        page.choose(page.choices()[0])
    assert len(names) == 3


@pytest.mark.parametrize("name", ["12", "1-0", "x-y"])
def test_a_link_that_names_no_puzzle_gets_a_message(name):
    assert "That link names no puzzle" in Client("endless", "assassin", query={"puzzle": name}, jobs=1).text


@pytest.mark.parametrize(
    ("second", "is_clear"),
    [(Worth(8, ""), True), (Worth(9.5, ""), False), (Worth(8, "", 0.4), True), (Worth(8, "", 0.6), False)],
)
def test_an_answer_must_lead_by_the_margin_and_by_far_more_than_the_noise(second, is_clear):
    analysis = Analysis("", {"best": Worth(10, ""), "second": second, "last": Worth(0, "")}, 1, "", "")
    assert clear_answer(analysis) == ("best" if is_clear else None)
