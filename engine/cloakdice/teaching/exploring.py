"""Plays a scenario in many ways, to find the lines on which it would say something false or nothing useful."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from cloakdice.core.choice import Choice, id_of
from cloakdice.core.game import AnyGame
from cloakdice.core.pending import Decision
from cloakdice.teaching.scenario import Attempt, Scenario

LONGEST_LINE = 60
"""The learner's moves. A line that is still open after so many is given up."""
FOLLOW_SOLUTION = 0.5
"""How often a move of the solution is preferred, so that the search stays near the lines that almost win."""
LUCK_TRIALS = 24
LUCK_MARGIN = 0.25


@dataclass
class _Branch:
    """The lines that begin with the same moves."""

    children: dict[str, "_Branch"] = field(default_factory=dict)
    is_exhausted: bool = False


@dataclass(frozen=True)
class Exploration:
    lines: int
    is_exhaustive: bool
    faults: list[str]


def explore(game: AnyGame, scenario: Scenario, most_lines: int) -> Exploration:
    """No line is tried twice, so a small scenario is explored whole."""
    root = _Branch()
    rng = Random(scenario.id)
    faults = []
    lines = 0
    while lines < most_lines and not root.is_exhausted:
        attempt, rules = _new_line(game, scenario, root, rng)
        lines += 1
        moves = ", ".join(_own_moves(attempt))
        faults += [f"{scenario.id}: {fault}: [{moves}]" for fault in _faults(attempt, rules)]
    return Exploration(lines, root.is_exhausted, faults)


def _own_moves(attempt: Attempt) -> list[str]:
    return [entry.move for entry in attempt.journal if entry.seat == attempt.scenario.seat]


def _new_line(game: AnyGame, scenario: Scenario, root: _Branch, rng: Random) -> tuple[Attempt, set[str]]:
    """Also returns every rule that applied along it."""
    attempt = Attempt(game, scenario)
    attempt.advance()
    path = [root]
    rules = set()
    while not attempt.decided and isinstance(attempt.pending, Decision) and len(path) <= LONGEST_LINE:
        branch = path[-1]
        offered = {id_of(choice): choice for choice in _offered(attempt.pending)}
        branch.children = branch.children or {move: _Branch() for move in offered}
        untried = {move: offered[move] for move, child in branch.children.items() if not child.is_exhausted}
        move = _pick(untried, [each for each in scenario.solution if each not in _own_moves(attempt)], rng)
        rules.add(str(attempt.pending.rule))
        attempt.play(move)
        attempt.advance()
        path.append(branch.children[move])
    for branch in reversed(path):
        branch.is_exhausted = all(child.is_exhausted for child in branch.children.values())
    return attempt, rules | {str(event.rule) for entry in attempt.journal for event in entry.events}


def _offered(decision: Decision) -> Iterator[Choice]:
    """A run of amounts stands here by its two ends."""
    yield from decision.choices
    for run in decision.amounts:
        yield from (run.lowest, run.choice(run.values()[-1]))
    if decision.timer is not None and decision.timer.reflex:
        yield decision.timer.default


def _pick(untried: dict[str, Choice], solution: list[str], rng: Random) -> str:
    """Each kind of choice is as likely as another, however many there are of it."""
    planned = next((move for move in solution if move in untried), None)
    if planned is not None and rng.random() < FOLLOW_SOLUTION:
        return planned
    kind = rng.choice(list(dict.fromkeys(map(type, untried.values()))))
    return rng.choice([move for move, choice in untried.items() if type(choice) is kind])


def _faults(attempt: Attempt, rules: set[str]) -> Iterator[str]:
    scenario, verdict = attempt.scenario, attempt.verdict
    if verdict is None:
        return
    if not verdict.solved:
        if attempt.mistake() is None:
            yield "no mistake explains this failed line"
        return
    if scenario.teaches[0] not in rules:
        yield f"this line wins without {scenario.teaches[0]}"
    if scenario.best_move and _is_lucky(attempt):
        yield "this line wins only because of the scripted luck"


def _is_lucky(attempt: Attempt) -> bool:
    moves = _own_moves(attempt)
    solution = list(attempt.scenario.solution)
    return moves != solution and _win_rate(attempt, moves) < _win_rate(attempt, solution) - LUCK_MARGIN


def _win_rate(example: Attempt, moves: list[str]) -> float:
    """How often the same moves win when chance is not scripted. A move that is no longer legal is left out."""
    wins = 0
    for seed in range(LUCK_TRIALS):
        attempt = Attempt(example.game, example.scenario, chance_seed=seed + 1)
        attempt.advance()
        for move in moves:
            if not attempt.decided and isinstance(attempt.pending, Decision) and attempt.pending.find(move) is not None:
                attempt.play(move)
                attempt.advance()
        wins += attempt.verdict is not None and attempt.verdict.solved
    return wins / LUCK_TRIALS
