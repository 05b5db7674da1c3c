"""No seat learns what it should not."""

from random import Random

from cloakdice import games
from cloakdice.core.chance import Chance
from cloakdice.core.choice import id_of
from cloakdice.core.clone import clone
from cloakdice.core.log import Log
from cloakdice.core.match import CODE_NAMES, Told
from cloakdice.core.pending import Decision
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from tests.contract.playing import every_game, every_variant, finished, moments, variants

FOLLOWED_MOVES = 25


def insiders(pending):
    """The seats that learn this move, or None if all do."""
    if isinstance(pending, Decision):
        return (pending.seat,) if pending.secret else None
    return pending.seen_by if isinstance(pending, Chance) else None


def alternatives(pending):
    return [id_of(move) for move in (pending.choices if isinstance(pending, Decision) else pending.outcomes)]


def is_secret(pending):
    return insiders(pending) is not None and len(set(alternatives(pending))) > 1


def knowledge(game, state, log, seat):
    pending = game.pending(state)
    asked = pending if getattr(pending, "seat", None) == seat and isinstance(pending, Decision) else None
    told = [event for event in log.events if event.visible_to(seat)]
    facts = [fact for fact in log.facts if fact.visible_to(seat)]
    return game.view(state, seat), told, facts, asked, getattr(pending, "seat", None)


def shown(variant, known, seat):
    view, told, facts, asked, deciding = known
    scene = Scene(
        view, seat, CODE_NAMES[: variant.seats], seat, asked, deciding, news=told, facts=facts, turn_facts=facts
    )
    html = str(
        layout.stage(
            games.exhibit(variant.game_id),
            scene,
            layout.Surround(log=[Told(event, 1, 0, 1) for event in told], back=""),
        )
    )
    return html, asked and variant.game.bots["normal"].choose(view, asked, Random(0))


def twins(variant):
    """Pairs of games that differ in one secret, move by move until something is revealed."""
    game, journal = variant.game, finished(variant).journal
    for index, state, pending in moments(variant, 12, is_secret):
        other = Random(index).choice([move for move in alternatives(pending) if move != journal[index].move])
        twin, log, twin_log = clone(state), Log(), Log()
        outsiders = [seat for seat in (None, *range(variant.seats)) if seat not in insiders(pending)]
        for step, entry in enumerate(journal[index : index + FOLLOWED_MOVES]):
            if step and game.pending(twin).find(entry.move) is None:
                break
            game.replay(state, entry.move, log)
            game.replay(twin, entry.move if step else other, twin_log)
            if log.revealed or twin_log.revealed:
                break
            for seat in outsiders:
                yield step, seat, knowledge(game, state, log, seat), knowledge(game, twin, twin_log, seat)


@every_variant
def test_changing_a_secret_changes_no_view_log_fact_picture_or_bot_choice(variant):
    for step, seat, real, changed in twins(variant):
        assert real == changed
        if step == 0 and seat in (0, 1):
            assert shown(variant, real, seat) == shown(variant, changed, seat)


@every_game
def test_the_game_declares_secrets_for_that_test_to_change(game_id):
    """The twins must really differ to an insider, or that test would compare a game with itself."""
    game = games.game(game_id)
    differences = 0
    for variant in variants(game_id)[:2]:
        for _, state, pending in moments(variant, 12, is_secret):
            seen = []
            for move in sorted(set(alternatives(pending)))[:2]:
                twin, log = clone(state), Log()
                game.replay(twin, move, log)
                seen.append(knowledge(game, twin, log, insiders(pending)[0]))
            assert seen[0] != seen[1]
            differences += 1
    assert differences


@every_variant
def test_an_imagined_state_fits_the_view_and_can_be_played_on(variant):
    game = variant.game
    for index, state, decision in moments(variant, 15, lambda pending: isinstance(pending, Decision)):
        rng, view = Random(index), game.view(state, decision.seat)
        guess = game.imagine(view, rng)
        assert game.view(guess, decision.seat) == view
        assert game.census(guess) == game.census(state)
        assert game.pending(guess) == decision
        pending = decision
        for _ in range(FOLLOWED_MOVES):
            if guess.result is None:
                pending = game.apply(guess, pending.sample(rng))
        assert view == game.view(state, decision.seat)


@every_variant
def test_a_move_that_can_be_undone_teaches_its_seat_nothing(variant):
    game, journal = variant.game, finished(variant).journal
    for index, state, decision in moments(variant, 60, lambda pending: isinstance(pending, Decision)):
        guess = game.imagine(game.view(state, decision.seat), Random(index))
        log, guess_log = Log(), Log()
        game.replay(state, journal[index].move, log)
        game.replay(guess, journal[index].move, guess_log)
        if not log.revealed and not guess_log.revealed:
            assert knowledge(game, state, log, decision.seat) == knowledge(game, guess, guess_log, decision.seat)
