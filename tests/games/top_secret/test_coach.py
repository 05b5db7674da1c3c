"""A hint is one plan, and its reason comes from its rating."""

import re
from random import Random
from typing import NamedTuple

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.coach import Advice
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Decision
from cloakdice.formats.editions import read_edition
from cloakdice.games.top_secret import forecast
from cloakdice.games.top_secret.bots import planning
from cloakdice.games.top_secret.bots.evaluation import Judge
from cloakdice.games.top_secret.bots.holdings import holdings_of
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.rules.choices import BANK, WAIT, PlayCard
from cloakdice.games.top_secret.state import View
from cloakdice.teaching.review import review
from tests.door import Client
from tests.games.top_secret.tables import reveal, table


class Hint(NamedTuple):
    view: View
    decision: Decision
    advice: Advice


def hint_for(match):
    view = GAME.view(match.state, match.pending.seat)
    return Hint(view, match.pending, GAME.coach.advise(view, match.pending, Random(len(match.journal))))


@pytest.fixture(scope="module")
def hints():
    """All the hints of several games in which they are followed, in order."""
    found = []
    for seed in range(6):
        seats = [Seat("You"), *(Seat(f"Bot {number}", "normal") for number in range(1 + seed % 2))]
        match = Match(GAME, read_edition(GAME, seats=len(seats)), seats, seed)
        match.advance()
        while isinstance(match.pending, Decision):
            found.append(hint_for(match))
            match.play(id_of(found[-1].advice.choice))
            match.advance()
    return found


def test_if_the_rivals_bank_as_expected_the_next_hint_is_the_card_that_the_plan_named(hints):
    waits = [index for index, hint in enumerate(hints) if hint.advice.choice == WAIT]
    assert len(waits) >= 10
    for index in waits:
        following = hints[index + 1].advice
        assert re.search(rf"(a|an|another) {following.choice.card}\b", hints[index].advice.reason)
        assert "gives up" not in following.reason


def test_a_hint_that_leaves_the_plan_says_so(hints):
    departures = 0
    for view, decision, advice in hints:
        me = view.players[0]
        if advice.choice == BANK and forecast.can_pair(me):
            departures += 1
            assert advice.reason.startswith("You could try for a pair, but")
        if isinstance(advice.choice, PlayCard) and len(decision.choices) > 1:
            assert ("gives up" in advice.reason) == forecast.gives_up(me.waiting, advice.choice.card)
    assert departures


def test_the_difference_that_a_hint_names_is_the_difference_in_its_ratings(hints):
    compared = [hint for hint in hints if "lowers your chance" in hint.advice.difference]
    assert len(compared) >= 10
    for view, decision, advice in compared:
        ratings = GAME.coach.rate(view, decision, Random(1))
        assert f"about {round(ratings[advice.choice] - ratings[advice.runner_up])} in 100" in advice.difference


def test_the_terms_add_up_to_the_lead_that_the_hard_bot_expects():
    match = table([50, 50], ["assassin", "assassin"], spare=["assassin"])
    view = GAME.view(match.state, 0)
    [found] = forecast.forecasts(view, match.pending, [PlayCard(50)]).values()
    reveal(match, 50, "assassin")
    assert found.worth == pytest.approx(Judge.of(view).evaluator.lead(holdings_of(match.state.players), 0))


def test_the_hard_bots_greater_effort_seldom_shifts_a_gap_by_more_than_the_noise(hints):
    shifts = []
    for view, decision, _ in hints[::3]:
        if len(view.players) > 2 and len(decision.choices) > 1:
            both = [forecast.plan(view, decision).worths, planning.plan(view, decision, Random(1)).worths]
            best, second = sorted(both[0], key=both[0].get, reverse=True)[:2]
            gaps = [worths[best] - worths[second] for worths in both]
            shifts.append(abs(gaps[0] - gaps[1]))
    assert len(shifts) >= 10
    assert sum(shift > forecast.NOISE for shift in shifts) <= len(shifts) / 10


def test_a_hint_gives_the_shares_of_a_mix_and_advises_a_part_of_it(hints):
    mixed = [hint.advice for hint in hints if hint.advice.mix]
    assert len(mixed) >= 20
    for advice in mixed:
        assert advice.choice in dict(advice.mix)
        assert sum(share for _, share in advice.mix) == pytest.approx(1)
    page = Client("table", "top-secret", query={"bots": "easy", "seed": "7", "pace": "instant", "coach": "on"})
    page.press("Hint")
    [mix] = re.findall(r"Mix your play, so that nobody can read you: ([^.]*)\.", page.text)
    assert re.fullmatch(r"(play an? [^;]* in 10; ){2,3}otherwise something else", mix)


def test_a_hint_names_at_most_three_parts_of_a_mix_and_always_the_one_that_it_advises():
    mix = [("a", 0.4), ("b", 0.3), ("c", 0.2), ("d", 0.07), ("e", 0.03)]
    assert Advice("a", "", mix=mix).main_parts() == mix[:3]
    assert Advice("d", "", mix=mix).main_parts() == [mix[0], mix[1], mix[3]]
    assert Advice("a", "", mix=[("a", 0.97), ("b", 0.03)]).main_parts() == [("a", 0.97)]


@pytest.mark.parametrize("is_blamed", [False, True])
def test_the_review_blames_only_choices_that_are_no_part_of_the_mix(is_blamed):
    match = Match(GAME, read_edition(GAME, seats=2), [Seat("You"), Seat("Bot", "normal")], 1)
    while isinstance(match.pending, Decision):
        found = forecast.plan(GAME.view(match.state, 0), match.pending)
        if is_blamed:
            choice = min(found.worths, key=found.worths.get)
        else:
            choice = min((choice for choice, share in found.mix.items() if share), key=found.mix.get)
        match.play(id_of(choice))
        match.advance()
    points = review(match, 0).turning_points
    assert bool(points) == is_blamed
    assert any("Your move was not in the mix. It " in point.reason for point in points) == is_blamed


def test_a_card_that_nothing_could_pair_with_is_banked():
    match = reveal(table([50], [40]), 50, 40)
    advice = hint_for(match).advice
    assert advice.choice == BANK
    assert advice.reason.startswith("No card in your hand pairs with it")
