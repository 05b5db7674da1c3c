"""What the bots and the coach must notice, and what the stand-in box must guarantee."""

from random import Random

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.pending import Decision
from cloakdice.formats.boxes import default_box
from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.bots.stronghold import strongest
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.rules import cards
from cloakdice.games.mobopoly.rules.choices import GoTo
from tests.bench import balance, contest
from tests.bench.bots.mobopoly.tricks import TRICKS
from tests.games.mobopoly.tables import CITY, GAME, Table


def bot_turn(table, bot):
    """Lets a bot play until dice or another seat come into it. Returns its choices."""
    made, seat = [], table.pending.seat
    while isinstance(table.pending, Decision) and table.pending.seat == seat:
        made.append(id_of(GAME.bot_choice(bot, table.state, table.pending, Random(0))))
        table.play(made[-1])
    return made


def test_with_two_players_no_money_or_cards_can_reach_a_boss_before_his_first_turn():
    everything = {"cash": 1_000_000, "cards": list(default_box(GAME).red_deck)}
    table = Table(everything, {"cash": 2000}, position={"round": 1})
    effects = {table.state.box.reds[card].effect for card in cards.playable(table.state)}
    assert effects.isdisjoint({Effect.FRAME_UP, Effect.RAID})
    assert danger.threats(table.state, 1) == []
    assert "4-penthouse" not in table.reach("boss:0")
    assert table.play("deal:1").refusal("attorney:0") == "attorney"


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_a_bot_fills_an_open_door(bot):
    table = Table({"cash": 100, "thugs": ["1-b3", "1-c3"]}, dice=(1, 3))
    bot_turn(table, bot)
    assert "1-d3" in table.thugs()


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_bot_frames_a_guard_and_goes_for_the_boss(bot):
    thugs = ["1-b3", "1-c3", "1-d3", *["4-speakeasy"] * 3]
    table = Table({"cash": 1000, "cards": ["frame-up"], "thugs": thugs})
    made = bot_turn(table, bot)
    assert (made[0], made[-2:]) == ("play:frame-up", ["hit:boss:1", "crew:" + "+".join(["4-penthouse:0"] * 3)])


def test_a_bot_collects_a_pay_off_and_brings_its_boss_home():
    table = Table({"cards": ["aldermans-envelope"]}, position={"round": 49})
    assert "play:aldermans-envelope" in bot_turn(table, "normal")
    assert GAME.measures(table.state, 0)["boss_home"]


def test_one_frame_up_cannot_open_the_hard_bots_stronghold():
    boss, guards = strongest(CITY, CITY.penthouses[0], CITY.agencies[0])
    for lost in guards:
        family = {"boss": CITY.ids[boss], "thugs": [CITY.ids[guard] for guard in guards if guard != lost]}
        threats = danger.threats(Table(family, {"cash": 100_000}).state, 0)
        assert [each for threat in threats for each in threat.crew if not each.by_boss] == []


@pytest.mark.parametrize(("price", "answer"), [(100, "accept"), (900, "refuse")])
def test_a_bot_buys_a_card_only_at_a_fair_price(price, answer):
    table = Table({"cards": ["lookout"]}, {"cash": 2000}).play("deal:1", f"sell:lookout:{price}")
    assert bot_turn(table, "normal") == [answer]


@pytest.mark.parametrize(("broken", "answer"), [(0, "accept"), (1, "refuse")])
def test_a_bot_pays_an_extorter_only_while_it_believes_him(broken, answer):
    table = Table({"thugs": ["1-casino"] * 3}, {"cash": 500, "holds": ["1-casino", "2-casino"]})
    table.state.players[0].broken_promises = broken
    assert bot_turn(table.play("deal:1", "extort:300"), "normal") == [answer]


@pytest.mark.parametrize(("mine", "answer"), [([], "accept"), (["3-speakeasy"] * 2, "refuse")])
def test_a_bot_lends_its_thugs_only_to_a_family_that_cannot_reach_its_boss(mine, answer):
    table = Table({"cash": 300, "thugs": mine}, {}, {}).play("deal:1", "attorney:300")
    assert bot_turn(table, "normal") == [answer]


def test_a_bot_asks_for_thugs_that_would_let_it_kill_a_boss():
    families = {"cash": 150, "thugs": ["1-b3", "1-c3", "1-d3", "2-park"]}, {"thugs": ["2-park"] * 2}, {"boss": "2-park"}
    table = Table(*families, position={"round": 6})
    table.state.now.moves = 0
    assert bot_turn(table, "normal")[-2:] == ["deal:1", "attorney:100"]


def test_a_bot_in_debt_lets_a_spare_thug_go_before_a_guard():
    table = Table({"cash": 350, "thugs": ["1-b3", "1-c3", "1-d3", "1-park"]}, dice=None).play("1+2", "back-taxes")
    assert bot_turn(table, "normal")[0] == "dismiss:1-park:0"


def test_the_coach_names_the_business_and_what_it_adds():
    table = Table({"cash": 500, "holds": ["2-casino", "3-casino"]}, dice=(2, 4), position={"round": 1}).play("hire")
    advice = GAME.coach.advise(GAME.view(table.state, 0), table.pending, Random(0))
    assert advice.choice == GoTo("6-casino")
    assert advice.reason == "Ironworks Casino is empty, and a Thug there adds $250 to every Pay Day."


def test_sitting_at_home_loses():
    assert [contest.play("mobopoly", [TRICKS["stay at home"], "normal"], seed).score for seed in range(4)] == [0] * 4


def test_most_games_between_normal_bots_end_by_assassination():
    assert sum(balance.settled_in_time(contest.play("mobopoly", ["normal"] * 3, seed)) for seed in range(10)) >= 8
