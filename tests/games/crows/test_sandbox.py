"""The sandbox's edits, questions and chances."""

from dataclasses import replace
from itertools import product

import htpy as h
import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.drawing.sandbox import Draft, Tap
from cloakdice.formats.data import encode
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.crows.calculators import positions, referee
from cloakdice.games.crows.components import Slot
from cloakdice.games.crows.drawing.sandbox import EDITOR, pieces
from cloakdice.games.crows.rules import acting
from cloakdice.games.crows.rules.about import Acting
from cloakdice.games.crows.rules.choices import Attack, Hide, Move
from cloakdice.games.crows.rules.enemy_fire import Volley
from cloakdice.search.chance_tree import odds
from tests.contract.playing import Variant, moments
from tests.games.crows.staging import GAME, Table, at, town

NAMES = ("Ann", "Bob")
every_mission = pytest.mark.parametrize("mission", range(1, 9))


def opening(mission=1):
    edition = read_edition(GAME, {"mission": mission})
    return Draft(EDITOR.opening(edition), edition, NAMES)


def after(draft, name, value):
    return replace(draft, position=EDITOR.perform(draft, name, value))


def chances(table):
    return {risk.title: dict(risk.outlook.chances) for risk in EDITOR.risks(table.state)}


@every_mission
def test_every_piece_of_the_opening_can_be_tapped_and_moved(mission):
    draft = opening(mission)
    state = EDITOR.preview(draft)
    taken = {piece.square for piece in pieces.on_the_map(state)}
    empty = next(square for square in state.mission.streets.terrain if square not in taken)
    for piece in pieces.on_the_map(state):
        assert piece.title in EDITOR.inspect(draft, Tap(piece.name)).title
        moved = EDITOR.preview(replace(draft, position=EDITOR.move(draft, piece.name, empty)))
        assert [each.title for each in pieces.on_the_map(moved) if each.square == empty] == [piece.title]


def test_a_wall_built_in_the_editor_stops_a_move():
    draft = opening()
    draft = replace(draft, position=EDITOR.move(draft, "figure-0", "b3"))
    assert GAME.why_not(EDITOR.preview(draft), 0, "move:c3") is None
    walled = EDITOR.preview(after(draft, "edge", "b3 east |"))
    assert GAME.why_not(walled, 0, "move:c3").reason == "A wall is in the way."


def test_a_shot_through_a_wall_is_refused_for_the_wall():
    table = Table([at("Lucia", "c2", weapons=["Crossbow"])], map=town(c2d2="|"), crossbowmen=["d2"])
    assert "wall" in GAME.why_not(table.state, 0, "attack:ranged:d2").reason


def test_a_survivor_without_a_cube_is_told_why_there_is_no_reaction():
    draft = opening()
    boards = tuple(replace(board, cubes=0) for board in draft.position.boards)
    spent = replace(draft, position=replace(draft.position, boards=boards, reacting=(2,)))
    assert "Carestia has no cube to react with" in str(h.div[EDITOR.panels(spent)[0].body])


def test_a_roof_turned_into_a_street_loses_its_ladder():
    streets = EDITOR.preview(after(opening(), "terrain", "b1 .")).mission.streets
    assert streets.terrain["b1"] == "street"
    assert not [ladder for ladder in streets.ladders if "b1" in ladder]


def test_an_elimination_scores_and_leaves_the_cards_on_the_board():
    draft = opening()
    state = EDITOR.preview(after(draft, "eliminate", "figure-2"))
    assert state.sides[1].lost == ["Carestia"]
    assert state.figures[2].weapons == EDITOR.preview(draft).figures[2].weapons


@every_mission
def test_every_action_on_offer_is_among_the_questions(mission):
    variant = Variant("crows", 2, (("mission", mission),), mission)
    for _, state, pending in moments(variant, 10_000, lambda pending: isinstance(pending, Decision)):
        asked = {question.choice for question in EDITOR.questions(state, NAMES)}
        if isinstance(state.about, Acting):
            assert set(filter(acting.is_action, pending.choices)) <= asked
        refusals = [GAME.why_not(state, pending.seat, id_of(choice)) for choice in asked]
        assert [each for each in refusals if each and each.reason.startswith("Not now")] == []


def test_the_chances_of_a_move_are_those_of_the_rules_for_both_factions():
    table = Table([at("Bastiano", "c2")], [at("Carestia", "d2")], crossbowmen=["d2", "d2"])
    moved = clone(table.state)
    moved.take(Move("d2"))
    shown = chances(table)
    for board, title in ((0, "Move to d2: 3 dice against Bastiano"), (2, "Move to d2: 1 die against Carestia")):
        assert shown[title]["Exposed"] == odds(moved, lambda state, board=board: state.figures[board].exposed)[True]


def test_the_chances_of_an_attack_on_guards_are_those_of_the_rules():
    table = Table([at("Bastiano", "d2", weapons=["Stiletto"])], seekers=["d2", "d2"])
    attacked = clone(table.state)
    attacked.take(Attack(Slot.MELEE, "d2"))

    def is_retaliating(state):
        return isinstance(state.steps[-1], Volley)

    def words(state):
        killed = ("nobody", "1 Seeker", "2 Seekers")[state.bodies.get("d2", 0)]
        return f"Kills {killed}{', draws Retaliation' if is_retaliating(state) else ''}"

    shown = chances(table)["Stiletto at d2: 3 dice at the Enemies"]
    assert shown == odds(attacked, words, until=is_retaliating)


def test_the_chance_to_eliminate_an_opponent_is_that_of_the_rules():
    table = Table([at("Lucia", "d2", weapons=["Crossbow"])], [at("Vespro", "e2", exposed=True, health=2)])
    attacked = clone(table.state)
    attacked.take(Attack(Slot.RANGED, "e2"))
    shown = chances(table)["Crossbow at Vespro: 2 dice at Vespro"]
    assert shown["Eliminated"] == odds(attacked, lambda state: state.figures[2].health)[0]


@pytest.mark.parametrize(("stance", "moment", "guards"), list(product(referee.Stance, referee.Moment, (0, 4))))
def test_a_situation_gets_the_same_ruling_in_the_sandbox_as_in_its_calculator(stance, moment, guards):
    rules = read_edition(GAME, None)
    situation = referee.Situation(stance, guards, moment=moment, saved=True)
    position, _ = positions.of_situation(situation, rules)
    state = GAME.arrange(rules.options, rules.box, read_fields(GAME.position_type, encode(position)))
    ruling = next(each for each in referee.allowed(situation, rules).actions if each.action == "Hide")
    assert (Hide() in GAME.settle(state).choices) == ruling.allowed
