"""Closed forms in the calculators and the bots agree with the rules' own tree of chance."""

from fractions import Fraction

import pytest

from cloakdice.core.edition import Edition
from cloakdice.games.crows.bots import danger, values
from cloakdice.games.crows.bots.planner import Planner
from cloakdice.games.crows.bots.style import TACTICAL
from cloakdice.games.crows.calculators import maps
from cloakdice.games.crows.calculators.odds import Arrival, Assault, attack, detection
from cloakdice.games.crows.rules import combat, strikes
from cloakdice.games.crows.rules.acting import Aftermath
from cloakdice.games.crows.rules.choices import Move, Pass, Split
from cloakdice.games.crows.rules.enemy_fire import EnemyAttack, Volley
from cloakdice.games.crows.rules.march import Advance
from cloakdice.search.chance_tree import leaves, odds
from tests.games.crows.staging import Table, at, town


def rules_of(table):
    return Edition(table.state.options, table.state.box)


def resolved(state):
    return isinstance(state.steps[-1], Aftermath)


def chance(lines, happens):
    return sum((probability for state, probability in lines if happens(state)), Fraction())


def is_open(kind, state):
    return any(isinstance(step, kind) for step in state.steps)


@pytest.mark.parametrize("weapon", ["Mace", "Rapier", "Stiletto", "Crossbow"])
@pytest.mark.parametrize(
    ("crossbowmen", "seekers", "boss_cubes", "health"),
    [(2, 1, 0, 0), (0, 0, 0, 3), (1, 0, 0, 2), (0, 1, 2, 4), (1, 0, 3, 0)],
)
def test_the_attack_calculator_equals_the_tree(weapon, crossbowmen, seekers, boss_cubes, health):
    crows = [at("Carestia", "d2", exposed=True, health=health, weapons=["Sword"])] if health else []
    enemies = {"crossbowmen": ["d2"] * crossbowmen, "seekers": ["d2"] * seekers}
    if boss_cubes:
        enemies |= {"traitor": ["d2"], "traitor_cubes": boss_cubes}
    table = Table([at("Fiora", "d2", weapons=[weapon], exposed=True)], crows, **enemies)
    start = table.state
    pool = combat.pool_dice(start, "d2", (table["Fiora"], start.box.weapon[weapon].slot))
    start.push(strikes.SplitDice(pool), Aftermath())
    assault = Assault(pool.count, pool.bonus, pool.melee, crossbowmen, seekers, boss_cubes, health, parry=pool.parries)

    def before_the_answer(state):
        return isinstance(state.steps[-1], Aftermath | Volley | strikes.FindCrossedSwords)

    for split in attack(assault, rules_of(table)).splits:

        def decide(state, decision, split=split):
            return Split(split.at_opponent) if decision.rule == "crows.split" else decision.choices[0]

        lines = list(leaves(start, before_the_answer, decide))
        assert split.wounded == chance(lines, lambda state: state.figures[2].health < health)
        assert split.eliminated == chance(lines, lambda state: state.sides[1].lost)
        assert split.countered == chance(
            lines, lambda state: is_open(strikes.FindCrossedSwords, state) and state.figures[2].health
        )
        assert split.retaliation == chance(lines, lambda state: is_open(Volley, state))
        assert split.any_enemy == chance(lines, lambda state: state.bodies or state.traitor_cubes < boss_cubes)
        assert split.all_enemies == chance(lines, lambda state: start.enemies and not state.enemies)
        for lost, expected in enumerate(split.boss_cubes, 1):
            assert expected == chance(lines, lambda state, lost=lost: state.traitor_cubes <= boss_cubes - lost)


@pytest.mark.parametrize("alert", [False, True])
@pytest.mark.parametrize("guards", [0, 3])
def test_the_odds_of_exposure_equal_the_tree(guards, alert):
    table = Table([at("Bastiano", "c2")], [at("Carestia", "d2")], crossbowmen=["d2"] * guards, alert=alert)
    table.state.take(Move("d2"))
    lines = list(leaves(table.state, resolved))
    risk = detection(Arrival(guards, 1, alert), rules_of(table))
    assert risk.exposed == chance(lines, lambda state: state.figures[0].exposed)
    assert risk.each_opponent == chance(lines, lambda state: state.figures[2].exposed)
    assert values.exposure(table.state.box.detection_die, risk.dice, alert) == float(risk.exposed)


def test_the_blast_painters_odds_and_the_bots_price_of_a_blast_equal_the_tree():
    planted = [{"seat": 0, "square": "f2", "card": "Suicidio"}]
    table = Table([at("Bastiano", "a3")], [at("Carestia", "f1", health=2)], planted=planted, phase="second")
    start = table.state
    card = start.box.automaton["Suicidio"]
    start.take(Move("f2"))
    on_tower = odds(start, lambda state: 8 - state.sides[1].tower, resolved)
    on_crow = odds(start, lambda state: 2 - state.figures[2].health, resolved)
    painted = maps.blast(maps.Detonation("Suicidio"), rules_of(table))
    assert (painted.tower_damage, painted.character_damage) == (on_tower, on_crow)
    tower_price = sum(share * values.tower_damage(start, 1, hits) for hits, share in on_tower.items())
    crow_price = sum(share * values.harm(start, start.figures[2], hits) for hits, share in on_crow.items())
    assert values.tower_harm(start, 1, card) == pytest.approx(tower_price)
    assert values.blast_harm(start, start.figures[2], card) == pytest.approx(crow_price)


@pytest.mark.parametrize("name", ["Carestia", "Matteo Favero"])
def test_the_bots_price_of_enemy_fire_equals_the_tree(name):
    table = Table(crows=[at(name, "d2", exposed=True, health=3)], phase="second")
    start = table.state
    start.push(EnemyAttack("crows.enemy-attack", 2, 5), Aftermath())
    wounds = odds(start, lambda state: 3 - state.figures[2].health, resolved)
    expected = sum(share * values.harm(start, table[name], hits) for hits, share in wounds.items())
    assert values.under_fire(start, table[name], 5) == pytest.approx(expected)


@pytest.mark.parametrize("phase", ["movement", "combat"])
def test_the_bots_count_of_enemy_dice_is_what_the_enemy_phase_brings(phase):
    enemies = {"crossbowmen": ["d2", "d1", "c2"], "seekers": ["d1", "e2", "d3"], "map": town(d1="R", c2d2="|", e2="R")}
    table = Table([at("Bastiano", "d2", exposed=True, saved=True)], phase=phase, **enemies)
    lines = leaves(table.state, lambda state: is_open(Volley, state), lambda state, decision: Pass())
    assert {state.steps[-1].count for state, _ in lines} == {danger.enemy_dice_at(table.state, "d2")}


def test_the_bots_forecast_of_the_march_is_who_arrives():
    goal = {"name": "Letters", "square": "e3", "cost": 1, "xp": 1}
    things = {"crossbowmen": ["c3", "c3", "a2", "d2", *["e3"] * 4], "red_bases": ["a3"], "objectives": [goal]}
    table = Table([at("Bastiano", "g1", saved=True)], phase="movement", map=town(d1="R"), **things)
    ((after, _),) = leaves(table.state, lambda state: state.arrivals and not is_open(Advance, state), lambda *_: Pass())
    assert {square: len(squad) for square, squad in after.arrivals.items()} == danger.patrols(table.state)


@pytest.mark.parametrize(
    "things",
    [
        {},
        {"map": town(d2="R")},
        {"map": town(d2="R", c2d2="H")},
        {"red_bases": ["c2"]},
        {"crossbowmen": ["c2", *["d2"] * 4]},
        {"objectives": [{"name": "Letters", "square": "c2", "cost": 1, "xp": 1}]},
    ],
)
def test_the_planner_expects_pursuit_exactly_where_the_rules_give_it(things):
    def table_with_bastiano_on(square):
        return Table([at("Bastiano", square, exposed=True)], **{"crossbowmen": ["c2"] * 2} | things)

    ahead = table_with_bastiano_on("c1")
    there = table_with_bastiano_on("c2")
    guards_before = there.enemies("c2")
    was_hunted = there.play("move:d2").enemies("c2") != guards_before
    assert Planner(ahead.state, ahead["Bastiano"], TACTICAL).is_hunted("c2", "d2") == was_hunted
