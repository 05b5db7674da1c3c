"""Stored positions, and games that began under version 1 of the rules."""

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.errors import BadInput
from cloakdice.formats.boxes import site_box
from cloakdice.games.crows.components import Kind
from cloakdice.games.crows.state import Enemy
from tests.games.crows.staging import GAME, Table, at

DAMAGE = {
    "is not a square of the map": lambda state: state.chests.append("z9"),
    "is not a card of the box": lambda state: state.figures[0].inventory.append("Banana"),
    "is no melee weapon": lambda state: state.figures[0].weapons.update(melee="Crossbow"),
    "must hold 1 to 4 Enemies": lambda state: state.enemies.update(a3=(Enemy(Kind.SEEKER, 0),) * 5),
    "the Traitor has cubes": lambda state: setattr(state, "traitor_cubes", 2),
    "needs a name, and a square": lambda state: setattr(state.figures[0], "square", ""),
    "too few are left": lambda state: state.events.clear(),
    "must lead to the end of a turn": lambda state: state.steps.pop(0),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_stored_position_that_cannot_be_is_refused_with_its_cause(cause):
    state = Table([at("Bastiano", "c2")]).state
    GAME.check_state(state)
    DAMAGE[cause](state)
    with pytest.raises(BadInput, match=cause):
        GAME.check_state(state)


def implied(table):
    move = GAME.implied_move(table.state, None)
    return None if move is None else id_of(move)


def test_version_1_skipped_a_step_that_had_no_character():
    assert implied(Table([{}, at("Fiora", "c1", saved=True)])) == "end"
    assert implied(Table([at("Fiora", "c1", saved=True)])) is None


def test_version_1_brought_the_last_replacement_in_at_once_but_asked_among_several():
    crows = [{"due": True}, at("Gazza", "e2")]
    assert implied(Table(crows=crows, phase="second", sides=[{}, {"lost": 2}])) == "enlist:Vespro"
    assert implied(Table(crows=crows, phase="second")) is None


def test_version_1_gave_no_reaction_to_a_blow_back():
    table = Table([at("Fiora", "d2", weapons=["Cudgel"])], [at("Carestia", "d2", exposed=True, weapons=["Sword"])])
    assert implied(table.play("attack:melee:d2", "hit+retaliation", "hit+retaliation+retaliation")) is None
    assert implied(table.play("pass")) == "pass"


def test_version_1_gave_last_places_to_seekers_and_to_the_leading_squad():
    entrance = Table(phase="reinforcement", entrances=["a3", "a3", "e1", "g1"], crossbowmen=["a3"] * 3).play("7")
    assert implied(entrance) == "admit:a3:seeker"
    red_base = Table(crossbowmen=["d1", "d1", "d2", "d2"], seekers=["d3"], red_bases=["d2"], phase="movement")
    assert implied(red_base) == "draw:d1:2"


def test_the_first_box_still_has_its_own_maps_and_no_blades():
    first = site_box(GAME, 1)
    assert GAME.check_box(first) == []
    assert len(first.missions[1].objectives) == 5
    assert not any(weapon.blade for weapon in first.weapons)
