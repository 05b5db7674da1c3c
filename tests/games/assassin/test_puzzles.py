"""Each puzzle's figures are those that the rules' own tree of chance gives."""

from fractions import Fraction
from random import Random

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.formats.boxes import default_box
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.puzzles import ANALYST, kills, profit, turnover, wording
from cloakdice.games.assassin.rules.choices import (
    CALL_GUARD,
    FINISH_TURN,
    ROLL_TO_MOVE,
    Attack,
    HireClass,
    SellAll,
    offered,
)
from cloakdice.games.assassin.rules.ending import net_worth
from cloakdice.search.chance_tree import leaves
from cloakdice.teaching.mining import Grade, clear_answer, mine
from tests.games.assassin.tables import SQUARE, Table, at

BOX = default_box(GAME)
MAN, OTHER_MAN, WOMAN = "The Banker", "The Colonel", "The Widow"


def all_but(names, *kept):
    return [name for name in names if name not in kept]


FEW_CARDS_LEFT = {
    "dossiers": all_but(
        BOX.dossier, "Dietrich Mannstadt", "Ophelia Quince", "Jacqueline Cartier", "The Great Bungalini"
    ),
    "locations": all_but(BOX.permitted, "Carnival"),
    "weapon_cards": all_but(BOX.available, "handgun+knife"),
}
"""Keeps the tree of an attempt small."""


def analysis_of(kind, table):
    return kind(GAME.view(table.state, table.pending.seat), table.pending)


def after(state, choice):
    state = clone(state)
    GAME.apply(state, choice)
    return state


def mean(state, value):
    return sum(chance * value(leaf) for leaf, chance in leaves(state))


def assert_worths(analysis, table, brute_force):
    assert set(analysis.worths) == set(table.pending.choices)
    for choice, worth in analysis.worths.items():
        assert worth.value == pytest.approx(float(brute_force(choice))), choice


def test_the_best_purchase_buys_through_a_worthless_card_and_stops_at_the_next():
    oil = [30_000, 0, 100_000, 0, 20_000, 40_000, 50_000, 50_000, 60_000, 80_000]
    table = Table(at("Caracas", 40_000), at("Tokyo"), sold={"oil": oil})
    analysis = analysis_of(profit.best_purchase, table)
    assert id_of(clear_answer(analysis)) == "buy:oil:3"
    assert "costs $30,000, and brings $130,000" in analysis.why
    assert "“?”" not in analysis.question
    assert_worths(analysis, table, lambda choice: mean(after(table.state, choice), lambda s: net_worth(s, 0)) - 40_000)


def test_an_unseen_card_counts_as_the_average_of_those_that_are_left():
    table = Table(at("Bogota", 40_000), at("Tokyo"), sold={"gold": [0, 150_000, 50_000]})
    view = GAME.view(table.state, 0)
    for purchase in table.pending.choices[4:8]:
        expected = mean(after(table.state, purchase), lambda state: net_worth(state, 0)) - 40_000
        assert profit.profit(view, purchase) == expected


def test_a_question_gives_the_average_of_an_unseen_card():
    table = Table(at("Caracas", 40_000), at("Tokyo"))
    purchases = [table.pending.find("buy:oil:1")]
    oil = BOX.commodities["oil"]
    question = wording.with_averages("Which?", GAME.view(table.state, 0), purchases)
    assert question == f"Which? A “?” averages {wording.dollars(Fraction(sum(oil), len(oil)))} for oil."


def cash_by_the_rules(state, choice):
    """After the choice, one roll and the best sale."""

    def best_sale(landed):
        pending = GAME.pending(landed)
        sales = offered(pending, SellAll) if pending.seat == 0 else []
        return max(each.players[0].cash for each in [landed, *(after(landed, sale) for sale in sales)])

    def roll_on(dealt):
        if GAME.pending(dealt).allows(FINISH_TURN):
            dealt = after(dealt, FINISH_TURN)
        return mean(after(dealt, ROLL_TO_MOVE), best_sale)

    return mean(after(state, choice), roll_on)


def test_the_smaller_holding_is_sold_first_if_its_buyers_are_further_away():
    seller = at("Lagos", 0, drugs=[70_000, 60_000, 40_000], munitions=[60_000, 50_000, 40_000, 20_000])
    table = Table(seller, at("Havana"), free_turn=True)
    analysis = analysis_of(turnover.best_deal, table)
    assert id_of(clear_answer(analysis)) == "sell:drugs"
    assert "a buyer of munitions on 11 of the 36 rolls" in analysis.why
    assert set(analysis.answer_points) == {square.name for square in BOX.track if square.name in analysis.why}
    for sale in offered(table.pending, SellAll):
        assert analysis.worths[sale].words.lower().removesuffix(" on average") in analysis.why
    assert_worths(analysis, table, lambda choice: cash_by_the_rules(table.state, choice))


def test_a_purchase_is_measured_against_the_other_holding_that_a_city_would_take():
    table = Table(at("Bogota", 20_000, secrets=[70_000, 30_000]), at("Havana"), free_turn=True)
    view = GAME.view(table.state, 0)
    for move in ("buy:gold:1", "buy:gold:2", "end"):
        choice = table.pending.find(move)
        assert turnover.cash_after_next_landing(view, choice) == cash_by_the_rules(table.state, choice)


def kill_by_the_rules(state, choice, turn):
    """Seat 0 goes on to its best attempt in this turn, and its target calls a bodyguard if allowed."""

    def best_from(now):
        if len(now.survivors()) < len(now.players):
            return Fraction(1)
        pending = GAME.pending(now)
        if not isinstance(pending, Decision) or now.turn != turn:
            return Fraction()
        if pending.rule == "assassin.landing":
            choices = offered(pending, Attack)
        else:
            choices = offered(pending, HireClass) or [CALL_GUARD if pending.allows(CALL_GUARD) else pending.choices[0]]
        return max((kill_by_the_rules(now, each, turn) for each in choices), default=Fraction())

    return mean(after(state, choice), best_from)


@pytest.mark.parametrize(
    ("kind", "players", "landed", "answer", "rule"),
    [
        (kills.at_a_landing, [at(SQUARE, 100_000), at("Rio"), at("Berlin")], True, "attack:2", "home-city"),
        (
            kills.at_a_landing,
            [at(SQUARE, 50_000), at("Rio", character=MAN), at("Tokyo", character=WOMAN)],
            True,
            "attack:1",
            "cartier",
        ),
        (
            kills.at_a_landing,
            [at("Caracas", 10_000, drugs=[60_000, 30_000]), at("Caracas", character=WOMAN)],
            True,
            "sell:drugs",
            "trade-and-attack",
        ),
        (kills.roll_or_bonus, [at("Havana", 510_000), at("Bombay", 510_000)], False, "roll", "bodyguard"),
        (
            kills.roll_or_bonus,
            [at("Lisbon", 600_000), at("Rio", 600_000, MAN), at("Lagos", 590_000, OTHER_MAN)],
            False,
            "bonus:2",
            "guard-timing",
        ),
    ],
)
def test_the_chance_of_a_kill_is_the_rules_own(kind, players, landed, answer, rule):
    table = Table(*players, landed=landed, used=FEW_CARDS_LEFT)
    analysis = analysis_of(kind, table)
    assert (id_of(clear_answer(analysis)), analysis.rule) == (answer, f"assassin.{rule}")
    assert "B $50,000, " in analysis.question
    assert_worths(analysis, table, lambda choice: kill_by_the_rules(table.state, choice, table.state.turn))


def test_no_puzzle_is_set_under_a_house_rule_that_its_question_does_not_name():
    def analysed(options):
        table = Table(at(SQUARE, 300_000), at("Rio"), at("Berlin"), options=options)
        return ANALYST.analyse(GAME.view(table.state, 0), table.pending, Random(0))

    assert "Dietrich Mannstadt has 1 chance in 10" in analysed({}).question
    assert analysed({"repeat_attempts": True}) is None


def test_real_games_yield_puzzles_of_every_grade_and_several_kinds():
    finds = [find for seed in range(12) for find in mine(GAME, ANALYST, seed)]
    assert {find.grade for find in finds} == set(Grade)
    assert len({find.analysis.rule for find in finds}) >= 4
    assert all(set(find.analysis.worths) == set(GAME.pending(find.state).choices) for find in finds)
