"""The diagrams say what the rules do, with any box and any house rules."""

import re
from dataclasses import fields, replace

import htpy as h
import pytest
from markupsafe import Markup

from cloakdice.core.edition import Edition
from cloakdice.formats.editions import read_edition
from cloakdice.games.assassin.components import Dossier, Good, Grade, Location, Square, Weapon, WeaponCard
from cloakdice.games.assassin.drawing.diagrams import DIAGRAMS
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.options import Options

BOX = read_edition(GAME).box
ONLY_CITY = Square("Atlantis", tuple(Good), tuple(Good))
SMALLEST = replace(
    BOX,
    track=(ONLY_CITY, *[Square("Assassination", assassination=True)] * 11),
    dossiers=tuple(Dossier(f"Agent {grade}", grade, knife=(7,)) for grade in Grade),
    locations=(Location("Alley", (Weapon.KNIFE,)),),
    weapon_cards=(WeaponCard((Weapon.KNIFE,)),),
    commodities=dict.fromkeys(Good, (20_000,)),
)
ALL_CITIES = replace(SMALLEST, track=(ONLY_CITY, *(Square(f"Town {number}") for number in range(1, 63))))
EVERY_HOUSE_RULE = Options(**{field.name: True for field in fields(Options) if field.default is False})


def drawn(name, box=BOX, **options):
    return str(h.div[DIAGRAMS[name].draw(Edition(Options(**options), box))])


def words(name, box=BOX, **options):
    return " ".join(re.sub("<[^>]*>", " ", drawn(name, box, **options)).split())


@pytest.mark.parametrize("name", DIAGRAMS)
@pytest.mark.parametrize("box", [BOX, SMALLEST, ALL_CITIES], ids=["ours", "smallest", "all cities"])
@pytest.mark.parametrize("options", [Options(), EVERY_HOUSE_RULE], ids=["as printed", "house rules"])
def test_a_diagram_draws_for_any_valid_box_and_house_rules(name, box, options):
    GAME.check_box(box)
    GAME.check_winnable(box)
    assert Markup(h.div[DIAGRAMS[name].draw(Edition(options, box))]).striptags()


def test_the_move_and_the_markets_follow_the_board():
    assert "From St. Louis, a roll of 5 takes you to Rio." in words("move")
    assert "From Atlantis, a roll of 5 takes you to Town 5." in words("move", ALL_CITIES)
    assert "Diamonds Buy Rio, Cape Town, Tel Aviv, Bombay Sell Athens, Chicago" in words("markets")
    assert "Diamonds Buy Atlantis Sell Atlantis" in words("markets", SMALLEST)


def test_passing_the_start_brings_the_bonus_attempt_back():
    assert "You pass St. Louis, and have your bonus attempt back." in words("lap")


def test_an_assassination_square_reaches_everyone_and_a_city_only_those_in_it():
    def verdicts(name):
        return re.findall("Can be attacked|Out of reach", words(name))

    assert verdicts("square") == ["Can be attacked", "Can be attacked"]
    assert verdicts("same-city") == ["Can be attacked", "Out of reach"]


def test_only_the_example_with_the_poison_dart_has_a_line_across_three_cards():
    assert drawn("match").count("listed lit") == 3
    assert "listed lit" not in drawn("no-match")
    assert "No match" in words("no-match")


def test_the_bodyguard_is_asked_for_before_the_class_unless_the_house_rule_says_otherwise():
    def order(**options):
        return re.findall("Ask for|Choose|Pay", words("bodyguard", **options))

    assert order() == ["Ask for", "Choose", "Pay"]
    assert order(class_before_guard=True) == ["Choose", "Ask for", "Pay"]


def test_each_special_assassin_is_shown_with_his_own_city():
    assert "Dietrich Mannstadt The target is in Berlin." in words("home-cities")
    assert "Gregor Manevsky The target is in Moscow." in words("home-cities")
    assert "None of your assassins" in words("home-cities", SMALLEST)
