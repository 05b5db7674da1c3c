"""The match as game night keeps it. It is stored, so the names of its fields are permanent."""

from dataclasses import dataclass, replace
from typing import Annotated

from cloakdice.core.schema import Label, Range, Size
from cloakdice.games.top_secret.calculators.safes import GameScore, Safe, Standings, final_points, standings_of
from cloakdice.games.top_secret.components import COLOURS
from cloakdice.games.top_secret.position import SeatNumber
from cloakdice.games.top_secret.rules.scoring import penalty


@dataclass(frozen=True)
class Entry:
    """One player's scores. The safe of the game in hand is either counted card by card, or typed as a total."""

    finished: Annotated[tuple[GameScore, ...], Size(0, 50), Label("Finished games")] = ()
    safe: Safe = Safe()
    typed_total: Annotated[int, Range(0, 99_999)] | None = None
    """Before any forgotten shouts. It is used only while `safe` has no cards."""

    @property
    def has_cards(self) -> bool:
        return bool(self.safe.single or self.safe.double) or self.safe.waiting is not None

    @property
    def safe_total(self) -> int | None:
        """What the cards are worth. None until it has been entered."""
        return final_points(replace(self.safe, missed_shouts=0)) if self.has_cards else self.typed_total

    @property
    def points(self) -> int:
        return (self.safe_total or 0) - penalty(self.safe.missed_shouts)


@dataclass(frozen=True)
class MatchSheet:
    players: Annotated[tuple[Entry, ...], Size(1, COLOURS)]
    counting: SeatNumber | None = None
    """Whose safe is open, to be counted card by card."""

    @property
    def games_finished(self) -> int:
        return len(self.players[0].finished)

    @property
    def standings(self) -> Standings:
        return standings_of([entry.points for entry in self.players], [sum(entry.finished) for entry in self.players])

    def with_game_finished(self) -> "MatchSheet":
        return MatchSheet(tuple(Entry((*entry.finished, entry.points)) for entry in self.players))
