"""The final count and the special rules of the Missions."""

import pytest

from cloakdice import games
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from cloakdice.formats.boxes import default_box
from cloakdice.games.crows.components import Feat
from cloakdice.games.crows.streets import coordinates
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


STANDINGS = {Feat.TOWER_LEFT, Feat.SURVIVORS, Feat.INCOGNITO, Feat.CARDS_HELD}
DEEDS = [card for card in default_box(GAME).secret_objectives if card.feat not in STANDINGS]


@pytest.mark.parametrize(
    ("name", "side", "fiora"),
    [
        ("Hold the Line", {"tower": 5}, {}),
        ("No Graves", {"lost": 1}, {}),
        ("Faces in the Crowd", {}, {"exposed": True}),
        ("Quartermaster", {}, {"inventory": ["Tonic"]}),
    ],
)
def test_a_secret_objective_about_the_end_of_the_game_scores_only_while_it_holds(name, side, fiora):
    def xp(side, fiora):
        cards = {"inventory": ["Tonic", "Mace"]}
        boards = [at("Bastiano", "c1", **cards), at("Fiora", "c3", **cards | fiora)]
        return Table(boards, sides=[{"secrets": [name], "tower": 6} | side]).xp(0)

    assert (xp({}, {}), xp(side, fiora)) == (default_box(GAME).secret_objective[name].xp, 0)


@pytest.mark.parametrize("card", DEEDS, ids=lambda card: card.name)
def test_every_secret_objective_for_a_deed_can_be_met_by_playing(card):
    me = at("Bastiano", "f2", automaton="Suicidio", inventory=["Elixir", "Powder Keg"], saved=True)
    crow = at("Carestia", "g2", health=1, exposed=True)
    things = {"chests": ["f2"], "crossbowmen": ["f2"], "sides": [{"secrets": [card.name]}]}
    table = Table([me], [crow], **things)
    side = table.state.sides[0]
    side.feats[card.feat] = card.count - 1
    table.play("use:Elixir", "throw:g2:Powder Keg", "miss+miss", "miss+miss", "blade:crossbowman", "plant")
    table.play("search", "Tonic", "open", "Halberd", "climb")
    assert side.feats[card.feat] >= card.count
    assert set(side.feats) == set(Feat) - STANDINGS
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


def test_a_chest_can_be_lifted_but_not_opened_while_exposed_among_guards():
    table = Table([at("Bastiano", "d2", exposed=True)], chests=["d2"], crossbowmen=["d2"], carry_chests=True)
    assert (table.refused("open"), table.play("lift")["Bastiano"].chest) == ("blocked", True)


def told(table):
    return " ".join(event.text for event in table.log.events)


def shown(table):
    scene = Scene(GAME.view(table.state, 0), 0, ["Ann", "Bo"])
    return str(layout.stage(games.exhibit("crows"), scene, layout.Surround()))


def test_the_briefing_and_the_log_give_the_traitors_price_in_hits():
    table = Table([at("Bastiano", "d2", weapons=["Sword"])], traitor=["d2"])
    assert "take 4, 3, 2 and 1 hits" in shown(table)
    assert "cube takes 4 hits" in told(table.play("attack:melee:d2", "hit+hit+hit+hit"))
    assert "next cube takes 3 hits" in told(table)
    assert "take 3, 2 and 1 hits" in shown(table)


def test_the_briefing_and_the_log_give_a_chests_xp_when_it_gets_home():
    table = Table([at("Bastiano", "d2", chest=True)], carry_chests=True).play("move:c2")
    assert "3 XP" in shown(table)
    assert "XP" not in told(table)
    assert told(table.play("move:b2", "move:b1")).count("The Chest is home: 3 XP") == 1


def test_the_briefing_and_the_log_tell_of_joining_a_dottore():
    table = Table([at("Bastiano", "c2")], dottori=["d2"])
    assert "Join a Dottore" in shown(table)
    assert told(table.play("move:d2", "escort")).count("Bastiano joined a Dottore and took a Dottore card") == 1


@pytest.mark.parametrize(("number", "costs"), [(2, [1, 2, 3]), (3, [1, 2, 2, 3]), (5, [2, 2]), (6, [1, 3])])
def test_a_mission_has_just_the_objectives_that_its_text_names(number, costs):
    assert sorted(objective.cost for objective in default_box(GAME).missions[number - 1].objectives) == costs


def test_no_two_maps_have_one_shape_and_none_is_its_own_mirror_image():
    shapes = set()
    for mission in default_box(GAME).missions:
        streets = mission.streets
        ground = {coordinates(square): kind for square, kind in streets.terrain.items()}
        shapes.add(frozenset(ground))
        east = streets.width - 1
        south = streets.height - 1
        assert ground != {(east - x, south - y): kind for (x, y), kind in ground.items()}
        assert ground != {(east - x, y): kind for (x, y), kind in ground.items()}
        assert ground != {(x, south - y): kind for (x, y), kind in ground.items()}
    assert len(shapes) == 8


@pytest.mark.parametrize("mission", default_box(GAME).missions, ids=lambda mission: mission.name)
def test_every_square_can_be_reached_and_every_dottore_can_walk_to_either_tower(mission):
    streets = mission.streets
    for foot in streets.feet.values():
        assert max(streets.distance[foot[0]].values()) < 15
        assert all(streets.distance_on_foot[square][foot[0]] < 10 for square in mission.dottori)
