"""Automatons, bombs and Towers."""

import pytest

from tests.games.crows.staging import Table, at, town


def suicidio():
    planted = [{"seat": 0, "square": "f2", "card": "Suicidio"}]
    return Table([at("Bastiano", "e2")], [at("Carestia", "f1")], planted=planted, phase="second").play("move:f2")


def test_the_suicidio_is_rolled_once_for_the_tower_and_once_for_each_character():
    table = suicidio()
    for _ in range(3):
        assert (table.rule, table.dice) == ("blast", 1)
        table.play("miss")
    assert table.rule == "reaction"


def test_the_suicidio_with_hit_miss_hit_leaves_six_three_and_two():
    table = suicidio().play("hit", "miss", "hit")
    assert (table.state.sides[1].tower, table["Carestia"].health, table["Bastiano"].health) == (6, 3, 2)
    assert table.xp(0) == 2


def test_only_an_opposing_automaton_gives_a_reaction():
    table = suicidio().play("hit", "miss", "hit")
    assert table.pending.seat == 1
    assert table.play("pass").rule == "steps"


@pytest.mark.parametrize(("card", "health"), [("Suicidio", 4), ("Miasma", 2)])
def test_a_wall_stops_a_red_blast_but_not_gas(card, health):
    planted = [{"seat": 0, "square": "d2", "card": card}]
    table = Table([at("Bastiano", "c2")], [at("Carestia", "d1")], planted=planted, phase="second", map=town(c2d2="|"))
    table.play("move:d2")
    while table.rule == "blast":
        table.play("miss")
    assert table["Bastiano"].health == health


def test_taking_an_automaton_costs_a_cube_shows_two_and_buries_one():
    table = Table([at("Bastiano", "b2")]).play("take", "Miasma", "Ariete")
    assert table.choices == ["build:Miasma", "build:Ariete"]
    stock = table.play("build:Ariete").state.sides[0].stock
    assert (table["Bastiano"].cubes, len(stock), stock.bottom[0].card) == (2, 3, "Miasma")
    assert table.refused("take") == "take"


def test_an_automaton_can_be_placed_while_exposed_among_guards_and_never_picked_up():
    table = Table([at("Bastiano", "d2", exposed=True, automaton="Suicidio")], crossbowmen=["d2"]).play("plant")
    assert (table["Bastiano"].cubes, len(table.state.planted), table.refused("take")) == (2, 1, "plant")


def test_an_ally_does_not_set_an_automaton_off_but_a_hunter_does():
    def after(**more):
        planted = [{"seat": 0, "square": "d2", "card": "Suicidio"}]
        return Table([at("Bastiano", "c2", exposed=True)], planted=planted, **more).play("move:d2").state.planted

    assert after()
    assert not after(crossbowmen=["c2"])


@pytest.mark.parametrize(("recycle", "stock"), [(False, 3), (True, 4)])
def test_house_rule_on_spent_automatons(recycle, stock):
    table = Table(options={"recycle": recycle}, planted=[{"seat": 0, "square": "d2", "card": "Ariete"}], phase="end")
    assert (table.state.planted, len(table.state.sides[0].stock)) == ([], stock)


def test_a_bomb_damages_a_tower_from_a_nearby_square():
    table = Table([at("Bastiano", "e2", inventory=["Explosive Bomb"])]).play("throw:f2:Explosive Bomb", "hit")
    assert (table.state.sides[1].tower, table["Bastiano"].inventory) == (6, [])


def test_the_eighth_tower_cube_ends_the_game_at_once():
    table = Table([at("Bastiano", "e2", inventory=["Explosive Bomb"])], sides=[{}, {"tower": 1}])
    over = table.play("throw:f2:Explosive Bomb", "miss").pending
    assert (over.ending, over.winners) == ("tower", (0,))


@pytest.mark.parametrize(("card", "refusal"), [("Ariete", "between-steps"), ("Suicidio", None)])
def test_a_fuse_cannot_be_lit_at_their_tower_in_the_enemy_phase(card, refusal):
    assert Table([at("Bastiano", "f2", saved=True, automaton=card)], phase="end").refused("plant") == refusal


@pytest.mark.parametrize(("exposed", "health"), [(False, 4), (True, 2)])
def test_a_bomb_spares_an_incognito_opponent_on_the_square_that_it_hits(exposed, health):
    crow = at("Carestia", "d2", exposed=exposed)
    table = Table([at("Bastiano", "c2", inventory=["Explosive Bomb"])], [crow], crossbowmen=["d2"])
    table.play("throw:d2:Explosive Bomb")
    if exposed:
        table.play("miss")
    assert (table["Carestia"].health, table.enemies("d2"), table.rule == "reaction") == (health, [], exposed)


def test_house_rule_that_a_bomb_hits_an_incognito_opponent():
    me = at("Bastiano", "c2", inventory=["Explosive Bomb"])
    table = Table([me], [at("Carestia", "d2")], {"bombs_hit_unseen": True}, crossbowmen=["d2"])
    assert table.play("throw:d2:Explosive Bomb", "miss")["Carestia"].health == 2


def test_a_bomb_cannot_be_aimed_at_an_incognito_opponent():
    table = Table([at("Bastiano", "c2", inventory=["Explosive Bomb"])], [at("Carestia", "d2")])
    assert table.refused("throw:d2:Explosive Bomb") == "duel"
