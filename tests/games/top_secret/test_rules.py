"""Top Secret's rules, played out on the engine."""

from fractions import Fraction

import pytest

from cloakdice.core.chance import Chance
from cloakdice.core.errors import BadInput
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Over
from cloakdice.formats.editions import read_edition
from cloakdice.formats.options import describe
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.rules.choices import Quickest
from cloakdice.games.top_secret.rules.scoring import score
from tests.games.top_secret.tables import face_up, offered, refusal, reveal, scores, table


@pytest.mark.parametrize(
    ("players", "cards", "moles", "assassins"), [(2, 17, 4, 3), (3, 16, 4, 2), (4, 16, 3, 1), (6, 16, 3, 1)]
)
def test_small_tables_borrow_agents_and_leave_out_the_20s(players, cards, moles, assassins):
    match = Match(GAME, read_edition(GAME, seats=players), [Seat(str(seat)) for seat in range(players)], 0)
    for player in match.state.players:
        assert (len(player.hand) + 1, player.hand.count("mole"), player.hand.count("assassin")) == (
            cards,
            moles,
            assassins,
        )
        assert (20 in player.hand) == (players > 3)


@pytest.mark.parametrize(("choice", "points"), [("wait", 80), ("bank", 40)])
def test_two_20s_score_80_as_a_pair_and_40_one_at_a_time(choice, points):
    match = reveal(table([20, 20], [30, 40]), 20, 30, then=[choice, "bank"])
    reveal(match, 20, 40, then=["bank", "bank"] if choice == "bank" else ["bank"])
    assert scores(match)[0] == points


def test_two_unmatched_cards_are_both_banked_singly():
    match = reveal(table((20, [30]), [40]), 30, 40)
    assert (scores(match)[0], face_up(match)[0], match.pending.seat) == (50, [], 1)


def test_house_rule_one_unmatched_card_may_wait():
    match = reveal(table((20, [30]), [40], keep_one=True), 30, 40)
    assert refusal(match, "wait") == "mismatch"
    reveal(match, then=["keep:1", "bank"])
    assert (scores(match)[0], face_up(match)[0]) == (20, [30])


@pytest.mark.parametrize(("waiting", "played"), [(20, "agent"), ("agent", 20)])
def test_a_special_agent_pairs_in_either_order(waiting, played):
    assert scores(reveal(table((waiting, [played]), [40]), played, 40))[0] == 80


def test_a_special_agent_shields_the_document_under_her_but_not_the_one_on_top():
    match = reveal(table((20, ["agent"]), ("agent", [20]), ["assassin"]), "agent", 20, "assassin")
    assert (scores(match), face_up(match)) == ([80, 0, 0], [[], ["agent"], []])


@pytest.mark.parametrize("fourth", ["assassin", 30])
def test_a_bomb_takes_documents_and_moles_and_two_are_no_worse_than_one(fourth):
    match = table([20], ["mole"], ["assassin"], [fourth])
    match.state.players[0].single.append(50)
    reveal(match, 20, "mole", "assassin", fourth)
    assert (scores(match), face_up(match), match.state.turn) == ([50, 0, 0, 0], [[], [], [], []], 2)
    assert match.state.discard == [20, "mole", "assassin", fourth]


def test_a_bomb_takes_both_cards_of_a_would_be_pair_and_its_owners_waiting_card():
    match = reveal(table((20, [20]), (50, ["assassin"])), 20, "assassin")
    assert (scores(match), face_up(match)) == ([0, 0], [[], []])


def test_a_mole_takes_only_the_fresh_card_and_its_victim_chooses_again():
    match = reveal(table((20, [30]), ["mole"]), 30, "mole")
    assert offered(match) == ["steal:0"]
    assert [refusal(match, move) for move in ("take-waiting:0", "steal:1", "unbank:0", "wait")] == [
        "mole-fresh",
        "mole",
        "safe",
        "must-steal",
    ]
    match.play("steal:0")
    assert (face_up(match), match.pending.seat, offered(match)) == ([[20], [30]], 0, ["bank", "wait"])


def test_stolen_loot_completes_a_pair_which_is_banked_at_once():
    match = reveal(table((20, ["mole"]), [20]), "mole", 20, then=["steal:1"])
    assert (scores(match), match.state.turn) == ([80, 0], 2)


def test_loot_that_does_not_match_goes_beside_the_safe_and_the_waiting_card_can_still_pair():
    match = reveal(table((60, ["mole", 60]), [30, 40]), "mole", 30, then=["steal:1"])
    assert (scores(match)[0], face_up(match)[0], offered(match)) == (30, [60], ["bank", "wait"])
    match.play("wait")
    assert scores(reveal(match, 60, 40))[0] == 270


def test_house_rule_loot_that_does_not_match_spoils_the_waiting_card():
    match = reveal(table((60, ["mole"]), [30], loot_apart=False), "mole", 30, then=["steal:1"])
    assert (scores(match)[0], face_up(match)[0]) == (90, [])


def test_loot_may_wait_when_no_other_card_does():
    match = reveal(table(["mole"], [30]), "mole", 30, then=["steal:1", "wait"])
    assert (scores(match)[0], face_up(match)[0]) == (0, [30])


def test_loot_that_matches_always_pairs():
    assert scores(reveal(table(("agent", ["mole"]), [20]), "mole", 20, then=["steal:1"]))[0] == 80


def test_a_fresh_special_agent_can_be_stolen_and_the_document_under_her_stays():
    match = reveal(table((20, ["agent"]), ["mole"]), "agent", "mole", then=["steal:0"])
    assert face_up(match) == [[20], ["agent"]]


def test_a_mole_with_nothing_to_take_is_discarded_and_the_waiting_card_waits_on():
    match = reveal(table((20, ["mole"]), ["mole"]), "mole", "mole")
    assert (face_up(match), match.state.discard) == ([[20], []], ["mole", "mole"])


def test_two_special_agents_score_nothing():
    match = reveal(table(("agent", ["agent"]), [30]), "agent", 30)
    assert (scores(match)[0], match.state.players[0].single) == (0, ["agent", "agent"])


def test_the_race_is_a_fair_lot_and_the_loser_takes_another_card():
    match = reveal(table(["mole"], ["mole"], [60], [20]), "mole", "mole", 60, 20)
    assert match.pending.odds() == {Quickest(0): Fraction(1, 2), Quickest(1): Fraction(1, 2)}
    reveal(match, then=["first:1", "steal:2"])
    assert (refusal(match, "steal:2"), refusal(match, "steal:1")) == ("race", "must-steal")
    match.play("steal:3")
    assert face_up(match) == [[20], [60], [], []]


def two_moles_and_two_prizes(**options):
    return reveal(table(["mole"], ["mole"], [60], [20], one_grab=True, **options), "mole", "mole", 60, 20)


def test_house_rule_the_slower_mole_gets_nothing():
    match = reveal(two_moles_and_two_prizes(), then=["steal:2", "steal:2", "first:1"])
    assert (face_up(match), match.state.discard) == ([[], [60], [], [20]], ["mole", "mole"])


def test_house_rule_moles_with_one_grab_aim_in_secret_and_race_only_for_the_same_card():
    match = reveal(two_moles_and_two_prizes(), then=["steal:3"])
    assert GAME.view(match.state, 1).sealed_aims == {0: None}
    match.play("steal:2")
    assert face_up(match) == [[20], [60], [], []]


@pytest.mark.parametrize(("ms", "cards"), [(500, [[60], [], [], [20]]), (1300, [[], [60], [], [20]])])
def test_house_rule_a_real_time_race_with_one_grab_is_for_the_card_that_was_picked(ms, cards):
    match = reveal(two_moles_and_two_prizes(race="click"), then=["steal:2", "steal:2", "reach:1:1300"])
    GAME.check_state(match.state)
    assert refusal(match, "steal:3") == "race-loser"
    match.play("steal:2", ms)
    assert face_up(match) == cards


def test_the_shout_is_marked_as_the_printed_rule():
    shout = next(option for option in describe(GAME.options_type) if option.name == "shout")
    assert (shout.default, shout.printed) == (False, True)


def test_a_waiting_card_may_be_banked_at_the_end_of_any_later_round():
    match = reveal(table((50, ["mole"] * 2), ["mole"] * 2), "mole", "mole", then=["wait"])
    assert scores(reveal(match, "mole", "mole", then=["bank"])) == [50, 0]


def test_a_mole_elsewhere_does_not_stop_a_pair():
    match = reveal(table((20, [20]), ["mole"], [60]), 20, "mole", 60, then=["steal:2"])
    assert scores(match)[0] == 80


def test_house_rule_priority_in_the_race_rotates():
    match = table(["mole"] * 2, ["mole"] * 2, [60, 60], race="rotating")
    assert reveal(match, "mole", "mole", 60).pending.seat == 0
    reveal(match, then=["steal:2", "bank"])
    assert reveal(match, "mole", "mole", 60).pending.seat == 1


@pytest.mark.parametrize(("ms", "thief"), [(1299, 0), (1300, 1)])
def test_house_rule_the_real_time_race_goes_to_the_quicker_hand(ms, thief):
    match = reveal(table(["mole"], ["mole"], [60], race="click"), "mole", "mole", 60)
    assert isinstance(match.pending, Chance)
    match.play("reach:1:1300")
    match.play("steal:2", ms)
    if thief:
        match.play("steal:2")
    assert face_up(match)[thief] == [60]


def test_the_real_time_race_is_refused_for_two_people():
    with pytest.raises(BadInput, match="one person"):
        GAME.check_seating(read_edition(GAME, {"race": "click"}).options, [0, 1])


def test_each_forgotten_shout_costs_50_and_the_bomb_still_works():
    match = reveal(table(["assassin"], ["assassin"], [60], shout=True), "assassin", "assassin", 60)
    match.play("shout", 500)
    match.play("shout", 9000)
    assert (scores(match), face_up(match)) == ([0, -50, 0], [[], [], []])


@pytest.mark.parametrize("in_turn", [False, True])
def test_banking_choices_are_sealed_unless_the_house_takes_them_in_turn(in_turn):
    match = reveal(table([20], [30], bank_in_turn=in_turn), 20, 30, then=["bank"])
    assert score(GAME.view(match.state, 1).players[0]) == (20 if in_turn else 0)


def test_the_last_face_up_card_is_banked_and_a_tie_is_shared():
    assert reveal(table([40], [30], spare=[]), 40, 30).pending == Over("top-secret.winner", "most points", (0,))
    assert reveal(table([40], [40], spare=[]), 40, 40).pending.winners == (0, 1)


@pytest.mark.parametrize(
    ("earlier", "winners"), [((1160, 0), (0,)), ((1170, 1190), (1,)), ((1150, 0), None), ((1160, 1170), None)]
)
def test_a_match_ends_after_a_game_in_which_one_player_leads_with_1200(earlier, winners):
    match = table([40], [30], spare=[], match=True)
    for player, points in zip(match.state.players, earlier, strict=True):
        player.earlier = points
    reveal(match, 40, 30)
    assert (match.state.result and match.state.result.winners) == winners
    if winners is None:
        assert [(player.earlier, len(player.hand)) for player in match.state.players] == [
            (earlier[0] + 40, 16),
            (earlier[1] + 30, 16),
        ]


@pytest.mark.parametrize(
    ("cards", "tried", "rule"),
    [
        ((), "take-waiting:1", "mole-fresh"),
        ((), "bank", "wait-limit"),
        ((), "unbank:0", "safe"),
        (("assassin", 30), "steal:1", "mole-bombed"),
        (("assassin", 30), "bank", "wait-limit"),
        (("assassin", 30), "play:70", "choose"),
        (("mole", 30), "bank", "wait-limit"),
        (("mole", 30), "play:70", "must-steal"),
        ((20, "mole"), "steal:5", "mole"),
    ],
)
def test_a_move_out_of_its_turn_is_refused_by_the_rule_that_forbids_it(cards, tried, rule):
    match = table((50, [20, "mole", "assassin"]), (60, [30, 30, "mole"]), shout=True)
    assert refusal(reveal(match, *cards), tried) == rule
