"""Input as people type it."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

import icepool
import pytest

from cloakdice.core import dice
from cloakdice.core.chance import Dice
from cloakdice.core.errors import BadInput
from cloakdice.core.schema import Range, Runs, Size
from cloakdice.formats.data import encode, parse_json
from cloakdice.formats.typed import reading
from cloakdice.formats.typed.fields import read_fields
from cloakdice.formats.typed.files import file_text


class Tool(StrEnum):
    DART = "poison dart"
    KNIFE = "knife"


@dataclass(frozen=True)
class Order:
    cash: Annotated[int, Range(0, 10**6)]
    hits: Annotated[tuple[int, ...], Size(0, 11), Runs()] = ()
    tool: Tool | None = None
    rush: bool = False


@pytest.mark.parametrize(
    "text", ["50000", "$50,000", " 50 000 ", "50k", "50K", "$50.000", "0.05m", "50,000.00", "50'000"]
)
def test_an_amount_reads_the_same_however_it_is_typed(text):
    assert reading.whole_number(text) == 50_000


@pytest.mark.parametrize("text", ["", "ten", "2.5", "5,00,0", "1e9", "9" * 5000, "0.500", "1,500k"])
def test_what_is_not_plainly_a_whole_number_is_refused(text):
    with pytest.raises(BadInput):
        reading.whole_number(text)


@pytest.mark.parametrize("text", ["3-7", "3–7", "3 to 7", "3 TO 7", "3,4,5,6,7", "3; 4-6\t7", " 3 - 7 "])
def test_a_run_of_numbers_reads_the_same_however_it_is_typed(text):
    assert reading.number_list(text, runs=True) == [3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("$100, $200, $400, $800, $1,200, $1,600", [100, 200, 400, 800, 1200, 1600]),
        ("$100,$200,$1,200", [100, 200, 1200]),
        ("380, 1,150", [380, 1150]),
        ("380,420", [380, 420]),
        ("50,100,150", [50, 100, 150]),
        ("10,000; 50k", [10_000, 50_000]),
        ("380 -50, 20", [380, -50, 20]),
        ("2,4", [2, 4]),
        ("1\u202f150, 20", [1150, 20]),
        ("50 100 150", [50, 100, 150]),
    ],
)
def test_a_comma_inside_a_number_is_told_from_one_between_numbers(text, numbers):
    assert reading.number_list(text, largest=10**7) == numbers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,150", "write 1150 for one"),
        ("380,420, 500", "one number or several"),
        ("800,1,200", "one number or several"),
        ("2-4", "looks like a range"),
        ("2 to 4", "looks like a range"),
        ("1 150", "write 1150 for one"),
        ("100 000", "leave out the groups"),
    ],
)
def test_a_list_that_could_be_read_in_two_ways_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        reading.number_list(text, largest=10**7)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_reads_the_same_in_each_encoding(encoding):
    assert file_text("Café\r\nx".encode(encoding), "file", 100) == "Café\nx"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ['{"name": "€5"}', '{"seats": ["苟柄柑扯"], "name": "Zoë’s game"}'])
def test_a_short_file_with_unusual_letters_is_not_taken_for_another_encoding(text, encoding):
    assert file_text(text.encode(encoding), "file", 1000) == text


def test_a_record_round_trips_and_forgives_case_and_spaces():
    order = read_fields(Order, {"Cash": "$2k", "hits": "3-5", "tool": " Poison_Dart", "rush": "yes"})
    assert order == Order(2000, (3, 4, 5), Tool.DART, True) == read_fields(Order, encode(order))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({}, "cash: is missing"),
        ([], "input: expected a table of fields, got a list"),
        ({"cash": -1}, "cash: must be from 0 to 1,000,000, got -1"),
        ({"cash": True}, "cash: expected a whole number, got true"),
        ({"cash": 1.5}, 'cash: expected a whole number, got "1.5"'),
        ({"cash": 1, "hits": [1, None]}, "hits[1]: expected a whole number, got nothing"),
        ({"cash": 1, "hits": "7-3"}, "hits: the range 7-3 must run upward and hold under 1,000 numbers"),
        ({"cash": 1, "tool": "knive"}, 'tool: unknown value "knive"; did you mean "knife"?'),
        ({"cash": 1, "rsh": True}, 'input: unknown field "rsh"; did you mean "rush"?'),
    ],
)
def test_an_error_names_the_field_and_the_cause(data, message):
    with pytest.raises(BadInput) as error:
        read_fields(Order, data)
    assert str(error.value) == message


@pytest.mark.parametrize("text", ["{", "[" * 100_000, "1" * 10_000], ids=["cut", "deep", "long"])
def test_broken_json_is_bad_input(text):
    with pytest.raises(BadInput):
        parse_json(text, "input")


def test_dice_odds_agree_with_icepool():
    assert dice.chance_of_totals({3, 4, 9}) == sum((2 @ icepool.d6).probability(total) for total in (3, 4, 9))
    odds = dice.pool("r", Dice("die", ("hit", "hit", "hit", "special", "miss", "miss"), 4)).odds()
    oracle = 4 @ icepool.Die({1: 3, 0: 3})
    for hits in range(5):
        ours = sum((p for roll, p in odds.items() if roll.count("hit") == hits), Fraction())
        assert ours == oracle.probability(hits)
