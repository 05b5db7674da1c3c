"""What the record and the daily challenge keep of a game."""

from cloakdice.drawing.parts import count, money
from cloakdice.drawing.scorecard import Best, Score, Scorecard, has_won
from cloakdice.games.mobopoly.options import SHORT_GAME
from cloakdice.games.mobopoly.rules.control import incomes
from cloakdice.games.mobopoly.rules.endings import score
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import State

BEYOND_MONEY = 10**12
"""Being the last Boss ranks above any win on money."""


def _rounds_to_be_last_boss(state: State, seat: int) -> int | None:
    is_last_boss = state.result is not None and state.result.rule == Rule.LAST_BOSS and has_won(state, seat)
    return state.round if is_last_boss else None


def _score(state: State, seat: int) -> Score:
    rounds = _rounds_to_be_last_boss(state, seat)
    if rounds is not None:
        return Score(BEYOND_MONEY - rounds, f"as the last Boss, in round {rounds}")
    if state.players[seat].out:
        return Score(-1, "by assassination")
    return Score(score(state, seat), f"with {money(score(state, seat))}")


def _fortune(state: State, seat: int) -> int | None:
    return None if state.players[seat].out else score(state, seat)


def _income(state: State, seat: int) -> int | None:
    return incomes(state)[seat] or None


SCORECARD = Scorecard(
    _score,
    bests=(
        Best("rounds", "Quickest to be the last Boss", _rounds_to_be_last_boss, lambda n: count(n, "round"), True),
        Best("fortune", "Largest final fortune", _fortune, money),
        Best("income", "Largest final income", _income, money),
    ),
    daily_options=lambda rng: {"players": rng.choice([2, 3]), "rounds": SHORT_GAME},
)
