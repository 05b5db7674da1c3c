"""What a player can make sure of in the last rounds, found by playing every line through the rules."""

from itertools import product
from typing import NamedTuple

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.games.top_secret.rules.scoring import score
from cloakdice.games.top_secret.state import State
from cloakdice.search.playing import run_to_wait
from cloakdice.search.sealed import after, sealed_decisions


class Line(NamedTuple):
    """One way in which the game can end."""

    lead: int
    """The player's final score, less the best rival's."""
    moves: tuple[Choice, ...]


def worst_cases(state: State, seat: int) -> dict[Choice, Line]:
    """How each of the seat's choices ends if the rivals guess all its moves, and every race goes against it.

    The state waits for that seat, or for the first of a round of sealed choices in which it has a part.
    """
    decisions = sealed_decisions(state)
    [own] = [decision for decision in decisions if decision.seat == seat]
    found = {}
    for choice in own.choices:
        offers = [[choice] if decision is own else decision.choices for decision in decisions]
        found[choice] = min(_lines(state, list(product(*offers)), seat), key=_lead)
    return found


def _lead(line: Line) -> int:
    return line.lead


def _lines(state: State, openings: list[tuple[Choice, ...]], seat: int) -> list[Line]:
    lines = []
    for moves in openings:
        rest = _best_assured(after(state, moves), seat)
        lines.append(Line(rest.lead, moves + rest.moves))
    return lines


def _best_assured(state: State, seat: int) -> Line:
    pending = run_to_wait(state)
    if pending is None:
        scores = [score(player) for player in state.players]
        own = scores.pop(seat)
        return Line(own - max(scores), ())
    if isinstance(pending, Chance):
        return min(_lines(state, [(outcome,) for outcome in pending.outcomes], seat), key=_lead)
    decisions = sealed_decisions(state)
    if any(decision.seat == seat for decision in decisions):
        return max(worst_cases(state, seat).values(), key=_lead)
    openings = list(product(*(decision.choices for decision in decisions)))
    return min(_lines(state, openings, seat), key=_lead)
