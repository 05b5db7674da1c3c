"""A state as plain data, and the checks that one must pass when it comes back from storage."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from cloakdice.core.clone import clone
from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.core.pending import Decision, Over
from cloakdice.formats.data import Json, decode, encode, within


def write_state(state: object) -> Json:
    return encode(state, omit=("options", "box"))


def read_state(game: AnyGame, edition: Edition[Any, Any], data: Json, field: str = "state") -> Any:
    return decode(game.state_type, data, field, {"options": edition.options, "box": edition.box})


def check_position(game: AnyGame, state: Any, census: Mapping[str, int] | None, field: str) -> None:
    """Raises BadInput unless the state can be played on. With a `census`, it must hold just those components."""
    seats = range(game.seat_count(state.options))
    if state.result is None and not state.steps:
        raise BadInput(field, "the game is not over, but nothing is left to happen")
    if state.result is not None and any(seat not in seats for seat in state.result.winners):
        raise BadInput(field, "a winner has no seat")
    if state.turn < 0 or state.clock < 0:
        raise BadInput(field, "the turn and the clock cannot be negative")
    try:
        game.check_state(state)
    except BadInput as error:
        raise BadInput(within(field, error.field) if error.field else field, error.cause) from None
    if census is not None:
        _check_census(Counter(game.census(state)), Counter(census), field)
    pending = game.settle(clone(state))
    if isinstance(pending, Decision):
        if pending.seat not in seats or not (pending.choices or pending.amounts):
            raise BadInput(field, "the player to move has nothing to choose")
    elif not isinstance(pending, Over) and not pending.outcomes:
        raise BadInput(field, "a card must be drawn, but there is none")


def _check_census(found: Counter[str], wanted: Counter[str], field: str) -> None:
    for name in (*wanted, *found):
        if found[name] != wanted[name]:
            raise BadInput(field, f'the count of "{name}" is {found[name]:,}, but the game has {wanted[name]:,}')
