"""Finds, for each rule, a place in a scenario or lesson where it is about to apply."""

from collections.abc import Iterator
from dataclasses import dataclass

from cloakdice.core.game import AnyGame
from cloakdice.core.pending import Decision, Over
from cloakdice.teaching import scenario
from cloakdice.teaching.scenario import Attempt, Scenario


@dataclass(frozen=True)
class Showing:
    scenario: str
    """Its name within the game."""
    before: tuple[str, ...]
    """The learner's moves that lead there."""
    move: str | None
    """The move that brings the rule in, or None if it is already on the table."""


def showings(game: AnyGame) -> dict[str, Showing]:
    """Prefers a scenario that is about the rule, then a move that sets it off, then the shortest way there."""
    best: dict[str, tuple[tuple[bool, bool, int], Showing]] = {}
    for each in scenario.load_all(game):
        for rule, showing in _triggers(game, each):
            rank = (rule not in each.teaches, showing.move is None, len(showing.before))
            if rule not in best or rank < best[rule][0]:
                best[rule] = rank, showing
    return {rule: showing for rule, (_, showing) in best.items()}


def _triggers(game: AnyGame, each: Scenario) -> Iterator[tuple[str, Showing]]:
    for refused in each.refusals:
        yield refused.rule, Showing(each.name, refused.moves[:-1], refused.moves[-1])
    for line in (each.solution, *(mistake.moves for mistake in each.mistakes)):
        attempt = Attempt(game, each)
        cited = [event.rule for event in attempt.opening] + _advance(attempt)
        yield from ((rule, Showing(each.name, (), None)) for rule in cited)
        for index, move in enumerate(line):
            cited = [attempt.pending.rule]
            attempt.play(move)
            cited += [event.rule for event in attempt.journal[-1].events] + _advance(attempt)
            yield from ((rule, Showing(each.name, line[:index], move)) for rule in cited)


def _advance(attempt: Attempt) -> list[str]:
    """Plays chance and the bots, and returns the rules that this cites."""
    cited = []
    for _ in range(attempt.game.step_cap):
        if not attempt.automatic:
            break
        cited.append(attempt.pending.rule)
        attempt.play(attempt.automatic_move())
        cited += [event.rule for event in attempt.journal[-1].events]
    if isinstance(attempt.pending, Over | Decision):
        cited.append(attempt.pending.rule)
    return cited
