"""What the record and the daily challenge keep of a game."""

from cloakdice.drawing.parts import count, money
from cloakdice.drawing.scorecard import Best, Score, Scorecard, has_won
from cloakdice.games.assassin.state import State


def _score(state: State, seat: int) -> Score:
    player = state.players[seat]
    if has_won(state, seat):
        return Score(-state.turn, f"in {_turns(state.turn)}")
    if player.alive:
        return Score(len(state.players), "but stayed alive")
    if player.outlived:
        return Score(player.outlived, f"after outliving {count(player.outlived, 'rival')}")
    return Score(0, "as the first one out")


def _turns(number: int) -> str:
    return count(number, "turn")


def _turns_to_win(state: State, seat: int) -> int | None:
    return state.turn if has_won(state, seat) else None


def _winners_cash(state: State, seat: int) -> int | None:
    return state.players[seat].cash if has_won(state, seat) else None


SCORECARD = Scorecard(
    _score,
    bests=(
        Best("turns", "Quickest win", _turns_to_win, _turns, is_lowest=True),
        Best("cash", "Most cash left after a win", _winners_cash, money),
    ),
    daily_options=lambda rng: {"players": rng.choice([3, 4])},
)
