from fractions import Fraction

import pytest

from cloakdice.formats import line, link
from cloakdice.formats.records import LastLine
from cloakdice.games.assassin.drawing.sandbox import EDITOR, risks
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.state import Outcome
from cloakdice.search import chance_tree
from tests.door import Client, attribute
from tests.games.assassin.tables import MONTROSE, SQUARE, Table, at


@pytest.fixture
def sandbox():
    client = Client("sandbox", "assassin", query={"pace": "instant"})
    client.act("open-panel", number=0)
    return client


def position(client):
    return line.position_of(GAME, line.read(GAME, LastLine.read(client.stored).line))


def change(client, name, value=""):
    client.act("perform", flag=name, value=value)


def test_after_doubles_and_a_bribe_two_rivals_in_the_same_city_cannot_be_attacked(sandbox):
    sandbox.press("Ask the rules")
    assert {"attack:1", "attack:2"} <= set(sandbox.choices())
    sandbox.press("Edit")
    sandbox.act("set", path=["bribed"], value=True)
    sandbox.press("Ask the rules")
    assert "Attack Lynx; Attack Viper. You took a bribe, so you may not attack on your free turns" in sandbox.text
    assert "assassin.bribe-chain" in attribute(sandbox.html, "data-rule")
    assert not [choice for choice in sandbox.choices() if choice.startswith("attack")]


@pytest.mark.parametrize(("short_ban", "refusal"), [(False, "bribe-chain"), (True, None)])
def test_the_same_dispute_can_be_played_out_under_either_ruling(short_ban, refusal):
    players = at("Berlin", 100_000), at("Berlin", 1_000_000), at("Moscow"), at("Moscow")
    table = Table(*players, free_turn=True, options={"short_ban": short_ban})
    table.play("attack:1", "hire:A", *MONTROSE, "bribe", "accept", "end", "roll", "2+3")
    assert table.refusal("attack:2") == refusal


def test_the_reader_chooses_the_three_cards(sandbox):
    change(sandbox, "attack", "1")
    for name, card in zip(("file", "location", "weapon-card"), MONTROSE, strict=True):
        change(sandbox, name, card)
    change(sandbox, "weapon-card", "knife+rifle")
    assert "no weapon is on all three cards" in sandbox.text
    sandbox.press("Ask the rules")
    assert "Lynx may" in sandbox.text
    assert "Kill 56% 5/9" in sandbox.text


def test_markers_and_cards_are_dragged(sandbox):
    sandbox.act("drop", piece="marker3", spot="Rio")
    sandbox.act("drop", piece="marker2", spot="player3")
    sandbox.act("drop", piece="pile-gold", spot="hand1")
    sandbox.act("drop", piece="held1-gold", spot="hand2")
    players = position(sandbox).players
    assert [place.at for place in players[2:]] == [5, 5]
    assert [place.cards for place in players[1:3]] == [{}, {"gold": (150_000,)}]
    change(sandbox, "deal", "1 gold 150000")
    assert "The box has no further card of gold worth $150,000" in sandbox.text
    sandbox.act("drop", piece="held2-gold", spot="pile-gold")
    assert position(sandbox).players[2].cards == {}


def test_eliminating_the_active_player_passes_the_turn_and_the_last_rival_must_stay(sandbox):
    for seat in "012":
        change(sandbox, "eliminate", seat)
    assert (position(sandbox).out, position(sandbox).active) == ((0, 1), 2)
    assert "the game is already won" in sandbox.text


def last_choice(state, decision):
    return decision.choices[-1]


@pytest.mark.parametrize(
    ("options", "moves"),
    [
        ({}, ["no-guard", "hire:A", *MONTROSE[:2]]),
        ({}, ["guard", "hire:A", *MONTROSE[:2]]),
        ({}, ["guard", "hire:A", *MONTROSE, "strike", "2+3"]),
        ({}, ["no-guard", "hire:A", MONTROSE[0]]),
        ({"guard_absorbs_home": True}, ["guard", "hire:A", "Dietrich Mannstadt", "Restaurant"]),
    ],
)
def test_the_chance_of_a_kill_in_mid_attempt_is_that_of_the_rules_own_tree(options, moves):
    table = Table(at("Rio", 600_000), at("Berlin", 600_000), at(SQUARE), landed=False, options=options)
    state = table.play("bonus:1", *moves).state
    tree = chance_tree.odds(state, lambda end: end.attempt.outcome, lambda end: end.attempt.outcome, last_choice)
    (risk,) = EDITOR.risks(state)
    assert risk.outlook.chances[risks.KILL] == tree[Outcome.KILLED]
    assert risk.outlook.chances[risks.MISS] == tree[Outcome.MISSED]


def test_the_chances_before_a_roll_and_a_purchase():
    before_the_roll = Table(at("St. Louis"), at("Lagos"), landed=False).state
    landings = EDITOR.risks(before_the_roll)[0].outlook
    assert landings.trials is None
    assert landings.chances["Can attack"] == Fraction(6 + 4, 36)
    purchases = {risk.title: risk.outlook.chances for risk in EDITOR.risks(Table(at("Rio"), at(0)).state)}
    assert purchases["Buy 1 × diamonds for $10,000"]["A loss"] == Fraction(2, 10)


@pytest.mark.parametrize(
    ("name", "rule", "seat"),
    [
        ("now", "landing", 0),
        ("trade", "landing", 0),
        ("hire", "hire", 0),
        ("bribe", "bribe", 0),
        ("bodyguard", "bodyguard", 1),
    ],
)
def test_a_calculator_opens_at_the_decision_that_it_is_about(name, rule, seat):
    calculator = Client("calculator", "assassin", name)
    calculator.press("Sandbox")
    opened = line.read(GAME, link.unpack(calculator.reply["goto"].partition("#game=")[2]))
    pending = line.play(GAME, opened).pending
    assert (pending.rule, pending.seat) == (f"assassin.{rule}", seat)
