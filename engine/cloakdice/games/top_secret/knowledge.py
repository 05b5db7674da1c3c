"""From the state to what one seat knows, and back by guessing."""

from random import Random

from cloakdice.core.clone import clone
from cloakdice.games.top_secret.rules.banking import banking_choices
from cloakdice.games.top_secret.state import Phase, State, View


def view(state: State, seat: int | None) -> View:
    return View(
        seat,
        state.options,
        state.box,
        [clone(player) for player in state.players],
        state.phase,
        {other: choice if other == seat else None for other, choice in state.sealed.items()},
        tuple(state.discard),
        state.game_number,
        state.turn,
        tuple(state.steps),
        state.result,
    )


def imagine(seen: View, rng: Random) -> State:
    def guess(seat: int) -> str:
        player = seen.players[seat]
        return (
            f"play:{rng.choice(player.hand)!s}" if seen.phase is Phase.CHOOSE else rng.choice(banking_choices(player))
        )

    return State(
        options=seen.options,
        box=seen.box,
        players=[clone(player) for player in seen.players],
        phase=seen.phase,
        sealed={seat: choice or guess(seat) for seat, choice in seen.sealed.items()},
        discard=list(seen.discard),
        game_number=seen.game_number,
        turn=seen.turn,
        steps=list(seen.steps),
        result=seen.result,
    )
