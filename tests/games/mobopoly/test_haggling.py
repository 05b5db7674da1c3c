"""Counter-offers, bids and protection money, what they show to whom, and how bots use them."""

from collections import Counter
from random import Random

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.log import speak
from cloakdice.core.match import CODE_NAMES, Told
from cloakdice.core.pending import Decision
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly.drawing import EXHIBIT
from cloakdice.games.mobopoly.rules import choices
from cloakdice.games.mobopoly.rules.about import Offer, Proposing
from tests.contract.playing import Variant
from tests.games.mobopoly.tables import GAME, Table


def prices(table):
    """The range of each run of amounts on offer, by its lowest choice."""
    return {id_of(run.lowest): run.high for run in table.pending.amounts}


def bot_move(table):
    return id_of(GAME.bot_choice("normal", table.state, table.pending, Random(0)))


def picture(table, seat):
    asked = table.pending if table.pending.seat == seat or table.pending.in_the_open else None
    told = [event for event in table.log.events if event.visible_to(seat)]
    facts = [fact for fact in table.log.facts if fact.visible_to(seat)]
    names = CODE_NAMES[: len(table.state.players)]
    scene = Scene(GAME.view(table.state, seat), seat, names, decision=asked, turn_facts=facts)
    return str(layout.stage(EXHIBIT, scene, layout.Surround(log=[Told(event, 1, 0, 1) for event in told])))


def knowledge(table, seat):
    facts = [fact for fact in table.log.facts if fact.visible_to(seat)]
    return GAME.view(table.state, seat), facts, picture(table, seat)


@pytest.mark.parametrize("limit", [False, True])
def test_any_number_of_red_cards_can_be_sold_in_a_turn(limit):
    table = Table({"cards": ["frame-up"] * 4}, {"cash": 400}, refusal_limit=limit)
    table.play(*["deal:1", "sell:frame-up:100", "accept"] * 4)
    assert (table.cash(), table.cards(1), table.refusal("deal:1")) == (400, ["frame-up"] * 4, None)


@pytest.mark.parametrize(("limit", "refusal"), [(False, None), (True, "offers")])
def test_house_rule_three_refusals_can_end_the_talk(limit, refusal):
    table = Table({}, {"cash": 300}, refusal_limit=limit).play(*["deal:1", "extort:100", "refuse"] * 3)
    assert table.refusal("deal:1") == refusal


def test_a_debtor_may_go_on_offering_a_card():
    table = Table({"cash": 500}, {"thugs": [], "cards": ["lookout"]}, dice=None).play("1+2", "family-wedding")
    table.play(*["deal:0", "sell:lookout:200", "refuse"] * 3, "deal:0", "sell:lookout:200", "counter:100", "accept")
    assert (table.cards(), table.cash(), table.state.living()) == (["lookout"], 500, [0, 1])


def test_each_counter_offer_lies_between_the_last_two_prices():
    table = Table({"cards": ["lookout"]}, {"cash": 900}).play("deal:1", "sell:lookout:400")
    assert (table.pending.seat, prices(table)) == (1, {"counter:0": 399})
    assert (table.play("counter:200").pending.seat, prices(table)) == (0, {"counter:201": 399})
    assert table.refusal("counter:400") == "offers"
    assert prices(table.play("counter:276", "counter:275")) == {}
    assert (table.play("accept").cash(), table.cards(1)) == (275, ["lookout"])


@pytest.mark.parametrize(
    ("opening", "counter", "cash"),
    [("extort:300", "counter:100", 600), ("protect:100", "counter:300", 200), ("attorney:0", "counter:500", 0)],
)
def test_any_deal_can_be_struck_at_a_counter_offer(opening, counter, cash):
    table = Table({"cash": 500}, {"cash": 300}, {}).play("deal:1", opening)
    assert table.refusal("counter:550") == "offers"
    assert (table.play(counter, "accept").cash(), len(table.state.promises)) == (cash, 1)


def test_a_refused_counter_offer_leaves_the_card_with_its_owner():
    table = Table({"cards": ["lookout"]}, {"cash": 900}).play("deal:1", "sell:lookout:400", "counter:50", "refuse")
    assert (table.cards(), table.cash(1), table.pending.seat) == (["lookout"], 900, 0)


@pytest.mark.parametrize(("answer", "holder", "cash"), [("accept", 0, 200), ("refuse", 1, 500)])
def test_a_bid_is_answered_with_a_card_and_the_bidder_has_the_last_word(answer, holder, cash):
    table = Table({"cash": 500}, {"cards": ["lookout"]}).play("deal:1", "bid:200")
    assert (prices(table), table.refusal("accept")) == ({"sell:lookout:200": 500}, "sale")
    assert prices(table.play("sell:lookout:300")) == {"counter:201": 299}
    assert (table.play(answer).cards(holder), table.cash(), table.allows("end")) == (["lookout"], cash, True)


def test_there_is_no_bidding_for_an_empty_hand():
    assert Table({"cash": 500}).play("deal:1").refusal("bid:100") == "sale"


@pytest.mark.parametrize(("turns_later", "broken"), [(0, 1), (1, 0)])
def test_protection_money_buys_a_promise_for_the_rivals_next_turn(turns_later, broken):
    table = Table({"cash": 300}, {"thugs": ["1-b4"]}).play("deal:1", "protect:200", "accept", "end", "1+3")
    table.play(*["end", "1+3"] * 2 * turns_later).attack("1-b3:0")
    assert (table.cash(1), table.state.players[1].broken_promises) == (200, broken)


@pytest.mark.parametrize(
    ("seller", "moves"),
    [
        (0, ["deal:1", "sell:{}:300", "counter:100", "accept"]),
        (0, ["deal:1", "sell:{}:300", "refuse"]),
        (1, ["deal:1", "bid:100", "sell:{}:300", "accept"]),
    ],
)
def test_an_offered_card_is_shown_only_to_the_other_party(seller, moves):
    families = [{"cash": 500}, {"cash": 500}, {}]
    families[seller]["cards"] = ["lookout", "violin-case"]
    one, other = Table(*families), Table(*families)
    for move in moves:
        one.play(move.format("lookout"))
        other.play(move.format("violin-case"))
        for outsider in (2, None):
            assert knowledge(one, outsider) == knowledge(other, outsider)
        if one.state.on_show:
            assert not one.pending.in_the_open
            assert "Lookout" in picture(one, 1 - seller)
            assert "Violin Case" not in picture(one, 1 - seller)


def test_a_last_card_that_is_being_aimed_stays_secret():
    table = Table({"cash": 1000, "cards": ["frame-up"]}).play("play:frame-up")
    assert not table.pending.in_the_open
    assert ["Frame-Up" in picture(table, seat) for seat in (0, 1, None)] == [True, False, False]


@pytest.mark.parametrize("seed", range(3))
def test_an_onlooker_sees_no_red_card_even_at_a_decision_in_the_open(seed):
    match, open_decisions = Variant("mobopoly", 3, (("rounds", 12),), seed).start(), 0
    while match.automatic:
        view, pending = GAME.view(match.state, None), match.pending
        assert (view.hand, view.on_show) == ((), None)
        if isinstance(pending, Decision) and pending.in_the_open:
            own = GAME.view(match.state, pending.seat)
            assert (own.hand, own.on_show) == ((), None)
            open_decisions += 1
        match.play(match.automatic_move())
    assert open_decisions


def test_a_debtor_in_a_rivals_turn_is_told_to_sell_a_card_and_not_to_play_one():
    table = Table({"cash": 500}, {"cards": ["numbers-racket"]}, dice=None).play("1+2", "family-wedding")
    assert "You can let Thugs go at $50 each or sell a Red card." in picture(table, 1)
    assert table.refusal("play:numbers-racket") == "play-red"
    table = Table({"cards": ["numbers-racket"]}, dice=None).play("1+2", "lawyers-fee")
    assert "play a Red card" in picture(table, 0)


@pytest.mark.parametrize(("crew", "holder"), [("crew:1-casino:1", 1), ("crew:1-casino:0+1-casino:1", 0)])
def test_who_would_hold_a_business_that_borrowed_thugs_attack_is_said_before_the_roll(crew, holder):
    table = Table({"thugs": ["1-casino"]}, {"thugs": ["1-casino"]}, {"holds": ["1-casino"]}, one_at_a_time=True)
    table.play("deal:1", "attorney:0", "accept", "hit:1-casino:2")
    assert "Lynx would hold it" in picture(table, 0)
    assert "you would hold it" in picture(table, 0)
    announced = speak(table.play(crew).log.events[-1].text, CODE_NAMES)
    assert announced.endswith(f"A kill would give it to {CODE_NAMES[holder]}.")
    assert table.play("6+6").holder("1-casino") == holder


def test_a_bot_counters_a_price_that_is_not_far_off_but_only_once():
    table = Table({"cards": ["lookout"]}, {"cash": 2000}).play("deal:1", "sell:lookout:500")
    assert bot_move(table) == "counter:250"
    assert bot_move(table.play("counter:250", "counter:400")) == "refuse"


@pytest.mark.parametrize(
    ("cards", "bid", "answer"),
    [
        (["lookout", "violin-case"], 300, "sell:lookout:300"),
        (["lookout", "violin-case"], 600, "sell:violin-case:600"),
        (["violin-case"], 200, "sell:violin-case:500"),
        (["violin-case"], 50, "refuse"),
        (["frame-up"], 2000, "refuse"),
    ],
)
def test_a_bot_answers_a_bid_with_a_card_of_about_that_worth_but_never_a_frame_up(cards, bid, answer):
    assert bot_move(Table({"cash": 2000}, {"cards": cards}).play("deal:1", f"bid:{bid}")) == answer


def test_a_bot_does_not_show_its_hand_to_one_bid_after_another():
    table = Table({"cash": 2000}, {"cards": ["lookout", "violin-case"]})
    assert bot_move(table.play("deal:1", "bid:300", "sell:lookout:300", "refuse", "deal:1", "bid:600")) == "refuse"


def test_a_bot_with_cash_to_spare_bids_for_a_card():
    assert bot_move(Table({"cash": 900}, {"cards": ["lookout"]}, position={"round": 6}).play("deal:1")) == "bid:250"


@pytest.mark.parametrize(("broken", "kind"), [(0, "protect"), (1, "cancel")])
def test_a_bot_offers_protection_money_only_to_a_rival_who_has_kept_their_word(broken, kind):
    families = {"cash": 900, "holds": ["1-casino", "2-casino"]}, {"thugs": ["1-casino"] * 3}
    table = Table(*families, position={"round": 6})
    table.state.players[1].broken_promises = broken
    assert bot_move(table.play("deal:1")).startswith(kind)


@pytest.mark.parametrize(("cards", "answer"), [([], "accept"), (["frame-up"], "refuse")])
def test_a_bot_takes_protection_money_unless_it_has_plans_for_the_boss(cards, answer):
    assert bot_move(Table({"cash": 200}, {"cards": cards}).play("deal:1", "protect:200")) == answer


def test_bots_never_pester():
    opened, counters = Counter(), Counter()
    for seed in range(3):
        match = Variant("mobopoly", 4, (("rounds", 12),), seed).start("normal")
        while match.automatic:
            about, state, move = match.state.about, match.state, match.automatic_move()
            if isinstance(about, Proposing) and not about.in_debt:
                opened[seed, about.seat, (state.round - about.seat) // 3] += 1
            elif isinstance(about, Offer) and isinstance(match.pending.find(move), choices.Counter):
                assert about.earlier is None
                counters[seed] += 1
            match.play(move)
    assert set(opened.values()) == {1}
    assert counters
