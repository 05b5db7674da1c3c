"""Puzzles from real games. Every choice is measured by exact odds."""

from random import Random

from cloakdice.core.options import PLAYERS
from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Analyst
from cloakdice.games.assassin.coach import COACH
from cloakdice.games.assassin.components import MARKERS
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.puzzles import kills, profit, turnover
from cloakdice.games.assassin.state import Landing, Phase, View

KINDS = (kills.roll_or_bonus, kills.at_a_landing, profit.best_purchase, turnover.best_deal)


def analyse(view: View, decision: Decision, rng: Random) -> Analysis | None:
    if not _is_a_plain_moment(view):
        return None
    for kind in KINDS:
        analysis = kind(view, decision)
        if analysis is not None and _coach_agrees(view, decision, analysis, rng):
            return analysis
    return None


def _is_a_plain_moment(view: View) -> bool:
    """The questions name no house rule, and nothing that has been done earlier in the turn."""
    if view.options != Options(players=view.options.players):
        return False
    if view.about is Phase.LANDED:
        return view.attempt is None and view.landing == Landing()
    return view.about is Phase.BEFORE_ROLL and (view.attempt is None or view.attempt.outcome is not None)


def _coach_agrees(view: View, decision: Decision, analysis: Analysis, rng: Random) -> bool:
    """An aim is narrower than winning. A puzzle is set only where its answer is also good play."""
    answer = max(analysis.worths, key=lambda choice: analysis.worths[choice].value)
    ratings = COACH.rate(view, decision, rng)
    return round(max(ratings.values()) - ratings[answer], 9) <= COACH.noise


def _options(rng: Random) -> dict[str, int]:
    return {PLAYERS: rng.randint(2, MARKERS)}


ANALYST = Analyst(analyse, _options)
