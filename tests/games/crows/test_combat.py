"""Weapons, the Poison Blade, Bosses and elimination."""

from fractions import Fraction

import pytest

from cloakdice.games.crows.rules import acting, damage
from tests.games.crows.staging import GAME, Table, at, town

SWORDSMAN = at("Bastiano", "d2", weapons=["Sword", "Crossbow"])


def test_an_incognito_opponent_cannot_be_attacked():
    assert Table([SWORDSMAN], [at("Carestia", "d2")]).refused("attack:melee:d2") == "duel"


def test_no_weapon_harms_a_tower():
    table = Table([SWORDSMAN | {"square": "f2"}])
    assert (table.refused("attack:melee:f2"), table.refused("attack:ranged:f3")) == ("tower", "tower")
    assert not [choice for choice in table.choices if choice.startswith(("attack", "blade"))]


def test_a_guard_dies_only_to_its_whole_toughness_in_one_attack():
    table = Table([at("Fiora", "c2", weapons=["Crossbow"])], seekers=["d2"], map=town())
    table.play("attack:ranged:d2", "hit+retaliation", "miss+miss", "attack:ranged:d2", "hit+retaliation", "miss+miss")
    assert table.enemies("d2") == ["seeker"]
    assert table.play("attack:ranged:d2", "hit+hit").state.bodies == {"d2": 1}


def test_retaliation_needs_a_survivor_and_exposes_the_attacker():
    def after(guards):
        table = Table([at("Fiora", "d2", weapons=["Stiletto"])], crossbowmen=["d2"] * guards)
        return table.play("attack:melee:d2", "hit+retaliation")

    assert not after(1)["Fiora"].exposed
    assert (after(3)["Fiora"].exposed, after(3).dice) == (True, 2)


def test_the_special_face_adds_its_hits_once_an_attack():
    table = Table([SWORDSMAN], [at("Carestia", "d2", exposed=True, cubes=0)], {"counter": False})
    assert table.play("attack:melee:d2", "special+special+retaliation+retaliation")["Carestia"].health == 1


def test_hits_are_shared_between_opponents_after_the_roll():
    crows = [at(name, "d2", exposed=True, cubes=0) for name in ("Carestia", "Vespro")]
    table = Table([SWORDSMAN], crows).play("attack:melee:d2", "hit+hit+hit+retaliation", "share:1")
    assert (table["Carestia"].health, table["Vespro"].health) == (3, 2)


def test_crossed_swords_on_dice_given_to_an_opponent_make_the_guards_retaliate():
    crow = at("Carestia", "d2", exposed=True, cubes=0)
    table = Table([at("Fiora", "d2", weapons=["Stiletto"])], [crow], crossbowmen=["d2"] * 3)
    table.play("attack:melee:d2", "split:2", "hit+retaliation")
    assert (table.rule, table.dice, table["Fiora"].exposed) == ("retaliation", 3, True)


def test_house_rule_that_only_dice_given_to_enemies_provoke_them():
    crow = at("Carestia", "d2", exposed=True, cubes=0)
    table = Table([SWORDSMAN], [crow], {"any_die_provokes": False}, seekers=["d2"])
    table.play("attack:melee:d2", "split:3", "retaliation+retaliation+retaliation", "hit")
    assert (table.rule, table["Bastiano"].health) == ("steps", 4)


@pytest.mark.parametrize(
    ("counter", "slot", "rule"), [(True, "melee", "counter"), (False, "melee", "steps"), (True, "ranged", "steps")]
)
def test_house_rule_on_crossed_swords_which_never_applies_at_range(counter, slot, rule):
    crow = at("Carestia", "d2", exposed=True, cubes=0, weapons=["Sword"])
    table = Table([at("Fiora", "d2", weapons=["Cudgel", "Crossbow"])], [crow], {"counter": counter})
    assert table.play(f"attack:{slot}:d2", "hit+retaliation").rule == rule


def crossing_swords(weapon, **crow):
    defender = at("Carestia", "d2", exposed=True, weapons=["Sword"], **crow)
    return Table([at("Fiora", "d2", weapons=[weapon])], [defender]).play("attack:melee:d2")


def test_a_blade_draws_no_blow_back():
    table = crossing_swords("Stiletto").play("hit+retaliation")
    assert (table.rule, table["Fiora"].health, table["Fiora"].exposed) == ("reaction", 4, False)


def test_a_blow_back_exposes_the_attacker_before_it_is_rolled_and_both_survivors_may_react():
    table = crossing_swords("Cudgel").play("hit+retaliation")
    assert (table.rule, table["Fiora"].exposed) == ("counter", True)
    assert (table.play("hit+retaliation+retaliation").rule, table.pending.seat) == ("reaction", 1)
    assert (table.play("pass").rule, table.pending.seat, table["Fiora"].health) == ("reaction", 0, 3)


def test_a_parry_cancels_the_crossed_swords_of_its_roll():
    assert crossing_swords("Rapier").play("hit+special+retaliation").rule == "reaction"
    assert crossing_swords("Rapier").play("hit+hit+retaliation").rule == "counter"


def test_a_swift_weapon_gives_back_its_cube_once_an_attack():
    assert crossing_swords("Cinquedea").play("special+special+retaliation")["Fiora"].cubes == 3
    assert crossing_swords("Cinquedea").play("hit+hit+retaliation")["Fiora"].cubes == 2


def test_a_dazed_opponent_loses_an_action_cube_but_not_a_saved_one():
    carestia = crossing_swords("Cudgel", cubes=1, saved=True).play("hit+special")["Carestia"]
    assert (carestia.cubes, carestia.saved) == (0, 1)


def test_the_poison_blade_leaves_a_fresh_opponent_on_one_and_exposes_its_user():
    table = Table([SWORDSMAN], [at("Carestia", "d2", exposed=True)]).play("blade:2")
    assert (table["Carestia"].health, table["Bastiano"].exposed, table.rule) == (1, True, "reaction")


@pytest.mark.parametrize(("switch", "refusal"), [(False, "duel"), (True, None)])
def test_house_rule_on_poisoning_an_incognito_opponent(switch, refusal):
    assert Table([SWORDSMAN], [at("Carestia", "d2")], {"blade_unseen": switch}).refused("blade:2") == refusal


@pytest.mark.parametrize(("switch", "roll", "left"), [(True, ["hit+hit"], 0), (False, [], 2)])
def test_house_rule_on_the_victims_last_attack(switch, roll, left):
    table = Table([SWORDSMAN], options={"parting_attack": switch}, crossbowmen=["d2", "d2"], seekers=["d2"])
    table.play("blade:seeker", *roll)
    assert (table.rule, len(table.enemies("d2")), table["Bastiano"].exposed) == ("steps", left, False)


@pytest.mark.parametrize(("cubes", "lost", "xp"), [(4, 1, 4), (3, 2, 5), (2, 2, 3)])
def test_five_hits_take_a_cube_for_as_many_hits_as_the_boss_has_cubes(cubes, lost, xp):
    table = Table([SWORDSMAN], traitor=["d2"], traitor_cubes=cubes).play("attack:melee:d2", "hit+hit+hit+special")
    assert (table.state.traitor_cubes, table.xp(0), table.state.result) == (cubes - lost, xp, None)


@pytest.mark.parametrize("saved", [True, False])
def test_with_the_initiative_a_coordinated_attack_needs_a_saved_cube(saved):
    table = Table([SWORDSMAN, at("Fiora", "c2", weapons=["Crossbow"], saved=saved)], traitor=["d2"])
    assert table.refused("joint:melee:d2") == (None if saved else "coordinated")
    if saved:
        assert (table.play("joint:melee:d2").dice, table["Fiora"].saved, table["Fiora"].cubes) == (6, 0, 3)


def test_the_fourth_elimination_ends_the_game_at_once():
    table = Table([SWORDSMAN], [at("Carestia", "d2", exposed=True, health=3)], sides=[{}, {"lost": 3}])
    over = table.play("blade:2").pending
    assert (over.ending, over.winners) == ("eliminations", (0,))


def last_two_standing():
    me = at("Fiora", "d2", health=1, weapons=["Stiletto"])
    crow = at("Carestia", "d2", exposed=True, health=1)
    return Table([me], [crow], crossbowmen=["d2"], sides=[{"lost": 3}, {"lost": 3, "objective_xp": [9]}])


@pytest.mark.parametrize("moves", [("attack:melee:d2", "split:1", "hit"), ("blade:2",)])
def test_the_last_elimination_wins_before_anything_else_is_rolled(moves):
    over = last_two_standing().play(*moves).pending
    assert (over.ending, over.winners) == ("eliminations", (0,))


def test_when_one_blast_defeats_both_factions_xp_decides():
    sides = [{"lost": 3, "objective_xp": [5]}, {"tower": 1}]
    table = Table([at("Bastiano", "f2", health=1, inventory=["Explosive Bomb"])], sides=sides)
    over = table.play("throw:f2:Explosive Bomb", "miss", "miss").pending
    assert (table.xp(0), table.xp(1), over.winners) == (13, 8, (0,))


def test_a_replacement_comes_next_turn_with_the_boards_gear_but_not_its_automaton_or_saved_cube():
    gear = {"weapons": ["Sword"], "inventory": ["Tonic"], "automaton": "Ariete", "saved": True}
    table = Table([SWORDSMAN | {"cubes": 1}], [at("Carestia", "d2", exposed=True, health=1, **gear)])
    table.play("blade:2", "end")
    assert (table.state.turn, table.xp(0)) == (2, 2)
    new = table.play("Vendetta", "event:keep", "lead:2", "enlist:Vespro", "place:g3")["Vespro"]
    assert (new.health, new.cubes, new.saved, new.exposed) == (4, 3, 0, False)
    assert (list(new.weapons.values()), new.inventory, new.automaton) == (["Sword"], ["Tonic"], "")


def test_a_blow_back_hits_the_swordsman_whoever_leads_a_coordinated_attack():
    allies = [at("Fiora", "c2", weapons=["Crossbow"]), at("Lucia", "d2", weapons=["Cudgel"], saved=True)]
    table = Table(allies, [at("Carestia", "d2", exposed=True, cubes=0, weapons=["Stiletto"])])
    table.play("joint:ranged:d2", "+".join(["retaliation"] * 4), "hit+hit")
    assert (table["Fiora"].health, table["Lucia"].health) == (4, 2)


def test_in_a_coordinated_attack_only_the_melee_weapons_dice_draw_a_blow_back():
    attackers = [at("Fiora", "d2", weapons=["Cudgel"]), at("Bastiano", "d2", weapons=["Crossbow"], saved=True)]
    table = Table(attackers, [at("Carestia", "d2", exposed=True, weapons=["Sword"])])
    table.play(next(choice for choice in table.choices if choice.startswith("joint")))
    table.play("hit+hit+hit+retaliation")
    assert list(table.pending.odds().values()) == [Fraction(1, 2), Fraction(1, 2)]
    assert table.play("swords:other").rule == "reaction"
    assert not table["Fiora"].exposed


def test_a_character_may_react_once_for_each_attack_that_it_survives():
    table = Table([at("Fiora", "d2")], [at("Carestia", "f2", cubes=2)])
    for _ in range(2):
        damage.wound(table.state, table["Carestia"], 0, table.log, may_react=True)
    table.state.push(acting.Aftermath())
    table.pending = GAME.settle(table.state)
    assert [table.rule, table.play("pass").rule, table.play("pass").rule] == ["reaction", "reaction", "steps"]
