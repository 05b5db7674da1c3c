"""Moving, Detection Tests, the Hunt, hiding and climbing."""

import pytest

from tests.games.crows.staging import Table, at, town

GOAL = {"name": "Letters", "square": "d2", "cost": 2, "xp": 3}


def crowded_square(**more):
    return Table([at("Bastiano", "c2")], [at("Carestia", "d2")], crossbowmen=["d2", "d2"], **more).play("move:d2")


def test_joining_two_guards_and_a_crow_is_one_test_of_three_dice_and_one_die_against_the_crow():
    table = crowded_square()
    assert table.dice == 3
    assert table.play("blank+blank+blank").dice == 1


def test_one_eye_among_the_three_exposes_the_assassin():
    table = crowded_square().play("eye+blank+blank", "blank")
    assert (table["Bastiano"].exposed, table["Carestia"].exposed) == (True, False)


def test_exposure_by_an_opponent_raises_the_alert():
    table = crowded_square().play("blank+blank+blank", "eye")
    assert table["Carestia"].exposed
    assert table.state.alert


@pytest.mark.parametrize("alert", [False, True])
def test_tests_made_together_use_the_alert_as_it_was_before_them(alert):
    table = crowded_square(alert=alert).play("eye+blank+blank", "alert_eye")
    assert table["Carestia"].exposed == alert


def test_an_exposed_assassin_who_joins_a_lone_crow_stays_exposed_and_still_tests_her():
    table = Table([at("Bastiano", "c2", exposed=True)], [at("Carestia", "d2")]).play("move:d2")
    assert table.dice == 1
    assert table.play("blank")["Bastiano"].exposed


@pytest.mark.parametrize("test_ally", [True, False])
def test_an_ally_already_on_an_opponents_square_is_tested_too(test_ally):
    assassins = [at("Bastiano", "c2"), at("Fiora", "d2")]
    table = Table(assassins, [at("Carestia", "d2")], {"test_ally": test_ally}, crossbowmen=["d2"])
    table.play("move:d2", "blank+blank", "eye")
    assert (table["Fiora"].exposed, table["Carestia"].exposed) == (test_ally, not test_ally)


def test_joining_an_ally_among_guards_does_not_test_the_ally():
    table = Table([at("Bastiano", "c2"), at("Fiora", "d2")], crossbowmen=["d2"])
    assert table.play("move:d2", "blank").rule == "steps"


def test_a_hidden_opponent_neither_rolls_nor_is_tested():
    table = Table([at("Bastiano", "c2")], [at("Carestia", "d2", hidden=True)], hiding_spots=["d2"]).play("move:d2")
    assert table.rule == "steps"


def test_reaching_an_empty_square_ends_exposure_and_leaves_a_red_base_until_the_turn_ends():
    table = Table([at("Bastiano", "c2", exposed=True, cubes=1)]).play("move:d2")
    assert (table["Bastiano"].exposed, table.state.red_bases) == (False, ["d2"])
    assert table.play("end").state.red_bases == []


@pytest.mark.parametrize(("guards", "hunters"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_half_of_the_guards_hunt_rounded_up(guards, hunters):
    table = Table([at("Bastiano", "c2", exposed=True)], crossbowmen=["c2"] * guards).play("move:d2")
    assert len(table.enemies("d2")) == hunters
    assert table["Bastiano"].exposed


@pytest.mark.parametrize(("ladder", "hunters"), [(" ", 0), ("H", 1)])
def test_hunters_need_a_ladder_to_reach_a_roof(ladder, hunters):
    table = Table([at("Bastiano", "c2", exposed=True)], crossbowmen=["c2"], map=town(d2="R", c2d2=ladder))
    assert len(table.play("move:d2").enemies("d2")) == hunters


def test_guards_at_their_posts_do_not_hunt():
    table = Table([at("Bastiano", "d2", exposed=True)], crossbowmen=["d2"] * 3, objectives=[GOAL]).play("move:c2")
    assert not table["Bastiano"].exposed


def test_the_initiative_chooses_which_guard_hunts():
    table = Table(crows=[at("Carestia", "c2", exposed=True)], crossbowmen=["c2"], seekers=["c2"], phase="second")
    assert table.play("move:d2").pending.seat == 0
    assert table.play("hunt:seeker").enemies("d2") == ["seeker"]


def test_hunters_test_an_incognito_ally_where_they_arrive():
    table = Table([at("Bastiano", "c2", exposed=True), at("Fiora", "d2")], crossbowmen=["c2"] * 3).play("move:d2")
    assert table.dice == 2


@pytest.mark.parametrize("action", ["open", "search", "climb", "hide"])
@pytest.mark.parametrize("exposed", [True, False])
def test_an_opponent_bars_chests_bodies_towers_and_hiding_only_to_the_exposed(action, exposed):
    things = {"chests": ["b2"], "bodies": ["b2"], "hiding_spots": ["b2"]}
    table = Table([at("Bastiano", "b2", exposed=exposed)], [at("Carestia", "b2")], **things)
    assert table.refused(action) == ("blocked" if exposed else None)


@pytest.mark.parametrize(("allowed", "refusal"), [(True, None), (False, "blocked")])
def test_house_rule_on_contested_objectives(allowed, refusal):
    me, options = at("Bastiano", "d2", exposed=True), {"contested_objectives": allowed}
    assert Table([me], options=options, crossbowmen=["d2"], objectives=[GOAL]).refused("objective") == refusal


def test_a_wall_stops_a_move_and_an_interior_is_entered_by_its_door():
    table = Table([at("Bastiano", "c2")], map=town(d2="I", c1="I", c1c2="D", c2c3="-"))
    assert [choice for choice in table.choices if "move" in choice] == ["move:c1", "move:b2"]


def test_stepping_out_among_enemies_takes_a_test():
    table = Table([at("Bastiano", "c2", hidden=True)], hiding_spots=["c2"], crossbowmen=["c2", "c2"])
    assert table.refused("move:d2") == "hide"
    assert table.play("emerge").dice == 2


def test_a_tower_holds_one_character_who_may_carry_an_automaton_but_cannot_attack():
    boards = [at("Bastiano", "b2", automaton="Ariete", weapons=["Crossbow"]), at("Fiora", "b1", saved=True)]
    table = Table(boards, crossbowmen=["a1"]).play("climb")
    assert table.refused("attack:ranged:a1") == "climb"
    assert table.play("switch").refused("climb") == "climb"


def test_a_leap_is_free_and_is_tested_by_the_enemies_below():
    table = Table([at("Bastiano", "", atop=0, cubes=0)], hiding_spots=["a1"], crossbowmen=["a1"]).play("leap:a1", "eye")
    assert (table["Bastiano"].exposed, table["Bastiano"].hidden) == (True, False)


def test_a_leap_onto_an_opponents_square_tests_both():
    table = Table([at("Bastiano", "", atop=0, cubes=0)], [at("Carestia", "a1")], hiding_spots=["a1"])
    table.play("leap:a1", "blank", "eye")
    assert (table["Bastiano"].hidden, table["Carestia"].exposed) == (True, True)
