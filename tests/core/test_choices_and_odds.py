"""The codec between choices and ids, and the enumerator of chance."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

import pytest

from cloakdice.core.choice import Choice, id_of, read_choice
from cloakdice.core.clone import clone
from cloakdice.search import chance_tree
from tests.core.test_match import played
from tests.core.toys.heist import Allow, TakeCash


class Weapon(StrEnum):
    DART = "poison dart"


@dataclass(frozen=True)
class Token(Choice):
    ID = "{space}:{seat}"
    space: str
    seat: int


@dataclass(frozen=True)
class Crew(Choice):
    ID = "crew:{members}"
    members: tuple[Token, ...]


@dataclass(frozen=True)
class Use(Choice):
    ID = "use:{what}"
    what: int | Weapon


@pytest.mark.parametrize(
    ("choice", "text"),
    [
        (Crew((Token("6-a", 0), Token("b", 12))), "crew:6-a:0+b:12"),
        (Use(30), "use:30"),
        (Use(Weapon.DART), "use:poison dart"),
    ],
)
def test_a_choice_and_its_id_give_each_other(choice, text):
    assert (id_of(choice), read_choice([Crew, Use], text)) == (text, choice)


@pytest.mark.parametrize("text", ["", "use:", "use:030", "use:-1", "use:knife", "crew:a", "use:" + "9" * 5000])
def test_text_that_spells_no_choice_reads_as_none(text):
    assert read_choice([Crew, Use], text) is None


def test_the_tree_stops_at_a_decision_and_leaves_the_state_alone():
    state = played().state
    before = clone(state)
    assert chance_tree.odds(state, lambda leaf: leaf.held) == dict.fromkeys("123", Fraction(1, 3))
    assert state == before


def test_the_tree_follows_decisions_until_told_to_stop():
    def decide(state, decision):
        return TakeCash() if TakeCash() in decision.choices else Allow()

    totals = chance_tree.odds(played().state, lambda leaf: sum(leaf.loot), lambda leaf: all(leaf.loot), decide)
    assert totals == dict.fromkeys((3, 4, 5), Fraction(1, 3))
