"""What every game's rules must do."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from cloakdice import games
from cloakdice.core.chance import Chance
from cloakdice.core.choice import id_of
from cloakdice.core.clone import clone
from cloakdice.core.edition import Edition
from cloakdice.core.game import NOT_NOW
from cloakdice.core.log import speak
from cloakdice.core.match import CODE_NAMES
from cloakdice.core.pending import Decision, Over
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from cloakdice.formats import save
from cloakdice.formats.boxes import default_box, read_box
from cloakdice.formats.data import encode
from cloakdice.formats.snapshot import check_position, read_state, write_state
from cloakdice.teaching import scenario
from tests.contract.playing import Variant, every_game, every_variant, finished, moments
from tests.door import attribute

NONSENSE = ["", ":", "nonsense", "0", "<b>", "a:b:c:d"]


def is_decision(pending):
    return isinstance(pending, Decision)


@every_variant
def test_a_random_game_ends(variant):
    over = finished(variant).pending
    assert isinstance(over, Over)
    assert set(over.winners) <= set(range(variant.seats))


@every_variant
def test_every_step_offers_a_choice_conserves_the_components_and_cites_real_rules(variant):
    match, rules = variant.start(), set(variant.game.rules)
    census = variant.game.census(match.state)
    assert census
    for entry in finished(variant).journal:
        pending = match.pending
        assert pending.rule in rules
        if isinstance(pending, Decision):
            assert pending.choices or pending.amounts
            assert len(set(pending.choices)) == len(pending.choices)
            assert all(amount.values() for amount in pending.amounts)
        else:
            assert all(weight > 0 for weight in pending.weights or [len(pending.outcomes)])
        match.play(entry.move)
        assert variant.game.census(match.state) == census
    assert match.journal == finished(variant).journal
    assert match.state == finished(variant).state
    assert {match.pending.rule, *(event.rule for entry in match.journal for event in entry.events)} <= rules


@every_variant
def test_offers_and_refusals_agree(variant):
    game = variant.game
    played = sorted({entry.move for entry in finished(variant).journal if entry.seat is not None})
    mangled = sorted({re.sub(r":.*", tail, move) for move in played for tail in (":", ":999", ":-1", ":x:y")})
    for index, state, decision in moments(variant, 15, is_decision):
        before = clone(state)
        for choice in [
            *map(id_of, decision.choices[:10]),
            *Random(index).sample(played, min(30, len(played))),
            *mangled,
            *NONSENSE,
        ]:
            refusal = game.why_not(state, decision.seat, choice)
            assert (refusal is None) == (decision.find(choice) is not None)
        assert game.why_not(state, (decision.seat + 1) % variant.seats, id_of(decision.sample(Random(0))))
        assert state == before


@every_variant
def test_whatever_a_table_lets_one_try_is_refused_by_a_rule_with_a_reason_of_its_own(variant):
    game = variant.game
    for _, state, decision in moments(variant, 15, is_decision):
        scene = Scene(game.view(state, decision.seat), decision.seat, CODE_NAMES[: variant.seats], decision=decision)
        html = str(layout.stage(games.exhibit(game.id), scene, layout.Surround()))
        # A map that is sent once lets every space be tried, and the legal ones are covered by their own controls.
        tried = sorted(set(attribute(html, "data-try")) - set(attribute(html, "data-choice")))
        for choice in Random(0).sample(tried, min(40, len(tried))):
            refusal = game.why_not(state, decision.seat, choice)
            assert not refusal.reason.startswith(NOT_NOW), f"{choice} at {decision.rule}"
            assert refusal == state.why_not(game.read_choice(choice))
            assert refusal.rule in set(game.rules)


@every_variant
def test_any_state_survives_being_stored_and_a_copy_shares_nothing(variant):
    game, journal = variant.game, finished(variant).journal
    for index, state, _ in moments(variant, 25):
        stored = json.loads(json.dumps(write_state(state)))
        restored = read_state(game, Edition(state.options, state.box), stored)
        assert restored == state
        copy, view = clone(state), game.view(state, 0)
        for entry in journal[index : index + 5]:
            game.replay(state, entry.move)
        assert copy == restored
        assert view == game.view(restored, 0)


@every_variant
def test_a_save_made_at_any_step_opens_and_plays_on_the_same(variant):
    match, journal = variant.start(), finished(variant).journal
    stops = {0, len(journal) - 1, *Random(variant.seed).sample(range(len(journal)), 3)}
    for index, entry in enumerate(journal):
        if index in stops:
            data = json.loads(json.dumps(save.dump(match)))
            corrected = save.load(variant.game, data | {"rules_version": 0})
            match = save.load(variant.game, data)
            check_position(variant.game, match.state, variant.game.census(variant.start().state), "state")
            assert (corrected.state, corrected.journal) == (match.state, match.journal)
            assert match.automatic_move() == entry.move
        match.play(entry.move)
    assert (match.state, match.journal) == (finished(variant).state, journal)


@every_variant
def test_bots_choose_legally_in_any_position(variant):
    rivals = [(rival.id, 1 if rival.bot.needs_time else 5) for rival in variant.game.rivals]
    for bot, most in (("easy", 30), ("normal", 30), ("hard", 2), *rivals):
        for index, state, decision in moments(variant, most, is_decision):
            assert decision.allows(variant.game.bot_choice(bot, state, decision, Random(index)))


@every_game
def test_the_golden_game_replays_word_for_word(game_id, request):
    """If the moves no longer replay, raise the game's rules_version; then run pytest with --update-golden."""
    game, path = games.game(game_id), Path(__file__).with_name("golden") / f"{game_id}.txt"
    match = Variant(game_id, game.seats[min(1, len(game.seats) - 1)]).start("normal")
    if request.config.getoption("--update-golden"):
        match.advance()
    else:
        for move in re.findall(r"^\S+ > (.*)$", path.read_text("utf-8"), re.MULTILINE):
            match.play(move)
    lines = [f"rules version {game.rules_version}"]
    for entry in match.journal:
        lines.append(f"{'chance' if entry.seat is None else CODE_NAMES[entry.seat]} > {entry.move}")
        lines += [f"    {speak(event.text, CODE_NAMES)} [{event.rule}]" for event in entry.events]
    told = "\n".join([*lines, json.dumps(encode(match.state.result)), ""])
    if request.config.getoption("--update-golden"):
        path.write_text(told, "utf-8")
    assert not isinstance(match.pending, Chance | Decision)
    assert told == path.read_text("utf-8")


@every_game
def test_the_default_box_honours_every_printed_fact_and_round_trips(game_id):
    game = games.game(game_id)
    assert game.check_box(default_box(game)) == []
    assert read_box(game, json.loads(json.dumps(encode(default_box(game))))) == default_box(game)


@pytest.mark.parametrize(
    ("game_id", "name"), [(each, name) for each in games.ids() for name in scenario.names(games.game(each))]
)
def test_a_scenario_is_solved_by_its_solution_and_each_mistake_gets_its_feedback(game_id, name):
    game = games.game(game_id)
    each = scenario.load(game, name)
    assert each.mistakes
    assert scenario.run(game, each, each.solution).verdict.solved
    for mistake in each.mistakes:
        assert scenario.run(game, each, mistake.moves).verdict == scenario.Verdict(
            False, mistake.feedback, mistake.rule
        )
