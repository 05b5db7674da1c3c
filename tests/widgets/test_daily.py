"""The daily challenge."""

from dataclasses import replace
from datetime import date

import pytest

from cloakdice import Session, games
from cloakdice.formats.results import Finish, Mark, Outcome, Pars, Result
from cloakdice.widgets.challenges import work
from cloakdice.widgets.challenges.deal import deal
from cloakdice.widgets.challenges.tallies import daily_streak
from tests.door import Client, attribute
from tests.widgets.test_record import finish, results, shelved

DAY = "2026-03-04"
NOW = f"{DAY}T09:00"


def play(day=DAY, game_id="top-secret", **visit):
    return Client("table", game_id, query={"daily": day, "pace": "instant"}, **{"now": NOW} | visit)


def daily(records, game_id="top-secret", **visit):
    return Client("daily", game_id, stored=records, **{"now": NOW} | visit)


@pytest.mark.parametrize("game_id", games.ids())
def test_a_day_is_the_same_for_everyone_whatever_they_have_set_and_differs_from_the_day_before(game_id):
    option = next(name for name, value in play(game_id=game_id).save["options"].items() if value is False)
    house_rules = {"rules": f'{{"format": 1, "options": {{"{option}": true}}}}'}
    mine, yours = play(game_id=game_id), play(game_id=game_id, stored=house_rules, entropy=99, now="2026-07-01T00:00")
    assert mine.save == yours.save
    assert mine.save["seed"] != play("2026-03-03", game_id).save["seed"]
    assert "daily" not in mine.query


def test_par_is_the_hard_bots_game_in_the_first_seat_however_it_is_cut_into_jobs(monkeypatch):
    monkeypatch.setattr(work, "PAR_SECONDS", 0.01)
    page = daily({}, "assassin")
    match = deal(games.exhibit("assassin"), date.fromisoformat(DAY))
    options = {"players": len(match.seats)}
    whole = Session("assassin", ["hard", *(seat.bot for seat in match.seats[1:])], seed=match.seed, options=options)
    par = Pars.read(page.stored).days[DAY]
    assert (par.outcome is Outcome.WON) == (whole.result.winners == (0,))
    assert par.merit == games.exhibit("assassin").scorecard.score(whole._match.state, 0).merit
    assert any("is playing your seat" in frame for frame in page.frames)
    assert daily(page.stored, "assassin").reply["job"] is None


@pytest.mark.parametrize(
    ("outcome", "merit", "verdict"),
    [
        (Outcome.WON, -5, "Better than par"),
        (Outcome.LOST, 11, "Better than par"),
        (Outcome.LOST, 10, "Level with par"),
        (Outcome.LOST, 9, "Short of par"),
        (Outcome.CONCEDED, 99, "Short of par"),
    ],
)
def test_the_result_to_paste_has_the_verdict_the_marks_and_a_link_to_the_same_deal(outcome, merit, verdict):
    result = Result(finish=Finish(outcome, merit, "narrowly"), when=NOW, daily=DAY, marks=(Mark.HINTS,))
    page = daily(result.written("result-1") | Pars(days={DAY: Finish(Outcome.LOST, 10)}).written())
    page.press("Copy my result")
    assert page.reply["share"] == f"top-secret/daily/?date={DAY}"
    told = f"Top Secret daily, 4 March 2026. {outcome.capitalize()} narrowly (hints). {verdict}."
    assert page.reply["share_words"] == told


def test_a_begun_challenge_is_taken_up_and_only_the_first_try_counts():
    assert play(saves=[shelved("begun", over=False, daily=DAY)]).query["save"] == "begun"
    first = finish(play())
    assert f"../daily/?date={DAY}" in attribute(first.html, "href")
    second = finish(play(saves=[shelved("first", daily=DAY)]), seed=1)
    assert [(each.daily, each.counts) for each in (*results(first), *results(second))] == [(DAY, True), (DAY, False)]


def test_a_challenge_cannot_be_previewed_by_a_bot_and_leaving_it_leads_to_its_page():
    page = play()
    assert "Skip to the result" not in page.text
    page.act("leave")
    assert page.reply["goto"] == f"top-secret/daily/?date={DAY}"


@pytest.mark.parametrize(
    ("day", "message"),
    [("2026-03-06", "is not out yet"), ("4 March", "is not a date"), ("1999-01-01", "first challenge is that of")],
)
def test_a_day_that_cannot_be_played_gets_a_message(day, message):
    assert message in play(day).text
    page = daily({}, query={"date": day}, jobs=0)
    assert message in page.text
    assert "4 March 2026" in page.text


def test_a_past_day_can_be_opened_and_played():
    page = daily({}, jobs=0)
    page.press("‹ Earlier")
    assert page.query == {"date": "2026-02-25"}
    assert "../play/?daily=2026-02-25" in attribute(page.html, "href")


def test_a_streak_counts_days_played_on_time_and_survives_until_today_is_over():
    played = [Result(daily=f"2026-03-0{day}", when=f"2026-03-0{day}T23:59") for day in (1, 2, 3)]
    assert [daily_streak(played, date(2026, 3, day)) for day in (3, 4, 5)] == [3, 3, 0]
    played[1] = replace(played[1], when="2026-03-03T00:01")
    assert daily_streak(played, date(2026, 3, 4)) == 1
