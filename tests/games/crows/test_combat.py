"""Weapons, the Poison Blade, Bosses, Automatons and elimination."""

import pytest

from tests.games.crows.staging import Table, at, town

SWORDSMAN = at("Bastiano", "d2", weapons=["Sword", "Crossbow"])


def test_an_incognito_opponent_cannot_be_attacked():
    assert Table([SWORDSMAN], [at("Carestia", "d2")]).refused("attack:melee:d2") == "duel"


def test_no_weapon_harms_a_tower():
    table = Table([SWORDSMAN | {"square": "f2"}])
    assert (table.refused("attack:melee:f2"), table.refused("attack:ranged:f3")) == ("tower", "tower")
    assert not [choice for choice in table.pending.choices if choice.startswith(("attack", "blade"))]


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


def test_dice_are_split_before_the_roll_and_only_those_at_enemies_provoke_them():
    table = Table([SWORDSMAN], [at("Carestia", "d2", exposed=True, cubes=0)], seekers=["d2"])
    table.play("attack:melee:d2", "split:3", "retaliation+retaliation+retaliation", "hit")
    assert (table.rule, table["Bastiano"].health) == ("steps", 4)


@pytest.mark.parametrize(
    ("counter", "slot", "rule"), [(True, "melee", "counter"), (False, "melee", "steps"), (True, "ranged", "steps")]
)
def test_house_rule_on_crossed_swords_which_never_applies_at_range(counter, slot, rule):
    crow = at("Carestia", "d2", exposed=True, cubes=0, weapons=["Sword"])
    table = Table([at("Fiora", "d2", weapons=["Stiletto", "Crossbow"])], [crow], {"counter": counter})
    assert table.play(f"attack:{slot}:d2", "hit+retaliation").rule == rule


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


@pytest.mark.parametrize(("cubes", "lost", "xp"), [(4, 1, 1), (3, 2, 2), (2, 2, 5)])
def test_five_hits_take_a_cube_for_as_many_hits_as_the_boss_has_cubes(cubes, lost, xp):
    table = Table([SWORDSMAN], traitor=["d2"], traitor_cubes=cubes).play("attack:melee:d2", "hit+hit+hit+special")
    assert (table.state.traitor_cubes, table.xp(0), table.state.result) == (cubes - lost, xp, None)


@pytest.mark.parametrize("saved", [True, False])
def test_with_the_initiative_a_coordinated_attack_needs_a_saved_cube(saved):
    table = Table([SWORDSMAN, at("Fiora", "c2", weapons=["Crossbow"], saved=saved)], traitor=["d2"])
    assert table.refused("joint:melee:d2") == (None if saved else "coordinated")
    if saved:
        assert (table.play("joint:melee:d2").dice, table["Fiora"].saved, table["Fiora"].cubes) == (6, 0, 3)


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
    assert table.pending.choices == ["build:Miasma", "build:Ariete"]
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


def test_the_fourth_elimination_ends_the_game_at_once():
    table = Table([SWORDSMAN], [at("Carestia", "d2", exposed=True, health=3)], sides=[{}, {"lost": 3}])
    over = table.play("blade:2").pending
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
