"""From the state to what one seat knows, and back by guessing."""

from collections.abc import Mapping
from random import Random
from typing import Any, TypeVar

from cloakdice.core.clone import clone
from cloakdice.core.view import common_state, common_view
from cloakdice.games.top_secret.rules.banking import BankOrWait, banking_choices
from cloakdice.games.top_secret.rules.moles import targets
from cloakdice.games.top_secret.rules.race import Aim
from cloakdice.games.top_secret.rules.round import Choose
from cloakdice.games.top_secret.state import State, Table, View

T = TypeVar("T")


def view(state: State, seat: int | None) -> View:
    return View(
        **common_view(state, seat),
        **_public(state),
        face_down=_only_own(state.face_down, seat),
        sealed_aims=_only_own(state.sealed_aims, seat),
        sealed_banking=_only_own(state.sealed_banking, seat),
    )


def imagine(seen: View, rng: Random) -> State:
    state = State(**common_state(seen), **_public(seen))
    for seat, card in seen.face_down.items():
        state.face_down[seat] = card or rng.choice(seen.players[seat].hand)
    for seat, victim in seen.sealed_aims.items():
        state.sealed_aims[seat] = rng.choice(targets(seen.players)) if victim is None else victim
    for seat, choice in seen.sealed_banking.items():
        state.sealed_banking[seat] = choice or rng.choice(banking_choices(seen.players[seat]))
    return state


def reopen(state: State) -> None:
    """Takes back the choices that have been sealed but not yet shown, so that those seats choose again."""
    state.push(*[Choose(seat) for seat in state.face_down])
    state.push(*[Aim(seat) for seat in state.sealed_aims])
    state.push(*[BankOrWait(seat, sealed=True) for seat in state.sealed_banking])
    state.face_down = {}
    state.sealed_aims = {}
    state.sealed_banking = {}


def _public(table: Table) -> dict[str, Any]:
    """A copy of what everyone knows, as keyword arguments."""
    return {
        "options": table.options,
        "box": table.box,
        "players": [clone(player) for player in table.players],
        "phase": table.phase,
        "discard": list(table.discard),
        "game_number": table.game_number,
    }


def _only_own(sealed: Mapping[int, T], seat: int | None) -> dict[int, T | None]:
    return {chooser: choice if chooser == seat else None for chooser, choice in sealed.items()}
