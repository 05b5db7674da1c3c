"""A habit narrows the choices, and the judge picks among those that are left."""

from dataclasses import dataclass
from random import Random

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.assassin.bots import best_choice
from cloakdice.games.assassin.bots.evaluator import Mind
from cloakdice.games.assassin.components import GRADES, Grade
from cloakdice.games.assassin.rules.choices import Attack, BonusAttack, Buy, HireClass, PlayCharacter, offered
from cloakdice.games.assassin.state import View

LAST_ROUND_OF_SAVING = 40
"""A box may never yield the savings that a style waits for, and the game must still end."""


@dataclass(frozen=True)
class Style:
    mind: Mind
    always: tuple[type[Choice], ...] = ()
    """It makes a choice of the first of these kinds that is on offer."""
    never: tuple[type[Choice], ...] = ()
    classes: tuple[Grade, ...] = GRADES
    """It hires another class only if it cannot pay for any of these."""
    most_cards: int | None = None
    """In one purchase."""
    savings: int = 0
    """With less cash than this it trades, and attacks only when it has waited too long."""

    def choose(self, view: View, decision: Decision, rng: Random) -> Choice:
        if offered(decision, PlayCharacter):
            return decision.sample(rng)
        choices = [choice for choice in decision.choices if self._suits(view, decision.seat, choice)]
        for kind in self.always:
            if favourites := [choice for choice in choices if isinstance(choice, kind)]:
                choices = favourites
                break
        return best_choice(view, decision._replace(choices=choices or decision.choices), self.mind)

    def _suits(self, view: View, seat: int, choice: Choice) -> bool:
        if isinstance(choice, self.never):
            return False
        match choice:
            case HireClass(grade):
                return grade in self.classes
            case Buy(_, count):
                return self.most_cards is None or count <= self.most_cards
            case Attack() | BonusAttack():
                return view.players[seat].cash >= self.savings or view.round > LAST_ROUND_OF_SAVING
        return True
