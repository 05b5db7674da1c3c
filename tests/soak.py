"""Random games over all player counts and mixtures of options, looking for crashes, dead ends and leaks.

Run as `python -m tests.soak GAME GAMES [FIRST_SEED]`. Each failure prints the variant that replays it.
"""

import sys
import traceback
from random import Random

from cloakdice import games
from cloakdice.core.log import Log
from cloakdice.core.options import PLAYERS, describe
from cloakdice.core.pending import Over
from tests.contract import test_drawing, test_rules, test_secrets
from tests.contract.playing import Variant, finished

CLOSE_LOOK_EVERY = 25
CLOSE_LOOK = [
    test_rules.test_every_step_offers_a_choice_conserves_the_components_and_cites_real_rules,
    test_rules.test_any_state_survives_being_stored_and_a_copy_shares_nothing,
    test_secrets.test_changing_a_secret_changes_no_view_log_picture_or_bot_choice,
    test_secrets.test_a_move_that_can_be_undone_teaches_its_seat_nothing,
    test_drawing.test_every_moment_can_be_drawn_with_a_control_for_each_legal_choice_and_no_other,
]


def mixed_variant(game, seed):
    rng = Random(seed)
    options = [option for option in describe(game.options_type) if option.name != PLAYERS]
    chosen = tuple((option.name, rng.choice(list(option.values))) for option in options if rng.random() < 0.7)
    return Variant(game.id, rng.choice(game.seats), chosen, seed)


def play(variant):
    """Returns the number of steps."""
    game, state, rng = variant.game, variant.start().state, Random(variant.seed)
    pending, census, log = game.pending(state), game.census(state), Log()
    for steps in range(game.step_cap):
        if isinstance(pending, Over):
            assert game.census(state) == census
            assert {event.rule for event in log.events} <= set(game.rules)
            return steps
        pending = game.apply(state, pending.sample(rng), log)
    raise AssertionError("the game reached the step cap")


def main(game_id, count, first=0):
    steps = failures = 0
    for seed in range(int(first), int(first) + int(count)):
        variant = mixed_variant(games.game(game_id), seed)
        try:
            steps += play(variant)
            for check in CLOSE_LOOK if seed % CLOSE_LOOK_EVERY == 0 else ():
                check(variant)
        except Exception:
            failures += 1
            print(repr(variant), traceback.format_exc(limit=-3), sep="\n", flush=True)
        finished.cache_clear()
    print(f"{game_id}: {count} games, {steps:,} steps, {failures} failures")
    return failures > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
