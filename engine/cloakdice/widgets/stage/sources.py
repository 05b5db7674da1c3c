"""Who supplies each seat's choices, and chance."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from cloakdice.core.chance import Chance, Dice
from cloakdice.core.choice import id_of
from cloakdice.core.match import Match
from cloakdice.core.pending import Decision

STAND_IN_BOT = "normal"


class Source(Enum):
    PERSON = auto()
    """Someone at this device chooses."""
    THROW = auto()
    """Someone at this device throws their own dice. The match's seed still decides what they show."""
    BY_HAND = auto()
    """Someone enters what came up at a real table."""
    MATCH = auto()
    """The match's own seeded chance, a quick bot, or a scenario's script."""
    SLOW_BOT = auto()
    """A bot that needs time, and so the second worker."""
    NOBODY = auto()
    """The game or the scenario is decided."""


@dataclass
class Sources:
    chance_by_hand: bool = False
    own_dice: bool = False
    """People throw their own dice."""
    pass_when_idle: bool = False
    """A decision with only one choice is made without asking."""
    stand_in_while: Callable[[Decision], bool] | None = None
    """A bot chooses for the people while this holds."""
    is_stopped: bool = False

    def next(self, match: Match) -> Source:
        """Who makes the move that the match is waiting for."""
        pending = match.pending
        if match.decided or self.is_stopped:
            return Source.NOBODY
        if isinstance(pending, Chance):
            return self._of_chance(match, pending)
        assert isinstance(pending, Decision)
        if match.next_bot is None:
            return Source.MATCH if self._is_made_for_them(pending) else Source.PERSON
        return Source.SLOW_BOT if match.game.bot_needs_time(match.next_bot) else Source.MATCH

    def automatic_move(self, match: Match) -> str:
        pending = match.pending
        if not isinstance(pending, Decision) or match.next_bot is not None:
            return match.automatic_move()
        return id_of(match.game.bot_choice(STAND_IN_BOT, match.state, pending, Random(match.bot_seed)))

    def _of_chance(self, match: Match, chance: Chance) -> Source:
        if self.chance_by_hand:
            return Source.BY_HAND
        may_throw = self.own_dice and self.stand_in_while is None and isinstance(chance.source, Dice)
        return Source.THROW if may_throw and match.game.roller(match.state) in match.people else Source.MATCH

    def _is_made_for_them(self, decision: Decision) -> bool:
        if self.stand_in_while is not None and self.stand_in_while(decision):
            return True
        is_a_race = decision.timer is not None and decision.timer.reflex
        return self.pass_when_idle and len(decision.choices) == 1 and not decision.amounts and not is_a_race
