import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.dice import ROLLS
from tests.games.assassin.tables import HIT, MISS, MONTROSE, SQUARE, Table, at

MANNSTADT, MANEVSKY, CARTIER = "Dietrich Mannstadt", "Gregor Manevsky", "Jacqueline Cartier"


def attack(victim=None, grade="A", cash=100_000, **more):
    return Table(at(SQUARE, cash), victim or at("Tokyo"), at("Rio"), **more).play("attack:1", f"hire:{grade}")


def bonus(victim, cash=600_000, **more):
    return Table(at("Rio", cash), victim, at("Paris"), landed=False, **more).play("bonus:1")


def test_montrose_kills_with_the_dart_on_3_to_7_and_on_nothing_else():
    killing = {sum(dice) for dice in ROLLS if not attack().play(*MONTROSE, "strike", id_of(dice)).alive[1]}
    assert killing == {3, 4, 5, 6, 7}


def test_with_knife_and_rifle_he_fails_with_no_roll_no_bribe_and_no_refund():
    table = attack(at("Tokyo", 1_000_000)).play(*MONTROSE[:2], "knife+rifle")
    assert (table.state.attempt.outcome, table.offered, table.cash[0]) == ("weapon", ["end"], 0)
    decks = table.state.decks
    assert [pile.cards()[-1] for pile in (decks.dossiers["A"], decks.locations, decks.weapon_cards)] == [
        *MONTROSE[:2], "knife+rifle",
    ]  # fmt: skip


def test_failing_at_the_location_leaves_the_weapon_cards_untouched():
    table = attack(grade="C").play("Dot Fumbleton", "Steam Bath")
    assert table.state.attempt.outcome == "location"
    assert (len(table.state.decks.weapon_cards.shuffled), table.state.decks.locations.cards()[-1]) == (15, "Steam Bath")


@pytest.mark.parametrize(("roll", "alive"), [("2+3", False), ("4+6", False), ("1+3", True), ("5+6", True)])
def test_one_roll_serves_several_designated_weapons(roll, alive):
    """Ophelia Quince hits on 7 to 10 with the bomb and 5 to 7 with the handgun."""
    assert attack().play("Ophelia Quince", "Restaurant", "bomb+handgun", "strike", roll).alive[1] is alive


def test_the_victims_cash_and_cards_go_to_the_bank_and_the_attacker_gains_nothing():
    table = attack(at("Tokyo", 300_000, gold=[0, 50_000], oil=[20_000, 30_000])).play(*MONTROSE, "strike", HIT)
    assert (table.cash, table.state.hands) == ([0, 0, 50_000], [{}, {}, {}])
    assert (len(table.state.commodities["gold"]), len(table.state.commodities["oil"])) == (5, 10)
    assert table.state.commodities["gold"].view(0).known() == []


def test_the_last_player_left_wins():
    table = Table(at(SQUARE, 100_000), at("Tokyo")).play("attack:1", "hire:A", *MONTROSE, "strike", HIT)
    assert table.pending.winners == (0,)


def test_a_city_offers_only_those_in_it_and_an_assassination_square_offers_anyone():
    rivals = at("St. Louis"), at("St. Louis"), at("Tokyo")
    for square, refusals in (("St. Louis", [None, None, "same-city"]), (SQUARE, [None] * 3)):
        assert [Table(at(square), *rivals).refusal(f"attack:{seat}") for seat in (1, 2, 3)] == refusals


def test_neither_passing_a_rival_nor_starting_beside_one_earns_an_attempt():
    table = Table(at("St. Louis"), at("St. Louis"), at("Havana"), landed=False)
    assert table.refusal("attack:1") == "landing"
    assert table.play("roll", "1+3").refusal("attack:2") == "same-city"


def test_nobody_may_hire_on_credit():
    assert Table(at(SQUARE, 90_000), at("Tokyo")).play("attack:1").offered == ["hire:B", "hire:C"]
    assert Table(at("Berlin", 0, oil=[20_000]), at("Berlin")).refusal("attack:1") == "no-credit"


@pytest.mark.parametrize(("switch", "refusal"), [(False, None), (True, "trade-and-attack")])
def test_a_landing_allows_a_trade_and_an_attack_in_either_order_or_by_house_rule_one(switch, refusal):
    players, options = (at("Berlin", oil=[20_000, 30_000]), at("Berlin")), {"trade_or_attack": switch}
    assert Table(*players, options=options).play("sell:oil:20000").refusal("attack:1") == refusal
    after = Table(*players, options=options).play("attack:1", "hire:C", "Dot Fumbleton", "Steam Bath")
    assert (after.refusal("sell:oil"), after.refusal("buy:secrets:1")) == (refusal, refusal)


@pytest.mark.parametrize(("switch", "refusal"), [(False, "one-attempt"), (True, None)])
def test_a_landing_earns_one_attempt_or_by_house_rule_many(switch, refusal):
    table = attack(grade="C", options={"repeat_attempts": switch}).play("Dot Fumbleton", "Steam Bath")
    assert table.refusal("attack:1") == refusal


@pytest.mark.parametrize(("switch", "refusal"), [(False, None), (True, "truce")])
def test_the_first_lap_is_dangerous_unless_there_is_a_truce(switch, refusal):
    table = Table(at(SQUARE), at("St. Louis", laps=0), at("Rio", laps=1), options={"truce": switch})
    assert (table.refusal("attack:1"), table.refusal("attack:2")) == (refusal, None)


@pytest.mark.parametrize(("grade", "price"), [("A", 600_000), ("B", 550_000), ("C", 510_000)])
def test_a_bonus_attempt_and_its_bodyguard_each_cost_500_000_plus_the_fee(grade, price):
    table = bonus(at("Tokyo", 700_000), 700_000).play("guard", f"hire:{grade}")
    assert table.cash[:2] == [700_000 - price] * 2


def test_500_000_is_too_little_for_a_bonus_attempt_or_a_bodyguard():
    assert Table(at("Rio", 500_000), at("Tokyo"), landed=False).refusal("bonus:1") == "bonus"
    assert bonus(at("Tokyo", 500_000)).pending.rule == "assassin.hire"


def test_a_bonus_attempt_takes_the_place_of_the_move_and_ends_even_a_free_turn():
    table = bonus(at("Tokyo"), free_turn=True).play("hire:A", *MONTROSE, "strike", MISS)
    assert (table.state.box.track[table.state.players[0].square].name, table.pending.seat) == ("Rio", 1)


@pytest.mark.parametrize(("roll", "refusal"), [("1+1", "bonus-lap"), ("2+2", None), ("3+3", None)])
def test_a_spent_bonus_comes_back_on_reaching_or_passing_st_louis(roll, refusal):
    table = Table(at("Sydney", 600_000, bonus_ready=False), at("Tokyo"), landed=False)
    assert table.play("roll", roll, "end").refusal("bonus:1") == refusal


@pytest.mark.parametrize(("laps", "refusal"), [(0, "bonus-renewal"), (1, "bonus-lap")])
def test_by_house_rule_the_first_bonus_attempt_is_earned_by_a_lap(laps, refusal):
    player = at("Rio", 600_000, bonus_ready=False, laps=laps)
    assert Table(player, at("Tokyo"), landed=False, options={"bonus_after_lap": True}).refusal("bonus:1") == refusal


def test_a_bonus_attempt_is_spent_by_using_it():
    table = bonus(at("Tokyo", 0), 1_200_000).play("hire:A", *MONTROSE, "strike", MISS)
    assert table.play("roll", "1+2", "roll", "1+2", "end").refusal("bonus:1") == "bonus-lap"


@pytest.mark.parametrize(("rolls", "alive"), [([MISS], True), ([HIT, MISS], True), ([HIT, HIT], False)])
def test_a_bodyguard_takes_the_first_hit_and_the_same_cards_roll_again(rolls, alive):
    table = bonus(at("Tokyo", 600_000)).play("guard", "hire:A", *MONTROSE)
    for roll in rolls:
        table.play("strike", roll)
    assert (table.alive[1], table.pending.rule) == (alive, "assassin.move")
    assert table.state.players[1].bonus_ready


def test_a_victim_who_cannot_afford_the_chosen_class_pays_nothing_and_is_unguarded():
    table = bonus(at("Tokyo", 560_000)).play("guard", "hire:A")
    assert (table.cash[1], table.state.attempt.guard) == (560_000, "none")


@pytest.mark.parametrize(("switch", "moves"), [(False, ["guard", "hire:B"]), (True, ["hire:B", "guard"])])
def test_the_bodyguard_is_declared_before_the_class_or_by_house_rule_after(switch, moves):
    assert bonus(at("Tokyo", 560_000), options={"class_before_guard": switch}).play(*moves).cash[1] == 10_000


def test_an_accepted_bribe_moves_a_million_and_there_is_no_roll_or_refund():
    table = attack(at("Tokyo", 1_000_000)).play(*MONTROSE, "bribe", "accept")
    assert (table.cash[:2], table.alive[1], table.offered) == ([1_000_000, 0], True, ["end"])


def test_a_refused_bribe_stays_with_the_victim_and_the_roll_goes_ahead():
    table = attack(at("Tokyo", 1_000_000)).play(*MONTROSE, "bribe", "refuse", "strike", MISS)
    assert table.cash[:2] == [0, 1_000_000]


def test_there_is_no_bribe_with_990_000_or_in_a_bonus_attempt_and_no_bodyguard_otherwise():
    assert attack(at("Tokyo", 990_000, gold=[150_000])).play(*MONTROSE).offered == ["strike"]
    rich = bonus(at("Tokyo", 2_000_000))
    assert rich.refusal("bribe") == "bribe"
    assert rich.play("no-guard", "hire:A", *MONTROSE).offered == ["strike"]
    assert attack(at("Tokyo", 2_000_000)).play(*MONTROSE).refusal("guard") == "bodyguard"


def test_a_bribe_bars_attacks_through_the_free_turns_and_no_longer():
    table = attack(at("Tokyo", 1_000_000), free_turn=True).play(*MONTROSE, "bribe", "accept")
    assert table.refusal("attack:2") == "bribe-bars"
    assert table.play("end").refusal("bonus:1") == "bribe-chain"
    table.play("roll", "1+2", "end", "roll", "1+2", "roll", "1+2", "end")
    assert (table.pending.seat, table.refusal("bonus:1")) == (0, None)


@pytest.mark.parametrize(
    ("name", "grade", "city", "dies"),
    [
        (MANNSTADT, "A", "Berlin", True),
        (MANEVSKY, "B", "Moscow", True),
        (MANNSTADT, "A", "Moscow", False),
        (MANEVSKY, "B", "Berlin", False),
    ],
)
def test_a_specialist_succeeds_at_the_file_only_when_the_victim_is_in_his_city(name, grade, city, dies):
    table = attack(at(city, 1_000_000), grade).play(name)
    assert (table.alive[1], table.pending.rule) == (
        (False, "assassin.landing") if dies else (True, "assassin.location")
    )


def test_the_attackers_own_city_means_nothing_to_a_specialist():
    table = Table(at("Berlin", 600_000), at("Tokyo"), landed=False).play("bonus:1", "hire:A", MANNSTADT)
    assert table.pending.rule == "assassin.location"


def test_by_house_rule_an_automatic_success_needs_matching_cards_and_can_be_bribed():
    def hired():
        return attack(at("Berlin", 1_000_000), options={"home_needs_cards": True}).play(MANNSTADT, "Restaurant")

    assert hired().play("knife+rifle").alive[1]
    assert hired().play("bomb", "bribe", "accept").alive[1]
    assert not hired().play("bomb", "no-bribe").alive[1]


def test_an_automatic_success_fells_guard_and_victim_or_by_house_rule_only_the_guard():
    assert not bonus(at("Berlin", 600_000)).play("guard", "hire:A", MANNSTADT).alive[1]
    table = bonus(at("Berlin", 600_000), options={"guard_absorbs_home": True}).play("guard", "hire:A", MANNSTADT)
    assert (table.alive[1], table.state.attempt.guard) == (True, "down")
    assert not table.play("Restaurant", "bomb", "strike", HIT).alive[1]


@pytest.mark.parametrize(
    ("character", "switch", "outcome"),
    [("The Widow", False, "dossier"), ("The Colonel", False, None), ("The Widow", True, None)],
)
def test_cartier_fails_against_a_character_who_is_a_woman_unless_that_rule_is_off(character, switch, outcome):
    table = attack(at("Tokyo", character=character), "B", options={"plain_cartier": switch}).play(CARTIER)
    assert (table.state.attempt.outcome, table.cash[0]) == (outcome, 50_000)


def test_by_house_rule_a_free_turn_lifts_the_ban_that_a_bribe_brings():
    table = attack(at("Tokyo", 1_000_000), free_turn=True, options={"short_ban": True})
    assert table.play(*MONTROSE, "bribe", "accept", "end").refusal("bonus:1") is None
