"""What every game's sandbox must do: convert positions both ways, accept only playable ones, and answer truly."""

import json
import re
import tomllib
from contextlib import suppress
from html import unescape
from random import Random

import pytest

from cloakdice import games
from cloakdice.core.choice import id_of
from cloakdice.core.errors import BadInput
from cloakdice.core.game import NOT_NOW
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Decision, Over
from cloakdice.formats import line, link
from cloakdice.formats.data import encode
from cloakdice.formats.records import LastLine
from cloakdice.formats.typed.fields import read_fields
from cloakdice.teaching import puzzle, scenario
from tests.contract.playing import finished, moments, variants
from tests.door import Client, attribute

GAMES = [game_id for game_id in games.ids() if games.exhibit(game_id).has_sandbox]
every_sandbox = pytest.mark.parametrize("game_id", GAMES)
every_variant = pytest.mark.parametrize("variant", [each for game in GAMES for each in variants(game)], ids=str)


def offers(pending):
    """What is waited for, without the odds of a draw, which depend on an order of cards that a position may forget."""
    if isinstance(pending, Decision):
        return pending.seat, pending.rule, sorted(map(id_of, pending.choices)), list(pending.amounts)
    return pending.rule


def kept_line(client):
    return line.read(games.game(client.game), LastLine.read(client.stored).line)


def opened(address, kind="sandbox", **visit):
    return Client(kind, address.split("/")[0], link=address.partition("#game=")[2], **visit)


def play_at_random(client, rng, moves):
    for _ in range(moves):
        if client.choices():
            client.choose(rng.choice(client.choices()))


@every_variant
def test_a_state_turned_into_a_position_and_back_offers_the_same_choices(variant):
    game, edition = variant.game, finished(variant).edition
    described = 0
    for _, state, pending in moments(variant, 60, lambda pending: not isinstance(pending, Over)):
        position = game.position_of(state)
        if position is None:
            continue
        described += 1
        stored = read_fields(game.position_type, json.loads(json.dumps(encode(position))))
        again = game.arrange(edition.options, edition.box, stored)
        assert offers(game.settle(again)) == offers(pending)
        assert game.position_of(again) == position
    assert described > 0


@every_variant
def test_every_moment_of_a_game_can_be_asked_about(variant):
    game, editor = variant.game, games.editor(variant.game_id)
    names = [seat.name for seat in finished(variant).seats]
    for _, state, pending in moments(variant, 4, lambda pending: isinstance(pending, Decision)):
        for question in editor.questions(state, names):
            refusal = game.why_not(state, pending.seat, id_of(question.choice))
            assert refusal is None or not refusal.reason.startswith(NOT_NOW), question


@every_sandbox
def test_the_chances_of_each_risk_add_up(game_id):
    editor, variant = games.editor(game_id), variants(game_id)[0]
    risks = [
        risk for _, state, _ in moments(variant, 12, lambda p: not isinstance(p, Over)) for risk in editor.risks(state)
    ]
    assert risks
    assert [risk.title for risk in risks if sum(risk.outlook.chances.values()) != 1] == []


def edit_at_random(client, rng):
    pieces, spots = attribute(client.html, "data-piece"), attribute(client.html, "data-spot")
    buttons = [tag for tag in re.findall(r"<[a-z]+ [^>]*data-act=[^>]*>", client.html) if " disabled" not in tag]
    actions = [json.loads(attribute(tag, "data-act")[0]) for tag in buttons]
    actions = [action for action in actions if action["do"] not in ("ask", "share", "start-afresh")]
    for path, options in re.findall(r'<select data-field="([^"]*)"[^>]*>(.*?)</select>', client.html):
        values = attribute(options, "value")
        actions += [{"do": "set", "path": json.loads(unescape(path)), "value": json.loads(rng.choice(values))}]
    for tag in re.findall(r"<input [^>]*data-field=[^>]*>", client.html):
        value = rng.random() < 0.5 if "checkbox" in tag else rng.choice(["0", "3", "-1", "many", "10,000"])
        actions += [{"do": "set", "path": json.loads(attribute(tag, "data-field")[0]), "value": value}]
    kind = rng.random()
    if kind < 0.25 and pieces:
        client.act("drop", piece=rng.choice(pieces), spot=rng.choice(spots))
    elif kind < 0.45:
        client.act("tap", **rng.choice([{"piece": rng.choice(pieces or [""])}, {"spot": rng.choice(spots)}]))
    else:
        client.act(**rng.choice(actions))


@every_sandbox
@pytest.mark.parametrize("seed", range(2))
def test_any_position_that_the_editor_accepts_can_be_played_to_an_end(game_id, seed):
    game, client, rng = games.game(game_id), Client("sandbox", game_id), Random(seed)
    played = []
    for step in range(1, 121):
        edit_at_random(client, rng)
        if step % 30:
            continue
        # A position that is only half made is refused when the rules are asked.
        with suppress(BadInput):
            played.append(line.play(game, kept_line(client)))
    assert played
    for start in played:
        match = Match(game, start.edition, [Seat(seat.name, "random") for seat in start.seats], seed, start.state)
        match.advance()
        assert match.decided


@every_sandbox
def test_every_edit_can_be_undone(game_id):
    client, rng = Client("sandbox", game_id), Random(5)
    client.act("open-panel", number=0)
    first = kept_line(client)
    while len({json.dumps(encode(first)), json.dumps(encode(kept_line(client)))}) == 1:
        edit_at_random(client, rng)
    for _ in range(20):
        edit_at_random(client, rng)
    for _ in range(21):
        client.act("undo-edit")
    assert kept_line(client) == first


@every_sandbox
def test_every_piece_and_spot_answers_a_tap(game_id):
    client = Client("sandbox", game_id)
    client.press("Ask the rules")
    assert " may " in client.text or "throw-dice" in client.choices()
    taps = [{kind: name} for kind in ("piece", "spot") for name in sorted(set(attribute(client.html, f"data-{kind}")))]
    for tap in Random(0).sample(taps, min(25, len(taps))):
        client.act("tap", **tap)
        assert re.search(r'class="cd-tapped"[^>]*><p>[^<]{8}', client.html), tap


@every_sandbox
def test_a_line_steps_back_over_chance_and_comes_back_from_a_link_and_from_storage(game_id):
    client = Client("sandbox", game_id, query={"pace": "instant"})
    client.press("Ask the rules")
    play_at_random(client, Random(1), 12)
    whole = kept_line(client)
    for _ in whole.moves:
        client.press("‹ Back")
    assert kept_line(client).moves == ()
    for _ in whole.moves:
        client.press("On ›")
    assert kept_line(client) == whole

    client.press("Send as a link")
    assert len(client.reply["share"]) < 2000
    assert kept_line(opened(client.reply["share"])) == whole
    assert Client("sandbox", game_id, stored=client.stored).choices() == client.choices()
    assert "cannot be opened" in opened(client.reply["share"][:-9]).text


@every_sandbox
def test_a_line_becomes_a_game_against_bots_and_a_puzzle(game_id):
    game, client = games.game(game_id), Client("sandbox", game_id, query={"pace": "instant"})
    client.press("Ask the rules")
    client.press("Play on against bots")
    assert opened(client.reply["goto"], "table", query={"pace": "instant"}).choices()

    play_at_random(client, Random(2), 10)
    client.press("Make a puzzle")
    client.act("set", path=["brief"], value="<b>Mine</b> {{ crows.x }}")
    client.press("Export as a scenario")
    exported = puzzle.read(game, tomllib.loads(client.reply["file"][1]))
    scenario.verify(game, exported)
    client.act("send-puzzle")
    solver = opened(client.reply["share"], "show", query={"pace": "instant"})
    assert "&lt;b&gt;Mine&lt;/b&gt; {{ crows.x }}" in solver.html
    for move in exported.solution:
        solver.choose(move)
    assert attribute(solver.html, "data-outcome") == ["solved"]


@every_sandbox
def test_every_scenario_and_lesson_opens_in_the_sandbox(game_id):
    game = games.game(game_id)
    for each in scenario.load_all(game):
        attempt = scenario.run(game, each, each.solution[:-1])
        address = line.address(line.from_match(attempt, 0))
        reopened = line.play(game, line.read(game, link.unpack(address.partition("#game=")[2])))
        assert offers(reopened.pending) == offers(attempt.pending), each.id


@every_sandbox
def test_each_calculator_with_a_position_opens_it(game_id):
    forms = [form for form in games.exhibit(game_id).forms if form.position is not None]
    assert forms
    for form in forms:
        calculator = Client("calculator", game_id, form.calculator.name)
        calculator.press("Sandbox")
        assert "cannot be opened" not in opened(calculator.reply["goto"]).text


@every_sandbox
def test_a_game_in_progress_opens_as_its_seat_knows_it(game_id):
    game = games.game(game_id)
    table = Client("table", game_id, query={"seed": "7", "bots": "easy", "pace": "instant"})
    play_at_random(table, Random(3), 6)
    table.press("Open in the sandbox")
    sandbox = opened(table.reply["goto"])
    assert "is guessed" in sandbox.text
    assert kept_line(sandbox).moves == ()
    assert line.play(game, kept_line(sandbox)).pending.seat == 0


@every_sandbox
def test_a_finished_game_opens_at_its_last_turn(game_id):
    match = finished(variants(game_id)[0])
    reopened = line.play(match.game, line.from_match(match, match.last_turn_at))
    assert reopened.pending == match.pending


@every_sandbox
def test_every_button_beside_a_line_works(game_id):
    client = Client("sandbox", game_id, query={"pace": "instant"})
    client.press("Ask the rules")
    play_at_random(client, Random(1), 4)
    by_kind = {action["do"]: action for action in map(json.loads, attribute(client.html, "data-act"))}
    assert {"step-back", "edit", "share"} <= set(by_kind)
    for action in by_kind.values():
        Client("sandbox", game_id, stored=client.stored).act(**action)
