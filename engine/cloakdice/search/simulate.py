"""Bots play bots, with no log and no drawing."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from cloakdice.core.choice import Move, id_of
from cloakdice.core.edition import Edition
from cloakdice.core.game import AnyGame
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.core.pending import Decision, Over


@dataclass
class Tally:
    """Results so far. A shared win is split between its winners."""

    wins: list[Fraction]
    wins_by_seat: list[Fraction]
    draws: int = 0
    unfinished: int = 0
    steps: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    turns: list[int] = field(default_factory=list)

    @property
    def games(self) -> int:
        return len(self.turns)


class Simulation:
    """A series of games. The bots move round one seat with each game, and each game depends only on its number."""

    def __init__(self, game: AnyGame, edition: Edition[Any, Any], bots: Sequence[str], seed: int) -> None:
        self.game = game
        self.edition = edition
        self.bots = list(bots)
        self.seed = seed
        self.tally = Tally([Fraction()] * len(bots), [Fraction()] * len(bots))

    def play_next(self, keep: Callable[[Match], None] | None = None) -> None:
        """Plays one more game, and hands it to `keep` with its full journal if asked."""
        number, count = self.tally.games, len(self.bots)
        seated = [self.bots[(seat - number) % count] for seat in range(count)]
        state, moves = self._play(seated, number)

        tally = self.tally
        tally.steps += len(moves)
        tally.turns.append(state.turn)
        if state.result is None:
            tally.unfinished += 1
        else:
            tally.endings[state.result.ending] += 1
            tally.draws += not state.result.winners
            for seat in state.result.winners:
                share = Fraction(1, len(state.result.winners))
                tally.wins_by_seat[seat] += share
                tally.wins[(seat - number) % count] += share
        if keep is not None:
            seats = [Seat(name, bot) for name, bot in zip(CODE_NAMES, seated, strict=False)]
            match = Match(self.game, self.edition, seats, self.seed)
            for move in moves:
                match.play(id_of(move))
            keep(match)

    def _play(self, seated: Sequence[str], number: int) -> tuple[Any, list[Move]]:
        game = self.game
        luck, minds = Random(f"{self.seed}:{number}:chance"), Random(f"{self.seed}:{number}:bots")
        state = game.setup(self.edition.options, self.edition.box)
        pending = game.settle(state)
        moves: list[Move] = []
        for _ in range(game.step_cap):
            if isinstance(pending, Decision):
                move = game.bot_choice(seated[pending.seat], state, pending, minds)
            elif isinstance(pending, Over):
                break
            else:
                move = pending.sample(luck)
            moves.append(move)
            pending = game.apply(state, move)
        return state, moves
