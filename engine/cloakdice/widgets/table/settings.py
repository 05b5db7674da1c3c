"""How a game is being played, apart from its rules. Its save keeps this."""

from dataclasses import dataclass, replace

from cloakdice.formats.results import Mark
from cloakdice.widgets.stage.pacing import Pace


@dataclass(frozen=True)
class Settings:
    pace: Pace = Pace.NORMAL
    coach: bool = False
    own_dice: bool = True
    pass_when_idle: bool = False
    conceded: bool = False
    guided: bool = False
    """The coach is the guide of a first game."""
    marks: tuple[Mark, ...] = ()
    """For the record."""
    daily: str = ""
    """The date of the challenge that this game is, if any."""

    def marked(self, mark: Mark) -> "Settings":
        return self if mark in self.marks else replace(self, marks=(*self.marks, mark))

    def for_a_new_game(self) -> "Settings":
        return replace(self, conceded=False, guided=False, marks=(), daily="")
