"""What the table shows, and what it lets a hand do."""

import json
from html import unescape
from random import Random

import pytest

from cloakdice import games
from cloakdice.core.chance import Chance
from cloakdice.core.facts import Rolled
from cloakdice.core.log import Log
from cloakdice.core.pending import Over
from cloakdice.drawing.scene import Scene
from cloakdice.formats.boxes import default_box
from cloakdice.formats.editions import read_edition
from cloakdice.games.crows.components import AttackDie
from cloakdice.games.crows.drawing import cards, city, moments
from cloakdice.games.crows.rules import dice, scoring
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Phase
from cloakdice.games.crows.streets import Faction
from tests.door import attribute
from tests.games.crows.staging import GAME, Table, at

EXHIBIT = games.exhibit("crows")


def scene_of(state, **more):
    return Scene(GAME.view(state, 0), 0, ["Ann", "Bo"], **more)


def random_game(mission):
    """Yields, for each move: the state after it, its rule, who was to throw for it, and the dice that it rolled."""
    rng = Random(mission)
    edition = read_edition(GAME, {"mission": mission})
    state = GAME.setup(edition.options, edition.box)
    pending = GAME.settle(state, Log())
    while not isinstance(pending, Over):
        log = Log()
        roller = GAME.roller(state)
        rule = pending.rule
        moves = list(pending.odds()) if isinstance(pending, Chance) else pending.choices
        pending = GAME.apply(state, rng.choice(moves), log)
        yield state, rule, roller, next((fact for fact in log.facts if isinstance(fact, Rolled)), None)


def test_a_player_throws_the_attack_dice_of_their_own_characters_and_no_others():
    thrown = 0
    for mission in range(1, 9):
        for _, rule, roller, roll in random_game(mission):
            is_an_attack = roll is not None and roll.dice.name == AttackDie.NAME and rule != Rule.BLADE
            assert roller == (roll.seat if is_an_attack else None)
            thrown += is_an_attack
    assert thrown


def test_the_defender_throws_the_blow_back():
    fighter = at("Bastiano", "d2", weapons=["Sword"], exposed=True)
    table = Table([fighter], [at("Carestia", "d2", weapons=["Cudgel"], exposed=True)])
    table.play("attack:melee:d2")
    assert GAME.roller(table.state) == 0
    swords = next(faces for faces in table.pending.odds() if set(faces) == {"retaliation"})
    assert GAME.apply(table.state, swords, Log()).rule == Rule.COUNTER
    assert GAME.roller(table.state) == 1


@pytest.mark.parametrize("mission", [1, 4, 6, 8])
def test_the_final_score_is_the_sum_of_its_lines_and_no_line_is_shown_before_the_end(mission):
    for state, *_ in random_game(mission):
        if state.turn == 1 and not state.result:
            assert not any(standing.lines for standing in EXHIBIT.standings(scene_of(state)))
    for standing in EXHIBIT.standings(scene_of(state)):
        assert sum(int(line.figure.split()[0]) for line in standing.lines) == scoring.xp(state, standing.seat)


def test_every_character_has_a_portrait_of_their_own():
    box = default_box(GAME)
    portraits = {cards.portrait(box, faction, name) for faction in Faction for name in box.team(faction)}
    assert len(portraits - set(cards.FACTIONS.values())) == len(box.characters)
    assert portraits <= set(EXHIBIT.icons)


def test_the_acting_figure_can_be_dragged_to_each_square_that_it_may_move_to_with_its_cost_and_risk():
    table = Table([at("Bastiano", "d2")], crossbowmen=["d1"])
    html = str(EXHIBIT.draw(scene_of(table.state, decision=table.pending)).board)
    (listed,) = attribute(html, "data-destinations")
    destinations = json.loads(unescape(listed))
    assert destinations["d1"] == [1, "1 cube · 17% to be exposed (1 die)", "move:d1"]
    assert sorted(destinations) == ["c2", "d1", "d3", "e2"]


def test_a_zoomed_map_stays_on_the_character_who_takes_an_automaton():
    table = Table([at("Bastiano", "a1")]).play("take")
    while isinstance(table.pending, Chance):
        table.pending = GAME.apply(table.state, next(iter(table.pending.odds())), Log())
    scene = scene_of(table.state, decision=table.pending)
    assert table.pending.rule == Rule.TAKE
    assert moments.focus(scene, scene.view.actor, []) == city.centre("a1")


def test_nobody_is_asked_to_throw_between_the_steps_of_an_attack():
    table = Table([at("Bastiano", "d2", weapons=["Sword"])], crossbowmen=["d2"]).play("attack:melee:d2")
    table.state.take(next(iter(table.pending.odds())))
    while table.state.waiting_for() is None:
        assert GAME.roller(table.state) is None
        table.state.run_step()


def test_the_enemy_phase_names_its_step_and_marks_the_square_that_dice_are_rolled_for():
    state = Table([at("Bastiano", "d2")]).state
    state.phase = Phase.COMBAT
    roll = Rolled(dice.handful(state.box.enemy_die, 1), ("hit",), 1, "d2")
    scene = scene_of(state, facts=[roll])
    html = str(EXHIBIT.draw(scene).board)
    assert "Guards attack" in html
    assert html.count("cr-sight") == 1
    assert moments.focus(scene, None, []) == city.centre("d2")


def under_fire(**position):
    """The scene in which the Guards' dice at Bastiano have all just hit."""
    table = Table([at("Bastiano", "d2", exposed=True)], phase="combat", **position)
    aimed = list(table.log.facts)
    log = Log()
    table.state.take(next(faces for faces in table.pending.odds() if set(faces) == {"hit"}), log)
    return scene_of(table.state, facts=log.facts, turn_facts=[*aimed, *log.facts])


def test_the_guards_who_shoot_are_marked_and_those_out_of_reach_are_not():
    scene = under_fire(crossbowmen=["d1", "g1"], seekers=["d1"])
    html = str(EXHIBIT.draw(scene).board)
    assert moments.shots(scene) == [("d1", "d2")]
    assert html.count("cr-firing") == 1
    assert "shot-d1-d2" in attribute(html, "data-piece")


def test_the_health_that_dice_take_stays_on_the_panel_until_they_land():
    html = str(EXHIBIT.draw(under_fire(crossbowmen=["d1", "d2"])).panel)
    assert html.count('<i class="losing"><b data-verdict>') == 2


def test_the_enemy_phase_says_when_nobody_is_attacked():
    state = Table([at("Bastiano", "d2")], crossbowmen=["d1"]).state
    state.phase = Phase.COMBAT
    state.steps.clear()
    assert "Nobody to attack" in str(moments.enemy_phase_ribbon(scene_of(state)))


def test_the_enemy_phase_does_not_call_a_step_onto_a_red_base_a_march():
    table = Table([at("Bastiano", "d2", exposed=True)], crossbowmen=["d1"], phase="movement")
    table.state.phase = Phase.MOVEMENT
    ribbon = str(moments.enemy_phase_ribbon(scene_of(table.state, facts=table.log.facts)))
    assert "A red base draws them" in ribbon
