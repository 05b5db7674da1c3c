"""Positions: which moments they describe, and which of them are impossible."""

import pytest

from cloakdice.core.clone import clone
from cloakdice.core.errors import Illegal
from cloakdice.core.pending import Decision
from cloakdice.games.crows.rules.about import Acting, Occasion
from cloakdice.games.crows.rules.events import DrawEvent
from cloakdice.games.crows.state import Phase
from tests.contract.playing import Variant, moments
from tests.games.crows.staging import GAME, Table, at

BASTIANO = at("Bastiano", "d2")
ON_TOWER = {"character": "Bastiano", "atop": 0}
LETTERS = {"name": "Letters", "square": "d2", "cost": 1, "xp": 1}

IMPOSSIBLE = {
    "one Character twice": ("elimination", {"assassins": [BASTIANO, BASTIANO]}),
    "in play and eliminated": ("elimination", {"assassins": [BASTIANO], "sides": [{"eliminated": ["Bastiano"]}]}),
    "five Characters": ("elimination", {"assassins": [BASTIANO, at("Lucia", "d2")], "sides": [{"lost": 3}]}),
    "a Crow among the Assassins": ("setup", {"assassins": [at("Vespro", "d2")]}),
    "a faction wiped out": ("goal", {"sides": [{"lost": 3, "eliminated": ["Lucia"]}]}),
    "a Chest card twice": ("equipment", {"assassins": [{"inventory": ["Pistol"]}], "discards": ["Pistol"]}),
    "a starting weapon twice": ("equipment", {"assassins": [{"weapons": ["Sword"]}] * 2, "pieces": {}}),
    "two melee weapons": ("equipment", {"assassins": [{"weapons": ["Sword", "Mace"]}]}),
    "a sixth slot": ("equipment", {"assassins": [BASTIANO | {"inventory": ["Smoke Bomb"] * 4, "automaton": "Ariete"}]}),
    "an Automaton twice": (
        "take",
        {"assassins": [BASTIANO | {"automaton": "Ariete"}], "sides": [{"spent": ["Ariete"]}]},
    ),
    "a Secret Objective twice": ("secret-objectives", {"sides": [{"secrets": ["Chests!"]}] * 2}),
    "three Secret Objectives": ("secret-objectives", {"sides": [{"secrets": ["Chests!", "Undermine", "No Graves"]}]}),
    "an Event twice": ("event", {"turn": 2, "event": "Carnival", "past_events": ["Carnival"]}),
    "an Event before turn 1": ("event", {"past_events": ["Carnival"]}),
    "a Reinforcement too early": ("reinforce", {"past_reinforcements": ["1"]}),
    "a crowd": ("reinforce", {"crossbowmen": ["d2"] * 3, "bodies": ["d2"] * 2}),
    "eleven Seekers": ("reserve", {"pieces": {"seekers": ["a1", "b1", "c1"] * 3 + ["d1", "d1"]}}),
    "a Traitor out of his Mission": ("boss", {"pieces": {"traitor": ["d2"]}}),
    "two Objectives on a square": ("objective", {"pieces": {"objectives": [LETTERS, LETTERS]}}),
    "two on a Tower": ("climb", {"assassins": [ON_TOWER, ON_TOWER | {"character": "Lucia"}]}),
    "exposed on a Tower": ("climb", {"assassins": [ON_TOWER | {"exposed": True}]}),
    "hidden in the open": ("hide", {"assassins": [BASTIANO | {"hidden": True}]}),
    "hidden and exposed": (
        "hide",
        {"assassins": [BASTIANO | {"hidden": True, "exposed": True}], "hiding_spots": ["d2"]},
    ),
    "two in one Hiding Spot": (
        "hide",
        {
            "assassins": [BASTIANO | {"hidden": True}],
            "crows": [at("Vespro", "d2", hidden=True)],
            "hiding_spots": ["d2"],
        },
    ),
    "a Chest carried in another Mission": ("carry", {"assassins": [BASTIANO | {"chest": True}]}),
    "two loads": ("carry", {"assassins": [BASTIANO | {"chest": True, "automaton": "Ariete"}], "carry_chests": True}),
    "an escort of nobody": ("escort", {"assassins": [BASTIANO | {"escorting": True}]}),
    "a Dottore out of his Mission": ("escort", {"pieces": {"dottori": [{"square": "d2"}]}}),
    "an escort elsewhere": (
        "escort",
        {"assassins": [BASTIANO], "dottori": ["d1"], "pieces": {"dottori": [{"square": "d1", "escort": 0}]}},
    ),
    "an escort of two": (
        "escort",
        {"assassins": [BASTIANO], "dottori": ["d2"] * 2, "pieces": {"dottori": [{"square": "d2", "escort": 0}] * 2}},
    ),
    "a Dottore already home": ("escort", {"assassins": [at("Bastiano", "a1", escorting=True)], "dottori": ["a1"]}),
    "a replacement on a full board": ("replacement", {"assassins": [BASTIANO | {"due": True}]}),
    "a replacement after its step": ("replacement", {"assassins": [{"due": True}], "phase": "second"}),
    "a replacement from nowhere": ("replacement", {"assassins": [{"due": True}] * 2, "sides": [{"lost": 3}]}),
    "acting in the other faction's step": ("steps", {"crows": [at("Vespro", "d2")], "acting": 2}),
    "a reaction from an empty board": ("reaction", {"reacting": [2]}),
    "one Tower": ("tower", {"map": ". .\n A\n. ."}),
    "one Leader": ("leader", {"leaders": ["d2"]}),
}


@pytest.mark.parametrize("name", IMPOSSIBLE)
def test_an_impossible_position_is_refused_with_its_rule(name):
    rule, position = IMPOSSIBLE[name]
    with pytest.raises(Illegal) as refused:
        Table(**position)
    assert refused.value.refusal.rule == f"crows.{rule}"


@pytest.mark.parametrize("mission", range(1, 9))
def test_every_start_of_a_turn_and_every_action_in_a_step_has_a_position_with_the_same_score(mission):
    turns = set()
    for _, state, pending in moments(Variant("crows", 2, (("mission", mission),), mission), 10_000):
        is_in_a_step = isinstance(state.about, Acting) and state.about.occasion is Occasion.STEP
        if state.result or not (is_in_a_step or isinstance(state.steps[-1], DrawEvent)):
            continue
        position = GAME.position_of(state)
        assert position is not None, pending
        again = GAME.arrange(state.options, state.box, position)
        assert [GAME.measures(again, seat) for seat in (0, 1)] == [GAME.measures(state, seat) for seat in (0, 1)]
        assert (again.figures, again.steps) == (state.figures, state.steps)
        assert sorted(again.equipment) == sorted(state.equipment)
        turns.add(state.turn)
    assert len(turns) > 1


def test_a_reaction_has_a_position_and_the_roll_before_it_has_none():
    table = Table([at("Bastiano", "d2", weapons=["Crossbow"])], [at("Vespro", "e2", exposed=True)])
    table.play("attack:ranged:e2")
    assert GAME.position_of(table.state) is None
    table.play("retaliation+retaliation")
    position = GAME.position_of(table.state)
    assert (position.acting, position.reacting, position.boards[0].cubes) == (0, (2,), 2)


def test_a_character_who_has_let_a_pause_go_by_is_not_asked_again():
    table = Table([at("Bastiano", "d2", saved=True)], [at("Vespro", "e2", saved=True)], phase="movement")
    table.play("pass")
    position = GAME.position_of(clone(table.state))
    assert (position.phase, position.done) == (Phase.MOVEMENT, (0,))
    pending = GAME.settle(GAME.arrange(table.state.options, table.state.box, position))
    assert isinstance(pending, Decision)
    assert pending.seat == 1
