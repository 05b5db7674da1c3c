"""The decisions that version 1 of the rules did not ask, and what it did in their place."""

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.crows.rules import acting, interlude, march, reinforcement, replacement
from cloakdice.games.crows.rules.choices import End, Pass
from cloakdice.games.crows.state import State, seat_of


def implied_move(state: State, decision: Decision) -> Choice | None:
    """Where version 1 had no choice to make, the choice that it amounts to is offered first."""
    match state.steps[-1]:
        case acting.Act(unfinished=()):
            return End()
        case acting.React(to_blow_back=True):
            return Pass()
        case replacement.Replace(board=board) if len(state.sides[seat_of(board)].bench) == 1:
            return decision.choices[0]
        case reinforcement.LastPlaces() | march.Converge() | interlude.OrderSavedCubes():
            return decision.choices[0]
    return None
