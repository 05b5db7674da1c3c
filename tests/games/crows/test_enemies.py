"""The Enemy Phase."""

import pytest

from tests.games.crows.staging import Table, at, town

GATES = ["a3", "c1", "e1", "g1"]


def test_five_enemy_dice_are_shared_two_each_and_the_initiative_places_the_fifth_before_the_roll():
    figures = [at("Bastiano", "d2", exposed=True)], [at("Carestia", "d2", exposed=True)]
    table = Table(*figures, crossbowmen=["d2"] * 3, seekers=["d2"], phase="combat", initiative=1)
    assert (table.pending.seat, table.play("odd:0").dice, table.play("miss+miss+miss").dice) == (1, 3, 2)


def test_only_ranged_enemies_attack_a_nearby_square_and_a_guards_attack_gives_no_reaction():
    enemies = {"crossbowmen": ["c2", "e2", "d1"], "seekers": ["c2"], "map": town(d2e2="|")}
    table = Table([at("Bastiano", "d2", exposed=True, saved=True)], phase="combat", **enemies).play("pass")
    assert (table.dice, table.play("hit+miss").rule) == (2, "between-steps")


def test_a_short_reserve_lets_the_initiative_pick_entrances_and_play_goes_on():
    table = Table(entrances=GATES, reserve=2, alert=True, phase="reinforcement", initiative=1).play("5")
    assert (table.pending.seat, table.choices) == (1, ["enter:a3", "enter:e1"])
    table.play("enter:e1", "enter:e1")
    assert (len(table.enemies("e1")), table.state.turn) == (2, 2)


def test_arriving_guards_roll_against_each_incognito_character_and_each_body():
    table = Table([at("Bastiano", "d1")], crossbowmen=["d2"] * 3, bodies=["d1"], phase="movement")
    assert (table.dice, table.play("blank+blank+blank").dice) == (3, 3)
    assert table.play("eye+blank+blank").state.alert


def test_four_guards_arriving_on_one_guard_and_three_bodies_clear_the_bodies_and_three_get_in():
    table = Table(crossbowmen=["d1"] + ["d2"] * 4, bodies=["d1"] * 3, phase="movement", alert=True)
    assert (len(table.enemies("d1")), len(table.enemies("d2")), table.state.bodies) == (4, 1, {})


def test_a_nearby_red_base_outranks_the_compass_and_walls_and_roofs_stop_a_march():
    streets = town(c2="R", e2e3="-")
    table = Table(crossbowmen=["a2", "c3", "e3", "g3"], red_bases=["a3"], phase="movement", map=streets)
    assert sorted(table.state.enemies) == ["a3", "c3", "e3", "g2"]


def test_the_leading_row_marches_first_so_that_a_column_keeps_moving():
    table = Table(crossbowmen=["d2"] * 4 + ["d3"] * 4, phase="movement")
    assert (len(table.enemies("d1")), len(table.enemies("d2"))) == (4, 4)


def test_only_a_seeker_tests_a_hidden_character():
    hidden = [at("Bastiano", "d1", hidden=True)]
    assert Table(hidden, hiding_spots=["d1"], crossbowmen=["d2"] * 2, seekers=["d2"], phase="movement").dice == 1


def test_a_blast_waits_until_every_enemy_has_moved():
    planted = [{"seat": 0, "square": "d1", "card": "Suicidio"}]
    table = Table(crossbowmen=["d2", "d3"], planted=planted, phase="movement")
    assert (table.state.enemies, table.state.bodies) == ({}, {"d1": 1, "d2": 1})


def test_the_initiative_may_split_a_squad_between_red_bases():
    table = Table(crossbowmen=["d2"] * 2, red_bases=["c2", "e2"], phase="movement")
    assert sorted(table.play("send:c2:crossbowman", "send:e2:crossbowman").state.enemies) == ["c2", "e2"]


def test_each_enemy_is_aimed_on_its_own():
    figures = [at("Bastiano", "c2", exposed=True)], [at("Carestia", "e2", exposed=True)]
    table = Table(*figures, crossbowmen=["d2"] * 3, phase="combat").play("aim:c2", "aim:e2", "aim:e2")
    assert (table.dice, table.play("miss").dice) == (1, 2)


def test_a_hunting_seeker_tests_the_hidden_and_the_bodies():
    figures = [at("Bastiano", "c2", exposed=True)], [at("Carestia", "d2", hidden=True)]
    table = Table(*figures, seekers=["c2"], hiding_spots=["d2"], bodies=["d2"]).play("move:d2", "blank", "eye")
    assert (table["Carestia"].exposed, table.state.alert) == (False, True)


def test_the_initiative_may_put_both_leftover_dice_on_one_target():
    assassins = [at("Bastiano", "d2", exposed=True), at("Fiora", "d2", exposed=True)]
    crows = [at("Carestia", "d2", exposed=True)]
    table = Table(assassins, crows, crossbowmen=["d2"] * 3, seekers=["d2"], phase="combat").play("odd:2", "odd:2")
    assert (table.dice, table.play("miss").dice, table.play("miss").dice) == (1, 1, 3)


@pytest.mark.parametrize("kind", ["crossbowman", "seeker"])
def test_the_initiative_picks_the_guard_who_takes_the_last_place_on_an_entrance(kind):
    things = {"entrances": ["a3", "a3", "e1", "g1"], "crossbowmen": ["a3"] * 3, "red_bases": ["a3"]}
    table = Table(phase="reinforcement", initiative=1, **things).play("7")
    assert (table.pending.seat, table.choices) == (1, ["admit:a3:seeker", "admit:a3:crossbowman"])
    assert table.play(f"admit:a3:{kind}").enemies("a3") == ["crossbowman"] * 3 + [kind]


@pytest.mark.parametrize(("origin", "kind"), [("c2", "crossbowman"), ("e2", "seeker")])
def test_the_initiative_picks_the_guard_who_takes_the_last_place_on_a_red_base(origin, kind):
    table = Table(crossbowmen=["c2", "d2", "d2", "d2"], seekers=["e2"], red_bases=["d2"], phase="movement")
    assert table.play(f"draw:{origin}:1").enemies("d2") == ["crossbowman"] * 3 + [kind]


def test_the_last_places_on_a_red_base_can_be_shared_between_squads():
    table = Table(crossbowmen=["c2", "c2", "d2", "d2"], seekers=["e2", "e2"], red_bases=["d2"], phase="movement")
    table.play("draw:e2:1", "draw:c2:1")
    assert (table.enemies("c2"), table.enemies("e2")) == (["crossbowman"], ["seeker"])
