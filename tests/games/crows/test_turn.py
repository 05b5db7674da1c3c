"""Set-up, the order of play, reactions, the Enemy Phase, the Missions and the final count."""

from dataclasses import replace
from random import Random

import pytest

from cloakdice.core.pending import Decision, Over
from cloakdice.games.crows.components import Effect, Feat, Slot
from cloakdice.games.crows.rules.acting import Act
from cloakdice.games.crows.rules.combat import weapon_dice
from cloakdice.games.crows.rules.stealth import newcomer_dice
from tests.games.crows.staging import GAME, Table, at, town

GATES = ["a3", "c1", "e1", "g1"]


def passive_game(**options):
    """Seat 0 wins the blade, and every step is ended at once. Yields each state that awaits a decision."""
    edition, rng = GAME.edition(options), Random(1)
    state = GAME.setup(edition.options, edition.box)
    GAME.settle(state)
    pending = GAME.apply(state, "0")
    while not isinstance(pending, Over):
        if isinstance(pending, Decision):
            yield state, pending
        idle = [move for move in ("end", "pass", "lead:0", "lead:2") if pending.allows(move)]
        pending = GAME.apply(state, idle[0] if idle else pending.sample(rng))


def test_placement_and_steps_go_one_two_one_and_the_first_holder_leads_the_odd_turns():
    placed, steps = [], {}
    for state, decision in passive_game():
        if decision.rule == "crows.placement":
            placed.append(decision.seat)
        if isinstance(state.steps[-1], Act):
            steps.setdefault(state.turn, []).append(state.steps[-1].board)
    assert placed == [0, 1, 1, 0]
    assert (steps[1], steps[2]) == ([0, 2, 3, 1], [2, 0, 1, 3])
    assert [boards[0] // 2 for boards in steps.values()] == [0, 1, 0, 1, 0]


def test_each_faction_starts_with_two_secrets_two_drafted_cards_and_three_weapons():
    state = next(state for state, _ in passive_game(faction="crows") if state.turn)
    assert [side.faction.value for side in state.sides] == ["crows", "assassins"]
    for seat, side in enumerate(state.sides):
        boards = state.boards(seat)
        assert (len(side.secrets), len(side.passed_over), len(side.stock), side.tower) == (2, 2, 4, 8)
        assert (sum(len(b.inventory) for b in boards), sum(len(b.weapons) for b in boards)) == (2, 3)


def test_missions_leave_out_the_cards_that_the_booklet_names():
    start = {number: next(passive_game(mission=number))[0] for number in (1, 4, 6, 7)}
    assert set(start[1].secret_deck) - set(start[4].secret_deck) == {"Chests!"}
    gone = set(start[1].events) - set(start[6].events)
    assert gone == {"Maestro!", "Like the wind.", "Peek-a-boo.", "Leave them to me!"}
    assert (start[1].equipment.count("Dottore"), start[7].equipment.count("Dottore")) == (2, 0)


def test_the_waiting_character_may_spend_only_a_saved_cube():
    assert Table([at("Bastiano", "c2"), at("Fiora", "c1")]).refused("switch") == "steps"
    table = Table([at("Bastiano", "c2"), at("Fiora", "c1", saved=True)]).play("switch", "move:d1")
    assert (table["Fiora"].cubes, table.refused("move:e1")) == (3, "steps")


def test_one_cube_is_saved_and_makes_a_fourth_action_next_turn():
    table = Table([at("Bastiano", "c2")], sides=[{"lost": 3}, {"lost": 3}], crows=[at("Gazza", "g1", cubes=0)])
    table.play("end", "end", "rest", "Vendetta", "event:keep", "lead:3")
    assert table.play("move:d2", "move:e2", "move:e1", "move:d1").refused("move:c1") == "cubes"


def duel(options=None, **more):
    boards = [at("Bastiano", "d2", exposed=True, weapons=["Crossbow"])]
    return Table(boards, [at("Carestia", "e2", exposed=True, weapons=["Crossbow"])], options, **more)


def test_a_reaction_is_one_action_for_one_cube_even_after_a_miss():
    table = duel().play("attack:ranged:e2", "retaliation+retaliation", "move:f2")
    assert (table["Carestia"].cubes, table.pending.seat, table.rule) == (2, 0, "steps")


@pytest.mark.parametrize(("chain", "rule"), [(True, "reaction"), (False, "steps")])
def test_house_rule_on_reacting_to_a_reaction(chain, rule):
    table = duel({"chain_reactions": chain}).play("attack:ranged:e2", "hit+hit", "attack:ranged:d2", "hit+hit+hit")
    assert (table.pending.seat, table.rule) == (0, rule)


@pytest.mark.parametrize(("hold", "cubes"), [(True, 2), (False, 0)])
def test_house_rule_on_cubes_left_after_a_step(hold, cubes):
    bastiano = duel({"hold_cubes": hold}).play("end")["Bastiano"]
    assert (bastiano.cubes, bastiano.saved) == (cubes, 1)


def test_a_saved_cube_cannot_attack_an_opponent_or_their_tower_in_the_enemy_phase():
    me = at("Bastiano", "e2", saved=True, weapons=["Sword", "Crossbow"], inventory=["Explosive Bomb"])
    table = Table([me], [at("Carestia", "e2", exposed=True)], crossbowmen=["d2"], phase="combat")
    barred = ("attack:melee:e2", "blade:2", "throw:f2:Explosive Bomb")
    assert {table.refused(choice) for choice in barred} == {"between-steps"}
    assert table.refused("attack:ranged:d2") is None


@pytest.mark.parametrize("card", ["Smoke Bomb", "Tonic"])
def test_an_exposed_character_with_any_card_is_offered_free_actions_before_the_enemies_attack(card):
    table = Table([at("Bastiano", "d2", exposed=True, inventory=[card])], crossbowmen=["d2"], phase="combat")
    assert table.rule == "between-steps"
    if card == "Smoke Bomb":
        assert (table.play("use:Smoke Bomb").state.turn, table["Bastiano"].health) == (2, 4)
    else:
        assert table.pending.choices == ["pass"]


def test_the_initiative_orders_saved_cubes():
    table = Table([at("Bastiano", "c2", saved=True)], [at("Carestia", "e2", saved=True)], phase="combat")
    assert (table.pending.seat, table.play("defer").pending.seat, table.play("pass").pending.seat) == (0, 1, 0)


def test_an_event_gives_its_you_half_to_whoever_holds_it():
    table = Table([at("Bastiano", "c2")], [at("Carestia", "e2")], phase="event").play("Second Wind", "event:give")
    assert (table["Bastiano"].cubes, table["Carestia"].cubes) == (3, 4)


def test_thirty_second_delivery_works_anywhere_and_shields_the_other_side_from_one_hit():
    crow = at("Carestia", "e2", exposed=True, cubes=0)
    table = Table([at("Bastiano", "d1")], [crow], phase="event", crossbowmen=["e2", "e2"])
    table.play("30 Second Delivery", "event:keep", "pick:0", "Ariete", "Miasma", "build:Ariete")
    assert (table["Bastiano"].cubes, table["Bastiano"].automaton) == (0, "Ariete")
    assert table.play("lead:0", "end", "end", "hit+hit")["Carestia"].health == 3


@pytest.mark.parametrize("card", GAME.default_box.events, ids=lambda card: card.name)
@pytest.mark.parametrize("choice", ["event:keep", "event:give"])
def test_both_halves_of_every_event_change_something(card, choice):
    def outcome(effects):
        def pair(first, second, square, other):
            return [at(first, square, health=2, exposed=True, weapons=["Sword"]), at(second, other)]

        sides = pair("Bastiano", "Fiora", "c1", "c3"), pair("Carestia", "Gazza", "e1", "e3")
        table = Table(*sides, phase="event", alert=True, crossbowmen=["c1", "e1", "d2", "d2"]).play(card.name)
        table.state.box = replace(table.state.box, events=(replace(card, **effects),))
        table.play(choice)
        while table.rule != "steps":
            table.play((getattr(table.pending, "choices", None) or table.pending.outcomes)[0])
        state = table.state
        dice = [
            (newcomer_dice(state, each, "d2"), each.weapons and weapon_dice(state, each, Slot.MELEE))
            for each in state.figures
        ]
        lasting = [(side.leader, side.effect is Effect.SHIELD) for side in state.sides]
        return state.figures, state.enemies, state.alert, dice, lasting

    assert outcome({}) != outcome({"you": Effect.NOTHING})
    assert outcome({}) != outcome({"opponent": Effect.NOTHING})


def test_abilities_change_dice_and_costs():
    def entering(name, crows=()):
        return Table([at(name, "c2")], crows, crossbowmen=["d2", "d2"]).play("move:d2").dice

    def attack(name, slot):
        table = Table(crows=[at(name, "d2", weapons=["Sword", "Crossbow"])], crossbowmen=["d2"], phase="second")
        return table.play(f"attack:{slot}:d2").dice

    assert (entering("Bastiano"), entering("Lucia"), entering("Bastiano", [at("Vespro", "d2")])) == (2, 1, 4)
    assert (attack("Carestia", "ranged"), attack("Gazza", "ranged")) == (3, 2)
    assert Table([at("Fiora", "c2")], map=town(d2="R", e2="R")).play("move:d2", "move:e2")["Fiora"].cubes == 2
    assert Table([at("Tullio", "b2")]).play("take")["Tullio"].cubes == 3
    assert Table(crows=[at("Gazza", "d2")], chests=["d2"], phase="second").play("open")["Gazza"].cubes == 3
    table = Table(crows=[at("Matteo Favero", "d2", exposed=True)], seekers=["d2"], phase="combat")
    assert table.play("hit+hit")["Matteo Favero"].health == 3


def test_items_heal_hasten_calm_and_hide():
    cards = ["Medicine", "Elixir", "Herald’s Bribe", "Smoke Bomb"]
    table = Table([at("Bastiano", "d2", health=1, exposed=True, inventory=cards)], alert=True)
    me = table.play(*(f"use:{card}" for card in cards))["Bastiano"]
    assert (me.health, me.cubes, table.state.alert, me.exposed, me.inventory) == (3, 3, False, False, [])


def test_filling_a_weapon_slot_is_free_and_swapping_costs_a_cube():
    table = Table([at("Bastiano", "d2", weapons=["Sword"], inventory=["Pistol", "Mace"])])
    assert table.play("equip:Pistol")["Bastiano"].cubes == 3
    assert (table.play("equip:Mace")["Bastiano"].cubes, table["Bastiano"].inventory) == (2, ["Sword"])


def test_the_armor_takes_one_of_five_slots():
    table = Table([at("Bastiano", "b2", inventory=["Tonic", "Mace", "Pistol", "Medicine"])], chests=["b2"])
    assert table.refused("take") == "take"
    assert "discard:Mace" in table.play("open", "Elixir").pending.choices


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
    assert (table.pending.seat, table.pending.choices) == (1, ["enter:a3", "enter:e1"])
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


def test_a_dottore_gives_his_card_once_and_four_xp_at_home():
    table = Table([at("Bastiano", "c2")], dottori=["c2", "c2"]).play("escort")
    assert (table["Bastiano"].inventory, table.refused("escort")) == (["Dottore"], "escort")
    assert (table.play("move:b2").xp(0), len(table.state.dottori)) == (4, 1)


def test_a_dottore_cannot_be_taken_from_an_escort_on_his_square():
    crow = at("Carestia", "d2", escorting=True, exposed=True, health=1)
    table = Table([at("Bastiano", "d2")], [crow], dottori=["d2"])
    assert table.refused("escort") == "escort"
    assert table.play("blade:2", "escort")["Bastiano"].inventory == []
