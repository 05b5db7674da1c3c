"""What the record and the daily challenge keep of a game."""

from random import Random

from cloakdice.drawing.scorecard import Best, Feats, Score, Scorecard, has_won
from cloakdice.games.crows.components import MISSIONS, TURNS
from cloakdice.games.crows.options import MISSION_NAMES
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.scoring import xp
from cloakdice.games.crows.state import State, rival_of
from cloakdice.games.crows.streets import Faction

BEYOND_XP = 1000
"""A game that is won outright ranks above any that is won on XP."""


def _lead(state: State, seat: int) -> int:
    return xp(state, seat) - xp(state, rival_of(seat))


def _is_outright(state: State) -> bool:
    return state.result is not None and state.result.rule == Rule.GOAL


def _score(state: State, seat: int) -> Score:
    if not _is_outright(state):
        return Score(_lead(state, seat), f"with {xp(state, seat)} XP to {xp(state, rival_of(seat))}")
    merit = BEYOND_XP + TURNS - state.turn
    return Score(merit if has_won(state, seat) else -merit, f"outright in turn {state.turn}")


def _winning_margin(state: State, seat: int) -> int | None:
    return _lead(state, seat) if has_won(state, seat) and not _is_outright(state) else None


def _turn_of_outright_win(state: State, seat: int) -> int | None:
    return state.turn if has_won(state, seat) and _is_outright(state) else None


def _daily_options(rng: Random) -> dict[str, object]:
    return {"mission": rng.randint(1, MISSIONS), "faction": rng.choice(list(Faction)).value}


SCORECARD = Scorecard[State](
    _score,
    bests=(
        Best("xp", "Most XP", xp, "{} XP".format),
        Best("margin", "Widest win on XP", _winning_margin, "{} XP".format),
        Best("turns", "Quickest outright win", _turn_of_outright_win, "Turn {}".format, is_lowest=True),
    ),
    daily_options=_daily_options,
    feats=Feats(
        "Missions won",
        rows={str(number): name for number, name in MISSION_NAMES.items()},
        columns={faction.value: f"{faction}" for faction in Faction},
        cell=lambda state, seat: (str(state.options.mission), state.sides[seat].faction.value),
        options=lambda mission, faction: {"mission": mission, "faction": faction},
    ),
)
