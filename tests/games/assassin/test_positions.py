from random import Random

import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.errors import Illegal
from cloakdice.core.game import NOT_NOW
from cloakdice.core.pending import Decision, Over
from cloakdice.formats.snapshot import check_position
from cloakdice.games.assassin.drawing.sandbox import EDITOR
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.position import Defence
from tests.games.assassin.tables import HIT, MONTROSE, SQUARE, Table, at

RICH = 1_200_000
THREE = [at("Berlin", RICH), at("Berlin", RICH, "The Widow"), at("Cairo")]
SPENT = [at("Rio", RICH, bonus_ready=False), *THREE[1:]]
CARDS = dict(zip(("dossier", "location", "weapon_card"), MONTROSE, strict=True))


def attempt(victim=1, **fields):
    return {"attempt": {"victim": victim, **fields}}


def bonus(victim=1, **fields):
    return {"landed": False, **attempt(victim, **fields)}


@pytest.mark.parametrize(
    ("players", "position", "rule"),
    [
        ([at(0, gold=[0]), at(0, gold=[0])], {}, "components"),
        ([at(0, gold=[0]), at(0)], {"sold": {"gold": [0]}}, "components"),
        (THREE, {"used": {"locations": ["Restaurant"]}, **attempt(**CARDS)}, "components"),
        ([at(0, character="The Diva"), at(0, character="The Diva")], {}, "character"),
        ([at(0), at(0, 0)], {"out": [1]}, "winner"),
        (THREE, {"out": [2]}, "elimination"),
        ([at(0, 0), at(0), at(0)], {"out": [0]}, "elimination"),
        ([at(0), at(0), at(0, 0)], {"out": [2, 2]}, "elimination"),
        ([at(0, 0), at(0, 0, gold=[0])], {"landed": False}, "stall"),
        (THREE, {"round": 16, "options": {"round_cap": 15}}, "round-cap"),
        ([at(0, laps=0), at(0)], {"options": {"bonus_after_lap": True}}, "bonus-renewal"),
        (THREE, {"landed": False, "done": {"attempts": 1}}, "landing"),
        (THREE, {"done": {"bought": "secrets", "sold": "oil", "cards": 1}}, "one-trade"),
        (THREE, {"done": {"sold": "oil"}}, "one-trade"),
        (THREE, {"done": {"bought": "gold", "cards": 1}}, "buy"),
        (THREE, {"done": {"bought": "secrets", "cards": 1}}, "buy"),
        (THREE, {"done": {"sold": "gold", "cards": 1}}, "sell"),
        (THREE, {"done": {"sold": "oil", "cards": 11}}, "sell"),
        (THREE, {"done": {"worthless": 1}}, "worthless"),
        (
            THREE,
            {"done": {"sold": "oil", "cards": 1, "worthless": 2}, "options": {"one_for_one": True}},
            "worthless-count",
        ),
        (THREE, {"done": {"attempts": 2}}, "one-attempt"),
        (SPENT, {"done": {"attempts": 1}}, "same-city"),
        (
            THREE,
            {"done": {"sold": "oil", "cards": 1, "attempts": 1}, "options": {"trade_or_attack": True}},
            "trade-and-attack",
        ),
        (THREE, {"bribed": True, "landed": False}, "bribe-chain"),
        (THREE, {"bribed": True, "options": {"short_ban": True}}, "bribe-chain"),
        (THREE, {"bribed": True, **attempt()}, "bribe-chain"),
        (THREE, attempt(0), "hire"),
        (THREE, attempt(2), "same-city"),
        (THREE, {"done": {"attempts": 1}, **attempt()}, "one-attempt"),
        ([at(0, 0), at(0)], attempt(), "no-credit"),
        (THREE, bonus(), "bonus-lap"),
        (SPENT, {"free_turn": True, **bonus()}, "bonus"),
        (THREE, attempt(defence="bodyguard called"), "bodyguard"),
        (SPENT, bonus(2, defence="bodyguard called"), "bodyguard"),
        (SPENT, bonus(defence="bodyguard standing"), "bodyguard"),
        (SPENT, bonus(grade="A", defence="bodyguard called"), "guard-timing"),
        (SPENT, {"options": {"class_before_guard": True}, **bonus(defence="declined")}, "guard-timing"),
        (SPENT, bonus(grade="A", defence="bodyguard down"), "second-roll"),
        (SPENT, bonus(**CARDS, defence="bribe offered"), "bribe"),
        (THREE, attempt(grade="A", defence="bribe offered"), "bribe"),
        ([at(0), at(0, 990_000)], attempt(**CARDS, defence="bribe offered"), "bribe"),
        (THREE, attempt(location="Restaurant"), "location"),
        (THREE, attempt(dossier=MONTROSE[0], weapon_card=MONTROSE[2]), "weapon"),
        (THREE, attempt(**CARDS | {"weapon_card": "knife+rifle"}), "weapon"),
        (THREE, attempt(grade="C", dossier=MONTROSE[0]), "dossier"),
        (THREE, attempt(dossier="Jacqueline Cartier"), "cartier"),
        (THREE, attempt(dossier="Dietrich Mannstadt"), "home-city"),
    ],
)
def test_an_impossible_position_is_refused_with_its_rule(players, position, rule):
    with pytest.raises(Illegal) as refused:
        Table(*players, **position)
    assert refused.value.refusal.rule == f"assassin.{rule}"


def test_a_location_that_ends_the_attempt_is_refused():
    box = Table(*THREE).state.box
    dossier = next(each for each in box.dossiers if each.weapons.isdisjoint(box.permitted["Steam Bath"]))
    with pytest.raises(Illegal, match="knows no weapon that the Steam Bath allows"):
        Table(at(0), at(0), **attempt(dossier=dossier.name, location="Steam Bath"))


def test_a_landing_that_allows_nothing_waits_only_if_the_position_says_so():
    players = at(SQUARE), at("Rio")
    assert Table(*players, bribed=True).pending.seat == 1
    table = Table(*players, bribed=True, always_ask=True)
    check_position(GAME, table.state, None, "state")
    assert table.offered == ["end"]
    assert table.refusal("attack:1") == "bribe-chain"
    assert table.play("end").pending.seat == 1


def test_a_laid_out_attempt_plays_on_with_its_cards():
    table = Table(*THREE, **attempt(**CARDS))
    assert table.offered == ["bribe", "no-bribe"]
    table.play("bribe", "refuse", "strike", HIT)
    assert table.alive == [True, False, True]
    assert table.refusal("attack:1") == "hire"
    assert GAME.position_of(table.state).out == (1,)


HOUSE_RULES = [
    {},
    {"class_before_guard": True, "short_ban": True, "repeat_attempts": True, "one_for_one": True},
    {"guard_absorbs_home": True, "trade_or_attack": True, "reshuffle": True},
    {"home_needs_cards": True, "guard_absorbs_home": True},
    {"home_needs_cards": True},
]


@pytest.mark.parametrize("options", HOUSE_RULES)
def test_every_decision_among_rich_players_is_a_position_that_goes_on_in_the_same_way(options):
    """Random play from the set-up is too poor ever to reach a bribe or a bodyguard."""
    defences = set()
    for seed in range(25):
        rng = Random(seed)
        cities = [SQUARE, "Berlin", "Moscow", "Berlin"]
        table = Table(*(at(city, 3_000_000) for city in cities), landed=seed % 2 == 0, options=options)
        state, pending = table.state, table.pending
        for _ in range(80):
            if isinstance(pending, Over):
                break
            position = GAME.position_of(state)
            assert position is not None or not isinstance(pending, Decision)
            move = id_of(pending.sample(rng))
            if isinstance(pending, Decision):
                for question in EDITOR.questions(state, "ABCD"):
                    refusal = GAME.why_not(state, pending.seat, id_of(question.choice))
                    assert refusal is None or not refusal.reason.startswith(NOT_NOW), question
            again = position and GAME.arrange(state.options, state.box, position)
            if again:
                assert GAME.settle(again) == pending
                assert again.steps == state.steps
                check_position(GAME, again, None, "state")
                GAME.replay(again, move)
                defences.add(position.attempt and position.attempt.defence)
            pending = GAME.replay(state, move)
            assert not again or GAME.position_of(again) == GAME.position_of(state)
    never_waits = {Defence.GUARD_CALLED} if options.get("class_before_guard") else set()
    assert defences == {None, *Defence} - never_waits
