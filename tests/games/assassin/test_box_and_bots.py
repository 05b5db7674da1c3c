from collections import Counter
from random import Random
from statistics import median

import pytest

from cloakdice.core.codec import encode
from cloakdice.core.errors import BadInput
from cloakdice.core.simulate import Simulation
from cloakdice.games.assassin.game import GAME
from cloakdice.widgets.controls import edited
from tests.games.assassin.tables import SQUARE, Table, at

BOX = GAME.default_box


def changed(path, value):
    return GAME.read_box(edited(encode(BOX), "remove" if value is None else "set", path.split("."), value))


def choice(bot, table):
    return GAME.bot_choice(bot, table.state, table.pending, Random(0))


def test_the_whole_market_is_65_cards_that_resell_for_2_770_000():
    values = [value for cards in BOX.commodities.values() for value in cards]
    assert (len(values), sum(values)) == (65, 2_770_000)
    assert all(dossier.story for dossier in BOX.dossiers)


@pytest.mark.parametrize(
    ("path", "value", "fact"),
    [
        ("track.0.name", "Boston", "starts in St. Louis"),
        ("track.9", None, "2 assassination squares"),
        ("track.1.sell", ["diamonds"], "Athens and Chicago only"),
        ("commodities.gold.1", 60_000, "gold set resells for $400,000"),
        ("commodities.oil.0", None, "oil set has 10 cards"),
        ("dossiers.0.poison_dart", "3-8", "hits on 3 to 7"),
        ("dossiers.2.bomb", [], "knows 5 weapons"),
        ("dossiers.29", None, "class C has 10"),
        ("dossiers.1.succeeds_in", "Moscow", "always succeeds in Berlin"),
        ("dossiers.2.succeeds_in", "Paris", "no other assassin"),
        ("dossiers.11.spares_women", False, "fails against a woman"),
        ("locations.0.weapons", ["bomb"], "Restaurant allows"),
        ("locations.14", None, "15 locations"),
        ("weapon_cards.1.weapons", ["bomb"], "lists knife and rifle"),
    ],
)
def test_a_box_that_contradicts_a_printed_fact_gets_that_warning(path, value, fact):
    (warning,) = GAME.check_box(changed(path, value))
    assert fact in warning


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("track.0", {"name": "Start", "assassination": True}, r"track\[0\]: the first square"),
        ("track.9.buy", ["oil"], r"track\[9\]: an assassination square"),
        ("commodities.gold", None, "commodities.gold: is missing"),
        ("commodities.gold.0", 5_000, "multiple of 10,000"),
        ("dossiers.3.name", "constantine  montrose", r"dossiers\[3\].name: .* used twice"),
        ("dossiers.3", {"name": "Nobody", "grade": "A"}, "no numbers beside any weapon"),
        ("dossiers.1.succeeds_in", "Berlim", 'did you mean "Berlin"'),
    ],
)
def test_a_box_that_cannot_be_played_is_refused_with_the_entry(path, value, message):
    with pytest.raises(BadInput, match=message):
        changed(path, value)


def test_a_box_in_which_nobody_can_be_killed_or_a_good_cannot_be_sold_is_refused():
    data = encode(BOX)
    with pytest.raises(BadInput, match="nobody can win"):
        GAME.read_box(
            data | {"locations": [{"name": "Lift", "weapons": "knife"}], "weapon_cards": [{"weapons": "bomb"}]}
        )
    with pytest.raises(BadInput, match="diamonds cannot be sold"):
        GAME.read_box(data | {"track": [each for each in data["track"] if "diamonds" not in each["sell"]]})


def test_four_normal_bots_use_the_whole_game_and_finish_in_40_to_120_turns():
    simulation, moves = Simulation(GAME, GAME.edition(seats=4), ["normal"] * 4, 1), Counter()
    for _ in range(60):
        simulation.play_next(lambda match: moves.update(entry.move for entry in match.journal))
    assert 40 <= median(simulation.tally.turns) <= 120
    assert simulation.tally.endings == {"last survivor": 60}
    assert all(moves[move] for move in ("hire:A", "hire:B", "hire:C", "bonus:0", "guard", "bribe", "accept"))


def test_each_class_is_the_best_buy_with_some_purse():
    def hired(cash):
        return choice("hard", Table(at(SQUARE, cash), at("Tokyo", 200_000), at("Rio", 200_000)).play("attack:1"))

    assert {hired(cash) for cash in range(100_000, 1_000_000, 20_000)} == {"hire:A", "hire:B", "hire:C"}


def test_only_the_hard_bot_remembers_that_the_next_cards_cannot_match():
    used = {"locations": list(BOX.permitted), "weapon_cards": sorted(BOX.available, key="knife+rifle".__ne__)}
    table = Table(at(SQUARE, 150_000), at("Tokyo"), used=used)
    assert (choice("normal", table), choice("hard", table)) == ("attack:1", "end")
    table.state.round = 200
    assert choice("hard", table) == "attack:1", "in the end somebody must clear the dud"


def test_the_hard_bot_goes_for_the_victim_in_the_specialists_city():
    used = {
        "dossiers": sorted((each.name for each in BOX.dossiers if each.grade == "A"), key="Dietrich Mannstadt".__ne__)
    }
    table = Table(at(SQUARE, 300_000), at("Moscow", 200_000), at("Berlin", 200_000), used=used)
    assert choice("hard", table) == "attack:2"


def test_the_coach_warns_against_a_bodyguard_that_the_attacker_can_price_out():
    table = Table(at("Rio", 600_000), at("Tokyo", 560_000), landed=False).play("bonus:1")
    advice = GAME.coach.advise(GAME.view(table.state, 1), table.pending, Random(0))
    assert advice.choice == "no-guard"
    assert "class A leaves you unguarded" in advice.reason
