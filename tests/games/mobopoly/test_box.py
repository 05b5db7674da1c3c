"""Boxes that are refused, and boxes that only earn a warning."""

import pytest

from cloakdice.core.errors import BadInput
from cloakdice.formats.boxes import default_box, read_box
from cloakdice.formats.data import encode
from cloakdice.formats.editing import with_value
from tests.games.mobopoly.tables import GAME

MAP = default_box(GAME).map


def changed(path, value):
    return read_box(GAME, with_value(encode(default_box(GAME)), path.split("."), value))


def test_the_stand_in_decks_are_large_and_varied():
    box = default_box(GAME)
    for deck in (box.white, box.red):
        assert sum(card.copies for card in deck) >= 24
        assert len({card.effect for card in deck}) >= 10


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("map", MAP.replace("S S S", "S S ."), "box.map: needs 3 spaces marked S"),
        ("map", MAP.replace("A", "#"), "box.map: has no Agency"),
        ("map", MAP.replace("R R R R X X", "R R R R X Z"), '"Z" at f6'),
        ("map", MAP.replace("R R R R X X", "R R R R X"), "row 6 has 8 cells"),
        ("map", MAP.replace("K K K", "K # K"), "marked K must form one rectangle"),
        ("map", MAP.replace("K K K", "K K #"), "Uptown Park cannot be reached"),
        ("businesses.1.letter", "B", r"businesses\[1\].letter"),
        ("businesses.1.name", "Agency", r"businesses\[1\].name"),
        ("charts.0.attackers", 2, "needs one row for 1 against a thug"),
        ("white.1.effect", "getaway", r"white\[1\].effect"),
        ("red.0.amount", 5000, r"red\[0\].amount"),
        ("red.5.place", "Z", r"red\[5\].place"),
    ],
)
def test_a_box_that_cannot_be_played_is_refused_by_name(path, value, message):
    with pytest.raises(BadInput, match=message):
        changed(path, value)


@pytest.mark.parametrize(
    ("path", "value", "warning"),
    [
        ("businesses.0.pay.5", 2500, "Bootlegging pays $2,000 for 6"),
        ("charts.2.victim_dies", [12], "more attackers kill more often"),
        ("white.0.copies", 0, "holds Pay Day"),
    ],
)
def test_a_box_that_contradicts_the_rulebook_is_played_with_a_warning(path, value, warning):
    [found] = GAME.check_box(changed(path, value))
    assert warning in found
