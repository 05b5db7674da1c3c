"""Games between `normal` bots that are played a few moves at a time, so that any of them can be put aside."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from cloakdice.core.edition import Edition
from cloakdice.core.game import AnyGame
from cloakdice.core.pending import Decision, Over

LEG = 20
"""The decisions and chance outcomes that are played at a time."""
MOST_MOVES = 3000
"""A game is cut short after this many."""
CUT_SHORT = "cut short"


@dataclass(frozen=True)
class Sample:
    """One game in brief."""

    turns: int
    ending: str
    first_player_share: Fraction


@dataclass
class SampleGame:
    """Each leg has generators of its own. So the game depends on its number alone, wherever it was put aside."""

    game: AnyGame
    number: int
    state: Any
    legs: int = 0
    """How many have been played."""

    @classmethod
    def begin(cls, game: AnyGame, edition: Edition[Any, Any], number: int) -> "SampleGame":
        return cls(game, number, game.setup(edition.options, edition.box))

    def play_leg(self) -> Sample | None:
        """None while the game goes on."""
        game = self.game
        state = self.state
        luck = Random(f"{self.number}:{self.legs}:chance")
        minds = Random(f"{self.number}:{self.legs}:bots")
        self.legs += 1
        pending = game.settle(state)
        for _ in range(LEG):
            if isinstance(pending, Over):
                break
            if isinstance(pending, Decision):
                pending = game.apply(state, game.bot_choice("normal", state, pending, minds))
            else:
                pending = game.apply(state, pending.sample(luck))

        if isinstance(pending, Over):
            share = Fraction(game.first_player(state) in pending.winners, len(pending.winners) or 1)
            return Sample(state.turn, pending.ending, share)
        if self.legs * LEG >= MOST_MOVES:
            return Sample(state.turn, CUT_SHORT, Fraction(0))
        return None
