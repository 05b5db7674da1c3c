"""How far a turn has got, as its open steps tell it."""

from cloakdice.games.assassin.rules.attempt import Strike, TakeAim
from cloakdice.games.assassin.rules.defences import AnswerBribe, DeclareGuard
from cloakdice.games.assassin.rules.turn import TURN, Visit
from cloakdice.games.assassin.state import Attempt, State


def attempt_under_way(state: State) -> Attempt | None:
    return state.attempt if state.attempt is not None and state.attempt.outcome is None else None


def is_at_rest(state: State) -> bool:
    """False during the set-up, while dice are in the air or cards are being bought, and after the end."""
    if state.result is not None:
        return False
    step = state.steps[-1]
    if attempt_under_way(state) is not None:
        return step != Strike()
    return step == TURN or isinstance(step, Visit)


def has_landed(state: State) -> bool:
    return any(isinstance(step, Visit) for step in state.steps)


def is_bribe_on_offer(state: State) -> bool:
    return state.steps[-1] == AnswerBribe()


def is_too_late_to_defend(state: State) -> bool:
    if state.open_attempt.bonus:
        return DeclareGuard() not in state.steps
    return state.steps[-1] == TakeAim()
