from collections import Counter
from random import Random
from statistics import median

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.errors import BadInput
from cloakdice.formats.boxes import default_box, read_box
from cloakdice.formats.data import encode
from cloakdice.formats.editing import with_value, without
from cloakdice.formats.editions import read_edition
from cloakdice.games.assassin.game import GAME
from cloakdice.search.simulate import Simulation
from tests.games.assassin.tables import SQUARE, Table, at

BOX = default_box(GAME)


def changed(path, value):
    data, keys = encode(BOX), path.split(".")
    return read_box(GAME, without(data, keys) if value is None else with_value(data, keys, value))


def choice(bot, table):
    return id_of(GAME.bot_choice(bot, table.state, table.pending, Random(0)))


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
        read_box(
            GAME, data | {"locations": [{"name": "Lift", "weapons": "knife"}], "weapon_cards": [{"weapons": "bomb"}]}
        )
    with pytest.raises(BadInput, match="diamonds cannot be sold"):
        read_box(GAME, data | {"track": [each for each in data["track"] if "diamonds" not in each["sell"]]})


def with_cast(women, spares=lambda dossier: True, **more):
    """A box with this many women among its characters, in which the chosen assassins spare women."""
    data = encode(BOX) | more
    characters = [each | {"woman": index < women} for index, each in enumerate(data["characters"])]
    dossiers = [each | {"spares_women": spares(each)} for each in data["dossiers"]]
    return read_box(GAME, data | {"characters": characters, "dossiers": dossiers})


@pytest.mark.parametrize("women", [2, 6])
def test_a_box_is_refused_if_two_women_can_meet_and_every_assassin_spares_them(women):
    with pytest.raises(BadInput, match='nobody can win a game with "The Countess" and "The Banker"'):
        with_cast(women)


def test_one_woman_whom_nobody_attacks_can_still_win_and_one_willing_assassin_is_enough():
    assert any("fails against a woman" in warning for warning in GAME.check_box(with_cast(1)))
    assert with_cast(6, lambda dossier: dossier["name"] != "Dot Fumbleton").characters[5].woman


def test_an_assassin_who_would_kill_a_woman_does_not_count_if_his_cards_can_never_match():
    def spares(dossier):
        return bool(dossier["knife"] or dossier["succeeds_in"])

    assert not all(spares(dossier) for dossier in encode(BOX)["dossiers"])
    with pytest.raises(BadInput, match="able to kill a woman"):
        with_cast(6, spares, weapon_cards=[{"weapons": "knife"}])


def test_an_assassin_does_not_count_if_nobody_can_ever_earn_his_fee():
    no_profit = {good: [0, 10_000] for good in encode(BOX)["commodities"]}
    with pytest.raises(BadInput, match="able to kill a woman"):
        with_cast(6, lambda dossier: dossier["grade"] != "A", commodities=no_profit)
    bombers = [{"name": grade, "grade": grade, "bomb": "7"} for grade in "BC"]
    dossiers = [{"name": "Ace", "grade": "A", "knife": "7"}, *bombers]
    data = encode(BOX) | {"dossiers": dossiers, "weapon_cards": [{"weapons": "knife"}], "sources": {}}
    assert read_box(GAME, data).dossiers[0].name == "Ace"
    with pytest.raises(BadInput, match="no card resells at a profit"):
        read_box(GAME, data | {"commodities": no_profit})


def test_four_normal_bots_use_the_whole_game_and_finish_in_40_to_120_turns():
    simulation, moves = Simulation(GAME, read_edition(GAME, seats=4), ["normal"] * 4, 1), Counter()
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
    assert id_of(advice.choice) == "no-guard"
    assert "class A leaves you unguarded" in advice.reason
