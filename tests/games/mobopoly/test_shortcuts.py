"""Where a calculator or the danger map takes a short cut, it agrees with the rules played out."""

from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from cloakdice.core.clone import clone
from cloakdice.formats.boxes import default_box
from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.rules import attempts, control, crews, movement
from cloakdice.games.mobopoly.rules.cards import DrawRed
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.search import chance_tree
from tests.games.mobopoly.tables import CITY, GAME, Table, calculate


@pytest.mark.parametrize("chart", default_box(GAME).charts, ids=lambda chart: f"{chart.attackers}-{chart.victim}")
@pytest.mark.parametrize("edge", [0, 2])
def test_the_odds_of_an_attempt_are_those_of_the_chance_tree(chart, edge):
    boss = chart.victim == "boss"
    attackers = {"boss": "1-park"} if boss and chart.attackers == 1 else {"thugs": ["1-park"] * chart.attackers}
    table = Table(attackers, {"boss": "1-park"} if boss else {"thugs": ["1-park"]}, {})
    table.state.now.edge = edge
    [(victim, crew)] = table.attack("boss:1" if boss else "1-park:1").state.now.declared

    def deaths(state):
        left = {piece.id for piece in state.pieces}
        return victim.id not in left, any(piece.id not in left for piece in crew)

    found = chance_tree.odds(table.state, deaths, until=lambda state: state.turn > 1)
    kills, backfires = attempts.odds(chart, edge)
    assert sum(chance for (killed, _), chance in found.items() if killed) == Fraction(kills, 36)
    assert sum(chance for (_, lost), chance in found.items() if lost) == Fraction(backfires, 36)


def test_the_chance_of_finding_a_card_is_that_of_the_chance_tree():
    state = Table().state
    state.push(DrawRed(), DrawRed())
    hands = chance_tree.odds(state, lambda leaf: tuple(leaf.hands[0]))
    chances = calculate("cards", {"deck": "red", "cards": 2})["chances"]
    for card_id, card in state.box.reds.items():
        assert Fraction(chances[card.name]) == sum(chance for hand, chance in hands.items() if card_id in hand)


def test_the_roll_calculator_reads_each_roll_as_a_turn_does():
    decks = {Rule.WHITE: "white", Rule.RED: "red", Rule.MOVES: None}
    for first, second in Table(dice=None).pending.outcomes:
        table = Table(dice=None).play(f"{first}+{second}")
        result = calculate("roll", {"first": first, "second": second})
        assert (result["card"], result["moves"]) == (decks[table.pending.rule], table.state.now.moves)


@pytest.mark.parametrize("cash", [0, 200, 250, 350, 400])
def test_the_debt_calculator_lets_go_as_many_thugs_as_a_real_debt_does(cash):
    table = Table({"cash": cash}, dice=None).play("1+2", "back-taxes")
    while table.pending.rule == Rule.DEBT:
        table.play(table.choices()[0])
    result = calculate("debt", {"owed": 400, "cash": cash, "thugs": 3})
    assert result["survives"] == (not table.state.players[0].out)
    assert result["thugs_dismissed"] == 3 - len(table.thugs())


def scattered(rng, **options):
    """Seat 1's Boss and a few pieces of both families, all in one district."""
    spaces = rng.sample([space for space in CITY.ids if space.startswith("1-")], 8)
    attackers = {"cash": rng.choice([0, 150, 2500]), "boss": spaces[0], "thugs": spaces[1 : rng.randint(1, 4)]}
    return Table(attackers, {"boss": spaces[4], "thugs": spaces[5:]}, **options).state


def carried_out(state, crew):
    state = clone(state)
    state.pieces = [piece for piece in state.pieces if piece.seat == 1]
    for approach in crew:
        control.add_piece(state, 0, approach.post, approach.by_boss)
    return state


@pytest.mark.parametrize("two_thugs", [False, True])
def test_every_crew_that_the_danger_map_or_a_bot_plans_is_one_that_the_rules_allow(two_thugs):
    rng, sizes = Random(1), set()
    for _ in range(150):
        state = scattered(rng, two_thugs=two_thugs)
        boss = state.boss(1)
        planned = [threat.crew for threat in danger.threats(state, 1)]
        cheapest = danger.cheapest_crew(state, 0, boss, danger.obstacles(state, 0))
        for crew in planned + ([cheapest] if len(cheapest) > 1 else []):
            assert crews.strength(carried_out(state, crew), boss) == len(crew)
            sizes.add(len(crew))
    assert sizes == {1, 2, 3}


def fewest_moves_by_the_rules(state, walkers):
    """To bring these pieces, in this order, into an attempt on seat 1's Boss. None if that cannot be done."""
    boss = state.boss(1)
    if not walkers:
        return 0 if crews.strength(state, boss) >= 2 else None
    piece, *rest = walkers
    moves_to = {piece.at: 0, **movement.destinations(state, piece)}
    totals = []
    for post in (post for post in CITY.posts[boss.at] if post in moves_to):
        moved = clone(state)
        moved.pieces[moved.pieces.index(piece)] = piece._replace(at=post)
        if (more := fewest_moves_by_the_rules(moved, rest)) is not None:
            totals.append(moves_to[post] + more)
    return min(totals, default=None)


def test_the_danger_map_misses_no_pair_that_the_rules_let_walk_in():
    rng, found = Random(2), 0
    for _ in range(60):
        state = scattered(rng)
        state.players[0].cash = 0
        state.now.moves = danger.BEST_ROLL
        family = [piece for piece in state.pieces if piece.seat == 0]
        for pair in permutations(family, 2):
            moves = fewest_moves_by_the_rules(state, pair)
            if moves is not None and moves <= danger.BEST_ROLL:
                [threat] = danger.threats(state, 1)
                assert threat.roll <= max(danger.WORST_ROLL, moves)
                found += 1
    assert found > 50
