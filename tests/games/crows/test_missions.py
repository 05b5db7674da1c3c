"""The final count and the special rules of the Missions."""

import pytest

from cloakdice.games.crows.components import Feat
from tests.games.crows.staging import GAME, Table, at


def test_the_final_count_adds_tower_cubes_objectives_chests_and_an_opponent_killed_by_guards():
    sides = [{"objective_xp": [2], "feats": {"chests": 2}}, {"tower": 5}]
    crow = at("Carestia", "d2", exposed=True, health=1)
    table = Table(crows=[crow], crossbowmen=["d2"], sides=sides, phase="combat", turn=5).play("hit")
    assert (table.xp(0), table.pending.ending, table.pending.winners) == (9, "xp", (0,))


@pytest.mark.parametrize("started", [0, 1])
def test_a_tie_goes_to_the_side_that_began_without_the_initiative(started):
    table = Table(sides=[{"objective_xp": [9]}] * 2, phase="end", turn=5, initiative=started)
    assert (table.rule, table.pending.winners) == ("tie", (1 - started,))


@pytest.mark.parametrize("card", GAME.default_box.secret_objectives, ids=lambda card: card.name)
def test_every_secret_objective_can_be_met_by_playing(card):
    me = at("Bastiano", "f2", automaton="Suicidio", inventory=["Elixir", "Powder Keg"], saved=True)
    crow = at("Carestia", "g2", health=1)
    things = {"chests": ["f2"], "crossbowmen": ["f2"], "sides": [{"secrets": [card.name]}]}
    table = Table([me], [crow], **things)
    side = table.state.sides[0]
    side.feats[card.feat] = card.count - 1
    table.play("use:Elixir", "throw:g2:Powder Keg", "miss+miss", "miss+miss", "blade:crossbowman", "plant")
    table.play("search", "Tonic", "open", "Halberd", "climb")
    assert side.feats[card.feat] >= card.count
    assert set(side.feats) == set(Feat)
    assert table.xp(0) == 1 + 2 + side.feats[Feat.CHESTS] + card.xp


def test_chest_wars_scores_three_for_each_chest_at_home_and_one_for_an_opened_one():
    carrier = at("Bastiano", "b2", chest=True)
    table = Table([carrier], carry_chests=True, chests=["a1", "d2"], sides=[{"feats": {"chests": 1}}])
    assert (table.xp(0), table.refused("take")) == (7, "carry")


def test_an_eliminated_carrier_drops_the_chest():
    crow = at("Carestia", "d2", chest=True, exposed=True, health=1)
    table = Table([at("Bastiano", "d2")], [crow], carry_chests=True).play("blade:2", "lift")
    assert (table["Bastiano"].chest, table.state.chests) == (True, [])


def test_leaving_cesares_square_exposed_takes_one_attack_and_he_does_not_follow():
    table = Table([at("Bastiano", "d2", exposed=True, cubes=1)], leaders=["a3", "d2"]).play("move:c2", "hit+miss+miss")
    assert (table["Bastiano"].health, table["Bastiano"].square, table.state.sides[1].leader) == (3, "c2", "d2")


def test_a_leader_marches_tests_either_faction_and_attacks_only_the_other():
    table = Table([at("Bastiano", "d1")], [at("Carestia", "d1")], leaders=["d2", "g3"], phase="movement")
    table.play("eye", "eye", "hit+hit+miss")
    assert (table["Bastiano"].health, table["Carestia"].health, table.state.turn) == (4, 2, 2)


def test_each_dottore_joined_gives_a_card_but_only_one_is_escorted_home_for_four_xp():
    table = Table([at("Bastiano", "c2")], dottori=["c2", "c2"]).play("escort")
    assert (table["Bastiano"].inventory, table.refused("escort")) == (["Dottore", "Dottore"], "escort")
    assert (table.play("move:b2").xp(0), len(table.state.dottori)) == (4, 1)


def test_a_dottore_cannot_be_taken_from_an_escort_on_his_square():
    crow = at("Carestia", "d2", escorting=True, exposed=True, health=1)
    table = Table([at("Bastiano", "d2")], [crow], dottori=["d2"])
    assert table.refused("escort") == "escort"
    assert table.play("blade:2", "escort")["Bastiano"].inventory == []


def test_an_ally_may_take_over_a_dottore_once_on_a_square():
    table = Table(
        [at("Bastiano", "d2", escorting=True), at("Fiora", "d2")], dottori=["d2"], phase="second", initiative=1
    )
    assert table.play("switch", "escort", "switch").refused("escort") == "escort"
    assert table.play("switch", "move:c2").state.dottori[0].square == "c2"


def test_the_opposing_leader_bars_hiding_to_the_exposed():
    table = Table([at("Bastiano", "d2", exposed=True)], leaders=["a3", "d2"], hiding_spots=["d2"])
    assert table.refused("hide") == "blocked"
