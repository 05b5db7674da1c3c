"""The calculators, the box and the bots."""

from fractions import Fraction
from random import Random

import icepool
import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.errors import BadInput
from cloakdice.formats.boxes import default_box, read_box
from cloakdice.formats.calculations import answer
from cloakdice.formats.data import encode
from cloakdice.formats.editions import read_edition
from cloakdice.games.crows.streets import read_map
from cloakdice.search.simulate import Simulation
from tests.games.crows.staging import GAME, Table, at


def ask(name, data, **options):
    return answer(GAME, name, data, read_edition(GAME, options))


def test_the_booklets_crowded_square_is_three_dice():
    data = {"guards": 2, "opponents": 1, "alert": False, "die": {"eye": 1, "alert_eye": 1, "blank": 4}}
    assert ask("detection", data).items() >= {"dice": 3, "exposed": "91/216"}.items()


@pytest.mark.parametrize(("alert", "percents"), [(False, [0, 17, 31, 42, 52]), (True, [0, 33, 56, 70, 80])])
def test_exposure_on_the_stand_in_die(alert, percents):
    odds = [Fraction(ask("detection", {"guards": guards, "alert": alert})["exposed"]) for guards in range(5)]
    assert [round(100 * chance) for chance in odds] == percents


def test_a_die_without_sides_is_refused():
    with pytest.raises(BadInput, match="die: a die needs at least one side"):
        ask("detection", {"guards": 1, "die": {"eye": 0, "blank": 0}})


@pytest.mark.parametrize("dice", [1, 3, 6])
def test_attack_odds_agree_with_icepool(dice):
    faces = icepool.Die({(1, 0): 3, (1, 1): 1, (0, 0): 2}).map(lambda hit, special: hit + 100 * special)
    hits = (dice @ faces).map(lambda total: total % 100 + 2 * (total >= 100))
    result = ask("attack", {"dice": dice, "special": 2, "boss_cubes": 3})
    assert result["boss_prices"] == [3, 5, 6]
    assert list(map(Fraction, result["chosen"]["boss_cubes"])) == [hits.probability(">=", n) for n in (3, 5, 6)]


def test_a_mixed_square_lists_every_split_and_a_ranged_attack_draws_no_blow_back():
    data = {"dice": 2, "crossbowmen": 1, "opponent_health": 2, "melee": False}
    splits = ask("attack", data)["splits"]
    assert [(each["eliminated"], each["all_enemies"]) for each in splits] == [("0", "8/9"), ("0", "2/3"), ("4/9", "0")]
    assert {each["countered"] for each in splits} == {"0"}


def test_the_xp_sheet():
    deeds = {"tower_cubes": 3, "objective_xp": [2], "chests_opened": 2, "eliminated": 1}
    assert ask("xp", deeds)["total"] == 9
    assert ask("xp", {"chests_home": 2, "chests_opened": 1})["total"] == 7
    assert [ask("xp", deeds | {"rival": deeds, "started": first})["wins"] for first in (True, False)] == [False, True]
    assert ask("xp", {"tower_cubes": 8, "rival": {"objective_xp": [20]}})["wins"]


def test_a_wall_shelters_from_red_but_not_from_green():
    data = {"card": "suicidio", "at": "C3", "walls": ["b3|c3"]}
    red, green = ask("blast", data), ask("blast", data | {"gas": True})
    assert (red["hit"], red["sheltered"], green["sheltered"]) == (["c2", "c3", "c4", "d3"], ["b3"], [])
    assert red["tower_damage"] == {"1": "1/2", "2": "1/2"}


def test_a_red_blast_reaches_a_corner_unless_both_ways_round_are_walled():
    def sheltered(*walls):
        return "b2" in ask("blast", {"card": "Orologio", "walls": list(walls)})["sheltered"]

    assert (sheltered("b3|c3"), sheltered("b3|c3", "b2|c2")) == (False, True)


def test_the_referee_gives_the_rule_for_each_refusal():
    def rulings(data, **options):
        return {each["action"]: each["rule"] for each in ask("allowed", data, **options)["actions"]}

    cornered = rulings({"stance": "exposed", "opponent": "incognito", "guards": 1})
    assert (cornered["Open a Chest"], cornered["Attack the Opponent"]) == ("crows.blocked", "crows.duel")
    assert cornered["Attack the Guards"] is cornered["Complete the Objective"] is None
    assert rulings({"moment": "reaction"})["Complete the Objective"] == "crows.reaction"
    assert rulings({"opponent": "incognito"}, blade_unseen=True)["Poison the Opponent"] is None


def test_whose_step_it_is():
    order = ask("steps", {"started": "crows", "turn": 2, "step": 3})
    assert (order["initiative"], order["playing"], order["wins_ties"]) == ("assassins", "assassins", "assassins")
    assert order["may_spend"] == ["saved", "all", "reaction", "reaction"]


def test_the_stepper_plays_the_three_enemy_steps_in_order():
    result = ask(
        "enemy-phase", {"crossbowmen": ["d3"], "exposed": ["d2"], "entrances": ["f3"] * 4, "direction": "east"}
    )
    rules = [line["rule"].removeprefix("crows.") for line in result["lines"]]
    assert rules == ["reinforce", "march", "march", "enemy-attack"]
    assert result["enemies"]["d2"] == ["crossbowman"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(". X .", "line 1, column 3"), (".H.", "ladder"), (". .\n A", "Tower"), (". " * 15, "14 squares wide")],
)
def test_a_map_that_cannot_be_read_is_refused_with_the_place(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_map(text)


def test_a_box_is_refused_if_it_cannot_be_played_and_warned_about_if_it_contradicts_the_booklet():
    def edited(change):
        data = encode(default_box(GAME))
        change(data)
        return read_box(GAME, data)

    with pytest.raises(BadInput, match=r"missions\[2\].chests: unknown square"):
        edited(lambda data: data["missions"][2].update(chests=["z9"]))
    with pytest.raises(BadInput, match=r"missions\[0\].map: needs both Towers"):
        edited(lambda data: data["missions"][0].update(map=data["missions"][0]["map"].replace("A", " ")))
    (warning,) = GAME.check_box(edited(lambda data: data["seeker"].update(miniatures=9)))
    assert "10 Seekers" in warning


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_bot_takes_a_win_that_is_in_reach(bot):
    table = Table([at("Bastiano", "d2", inventory=["Explosive Bomb"])], sides=[{}, {"tower": 1}])
    while table.rule == "steps":
        table.play(id_of(GAME.bot_choice(bot, table.state, table.pending, Random(0))))
    assert table.play("miss").pending.winners == (0,)


@pytest.mark.parametrize("mission", range(1, 9))
def test_normal_beats_random_on_every_mission(mission):
    simulation = Simulation(GAME, read_edition(GAME, {"mission": mission}), ["normal", "random"], 1)
    for _ in range(4):
        simulation.play_next()
    assert simulation.tally.wins[0] >= 3
