"""What `hard` sees beyond its step, and how the rivals differ."""

from random import Random

import pytest

from cloakdice.core.choice import id_of
from cloakdice.games.crows.bots.strategy.siege import Siege
from cloakdice.games.crows.bots.strategy.strategist import Strategist
from cloakdice.games.crows.bots.style import HARD
from tests.games.crows.staging import GAME, Table, at


def choice_of(bot, table):
    return id_of(GAME.bot_choice(bot, table.state, table.pending, Random(0)))


def planner_at(table):
    view = GAME.view(table.state, 0)
    return Strategist(view, view.figures[0], HARD)


def route_at(table):
    planner = planner_at(table)
    return [task.goal.purpose for task, _ in planner.route_from(planner.now).stops()]


def test_a_route_takes_an_automaton_before_it_places_it():
    assert route_at(Table([at("Fiora", "c2")])) == ["take", "plant"]


def test_no_route_begins_what_there_is_no_time_to_finish():
    assert route_at(Table([at("Fiora", "c2")], turn=4)) == []


def test_a_hit_on_a_tower_counts_for_more_when_the_tower_can_fall():
    def worth_of_a_hit(**load):
        return Siege(GAME.view(Table([at("Fiora", "e2", **load)], turn=5).state, 0), 0).worth_of_a_hit

    assert worth_of_a_hit(inventory=["Explosive Bomb"]) == 1
    assert worth_of_a_hit(inventory=["Explosive Bomb", "Petard"], automaton="Ariete") > 2


def test_hard_places_an_automaton_and_gets_out_of_its_blast():
    table = Table([at("Fiora", "f2", cubes=2, health=2, automaton="Orologio")])
    assert choice_of("hard", table) == "plant"
    assert choice_of("hard", table.play("plant")) == "climb"


def test_hard_keeps_a_bomb_for_the_tower():
    table = Table([at("Fiora", "c2", inventory=["Petard"])], crossbowmen=["c1", "c1", "c1"])
    assert not choice_of("hard", table).startswith("throw")


def test_the_strategist_counts_the_hunters_that_the_rules_send():
    table = Table([at("Fiora", "b3", exposed=True)], crossbowmen=["b3"] * 4)
    planner = planner_at(table)
    sketch = planner.now
    for square in ("c3", "d3", "e3"):
        sketch = planner.fleeing(sketch, square)
        table.play(f"move:{square}")
        assert (sketch.hunters, sketch.exposed) == (len(table.enemies(square)), table["Fiora"].exposed)


@pytest.mark.parametrize(
    ("rival", "liking"), [("mazzola", "attack:ranged:c1"), ("tascone", "move:c3"), ("polverina", "move:b2")]
)
def test_a_rival_follows_its_own_liking(rival, liking):
    objectives = [{"name": "The letters", "square": "d2", "cost": 2, "xp": 3}]
    fiora = at("Fiora", "c2", weapons=["Crossbow"])
    table = Table([fiora], objectives=objectives, chests=["c3"], crossbowmen=["c1"] * (rival == "mazzola") * 2)
    assert choice_of("normal", table) == "move:d2"
    assert choice_of(rival, table) == liking
