"""How a bot differs from the others."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cloakdice.core.choice import Choice
from cloakdice.games.crows.bots.goals import Purpose


@dataclass(frozen=True)
class Style:
    horizon: int = 0
    """The cubes that it looks ahead after the action that it is weighing."""
    plans_the_game: bool = False
    """It rates the end of a step by a route through all the turns to come."""
    whim: float = 0
    """How often it chooses at random."""
    blur: float = 0.001
    """The most noise that is added to a score, in XP."""
    tastes: Mapping[Purpose, float] = field(default_factory=dict)
    """What it multiplies the worth of each kind of goal by."""
    habits: Mapping[type[Choice], float] = field(default_factory=dict)
    """What it adds to the score of each kind of choice, in XP."""
    shyness: float = 0
    """What it reckons that being exposed costs in itself, in XP."""

    def taste(self, purpose: Purpose) -> float:
        return self.tastes.get(purpose, 1)


EASY = Style(whim=0.18, blur=0.6)
"""Heads for what glitters, misjudges close calls, and now and then just tries something."""
NORMAL = Style()
"""Weighs one action at a time."""
TACTICAL = Style(horizon=4)
"""Plans a Character's whole step, and reckons with the Opponents and the Enemies' march."""
HARD = Style(horizon=4, plans_the_game=True)
"""Also plans where the cubes of later turns will go, and how the other Tower might fall."""
