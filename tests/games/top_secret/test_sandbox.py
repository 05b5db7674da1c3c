"""Positions and their refusals, the editor's changes, and what the sandbox answers."""

import re
import tomllib
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import htpy as h
import pytest

from cloakdice.core.choice import id_of
from cloakdice.core.clone import clone
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.game import NOT_NOW
from cloakdice.core.pending import Decision
from cloakdice.drawing.sandbox import Draft, Tap
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.top_secret.components import Agents
from cloakdice.games.top_secret.drawing import EXHIBIT
from cloakdice.games.top_secret.drawing.sandbox import EDITOR
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.position import Position
from cloakdice.publish.project import Project
from tests.contract.playing import Variant, variants
from tests.door import Client
from tests.games.top_secret.tables import reveal, table
from tests.games.top_secret.test_positions import CROWDED

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
RIVAL = {"hand": [40, 50]}


def draft(*places, options=None, **more):
    edition = read_edition(GAME, options or {}, seats=len(places))
    return Draft(read_fields(Position, {"players": list(places), **more}), edition, NAMES[: len(places)])


def arranged(laid_out):
    return GAME.arrange(laid_out.edition.options, laid_out.edition.box, laid_out.position)


@pytest.mark.parametrize(
    ("place", "more", "rule", "words"),
    [
        ({"hand": [30]}, {}, "choose", "of one size"),
        ({"hand": [20, 30]}, {}, "deal", "every 20 is taken out"),
        ({"hand": [75, 30]}, {}, "deal", "has no 75"),
        ({"hand": ["agent", "agent"]}, {}, "deal", "only one special agent"),
        ({"single": [40, 40], "double": [[40, 40]]}, {}, "deal", "only 4 × 40"),
        ({"hand": ["mole", "mole"], "single": [30] * 4, "double": [[60, 60]], "waiting": 60}, {}, "mole", "steal"),
        ({"waiting": "mole"}, {}, "mole", "cannot be kept"),
        ({"single": ["assassin"]}, {}, "bomb", "cannot be kept"),
        ({"double": [[30, 40]]}, {}, "pair", "Only pairs"),
        ({"chosen": 50}, {}, "choose", "own hand"),
        ({"chosen": 30}, {"moment": "banking"}, "bank-or-wait", "until the banking"),
        ({"waiting": 40, "unmatched": 50}, {"moment": "banking"}, "mismatch", "one card"),
        ({"waiting": 40, "unmatched": 50}, {"options": {"keep_one": True}}, "mismatch", "one card"),
        ({"waiting": 40, "unmatched": 40}, {"moment": "banking", "options": {"keep_one": True}}, "pair", "at once"),
        ({"missed_shouts": 4}, {}, "shout", "for each assassin"),
        ({"earlier": 100}, {}, "match", "only in a match"),
        ({"earlier": 1200}, {"options": {"match": True}}, "match", "already won"),
    ],
)
def test_an_impossible_position_is_refused_with_its_rule(place, more, rule, words):
    with pytest.raises(Illegal, match=words) as refused:
        arranged(draft({"hand": [30, 60]} | place, RIVAL, **more))
    assert refused.value.refusal.rule == f"top-secret.{rule}"


def test_a_game_that_is_over_or_a_seat_that_is_not_there_is_refused():
    with pytest.raises(Illegal, match="already over"):
        arranged(draft({"hand": []}, {"hand": []}))
    with pytest.raises(BadInput, match="not at this table"):
        arranged(draft(RIVAL, RIVAL, first_in_line=2))


@pytest.mark.parametrize(
    "variant", [*variants("top-secret"), *CROWDED, Variant("top-secret", 6, (("race", "rotating"),))], ids=str
)
def test_a_position_holds_all_of_every_moment_that_it_describes_and_every_refusal_has_a_reason(variant):
    match = variant.start()
    edition = match.edition
    while match.automatic:
        state = match.state
        position = GAME.position_of(state)
        assert position is not None or match.pending.rule != "top-secret.choose"
        if position is not None:
            again = GAME.arrange(edition.options, edition.box, position)
            GAME.settle(again)
            assert again.steps == state.steps
            assert again.face_down == state.face_down
            assert Counter(again.discard) == Counter(state.discard)
            assert [replace(each, has_stolen=False) for each in again.players] == [
                replace(each, has_stolen=False) for each in state.players
            ]
        if isinstance(match.pending, Decision):
            asked = [question.choice for question in EDITOR.questions(state, NAMES)]
            assert set(match.pending.choices) <= set(asked)
            refusals = [GAME.why_not(state, match.pending.seat, id_of(choice)) for choice in asked]
            assert not [each for each in refusals if each and each.reason.startswith(NOT_NOW)]
        assert all(sum(risk.outlook.chances.values()) == 1 for risk in EDITOR.risks(state))
        match.play(match.automatic_move())


def test_any_seats_may_have_chosen_and_the_others_are_asked():
    state = arranged(draft({"hand": [30, 60]}, RIVAL | {"chosen": 50}))
    GAME.check_state(state)
    assert GAME.settle(state).seat == 0
    GAME.replay(state, "play:30")
    assert [player.face_up for player in state.players] == [[30], [50]]


def test_the_mole_with_priority_goes_first():
    mole = {"hand": ["mole", 30], "chosen": "mole"}
    laid_out = draft(mole, mole, RIVAL | {"chosen": 50}, options={"race": "rotating"}, first_in_line=1)
    assert GAME.settle(arranged(laid_out)).seat == 1


@pytest.mark.parametrize("players", GAME.seats)
@pytest.mark.parametrize(
    "changes",
    [{}, {"documents": {35: 1}, "agents": Agents(0, 0, 0)}, {"documents": {20: 2, 25: 8}, "agents": Agents(1, 2, 2)}],
)
def test_the_opening_position_fits_any_box(players, changes):
    edition = read_edition(GAME, seats=players)
    edition = replace(edition, box=replace(edition.box, **changes))
    assert GAME.arrange(edition.options, edition.box, EDITOR.opening(edition)).cards_left > 0


def moved(laid_out, piece, spot):
    position = EDITOR.move(laid_out, piece, spot)
    arranged(replace(laid_out, position=position))
    return position.players


def test_a_card_that_leaves_a_hand_is_replaced_and_one_that_joins_it_pushes_out_the_oldest():
    laid_out = draft({"hand": [30, 60]}, RIVAL)
    me, _ = moved(laid_out, "hand0-60", "waiting0")
    assert (me.waiting, me.hand) == (60, (30, 30))
    me, rival = moved(laid_out, "hand0-60", "hand1")
    assert (me.hand, rival.hand) == ((30, 30), (50, 60))


def test_a_card_is_played_and_taken_back_by_dragging():
    assert moved(draft({"hand": [30, 60]}, RIVAL), "hand0-60", "played0")[0].chosen == 60
    me, _ = moved(draft({"hand": [30, 60], "chosen": 60}, RIVAL), "sealed0", "hand0")
    assert (me.hand, me.chosen) == ((30, 60), None)


def test_half_a_pair_slides_to_the_single_side():
    me, _ = moved(draft({"hand": [30, 60], "double": [[50, "agent"]]}, RIVAL), "double0-agent", "discard")
    assert (me.single, me.double) == ((50,), ())


def test_one_tap_for_each_player_tells_what_happens():
    client = Client("sandbox", "top-secret")
    for seat, card in enumerate([60, "assassin", "agent", "mole"]):
        client.act("perform", flag="choose", value=f"{seat} {card}")
    assert "Lynx's own bomb destroyed the waiting 50." in client.text
    assert "Viper's special agent shielded the 40 under her." in client.text
    assert "Magpie's mole was blown up before it could steal." in client.text


def test_a_tap_on_a_waiting_card_tells_the_thief_why_not():
    client = Client("sandbox", "top-secret")
    client.press("Ask the rules")
    client.act("tap", piece="spot0-60", spot="waiting0")
    answer = re.search(r'class="cd-tapped".*?</ul>', client.html)[0]
    assert 'data-rule="top-secret.mole-fresh"' in answer
    assert 'class="may"' not in answer


def test_a_safe_is_described_by_its_sides():
    state = arranged(draft({"hand": [30, 60], "single": [40], "double": [[50, "agent"]], "missed_shouts": 1}, RIVAL))
    assert "scores 190: 40 at ×1 and 200 at ×2, less 1 forgotten shout" in EDITOR.describe(state, Tap(spot="safe0"))


def chances(state, title):
    return next(risk.outlook.chances for risk in EDITOR.risks(state) if risk.title.startswith(title))


def test_a_moles_chances_agree_with_playing_every_combination_of_cards():
    hands = [["assassin", "mole", 30], ["mole", "mole", 40]]
    state = table(["mole", 50, 50], *hands, spare=[]).state
    names = {"mole": "Free pick", "race-order": "A race"}
    counted = Counter()
    for cards in product(*hands):
        line = clone(state)
        for card in ("mole", *cards):
            pending = GAME.replay(line, f"play:{card}")
        ending = "Blown up" if "assassin" in line.discard else "No loot"
        counted[names.get(pending.rule.removeprefix("top-secret."), ending)] += Fraction(1, 9)
    assert len(counted) == 4
    assert chances(state, "Play a mole") == counted


def test_a_special_agent_on_a_waiting_card_fears_only_moles():
    laid_out = draft({"hand": [60, "agent"], "waiting": 60}, {"hand": ["mole", "assassin"]}, moment="banking")
    assert chances(arranged(laid_out), "Let the 60") == {"A pair": Fraction(1, 2), "She is stolen": Fraction(1, 2)}


def test_one_grab_fails_when_the_other_mole_picks_the_same_card_and_is_quicker():
    match = reveal(table(["mole"], ["mole"], [60], [20], one_grab=True), "mole", "mole", 60, 20)
    assert chances(match.state, "Grab")["Gets it"] == Fraction(3, 4)
    match.play("steal:2")
    assert chances(match.state, "Grab")["Gets it"] == Fraction(3, 4)


def calculators_on_pages():
    pages = sorted((Project.find().docs / "top-secret").rglob("*.md"))
    blocks = [
        tomllib.loads(text) for page in pages for text in re.findall(r"(?s)```widget\n(.*?)```", page.read_text())
    ]
    return [block for block in blocks if block.get("calculator") in ("top-secret.round", "top-secret.bank-or-wait")]


@pytest.mark.parametrize("block", calculators_on_pages())
def test_each_example_on_a_rule_page_is_a_position(block):
    form = EXHIBIT.form(block["calculator"].removeprefix("top-secret."))
    given = read_fields(form.calculator.input_type, block["input"]) if "input" in block else form.example
    position, options = form.position(given, read_edition(GAME))
    edition = read_edition(GAME, options)
    state = GAME.arrange(edition.options, edition.box, position)
    if form.calculator.name == "round":
        for seat, play in enumerate(given.players):
            assert (state.players[seat].waiting, state.face_down[seat]) == (play.waiting, play.played)
    else:
        assert chances(state, "Let the")["A pair"] >= form.calculator.compute(given, edition).undisturbed > 0


@pytest.mark.parametrize("form", EXHIBIT.forms, ids=lambda form: form.calculator.name)
def test_a_calculator_calls_our_cards_stand_ins_but_not_an_owners(form):
    def drawn(edition):
        answer = form.answer(form.example, form.calculator.compute(form.example, edition), edition)
        return str(h.div[form.inputs(form.example, edition), answer])

    ours = read_edition(GAME)
    owners = replace(ours.box, documents={20: 2, 30: 4, 50: 4}, agents=Agents(1, 2, 2))
    assert "are ours" in drawn(ours)
    assert "stand-in" not in drawn(replace(ours, box=owners))


def test_the_box_editor_pictures_the_one_card_that_is_edited():
    box = read_edition(GAME).box
    for path, faces in ((["documents", "30"], ["30"]), (["agents", "moles"], ["mole"])):
        assert re.findall(r'aria-label="([^"]*)"', str(EXHIBIT.preview(box, path))) == faces
    assert EXHIBIT.preview(box, ["documents", "31"]) is None
