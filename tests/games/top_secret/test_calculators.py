"""Top Secret's calculators, against worked examples and a count made apart from the engine."""

import re
from fractions import Fraction
from itertools import permutations, product

import pytest

from cloakdice.core.clone import clone
from cloakdice.core.errors import BadInput
from cloakdice.core.pending import Decision
from cloakdice.formats.calculations import answer
from cloakdice.formats.editions import read_edition
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.rules.choices import BANK, PlayCard
from cloakdice.games.top_secret.rules.scoring import score
from cloakdice.search.chance_tree import leaves
from tests.door import Client
from tests.games.top_secret.tables import table


def calc(name, **data):
    return answer(GAME, name, data, read_edition(GAME))


def outcomes(*players, **more):
    return [(each["banked"], each["waiting"]) for each in calc("round", players=list(players), **more)["players"]]


def test_a_whole_safe_is_scored():
    assert calc("score", single=[20, 30, "agent"], double=[[20, 20], [50, "agent"]], missed_shouts=1)["total"] == 280


def test_special_agents_alone_score_nothing_and_a_score_can_be_negative():
    assert calc("score", single=["agent"], double=[["agent", "agent"]], missed_shouts=2)["total"] == -100


def test_a_round_with_a_theft_that_completes_a_pair():
    players = [{"waiting": 20, "played": "mole", "steals_from": 1}, {"waiting": None, "played": 20}]
    assert calc("round", players=players)["players"] == [
        {"banked": 80, "waiting": None},
        {"banked": 0, "waiting": None},
    ]


def test_a_round_with_a_bomb():
    players = (
        {"waiting": 20, "played": "agent"},
        {"waiting": "agent", "played": 75},
        {"played": "mole", "steals_from": 1},
    )
    assert outcomes(*players, {"waiting": 30, "played": "assassin"}) == [(80, None), (0, "agent"), (0, None), (0, None)]


def test_the_quickest_mole_gets_the_contested_card_and_the_other_what_is_left():
    mole = {"played": "mole", "steals_from": 2}
    assert outcomes(mole, mole, {"played": 60}, {"played": 20}, quickest=1) == [(0, 20), (0, 60), (0, None), (0, None)]


@pytest.mark.parametrize(
    ("name", "data", "field"),
    [
        ("score", {"double": [[20, 30]]}, "double[0]"),
        ("score", {"double": [[20]]}, "double[0]"),
        ("score", {"single": ["mole"]}, "single[0]"),
        ("score", {"single": [-20]}, "single[0]"),
        ("score", {"missed_shouts": -1}, "missed_shouts"),
        ("round", {"players": [{"played": "mole", "steals_from": 0}, {"played": 20}]}, "players[0].steals_from"),
        ("round", {"players": [{"played": "mole", "steals_from": 0}, {"played": "mole"}]}, "players[0].steals_from"),
        ("round", {"players": [{"played": "mole", "steals_from": 4}, {"played": 20}]}, "players[0].steals_from"),
        ("round", {"players": [{"played": 20, "waiting": "assassin"}]}, "players[0].waiting"),
        ("setup", {"players": 7}, "players"),
        ("bank-or-wait", {"value": 20, "cards_left": 1, "rivals": [{"assassins": 1, "moles": 1}]}, "rivals[0]"),
    ],
)
def test_impossible_input_is_refused_at_its_field(name, data, field):
    with pytest.raises(BadInput) as error:
        calc(name, **data)
    assert error.value.field == field


def test_the_pad_declares_a_match_winner_only_on_finished_games():
    ahead = {"earlier": [600, 590], "safe": {"single": [20]}}
    assert calc("pad", players=[ahead, {}]) == {
        "scores": [20, 0],
        "totals": [1210, 0],
        "leaders": [0],
        "match_winner": None,
    }
    assert calc("pad", players=[{"earlier": "600, 610"}, {}])["match_winner"] == 0


@pytest.mark.parametrize("rivals", [[(1, 0)], [(0, 2)], [(1, 2), (1, 1)], [(0, 3), (2, 1), (0, 2)]])
@pytest.mark.parametrize("with_agent", [False, True])
def test_bank_or_wait_agrees_with_counting_every_deal(rivals, with_agent):
    value, left = 50, 4
    hands = [["bomb"] * bombs + ["mole"] * moles + ["loot"] * (left - bombs - moles) for bombs, moles in rivals]
    bomb = stolen = Fraction()
    for plays in product(*hands):
        share = Fraction(1, left ** len(hands))
        orders = list(permutations(["mine", *(card for card in plays if card == "loot")]))
        if "bomb" in plays:
            bomb += share
        else:
            stolen += share * Fraction(sum("mine" in order[: plays.count("mole")] for order in orders), len(orders))
    safe = 1 - bomb - stolen
    bank = value if with_agent else value + safe * value
    wait = 4 * value * (safe + bomb * with_agent) + stolen * value

    hands = [{"assassins": bombs, "moles": moles} for bombs, moles in rivals]
    result = calc("bank-or-wait", value=value, cards_left=left, rivals=hands, with_agent=with_agent)
    assert [Fraction(figure) for figure in result.values()] == [bomb, stolen, safe, bank, wait]


def round_endings(state, chance=Fraction(1)):
    """Every end of the round, if each card in a hand or on offer to a mole is equally likely, and all then bank."""
    for leaf, share in leaves(state, until=lambda now: now.turn > state.turn):
        if leaf.turn > state.turn:
            yield leaf, chance * share
            continue
        decision = leaf.waiting_for()
        assert isinstance(decision, Decision)
        choices = decision.choices
        if decision.rule == "top-secret.choose":
            choices = [PlayCard(card) for card in leaf.players[decision.seat].hand]
        elif decision.rule == "top-secret.bank-or-wait":
            choices = [BANK]
        for choice in choices:
            branch = clone(leaf)
            branch.take(choice)
            yield from round_endings(branch, chance * share / len(choices))


@pytest.mark.parametrize("rivals", [[(1, 1)], [(1, 1), (0, 2)], [(0, 2), (1, 1), (0, 1)]])
@pytest.mark.parametrize("partner", [50, "agent"])
@pytest.mark.parametrize("options", [{}, {"race": "rotating"}, {"one_grab": True}], ids=str)
def test_bank_or_wait_agrees_with_the_rules_own_chance_tree(rivals, partner, options):
    left = 3
    hands = [["assassin"] * bombs + ["mole"] * moles + [30] * (left - bombs - moles) for bombs, moles in rivals]

    def endings(my_cards):
        state = table(my_cards, *hands, spare=[], **options).state
        state.take(state.waiting_for().choices[0])
        return list(round_endings(state))

    def mean_score(found):
        return sum(chance * score(end.players[0]) for end, chance in found)

    after_waiting = endings((50, [partner] * left))
    after_banking = endings([partner] * left)
    bomb = sum(chance for end, chance in after_waiting if "assassin" in end.discard)
    stolen = sum(chance for end, chance in after_waiting if end.players[0].single == [50])

    counts = [{"assassins": bombs, "moles": moles} for bombs, moles in rivals]
    gamble = {"value": 50, "cards_left": left, "rivals": counts, "with_agent": partner == "agent"}
    result = answer(GAME, "bank-or-wait", gamble, read_edition(GAME, options))
    assert {name: Fraction(figure) for name, figure in result.items()} == {
        "bomb": bomb,
        "stolen": stolen,
        "undisturbed": 1 - bomb - stolen,
        "bank": 50 + mean_score(after_banking),
        "wait": mean_score(after_waiting),
    }


def test_cards_put_on_the_pair_side_stay_only_if_they_match():
    demo = Client("calculator", "top-secret", "score", query={"score": "{}"})
    for card in ("40", "agent", "20", "30"):
        demo.act("perform", flag="pair", value=card)
    assert "at face value 50" in demo.text
    assert "Score 210" in demo.text


def test_a_round_banks_unmatched_loot_on_its_own():
    assert outcomes({"waiting": 60, "played": "mole"}, {"played": 30}) == [(30, 60), (0, None)]


def test_a_round_follows_the_house_rule_that_the_slower_mole_gets_nothing():
    mole = {"played": "mole", "steals_from": 2}
    plays = {"players": [mole, mole, {"played": 60}, {"played": 20}], "quickest": 1}
    result = answer(GAME, "round", plays, read_edition(GAME, {"one_grab": True}))
    assert result["face_up"] == [[], [60], [], [20]]


def test_a_victim_who_has_left_the_table_is_named_as_on_screen():
    with pytest.raises(BadInput, match="Player E is not at this table"):
        outcomes({"played": "mole", "steals_from": 4}, {"played": 20})


FINISH = "Finish this game and clear the safes"


def test_finishing_a_game_counts_a_lone_card_on_the_pair_side_at_face_value():
    pad = Client("calculator", "top-secret", "pad")
    for card in ("50", "50", "40"):
        pad.act("perform", flag="pair", value=card)
    assert "Player A's 40 has no partner" in pad.text
    pad.press(FINISH)
    assert "Player A 240 this game 0" in pad.text


def test_a_game_with_nothing_entered_cannot_be_finished():
    pad = Client("calculator", "top-secret", "pad")
    pad.act("append", path=["players", 0, "safe", "single"], value=30)
    pad.press(FINISH)
    assert re.search(f" disabled[^>]*>{FINISH}", pad.html)


def test_a_comma_inside_a_finished_games_score_is_never_read_as_two_games():
    assert calc("pad", players=[{"earlier": "380, 1,150"}])["totals"] == [1530]
    with pytest.raises(BadInput, match="write 1150"):
        calc("pad", players=[{"earlier": "1,150"}])
