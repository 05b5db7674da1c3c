"""One-track strategies, which neither a `hard` bot nor a stand-in box should fall to."""

from functools import partial

from cloakdice import games
from cloakdice.core.choice import id_of


def insisting(game_id, *wanted, never=()):
    """Takes a choice that starts with one of `wanted` whenever it can, and otherwise plays as `normal`."""
    return partial(_insist, game_id, wanted, never)


def _insist(game_id, wanted, never, view, decision, rng):
    allowed = [choice for choice in decision.choices if not id_of(choice).startswith(never)]
    allowed = allowed or decision.choices
    for start in wanted:
        if found := [choice for choice in allowed if id_of(choice).startswith(start)]:
            return rng.choice(found)
    choice = games.game(game_id).bots["normal"].choose(view, decision, rng)
    return choice if choice in allowed else rng.choice(allowed)
