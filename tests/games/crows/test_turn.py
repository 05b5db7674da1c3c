"""Set-up, the order of play, reactions, Events and cards."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from cloakdice.core.pending import Decision, Over
from cloakdice.formats.boxes import default_box
from cloakdice.formats.editions import read_edition
from cloakdice.games.crows.components import Effect, Slot
from cloakdice.games.crows.rules.about import Acting, Occasion
from cloakdice.games.crows.rules.combat import weapon_dice
from cloakdice.games.crows.rules.stealth import newcomer_dice
from tests.games.crows.staging import GAME, Table, at, town


def passive_game(**options):
    """Seat 0 wins the blade, and every step is ended at once. Yields each state that awaits a decision."""
    edition, rng = read_edition(GAME, options), Random(1)
    state = GAME.setup(edition.options, edition.box)
    GAME.settle(state)
    pending = GAME.replay(state, "0")
    while not isinstance(pending, Over):
        if isinstance(pending, Decision):
            yield state, pending
        idle = [move for move in ("end", "pass", "lead:0", "lead:2") if pending.find(move)]
        pending = GAME.apply(state, pending.find(idle[0]) if idle else pending.sample(rng))


def test_placement_and_steps_go_one_two_one_and_the_first_holder_leads_the_odd_turns():
    placed, steps = [], {}
    for state, decision in passive_game():
        if decision.rule == "crows.placement":
            placed.append(decision.seat)
        if isinstance(state.about, Acting) and state.about.occasion is Occasion.STEP:
            steps.setdefault(state.turn, []).append(state.about.board)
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


def test_the_first_character_may_spend_a_saved_cube_in_step_3_though_the_second_died_in_step_2():
    assassins = [at("Bastiano", "a3", cubes=0, saved=True), at("Fiora", "d2", exposed=True, health=1)]
    table = Table(assassins, [at("Carestia", "d2", cubes=1)], phase="second").play("blade:1", "end")
    assert (table.state.phase, table.pending.seat, table.rule) == ("third", 0, "steps")
    assert table.play("move:b3").refused("move:c3") == "cubes"
    assert table.play("end").state.turn == 2


def test_the_second_character_may_spend_only_a_saved_cube_in_step_1_when_the_first_board_is_empty():
    table = Table([{}, at("Fiora", "c1", saved=True)]).play("move:d1")
    assert (table.state.phase, table["Fiora"].cubes, table.refused("move:e1")) == ("first", 3, "steps")


DUE = {"due": True}


@pytest.mark.parametrize("boards", [[DUE, at("Gazza", "e2")], [at("Gazza", "e2"), DUE]])
def test_a_replacement_arrives_when_its_player_decides(boards):
    table = Table(crows=boards, phase="second", turn=2).play("switch", "move:d2")
    assert [figure.character for figure in table.state.figures if figure.health] == ["Gazza"]
    table.play("switch", "enlist:Vespro", "place:g3", "move:g2", "switch", "move:c2")
    assert (table["Vespro"].square, table["Vespro"].cubes, table["Gazza"].square) == ("g2", 2, "c2")


def test_a_replacement_that_has_waited_arrives_when_its_ally_has_finished():
    table = Table(crows=[DUE, at("Gazza", "e2", cubes=0)], phase="second", turn=2).play("switch", "end")
    assert (table.rule, table.state.phase, "switch" in table.choices) == ("replacement", "second", False)


def test_the_last_replacement_may_wait_too_and_either_of_two_may_come_first():
    last = Table(crows=[DUE, at("Gazza", "e2")], phase="second", sides=[{}, {"lost": 2}])
    assert last.choices == ["enlist:Vespro", "switch"]
    both = Table(crows=[DUE, DUE], phase="second").play("switch", "enlist:Vespro", "place:g3", "move:g2")
    assert (both["Vespro"].number, both.state.figures[2].due) == (3, True)


def test_with_the_initiative_a_replacement_waits_only_for_an_allys_saved_cube():
    assert "switch" not in Table([DUE, at("Fiora", "c1")]).choices
    table = Table([DUE, at("Fiora", "c1", saved=True)]).play("switch", "move:d1", "end")
    assert (table.rule, table.state.phase) == ("replacement", "first")


def test_one_cube_is_saved_and_makes_a_fourth_action_next_turn():
    table = Table([at("Bastiano", "c2")], sides=[{"lost": 3}, {"lost": 3}], crows=[at("Gazza", "g1", cubes=0)])
    table.play("end", "end", "end", "rest", "Vendetta", "event:keep", "lead:3")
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
        assert table.choices == ["pass"]


def test_the_initiative_orders_saved_cubes():
    table = Table([at("Bastiano", "c2", saved=True)], [at("Carestia", "e2", saved=True)], phase="combat")
    assert (table.pending.seat, table.play("defer").pending.seat, table.play("pass").pending.seat) == (0, 1, 0)


def four_saved_cubes():
    assassins = [at("Bastiano", "c1", saved=True), at("Fiora", "c3", saved=True)]
    return Table(assassins, [at("Carestia", "e1", saved=True), at("Gazza", "e3", saved=True)], phase="combat")


@pytest.mark.parametrize("order", list(permutations(range(4))), ids=str)
def test_the_initiative_can_have_four_saved_cubes_spent_in_any_order(order):
    table = four_saved_cubes()
    for board in order:
        for reordering in (f"first:{board}", "defer"):
            if table.pending.seat == 0 and getattr(table.state.about, "board", None) != board:
                table.play(*[choice for choice in table.choices if choice == reordering])
        assert table.state.about.board == board
        table.play(next(choice for choice in table.choices if choice.startswith("move")))
    assert not any(figure.saved for figure in table.state.figures)


def test_an_event_gives_its_you_half_to_whoever_holds_it():
    table = Table([at("Bastiano", "c2")], [at("Carestia", "e2")], phase="event").play("Second Wind", "event:give")
    assert (table["Bastiano"].cubes, table["Carestia"].cubes) == (3, 4)


def test_thirty_second_delivery_works_anywhere_and_shields_the_other_side_from_one_hit():
    crow = at("Carestia", "e2", exposed=True, cubes=0)
    table = Table([at("Bastiano", "d1")], [crow], phase="event", crossbowmen=["e2", "e2"])
    table.play("30 Second Delivery", "event:keep", "pick:0", "Ariete", "Miasma", "build:Ariete")
    assert (table["Bastiano"].cubes, table["Bastiano"].automaton) == (0, "Ariete")
    assert table.play("lead:0", "end", "end", "hit+hit")["Carestia"].health == 3


@pytest.mark.parametrize("card", default_box(GAME).events, ids=lambda card: card.name)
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
            table.play(table.choices[0])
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
    assert "discard:Mace" in table.play("open", "Elixir").choices


def test_a_held_cube_is_saved_if_the_slot_has_emptied_again():
    table = Table([at("Bastiano", "c2"), at("Fiora", "c1", cubes=0)]).play("end", "switch", "move:d2", "end", "end")
    assert (table["Bastiano"].saved, table["Bastiano"].cubes) == (1, 0)


@pytest.mark.parametrize(("guards", "rolls"), [([], []), (["d2"], ["miss"]), (["d2"], ["hit"])])
def test_the_events_shield_stops_a_guards_hit_but_not_the_traitors(guards, rolls):
    table = Table([at("Bastiano", "d2", exposed=True, cubes=0)], phase="event", traitor=["d2"], crossbowmen=guards)
    table.play("30 Second Delivery", "event:give", "lead:0", "end", "hit+hit+miss", *rolls)
    assert (table["Bastiano"].health, table.state.turn) == (2, 2)


def test_the_ignored_hit_may_be_kept_for_the_ally():
    allies = [at("Bastiano", "c1", exposed=True, cubes=0), at("Fiora", "e1", exposed=True, health=1, cubes=0)]
    table = Table(allies, phase="event", crossbowmen=["c1", "e1"]).play(
        "Vendetta", "event:give", "lead:0", "end", "end"
    )
    table.play("hit", "endure", "hit", "ignore")
    assert (table["Bastiano"].health, table["Fiora"].health) == (3, 1)
