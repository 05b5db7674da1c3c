"""Each rival has the habit that the ladder gives it."""

from random import Random

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.match import Match, Seat
from cloakdice.formats.editions import read_edition
from cloakdice.games.assassin.bots.styles import LAST_ROUND_OF_SAVING
from cloakdice.games.assassin.game import GAME
from tests.games.assassin.tables import MONTROSE, SQUARE, Table, at


def choice(bot, table):
    return id_of(GAME.bot_choice(bot, table.state, table.pending, Random(0)))


def test_the_cheapskate_hires_class_c_and_buys_two_cards_however_rich():
    assert choice("tuppence", Table(at(SQUARE, 900_000), at("Rio")).play("attack:1")) == "hire:C"
    assert choice("tuppence", Table(at("Rio", 900_000), at("Tokyo"))) == "buy:diamonds:2"


def test_the_hoarder_saves_before_attacking_but_not_for_ever():
    table = Table(at(SQUARE, 400_000), at("Rio", 400_000))
    assert (choice("normal", table), choice("strongbox", table)) == ("attack:1", "end")
    table.state.round = LAST_ROUND_OF_SAVING + 1
    assert choice("strongbox", table) == "attack:1"


def test_the_hoarder_pays_for_a_defence_and_the_hothead_never_does():
    bonus = Table(at("Rio", 600_000), at("Tokyo", 600_000), landed=False).play("bonus:1")
    assert (choice("strongbox", bonus), choice("hairtrigger", bonus)) == ("guard", "no-guard")
    matched = Table(at(SQUARE, 100_000), at("Tokyo", 1_000_000)).play("attack:1", "hire:A", *MONTROSE)
    assert (choice("strongbox", matched), choice("hairtrigger", matched)) == ("bribe", "no-bribe")


def test_the_hothead_attacks_with_the_last_dollar():
    table = Table(at(SQUARE, 10_000), at("Rio", 10_000), at("Tokyo", 10_000))
    assert choice("normal", table) == "end"
    assert choice("hairtrigger", table).startswith("attack:")


def test_the_smuggler_buys_where_she_could_sell():
    table = Table(at("Lisbon", 10_000, gold=[150_000, 120_000]), at("Tokyo"))
    assert choice("normal", table) == "sell:gold"
    assert choice("cargo", table).startswith("buy:")


@pytest.mark.parametrize("rival", [rival.id for rival in GAME.rivals])
@pytest.mark.parametrize("options", [{}, {"repeat_attempts": True, "trade_or_attack": True, "truce": True}])
def test_a_table_of_one_rival_finishes_its_game(rival, options):
    match = Match(GAME, read_edition(GAME, options, seats=3), [Seat(name, rival) for name in "ABC"], 1)
    match.advance()
    assert match.decided
