"""Every closed form for a chance equals what the rules' own chance tree gives."""

from fractions import Fraction
from random import Random

import pytest

from cloakdice.formats.boxes import default_box
from cloakdice.formats.data import encode
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.bots import HARD, evaluator
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.rules.choices import FINISH_TURN, ROLL_TO_HIT, ROLL_TO_MOVE, Attack, offered
from cloakdice.games.assassin.state import Guard, Outcome, Phase
from cloakdice.search import chance_tree
from tests.games.assassin.tables import HIT, MONTROSE, SQUARE, Table, at, calculate

BOX = default_box(GAME)
HOUSE_RULES = [{}, {"home_needs_cards": True}, {"guard_absorbs_home": True}, {"plain_cartier": True}]


def endings(table):
    """The chance of each way in which the open attempt can end: its outcome, and what became of the bodyguard."""
    return chance_tree.odds(
        table.state,
        lambda state: (state.attempt.outcome, state.attempt.guard),
        until=lambda state: state.attempt.outcome is not None,
        decide=lambda state, decision: ROLL_TO_HIT,
    )


def chance_of(found, *outcomes):
    return sum((chance for (outcome, _), chance in found.items() if outcome in outcomes), Fraction())


def bonus_attempt(city, grade, guarded, options, **position):
    table = Table(at("Rio", 600_000), at(city, 600_000, "The Diva"), landed=False, options=options, **position)
    return table.play("bonus:1", "guard" if guarded else "no-guard", f"hire:{grade}")


def test_the_attempt_calculator_and_the_last_roll_on_any_three_cards():
    rng = Random(2)
    for _ in range(25):
        dossier, place, card = rng.choice(BOX.dossiers), rng.choice(BOX.locations), rng.choice(BOX.weapon_cards)
        guarded = rng.random() < 0.5
        table = bonus_attempt("Tokyo", dossier.grade, guarded, {"plain_cartier": True}).play(dossier.name, place.name)
        if table.state.attempt.outcome is None:
            table.play(card.name)
        cards = {"assassin": dossier.hits, "location": place.weapons, "weapons": card.weapons, "bodyguard": guarded}
        result, found = calculate("attempt", encode(cards)), endings(table)
        assert Fraction(result["kill"]) == chance_of(found, Outcome.KILLED)
        assert Fraction(result["guard_only"]) == found.get((Outcome.MISSED, Guard.DOWN), 0)
        assert result["fails_at"] == table.state.attempt.outcome
        if result["fails_at"] is None:
            assert odds.final_chance(table.state, table.state.attempt) == Fraction(result["kill"])


@pytest.mark.parametrize("guarded", [False, True])
@pytest.mark.parametrize("options", HOUSE_RULES, ids=str)
@pytest.mark.parametrize(("name", "special"), [("Gregor Manevsky", "succeeds"), ("Jacqueline Cartier", "fails")])
def test_the_attempt_calculator_with_a_special_assassin(name, special, options, guarded):
    table = bonus_attempt("Moscow", "B", guarded, options).play(name)
    for card in ("Carnival", "handgun+knife"):
        if table.state.attempt.outcome is None:
            table.play(card)
    cards = {
        "assassin": BOX.dossier[name].hits,
        "location": BOX.permitted["Carnival"],
        "weapons": ["handgun", "knife"],
        "bodyguard": guarded,
        "special": special,
    }
    attempt = table.state.attempt
    kill = attempt.outcome is Outcome.KILLED if attempt.outcome else chance_of(endings(table), Outcome.KILLED)
    assert Fraction(calculate("attempt", encode(cards), **options)["kill"]) == kill


def test_the_last_roll_once_the_bodyguard_is_down_and_the_roll_that_a_bribe_buys_off():
    table = bonus_attempt("Tokyo", "A", True, {}).play(*MONTROSE, "strike", HIT)
    kill = chance_of(endings(table), Outcome.KILLED)
    assert odds.final_chance(table.state, table.state.attempt) == kill
    assert Fraction(calculate("bribe", {"numbers": "3-7"})["kill"]) == kill


@pytest.mark.parametrize(
    ("grade", "city", "guarded", "options"),
    [
        ("C", "Tokyo", False, {}),
        ("B", "Moscow", False, {}),
        ("B", "Moscow", True, {}),
        ("A", "Berlin", False, {"home_needs_cards": True}),
        ("B", "Moscow", True, {"guard_absorbs_home": True}),
        ("B", "Moscow", True, {"guard_absorbs_home": True, "home_needs_cards": True, "plain_cartier": True}),
    ],
)
def test_each_step_of_the_odds_before_hiring_over_the_cards_still_unseen(grade, city, guarded, options):
    seen = 13 if guarded else 10
    used = {
        "dossiers": [each.name for each in BOX.dossiers if each.grade == grade][3:],
        "locations": list(BOX.permitted)[:seen],
        "weapon_cards": list(BOX.available)[2 : seen + 2],
    }
    table = bonus_attempt(city, grade, guarded, options, used=used)
    found = endings(table)
    expected = odds.Funnel(
        dossier=1 - chance_of(found, Outcome.REFUSED),
        location=1 - chance_of(found, Outcome.REFUSED, Outcome.WRONG_PLACE),
        weapon=chance_of(found, Outcome.MISSED, Outcome.KILLED),
        kill=chance_of(found, Outcome.KILLED),
    )
    assert expected.kill > 0
    assert odds.funnel_at(GAME.view(table.state, 0), 1, grade, guarded) == expected
    contract = {"bonus": True, "bodyguard": guarded, "victim_in": city, "victim_is_woman": True, "used": used}
    assert calculate("hire", contract, **options)["classes"][grade]["funnel"] == encode(expected)


def chance_to_stop_on(table, squares):
    """Rolls on through every free turn, until the marker stops on one of the squares or has passed them all."""

    def has_arrived(state):
        return state.about is Phase.LANDED and state.players[0].square in squares

    def is_settled(state):
        player = state.players[0]
        return has_arrived(state) or state.active != 0 or player.square > max(squares) or player.laps > 1

    def travel(state, decision):
        return ROLL_TO_MOVE if decision.allows(ROLL_TO_MOVE) else FINISH_TURN

    return chance_tree.odds(table.state, has_arrived, is_settled, travel).get(True, 0)


@pytest.mark.parametrize("ahead", [1, 2, 7, 10])
def test_landing_on_a_square_with_one_roll_or_with_doubles(ahead):
    table = Table(at("St. Louis", 0), at("Tokyo"), landed=False)
    with_doubles = chance_to_stop_on(table, [ahead])
    table.play("roll")
    stops = chance_tree.odds(
        table.state, lambda state: (state.players[0].square, state.free_turn), lambda state: state.about is Phase.LANDED
    )
    one_roll = sum(chance for (square, _), chance in stops.items() if square == ahead)
    free_turn = sum(chance for (_, is_free), chance in stops.items() if is_free)
    result = calculate("landing", {"ahead": ahead})
    assert [Fraction(result[key]) for key in ("one_roll", "with_doubles", "free_turn")] == [
        one_roll, with_doubles, free_turn,
    ]  # fmt: skip


def test_reaching_any_of_several_markets_next_turn():
    table = Table(at("Lisbon", 0), at("Tokyo"), landed=False)
    result = calculate("trade", {"good": "plutonium", "count": 1, "at": "Lisbon"})
    assert Fraction(result["market_next_turn"]) == chance_to_stop_on(table, BOX.markets["plutonium"])


@pytest.mark.parametrize("square", ["Bangkok", "Denver"])
def test_a_bots_chance_that_its_next_roll_earns_an_attempt(square):
    table = Table(at(square), at("Havana"), at(SQUARE), landed=False).play("roll")
    found = chance_tree.odds(
        table.state, lambda state: bool(offered(state.waiting_for(), Attack)), lambda state: state.about is Phase.LANDED
    )
    assert evaluator.chance_of_opening(GAME.view(table.state, 0), 0) == pytest.approx(float(found[True]))


@pytest.mark.parametrize("count", [2, 3, 4])
def test_what_a_blind_purchase_resells_for(count):
    table = Table(at("Cape Town", gold=[50_000]), at("Tokyo"), sold={"gold": [150_000]})
    bots_mean = evaluator.pile_worth(GAME.view(table.state, 0), HARD, "gold", count)
    table.play(f"buy:gold:{count}")
    found = chance_tree.odds(table.state, lambda state: sum(card.value for card in state.hands[0]["gold"][1:]))
    result = calculate("trade", {"good": "gold", "count": count, "held": [50_000], "sold": [150_000]})
    mean = sum(total * chance for total, chance in found.items())
    assert result["returns"] == {str(total): str(chance) for total, chance in found.items()}
    assert Fraction(result["mean_return"]) == mean
    assert bots_mean == pytest.approx(float(mean))
