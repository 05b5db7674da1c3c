from fractions import Fraction
from random import Random

import icepool
import pytest

from cloakdice.core.errors import BadInput
from cloakdice.formats.boxes import default_box
from cloakdice.games.assassin.components import Weapon
from cloakdice.games.assassin.game import GAME
from tests.door import Client
from tests.games.assassin.tables import calculate

BOX = default_box(GAME)
EXAMPLE = {
    "assassin": {"poison dart": [3, 4, 5, 6, 7], "knife": [8]},
    "location": ["bomb", "handgun", "poison dart"],
    "weapons": ["knife", "poison dart"],
    "bodyguard": False,
}


def fixed(data, **options):
    result = calculate("attempt", EXAMPLE | data, **options)
    return result["designated"], result["fails_at"], result["kill"]


def test_the_rulebooks_example_has_its_two_endings():
    assert fixed({}) == (["poison dart"], None, "5/9")
    assert fixed({"weapons": ["knife", "rifle"]}) == ([], "weapon", "0")


def test_an_assassin_who_knows_nothing_that_is_allowed_fails_at_the_location():
    cards = {"assassin": {"knife": [7], "rifle": [7], "handgun": [7]}, "location": ["bomb", "poison dart"]}
    assert fixed(cards) == ([], "location", "0")


def test_a_bodyguard_splits_the_example_three_ways():
    result = calculate("attempt", EXAMPLE | {"bodyguard": True})
    assert (result["kill"], result["guard_only"], 1 - Fraction(result["kill_unguarded"])) == (
        "25/81",
        "20/81",
        Fraction(4, 9),
    )


def test_the_special_assassins_follow_the_house_rules():
    mismatch = {"weapons": ["rifle"], "special": "succeeds"}
    assert (fixed(mismatch)[2], fixed(mismatch, home_needs_cards=True)[2]) == ("1", "0")
    guarded = {"special": "succeeds", "bodyguard": True}
    assert (fixed(guarded)[2], fixed(guarded, guard_absorbs_home=True)[2]) == ("1", "5/9")
    assert (fixed({"special": "fails"})[2], fixed({"special": "fails"}, plain_cartier=True)[2]) == ("0", "5/9")


@pytest.mark.parametrize("typed", ["3-7", "3–7", " 3 to 7", "3,4,5,6,7", [7, 3, 4, 5, 6, 6]])
def test_numbers_and_weapons_are_read_as_people_type_them(typed):
    assert fixed({"assassin": {"Poison-Dart ": typed}, "location": "BOMB; poison dart"}) == (
        ["poison dart"],
        None,
        "5/9",
    )


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("attempt", EXAMPLE | {"assassin": {"knife": [13]}}, r"assassin.knife\[0\]: must be from 2 to 12"),
        ("attempt", EXAMPLE | {"weapons": ["knif"]}, 'did you mean "knife"'),
        ("bribe", {"numbers": "3-7", "victim_cash": "990k"}, r"victim_cash: A bribe takes \$1,000,000"),
        ("bribe", {"numbers": "3-7", "bonus": True}, "bonus: A bonus attempt cannot be bought off"),
        ("bodyguard", {"grade": "a", "victim_cash": "$590.000"}, "victim_cash: A bodyguard takes"),
        ("hire", {"bodyguard": True}, "bodyguard: A bodyguard can be hired only against a bonus attempt"),
        ("hire", {"used": {"locations": ["Casino", "casino"]}}, "used.locations: The box has no further card"),
        ("trade", {"good": "gold", "count": 5, "held": [0]}, "count: must be at most 4"),
        ("trade", {"good": "gold", "count": 1, "held": [0, 0]}, r"held\[1\]"),
        ("now", {"at": "Berlim"}, 'at: unknown square "Berlim"; did you mean "Berlin"'),
    ],
)
def test_bad_input_is_refused_with_its_field_and_cause(name, data, message):
    with pytest.raises(BadInput, match=message):
        calculate(name, data)


def test_any_three_cards_agree_with_icepool():
    rng = Random(1)
    for _ in range(200):
        known, place, card = (rng.sample(list(Weapon), rng.randint(0, 5)) for _ in range(3))
        hits = {weapon.value: rng.sample(range(2, 13), rng.randint(1, 6)) for weapon in known}
        rolls = rng.randint(1, 2)
        numbers = {total for each in known if each in place and each in card for total in hits[each]}
        hit = (2 @ icepool.d6).map({total: int(total in numbers) for total in range(2, 13)})
        data = {"assassin": hits, "location": place, "weapons": card, "bodyguard": rolls == 2}
        assert Fraction(fixed(data)[2]) == (rolls @ hit).probability(rolls)


def test_the_odds_from_fresh_piles_agree_with_icepool():
    def kills(file, place, card, total):
        hits = BOX.dossiers[file].hits
        return any(
            total in hits.get(each, ())
            for each in BOX.locations[place].weapons
            if each in BOX.weapon_cards[card].weapons
        )

    files = icepool.Die([index for index, each in enumerate(BOX.dossiers) if each.grade == "C"])
    expected = icepool.map(kills, files, icepool.Die(range(15)), icepool.Die(range(15)), 2 @ icepool.d6).probability(
        True
    )
    quote = calculate("hire", {})["classes"]["C"]
    assert (Fraction(quote["funnel"]["kill"]), quote["cost_per_kill"]) == (expected, round(10_000 / expected))


def test_seen_cards_change_nothing_when_piles_are_reshuffled():
    contract = {"used": {"locations": ["Steam Bath"]}}
    assert calculate("hire", contract) != calculate("hire", {}) == calculate("hire", contract, reshuffle=True)


def test_a_bribe_is_refused_when_the_kill_is_near_certain_and_taken_when_it_is_a_long_shot():
    assert [calculate("bribe", {"numbers": numbers})["take"] for numbers in ("2-12", "2")] == [False, True]
    result = calculate("bribe", {"numbers": "3-7", "victim_cash": "1.2m", "others": [0]})
    assert [result[key] for key in ("kill", "wins_the_game", "attacker_cash", "victim_cash")] == [
        "5/9",
        "0",
        10**6,
        200_000,
    ]


def test_a_bodyguard_is_priced_by_class_and_saves_what_the_second_roll_misses():
    result = calculate("bodyguard", {"grade": "B", "victim_cash": 5_000_000})
    guarded = calculate("hire", {"bonus": True, "bodyguard": True})["classes"]["B"]["funnel"]["kill"]
    assert (result["price"], result["kill_guarded"], result["hire"]) == (550_000, guarded, True)
    assert Fraction(result["saved"]) == Fraction(result["kill_unguarded"]) - Fraction(guarded)


def test_a_whole_set_is_a_certain_profit_and_part_of_one_agrees_with_icepool():
    assert calculate("trade", {"good": "diamonds", "count": 10})["returns"] == {"600000": "1"}
    assert calculate("trade", {"good": "gold", "count": 5})["mean_profit"] == "350000"
    result = calculate("trade", {"good": "oil", "count": 2, "values": "0 0 10k 30k 30k 90k", "held": "90k"})
    hand = icepool.Deck([0, 0, 10_000, 30_000, 30_000]).deal(2).sum()
    assert result["returns"] == {str(total): str(hand.probability(total)) for total in hand}
    assert Fraction(result["loss"]) == hand.probability("<", 20_000)


@pytest.mark.parametrize(
    ("ahead", "once", "chained"), [(1, "0", "0"), (4, "1/12", "109/1296"), (7, "1/6", "3997/23328")]
)
def test_landing_odds_count_the_free_turns_from_doubles(ahead, once, chained):
    """Seven ahead is also reached by double 1 then 5, double 2 then 3, or double 1 twice then 3."""
    expected = {"one_roll": once, "with_doubles": chained, "free_turn": "1/6", "mean_rolls": "6/5"}
    assert calculate("landing", {"ahead": ahead}) == expected


def test_what_can_i_do_now_answers_with_the_rule_for_each_action():
    situation = {"at": "berlin", "cash": "550k", "holding": "diamonds, plutonium", "first_lap": True}

    def allowed(**options):
        return [
            line["action"]
            for lines in calculate("now", situation, **options).values()
            for line in lines
            if line["allowed"]
        ]

    assert allowed() == ["Buy secrets", "Sell plutonium", "Bonus attempt", "Hire a bodyguard"]
    assert "Bonus attempt" not in allowed(bonus_after_lap=True)


def test_the_widget_opens_on_the_example_and_rolls_on_past_a_fallen_bodyguard():
    assert "5/9 to kill" in Client("calculator", "assassin", "attempt").text
    widget = Client("calculator", "assassin", "attempt")
    widget.act("set", path=["assassin", "poison dart"], value="2-12")
    widget.act("set", path=["bodyguard"], value=True)
    widget.press("Roll the dice")
    assert "guard down" in widget.text and "eliminated" not in widget.text
    widget.press("Roll for the victim")
    assert "eliminated" in widget.text


def test_a_weapon_with_no_numbers_is_not_known():
    assert fixed({"assassin": {"poison dart": [], "knife": [8]}}) == ([], "location", "0")


def test_sold_cards_are_bought_after_the_unseen_ones_unless_piles_are_reshuffled():
    purchase = {"good": "gold", "count": 4, "sold": "150k 0"}
    assert calculate("trade", purchase)["returns"] == {"400000": "1"}
    assert calculate("trade", purchase, reshuffle=True)["mean_return"] == "320000"
    assert calculate("trade", purchase | {"count": 2, "sold": "80k 0 50k 120k 150k"})["returns"] == {"80000": "1"}
