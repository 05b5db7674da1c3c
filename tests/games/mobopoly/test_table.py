"""What the table shows."""

import json
import re

import pytest
from htpy import fragment

from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly.drawing import EXHIBIT, callouts
from cloakdice.games.mobopoly.drawing.table import DANGER
from tests.door import attribute
from tests.games.mobopoly.tables import GAME, Table


def drawn(table, **more):
    scene = Scene(GAME.view(table.state, 0), 0, ["Ann", "Bo"], 0, table.pending, 0, **more)
    return str(layout.stage(EXHIBIT, scene, layout.Surround()))


def test_a_piece_in_hand_shows_the_moves_and_price_of_each_destination():
    labels = attribute(drawn(Table({"cash": 300}, dice=(1, 3)).play("hire")), "aria-label")
    assert {"Uptown Loan Office: 3 moves", "Uptown Casino: 6 moves, $200"} <= set(labels)


@pytest.mark.parametrize(
    ("guards", "warning", "style"),
    [
        (["1-b3", "1-c3"], "Bo (roll 6+) can reach your Boss!", "mb-danger"),
        (["1-b3", "1-c3", "1-d3"], "Without a guard, Bo could get in.", "mb-danger maybe"),
    ],
)
def test_the_danger_overlay_names_who_can_reach_the_boss_and_draws_their_way(guards, warning, style):
    table = Table({"thugs": guards}, {"thugs": ["1-loan-office", "1-agency"]})
    html = drawn(table, flags={DANGER})
    assert warning in html
    assert f'<polyline class="{style}"' in html
    assert "mb-danger" not in drawn(table)


def test_a_rivals_red_cards_show_only_with_open_hands():
    table = Table({}, {"cards": ["violin-case"]})
    assert "Violin Case" not in drawn(table)
    assert "Violin Case" in drawn(table, open_hands={1: GAME.view(table.state, 1)})


def test_the_final_standings_of_a_count_show_cash_and_thugs():
    table = Table({"cash": 1500}, {"cash": 1200, "thugs": ["4-agency"] * 7}, rounds=5).play("end", "1+3", "end")
    standings = EXHIBIT.standings(Scene(GAME.view(table.state, None), None, ["Ann", "Bo"]))
    assert [standing.figure for standing in standings] == ["$1,800", "$1,900"]
    assert [(line.words, line.figure) for line in standings[1].lines] == [("Cash", "$1,200"), ("7 Thugs", "$700")]


def prices(html):
    return re.findall(r'<text class="fare"[^>]*>([^<]*)', html)


def test_a_space_beyond_the_roll_is_priced_only_after_a_first_tap():
    table = Table({"cash": 300}, dice=(1, 3)).play("hire")
    html = drawn(table)
    assert prices(html) == []
    casino = re.search(r'<g data-choice="[^"]*1-casino".*?</g>', html, re.DOTALL)[0]
    [first_tap] = attribute(casino, "data-act")
    tapped = drawn(table, flags={json.loads(first_tap)["flag"]})
    assert prices(tapped) == ["$200"]
    assert "data-follow" in html and "data-follow" not in tapped
    assert re.search(r'<polygon data-choice="[^"]*1-casino"', tapped)


def test_every_drop_is_legal_and_is_lit_just_if_it_is_free():
    def start():
        return Table({"cash": 200, "thugs": ["1-agency"]}, dice=(1, 3))

    pieces = [json.loads(listed) for listed in attribute(drawn(start()), "data-destinations")]
    assert len(pieces) == 2
    for places in pieces:
        assert {lit for lit, *_ in places.values()} == {0, 1}
        for space, (lit, words, *choices) in places.items():
            state = start().play(*choices).state
            paid = 200 - state.players[0].cash
            assert space in [state.box.city.ids[piece.at] for piece in state.pieces if piece.seat == 0]
            assert lit == (paid == 0)
            assert lit or words.endswith(f"${paid}")


def test_deals_and_red_cards_are_chosen_on_the_board_and_not_in_the_panel():
    table = Table({"cash": 300, "cards": ["violin-case"]})
    picture = EXHIBIT.draw(Scene(GAME.view(table.state, 0), 0, ["Ann", "Bo"], 0, table.pending, 0))
    assert {"deal:1", "play:violin-case"} <= set(attribute(str(fragment[picture.board]), "data-choice"))
    assert "data-choice" not in str(fragment[picture.panel])


def test_the_prompt_says_when_time_is_up():
    table = Table({})
    assert "Time is up" not in drawn(table)
    table.state.time_up = True
    assert "Time is up: this is the last" in drawn(table)


def test_a_piece_can_be_dropped_wherever_it_can_go():
    table = Table({"cash": 2000, "thugs": ["1-agency"]})
    listed = [set(json.loads(places)) for places in attribute(drawn(table), "data-destinations")]
    assert set(table.reach("1-agency:0")) in listed


def test_every_destination_has_a_route_to_preview():
    table = Table({"cash": 300}, dice=(1, 3)).play("hire")
    assert set(attribute(drawn(table), "data-preview-for")) == set(table.choices()) - {"cancel"}


def tip_of(table, place):
    return next(tip for tip in attribute(drawn(table), "data-tip") if tip.startswith(f"{place}: "))


def test_a_destination_tells_who_could_attack_there_and_what_is_left_behind():
    def tip(start, place):
        table = Table({"thugs": ["1-casino", "1-b3"]}, {"thugs": ["1-g7"]}).play(f"pick:{start}:0")
        return tip_of(table, place).splitlines()[1:]

    assert tip("1-casino", "Uptown street g3") == [
        "Risk: Bo can attack here in 3 moves (97% of rolls).",
        "Gives up Uptown Casino.",
    ]
    assert tip("1-b3", "Uptown street g6") == [
        "Risk: Bo can attack here without moving.",
        "Leaves his door to the Boss open.",
    ]


def test_a_boss_is_at_risk_only_from_two_thugs():
    def risk(*thugs):
        return tip_of(Table({}, {"thugs": list(thugs)}).play("pick:boss:0"), "Uptown Loan Office").splitlines()[1]

    assert risk("1-e3") == "No rival has enough Thugs who can walk here."
    assert risk("1-e3", "1-f4") == "Risk: Bo can attack here with two Thugs in 3 moves (97% of rolls)."


def test_a_first_tap_opens_a_red_card_and_uncovers_it():
    table = Table({"cards": ["violin-case"]})
    [first_tap] = attribute(re.search(r'<i class="mb-cover".*?>', drawn(table))[0], "data-act")
    opened = drawn(table, flags={json.loads(first_tap)["flag"]})
    assert "mb-cover" not in opened
    assert "Tap again to play it." in opened
    assert "play:violin-case" in attribute(opened, "data-choice")


def test_only_a_business_that_has_just_been_seized_waits_for_its_colour():
    table = Table({"thugs": ["1-h1", "1-bookmaker"]}).move("1-h1", "1-casino")
    assert drawn(table, facts=table.log.facts).count("mb-afterwards") == 1
    assert "mb-afterwards" not in drawn(table)


def callout_for_a_rival(table):
    facts = table.log.facts
    return callouts.callout(Scene(GAME.view(table.state, 1), 1, ["Ann", "Bo"], facts=facts, turn_facts=facts))


@pytest.mark.parametrize(
    ("roll", "verdict"), [("6+6", "The victim was killed"), ("3+4", "The victim survived"), ("1+1", "An attacker died")]
)
def test_an_attempt_is_labelled_with_what_it_needs_and_then_with_its_result(roll, verdict):
    ours = {"thugs": ["1-casino", "1-bookmaker"]}
    table = Table(ours, {"holds": ["1-casino", "1-bookmaker"]}, one_at_a_time=True).attack("1-casino:1")
    assert callout_for_a_rival(table) == callouts.Callout("1 attacker on a Thug", "Kills on 9–12")
    assert callout_for_a_rival(table.play(roll)) == callouts.Callout("Assassination attempt", verdict, is_verdict=True)


def test_a_rivals_card_purchase_and_subway_ride_are_labelled():
    ride = Table({"thugs": ["1-station"]}, dice=None).play("4+6").move("1-station", "3-station")
    assert callout_for_a_rival(ride) == callouts.Callout("By Subway", "From Uptown")
    assert callout_for_a_rival(Table({"cards": ["violin-case"]}).play("play:violin-case")).title == "Violin Case"
    bought = Table({"cash": 1100}).play("buy", "site:3-casino", "send:new")
    assert callout_for_a_rival(bought).title == "Bought the Casino"
