"""Top Secret's rules, played out on the engine."""

import pytest

from cloakdice.core.codec import decode
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Chance, Over
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.position import Position
from cloakdice.games.top_secret.rules.scoring import score

SPARE = [70, 80, 90]


def table(*players, spare=SPARE, **options):
    """Each player is a list of cards to play, or (waiting card, that list). Spare cards keep the game going."""
    places = [
        dict(zip(("waiting", "hand"), each, strict=True)) if isinstance(each, tuple) else {"hand": each}
        for each in players
    ]
    position = decode(Position, {"players": [place | {"hand": place["hand"] + spare} for place in places]})
    edition = GAME.edition(options, seats=len(players))
    seats = [Seat(f"P{seat}") for seat in range(len(players))]
    return Match(GAME, edition, seats, 0, GAME.arrange(edition.options, edition.box, position))


def reveal(match, *cards, then=()):
    for move in (*(f"play:{card}" for card in cards), *then):
        match.play(move)
    return match


def scores(match):
    return [score(player) for player in match.state.players]


def face_up(match):
    return [player.face_up for player in match.state.players]


def refusal(match, move):
    with pytest.raises(Illegal) as refused:
        match.play(move)
    return refused.value.refusal.rule.removeprefix("top-secret.")


@pytest.mark.parametrize(
    ("players", "cards", "moles", "assassins"), [(2, 17, 4, 3), (3, 16, 4, 2), (4, 16, 3, 1), (6, 16, 3, 1)]
)
def test_small_tables_borrow_agents_and_leave_out_the_20s(players, cards, moles, assassins):
    match = Match(GAME, GAME.edition(seats=players), [Seat(str(seat)) for seat in range(players)], 0)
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
    assert list(match.pending.choices) == ["steal:0"]
    assert [refusal(match, move) for move in ("take-waiting:0", "steal:1", "unbank:0", "wait")] == [
        "mole-fresh",
        "mole",
        "safe",
        "must-steal",
    ]
    match.play("steal:0")
    assert (face_up(match), match.pending.seat, match.pending.choices) == ([[20], [30]], 0, ("bank", "wait"))


def test_stolen_loot_completes_a_pair_which_is_banked_at_once():
    match = reveal(table((20, ["mole"]), [20]), "mole", 20, then=["steal:1"])
    assert (scores(match), match.state.turn) == ([80, 0], 2)


@pytest.mark.parametrize(("apart", "points", "left"), [(False, 50, []), (True, 30, [20])])
def test_unmatched_loot_spoils_the_waiting_card_unless_the_house_banks_it_apart(apart, points, left):
    match = reveal(table((20, ["mole"]), [30], loot_apart=apart), "mole", 30, then=["steal:1"])
    assert (scores(match)[0], face_up(match)[0]) == (points, left)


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
    assert {move: str(chance) for move, chance in match.pending.odds().items()} == {"first:0": "1/2", "first:1": "1/2"}
    reveal(match, then=["first:1", "steal:2"])
    assert (refusal(match, "steal:2"), refusal(match, "steal:1")) == ("race", "must-steal")
    match.play("steal:3")
    assert face_up(match) == [[20], [60], [], []]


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
        GAME.check_seating(GAME.edition({"race": "click"}).options, [0, 1])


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
