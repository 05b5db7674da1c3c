"""What the record and the daily challenge keep of a game."""

from cloakdice.drawing.parts import count
from cloakdice.drawing.scorecard import Best, Score, Scorecard, has_won
from cloakdice.games.top_secret.rules.scoring import match_total
from cloakdice.games.top_secret.state import State


def _lead(state: State, seat: int) -> int:
    totals = [match_total(player) for player in state.players]
    own = totals.pop(seat)
    return own - max(totals)


def _score(state: State, seat: int) -> Score:
    total = match_total(state.players[seat])
    lead = _lead(state, seat)
    margin = f"by {abs(lead):,}, " if lead else ""
    return Score(lead, f"{margin}with {_points(total)}")


def _points(number: int) -> str:
    return count(number, "point")


def _single_game_score(state: State, seat: int) -> int | None:
    return None if state.options.match else match_total(state.players[seat])


def _winning_margin(state: State, seat: int) -> int | None:
    return _lead(state, seat) if has_won(state, seat) and not state.options.match else None


def _pairs(state: State, seat: int) -> int | None:
    return len(state.players[seat].double) or None


SCORECARD = Scorecard(
    _score,
    bests=(
        Best("score", "Highest score in one game", _single_game_score, _points),
        Best("margin", "Widest win", _winning_margin, _points),
        Best("pairs", "Most pairs", _pairs, lambda pairs: count(pairs, "pair")),
    ),
    daily_options=lambda rng: {"players": rng.choice([2, 3, 4])},
)
