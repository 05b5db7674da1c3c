"""What one safe is worth, and the score pad for a match."""

from dataclasses import dataclass, replace
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.errors import BadInput
from cloakdice.core.schema import Label, Range, Size
from cloakdice.games.top_secret.calculators.inputs import require_loot
from cloakdice.games.top_secret.components import COLOURS, Card
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.position import SeatNumber
from cloakdice.games.top_secret.rules import scoring
from cloakdice.games.top_secret.state import Player


@dataclass(frozen=True)
class Safe:
    single: Annotated[tuple[Card, ...], Size(0, 200), Label("×1 side")] = ()
    double: Annotated[tuple[tuple[Card, Card], ...], Size(0, 100), Label("×2 side")] = ()
    missed_shouts: Annotated[int, Range(0, 99), Label("Forgotten shouts")] = 0
    waiting: Card | None = None
    """A face-up card that has no partner yet. It does not count until the game is finished."""

    def __post_init__(self) -> None:
        require_loot(self.waiting, "waiting")
        for index, card in enumerate(self.single):
            require_loot(card, f"single[{index}]")
        for index, (first, second) in enumerate(self.double):
            if not scoring.fits_double_side((first, second)):
                raise BadInput(f"double[{index}]", f"{first} and {second} are not a pair; they belong on the ×1 side")

    @property
    def points(self) -> int:
        owner = Player(single=list(self.single), double=list(self.double), missed_shouts=self.missed_shouts)
        return scoring.score(owner)


@dataclass(frozen=True)
class Score:
    total: int
    single_points: int
    pair_points: tuple[int, ...]
    penalty: int


def score(safe: Safe, rules: Rules) -> Score:
    return Score(
        total=safe.points,
        single_points=scoring.single_points(safe.single),
        pair_points=tuple(scoring.pair_points(pair) for pair in safe.double),
        penalty=scoring.penalty(safe.missed_shouts),
    )


GameScore = Annotated[int, Range(-9999, 10**7)]


@dataclass(frozen=True)
class Column:
    name: Annotated[str, Size(0, 30)] = ""
    earlier: Annotated[tuple[GameScore, ...], Size(0, 50), Label("Finished games")] = ()
    safe: Safe = Safe()


@dataclass(frozen=True)
class Pad:
    players: Annotated[tuple[Column, ...], Size(1, COLOURS)]
    editing: Annotated[SeatNumber, Label("Whose safe")] = 0


@dataclass(frozen=True)
class Standings:
    scores: tuple[int, ...]
    totals: tuple[int, ...]
    leaders: tuple[int, ...]
    match_winner: int | None
    """Judged on finished games only."""


def tally(pad: Pad, rules: Rules) -> Standings:
    scores = [column.safe.points for column in pad.players]
    finished = [sum(column.earlier) for column in pad.players]
    return standings_of(scores, finished)


def standings_of(scores: list[int], finished: list[int]) -> Standings:
    """From each player's points in this game, and in the finished games together."""
    totals = [before + now for before, now in zip(finished, scores, strict=True)]
    return Standings(tuple(scores), tuple(totals), scoring.leaders(totals), scoring.match_winner(finished))


def finish_game(pad: Pad) -> Pad:
    """Adds each safe's score to the finished games, and empties the safes."""
    columns = [Column(column.name, (*column.earlier, final_points(column.safe))) for column in pad.players]
    return Pad(tuple(columns))


def final_points(safe: Safe) -> int:
    """A card that is still without a partner at the end is banked at ×1."""
    if safe.waiting is None:
        return safe.points
    return replace(safe, single=(*safe.single, safe.waiting), waiting=None).points


SCORE = Calculator("score", Safe, score)
PAD = Calculator("pad", Pad, tally)
