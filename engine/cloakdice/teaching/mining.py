"""Finds puzzles in games between bots: decisions at which one choice is clearly the best."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot
from random import Random
from typing import Any

from cloakdice.core.choice import Choice, Move
from cloakdice.core.clone import clone
from cloakdice.core.edition import Edition
from cloakdice.core.game import AnyGame
from cloakdice.core.match import Moment
from cloakdice.core.pending import Decision, Over
from cloakdice.core.puzzle import Analysis, Analyst, Grade
from cloakdice.formats.editions import read_edition

ERRORS_APART = 4
"""An estimate must lead by this many standard errors."""
MINERS = ("easy", "normal")
"""The bots whose games are mined. They also grade the puzzles."""
TRIES = 5
"""How often each of them is asked when a puzzle is graded."""
MOST_MOVES = 2000
"""A game is mined only this far."""


@dataclass(frozen=True)
class Find:
    edition: Edition[Any, Any]
    state: Any
    analysis: Analysis
    answer: Choice
    grade: Grade
    seat: int
    number: int
    """How many moves of the game came before it."""
    start: Any
    """The state when the turn before began, so that a table can show what led up to the puzzle."""
    moves: tuple[Move, ...]
    """Those since that start."""


def clear_answer(analysis: Analysis) -> Choice | None:
    """The choice that leads every other by the margin, and by far more than the noise."""
    worths = analysis.worths
    best = max(worths, key=lambda choice: worths[choice].value)
    for choice, worth in worths.items():
        lead = worths[best].value - worth.value
        noise = hypot(worths[best].error, worth.error)
        if choice != best and (lead < analysis.margin or lead <= ERRORS_APART * noise):
            return None
    return best


def mine(game: AnyGame, analyst: Analyst[Any], seed: int, only_move: int | None = None) -> Iterator[Find]:
    """The puzzles of one game, in the order in which they came up. `only_move` is the `number` of one of them."""
    rng = Random(f"{seed}:mining")
    edition = read_edition(game, dict(analyst.options(rng)))
    bots = [rng.choice(MINERS) for _ in range(game.seat_count(edition.options))]
    state = game.setup(edition.options, edition.box)
    pending = game.settle(state)
    moves: list[Move] = []
    last_found = None
    last_turn = this_turn = Moment(0, clone(state))
    for number in range(MOST_MOVES if only_move is None else min(only_move + 1, MOST_MOVES)):
        if isinstance(pending, Over):
            return
        if state.turn != this_turn.state.turn:
            last_turn = this_turn
            this_turn = Moment(number, clone(state))
        if not isinstance(pending, Decision):
            moves.append(pending.sample(rng))
        else:
            is_open = len(pending.choices) > 1 and not pending.amounts
            # A bot may undo its own move, and so come back to a puzzle.
            if only_move in (None, number) and is_open and state != last_found:
                analysis = analyst.analyse(game.view(state, pending.seat), pending, Random(f"{seed}:{number}"))
                answer = None if analysis is None else clear_answer(analysis)
                if analysis is not None and answer is not None:
                    grade = _grade(game, state, pending, answer)
                    lead_up = last_turn.state, tuple(moves[last_turn.at :])
                    last_found = clone(state)
                    yield Find(edition, last_found, analysis, answer, grade, pending.seat, number, *lead_up)
            moves.append(game.bot_choice(bots[pending.seat], state, pending, rng))
        pending = game.apply(state, moves[-1])


def _grade(game: AnyGame, state: Any, decision: Decision, answer: Choice) -> Grade:
    def mostly_finds_it(bot: str) -> bool:
        choices = [game.bot_choice(bot, state, decision, Random(attempt)) for attempt in range(TRIES)]
        return choices.count(answer) > TRIES / 2

    failures = sum(not mostly_finds_it(bot) for bot in MINERS)
    return list(Grade)[failures]
