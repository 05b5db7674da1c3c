"""Moving, and controlling businesses."""

from random import Random

import pytest

from cloakdice.formats.boxes import default_box
from tests.games.mobopoly.tables import CITY, GAME, Table, calculate

GRID = [line.split() for line in default_box(GAME).map.strip().splitlines()]
NAMES = {"P": "penthouse", "A": "agency", "U": "station", "K": "park", "B": "bootlegging", "C": "casino"}
NAMES |= {"E": "speakeasy", "L": "loan-office", "R": "bookmaker", "X": "boxing-club"}


def plain_steps():
    """Every single move, worked out from the text of the map and the rulebook, without the engine's city."""
    steps, streets = set(), set()

    def name(x, y):
        district, column = divmod(x % 54, 9)
        return f"{district + 1}-{NAMES.get(GRID[y][column], 'abcdefghi'[column] + str(y + 1))}"

    for x in range(54):
        for y in range(len(GRID)):
            if GRID[y][x % 9] in ".S":
                streets.add(name(x, y))
                sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
                steps |= {
                    (name(x, y), name(a, b) if b < len(GRID) else f"{x // 9 + 1}-freeway-1") for a, b in sides if b >= 0
                }
    road = [f"{district}-freeway-{place}" for district in range(1, 7) for place in (1, 2, 3)]
    steps |= {(road[index - 1], space) for index, space in enumerate(road)}
    steps |= {(f"{one}-station", f"{other}-station") for one in range(1, 7) for other in range(1, one)}
    return steps | {(b, a) for a, b in steps}, streets


def test_destinations_and_their_costs_match_a_plain_search():
    (steps, streets), rng, compared = plain_steps(), Random(1), 0
    everywhere = sorted({space for space, _ in steps})
    assert everywhere == sorted(CITY.ids)
    for _ in range(150):
        start, *others = rng.sample(everywhere, rng.choice([5, 40, 90]))
        own, rival, rival_boss = others[1::2], others[2::2], others[0]
        boss, cash = rng.random() < 0.5, rng.choice([0, 350, 2000])
        mine = {"boss": start, "thugs": own} if boss else {"boss": own[0], "thugs": [start, *own[1:]]}
        table = Table({"cash": cash, **mine}, {"boss": rival_boss, "thugs": rival}, dice=(1, 3))

        shut = streets & (set(others) - set(own) if boss else set(others))
        cost, edge = {start: 0}, {start}
        for moves in range(1, 5 + cash // 100):
            edge = {b for a, b in steps if a in edge and b not in cost and b not in shut}
            cost |= dict.fromkeys(edge, moves)
        expected = {space: moves for space, moves in cost.items() if moves and space not in streets & set(others)}

        token = "boss:0" if boss else f"{start}:0"
        assert table.allows(f"pick:{token}") == bool(expected)
        if expected:
            assert table.reach(token) == expected
            goal = rng.choice(sorted(expected))
            table.play(f"pick:{token}", f"to:{goal}")
            assert table.cash() == cash - 100 * max(0, expected[goal] - 4)
            compared += 1
    assert compared > 100


def test_no_step_is_diagonal_or_from_property_to_property():
    assert Table({"thugs": ["1-e3"]}).reach("1-e3:0")["1-f4"] == 2
    assert Table({"thugs": ["1-bookmaker"]}).reach("1-bookmaker:0")["1-park"] == 2


def test_a_thug_cannot_pass_a_friend_on_the_street_but_the_boss_can():
    table = Table({"thugs": ["1-b3", "1-c3", "1-d3", "1-penthouse"]})
    assert table.refusal("pick:1-penthouse:0") == "street"
    assert table.reach("boss:0")["1-c4"] == 2
    assert table.play("pick:boss:0").refusal("to:1-c3") == "street"


def test_the_freeway_is_shared_and_is_left_only_at_a_junction():
    reach = Table({"thugs": ["1-freeway-2"]}, {"thugs": ["1-freeway-3"]}).reach("1-freeway-2:0")
    assert {space for space, moves in reach.items() if moves == 1} == {"1-freeway-1", "1-freeway-3"}
    assert reach["2-freeway-1"] == 2


def test_any_station_is_one_move_from_any_other():
    reach = Table({"thugs": ["1-station"]}).reach("1-station:0")
    assert [reach[f"{district}-station"] for district in range(2, 7)] == [1] * 5


def test_one_roll_is_split_among_pieces_and_what_is_left_is_lost():
    table = Table().move("1-b3", "1-speakeasy").move("1-d3", "1-loan-office")
    assert table.state.now.moves == 6
    assert table.play("end", "2+2", "lookout").state.now.moves == 4


def test_the_first_to_arrive_keeps_a_business_until_he_leaves():
    table = Table({"holds": ["1-casino"]}, {"thugs": ["1-i3"]}).play("end", "1+3").move("1-i3", "1-casino", 1)
    assert table.holder("1-casino") == 0
    assert table.play("end", "1+3").move("1-casino", "1-h1").holder("1-casino") == 1


def test_of_two_thugs_in_a_business_the_later_one_leaves_first():
    table = Table({"holds": ["1-casino"], "thugs": ["1-i3"]}, {"thugs": ["1-casino"]}).move("1-i3", "1-casino")
    assert table.move("1-casino", "1-h1").holder("1-casino") == 0


def test_an_occupied_site_public_property_or_the_same_site_twice_cannot_be_bought():
    table = Table({"cash": 3000}, {"holds": ["2-casino"]}).play("buy", "site:4-casino", "send:1-b3:0")
    assert (table.holder("4-casino"), table.cash(), table.state.now.moves) == (0, 2000, 10)
    table.move("4-casino", "4-h1").play("buy")
    assert [table.refusal(f"site:{site}") for site in ("2-casino", "1-park", "4-casino")] == ["purchase"] * 3
    assert table.play("site:5-casino").refusal("send:boss:0") == "purchase"


def test_the_route_calculator_prices_foot_freeway_subway_and_purchase():
    result = calculate("route", {"start": "1-agency", "goal": "4-casino", "moves": 7})
    assert [(way["means"], way["moves"], way["cost"]) for way in result["ways"]] == [
        ("foot", 16, 900),
        ("freeway", 16, 900),
        ("subway", 11, 400),
        ("purchase", 0, 1000),
    ]
    sealed = {"start": "1-penthouse", "goal": "4-d3", "blocked": ["1-b3", "1-c3", "1-d3", "4-loan-office"]}
    assert (result["cheapest"], calculate("route", sealed)["cheapest"]) == ("subway", "purchase")


@pytest.mark.parametrize(("capped", "farthest"), [(False, 12), (True, 8)])
def test_house_rule_bought_moves_can_be_capped(capped, farthest):
    table = Table({"cash": 1000, "thugs": ["1-bootlegging"]}, dice=(1, 1), move_cap=capped)
    assert max(table.reach("1-bootlegging:0").values()) == farthest


@pytest.mark.parametrize(("included", "left"), [(False, 100), (True, 200)])
def test_house_rule_a_purchase_can_include_its_thug(included, left):
    table = Table({"cash": 1200}, thug_included=included).play("buy", "site:4-casino", "send:new")
    assert (table.cash(), len(table.thugs())) == (left, 4)


@pytest.mark.parametrize(("strict", "refusal"), [(False, None), (True, "order")])
def test_house_rule_the_printed_order_can_be_kept(strict, refusal):
    table = Table({"cash": 2000}, strict_order=strict).play("red", "lookout")
    assert (table.refusal("hire"), table.refusal("red")) == (refusal, None)
    assert table.move("1-b3", "1-b4").refusal("red") == refusal
