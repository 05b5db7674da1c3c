"""The facts that the rules report account for what changes on the table."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from cloakdice import games
from cloakdice.core.clone import clone
from cloakdice.core.facts import Blasted, Damaged, Moved, Paid, Removed, Revealed, Rolled, Scored
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision, Over
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from cloakdice.formats.editions import read_edition
from cloakdice.games.crows.rules import names, scoring
from tests.games.crows.staging import GAME, Table, at

every_mission = pytest.mark.parametrize("mission", range(1, 9))


@cache
def moves_of(mission):
    """The state before, the facts and the state after, for each move of a random game and of one between bots."""
    edition = read_edition(GAME, {"mission": mission})
    found = []
    for bot in ("random", "easy"):
        rng = Random(mission)
        state = GAME.setup(edition.options, edition.box)
        pending = GAME.settle(state)
        before = clone(state)
        while not isinstance(pending, Over):
            log = Log()
            move = GAME.bot_choice(bot, state, pending, rng) if isinstance(pending, Decision) else pending.sample(rng)
            pending = GAME.apply(state, move, log)
            found.append((before, log.facts, clone(state)))
            before = found[-1][2]
    return found


def of_kind(kind, facts):
    return [fact for fact in facts if isinstance(fact, kind)]


def walkers(state):
    """Where each miniature on the map stands."""
    places = {names.figure(figure.number): names.place_of(figure) for figure in state.figures if figure.health}
    places |= {names.enemy(enemy): square for square, squad in state.enemies.items() for enemy in squad}
    places |= {names.leader(seat): side.leader for seat, side in enumerate(state.sides) if side.leader}
    return places | {names.dottore(dottore.number): dottore.square for dottore in state.dottori}


@every_mission
def test_every_miniature_is_where_its_reported_moves_leave_it_and_none_crosses_a_wall(mission):
    for before, facts, after in moves_of(mission):
        if not before.revealed:
            continue
        streets = before.mission.streets
        places = walkers(before)
        for fact in of_kind(Moved | Removed, facts):
            if not re.fullmatch(r"(figure|crossbowman|seeker|traitor|leader|dottore)-\d+", fact.piece):
                continue
            if isinstance(fact, Removed):
                assert places.pop(fact.piece) == fact.place
                continue
            origin, to = fact.path
            assert places.get(fact.piece, origin) == origin
            if origin in streets.terrain and to in streets.terrain:
                assert to in (streets.nearby if fact.piece.startswith("figure") else streets.on_foot)[origin]
            places[fact.piece] = to
        assert places == walkers(after)


def tokens(state):
    found = [(names.chest(square), square) for square in state.chests]
    found += [(names.body(square), square) for square in Counter(state.bodies).elements()]
    found += [(names.objective(square), square) for square in state.objectives]
    found += [(names.red_base(square), square) for square in state.red_bases]
    found += [(names.automaton(planted.seat, planted.square), planted.square) for planted in state.planted]
    return Counter(found)


@every_mission
def test_every_token_that_comes_onto_the_map_or_leaves_it_is_reported(mission):
    for before, facts, after in moves_of(mission):
        lying = tokens(before)
        for fact in of_kind(Moved | Removed, facts):
            if not re.match(r"(chest|body|objective|red-base|automaton)-", fact.piece):
                continue
            if isinstance(fact, Removed):
                lying[fact.piece, fact.place] -= 1
            elif fact.path[-1] in before.mission.streets.terrain:
                lying[fact.piece, fact.path[-1]] += 1
            elif fact.path[0] in before.mission.streets.terrain:
                lying[fact.piece, fact.path[0]] -= 1
        assert lying == tokens(after)


def cards(state):
    counts = {names.EQUIPMENT_DECK: len(state.equipment), names.CHEST_DECK: len(state.treasures)}
    counts |= {names.EVENT_DECK: len(state.events), names.EVENT: int(bool(state.event))}
    counts |= {names.stock(seat): len(side.stock) for seat, side in enumerate(state.sides)}
    for figure in state.figures:
        held = [figure.character, figure.automaton, *figure.inventory, *figure.weapons.values()]
        counts[names.board(figure.number)] = sum(map(bool, held))
    return counts


@every_mission
def test_every_card_that_changes_place_is_reported(mission):
    for before, facts, after in moves_of(mission):
        counts = Counter(cards(before))
        for fact in of_kind(Moved, facts):
            if fact.piece == names.CARD:
                counts[fact.path[0]] -= 1
                counts[fact.path[-1]] += 1
        assert {place: counts[place] for place in cards(after)} == cards(after)


def health(state):
    found = {names.figure(figure.number): figure.health for figure in state.figures}
    return (
        found
        | {names.tower(seat): side.tower for seat, side in enumerate(state.sides)}
        | {"traitor-0": state.traitor_cubes}
    )


def cubes(state, seat):
    return sum(figure.cubes + figure.saved for figure in state.boards(seat))


def shown_xp(state, seat):
    sheet = scoring.standing(state, seat)
    counted = state.result is not None and state.result.rule != "crows.goal"
    return sum(sheet) if counted else sum(sheet) - sheet.secrets


@every_mission
def test_damage_payments_and_scores_equal_the_change_in_health_cubes_and_xp(mission):
    for before, facts, after in moves_of(mission):
        left = health(before)
        for fact in of_kind(Damaged, facts):
            left[fact.piece] -= fact.amount
        assert left == health(after)
        for seat in (0, 1):
            gained = sum(fact.amount for fact in of_kind(Paid, facts) if fact.payee == seat)
            spent = sum(fact.amount for fact in of_kind(Paid, facts) if fact.payer == seat)
            assert gained - spent == cubes(after, seat) - cubes(before, seat)
            scored = sum(fact.points for fact in of_kind(Scored, facts) if fact.seat == seat)
            assert scored == shown_xp(after, seat) - shown_xp(before, seat)


def drawn(state, **more):
    scene = Scene(GAME.view(state, 0), 0, ["Ann", "Bo"], **more)
    return str(layout.stage(games.exhibit("crows"), scene, layout.Surround()))


@pytest.mark.parametrize("mission", [4, 6, 7, 8])
def test_the_drawing_marks_each_piece_once_and_every_place_that_a_fact_names(mission):
    for before, facts, after in moves_of(mission)[40::60]:
        html = drawn(after)
        pieces = re.findall(r'data-piece="([^"]*)"', html)
        expected = {*walkers(after), *(piece for piece, _ in tokens(after))}
        assert sorted(pieces) == sorted({*expected, names.tower(0), names.tower(1), names.INITIATIVE_BLADE})
        spots = set(re.findall(r'data-spot="([^"]*)"', html + drawn(before)))
        assert {place for fact in of_kind(Moved, facts) for place in fact.path} <= spots


def test_an_automaton_is_turned_up_before_it_explodes_and_the_dice_come_before_the_damage():
    planted = [{"seat": 0, "square": "d2", "card": "Suicidio"}]
    table = Table([at("Bastiano", "a3")], [at("Carestia", "d1")], planted=planted, phase="second")
    facts = table.play("move:d2", "hit").log.facts
    story = [type(fact) for fact in of_kind(Revealed | Blasted | Rolled | Damaged, facts)]
    assert story == [Revealed, Blasted, Rolled, Damaged]
    assert drawn(table.state, turn_facts=facts).count("cr-die enemy") == 1
    assert "cr-die" not in drawn(table.state)
