"""Random games over all player counts and mixtures of options, looking for crashes, dead ends and leaks.

One seed in fifty makes random edits in the sandbox instead, and plays a game from each position that results.

Run as `python -m tests.soak GAME GAMES [FIRST_SEED]`. Each failure prints its seed, which replays it as FIRST_SEED.
"""

import sys
import traceback
from contextlib import suppress
from random import Random

from cloakdice import games
from cloakdice.core.errors import BadInput
from cloakdice.core.log import Log
from cloakdice.core.options import PLAYERS
from cloakdice.core.pending import Over
from cloakdice.formats import line
from cloakdice.formats.options import describe
from cloakdice.formats.snapshot import check_position
from tests.contract import test_drawing, test_rules, test_secrets
from tests.contract.playing import Variant, finished, moments
from tests.contract.test_sandbox import edit_at_random, kept_line, opened
from tests.door import Client

SANDBOX_EVERY = 50
EDITS = 30
MOMENTS = 12
"""How many moments of a game are looked at for a position to edit."""
CLOSE_LOOK_EVERY = 25
CLOSE_LOOK = [
    test_rules.test_every_step_offers_a_choice_conserves_the_components_and_cites_real_rules,
    test_rules.test_any_state_survives_being_stored_and_a_copy_shares_nothing,
    test_secrets.test_changing_a_secret_changes_no_view_log_fact_picture_or_bot_choice,
    test_secrets.test_a_move_that_can_be_undone_teaches_its_seat_nothing,
    test_drawing.test_every_moment_can_be_drawn_with_a_control_for_each_legal_choice_and_no_other,
]


def mixed_variant(game, seed):
    rng = Random(seed)
    options = [option for option in describe(game.options_type) if option.name != PLAYERS]
    chosen = tuple((option.name, rng.choice(list(option.values))) for option in options if rng.random() < 0.7)
    return Variant(game.id, rng.choice(game.seats), chosen, seed)


def open_sandbox(variant, rng):
    """At its own opening position, or at a moment of the variant's game, which brings that game's options."""
    game = variant.game
    if rng.random() < 0.25:
        return Client("sandbox", game.id)
    states = [state for _, state, _ in moments(variant, MOMENTS, lambda pending: not isinstance(pending, Over))]
    positions = [position for position in map(game.position_of, states) if position is not None]
    start = line.from_position(game, finished(variant).edition, rng.choice(positions))
    return opened(line.address(start))


def edited_states(variant):
    """Each position that a run of random edits makes and the rules accept. Editing costs far more than playing."""
    game, rng = variant.game, Random(f"{variant.seed}:sandbox")
    client = open_sandbox(variant, rng)
    lines = []
    for _ in range(EDITS):
        edit_at_random(client, rng)
        if client.stored and (edited := kept_line(client)) not in lines:
            lines.append(edited)
    states = []
    for edited in lines:
        # A position that is only half made is refused when the rules are asked.
        with suppress(BadInput):
            states.append(line.play(game, edited).state)
    return states


def play(game, state, seed):
    """Returns the number of steps."""
    rng = Random(seed)
    pending, census, log = game.pending(state), game.census(state), Log()
    for steps in range(game.step_cap):
        if isinstance(pending, Over):
            assert game.census(state) == census
            assert {event.rule for event in log.events} <= set(game.rules)
            return steps
        pending = game.apply(state, pending.sample(rng), log)
    raise AssertionError("the game reached the step cap")


def starts_in_the_sandbox(seed):
    """These are never the seeds that get a close look."""
    return seed % SANDBOX_EVERY == 1


def main(game_id, count, first=0):
    game = games.game(game_id)
    steps = edited = failures = 0
    for seed in range(int(first), int(first) + int(count)):
        variant = mixed_variant(game, seed)
        try:
            if starts_in_the_sandbox(seed):
                for state in edited_states(variant):
                    edited += 1
                    check_position(game, state, None, "position")
                    steps += play(game, state, seed)
            else:
                steps += play(game, variant.start().state, seed)
            for check in CLOSE_LOOK if seed % CLOSE_LOOK_EVERY == 0 else ():
                check(variant)
        except Exception:
            failures += 1
            start = "the sandbox" if starts_in_the_sandbox(seed) else "the set-up"
            print(f"Seed {seed}, from {start}: {variant!r}", traceback.format_exc(limit=-3), sep="\n", flush=True)
        finished.cache_clear()
    print(f"{game_id}: {count} seeds, {edited} games from the sandbox, {steps:,} steps, {failures} failures")
    return failures > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
