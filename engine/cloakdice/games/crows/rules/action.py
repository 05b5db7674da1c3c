"""What every action has in common, and the cubes that pay for it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, TypeVar

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.games.crows.components import Ability
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Figure, State, Table

C = TypeVar("C", bound=Choice)

ON_TOWER = Refusal(Rule.CLIMB, "The top of a Tower is not a square. Leap or climb down first.")
IN_HIDING = Refusal(Rule.HIDE, "That cannot be done from inside a Hiding Spot. Step out first.")
UNSEEN = Refusal(Rule.DUEL, "An Opponent can be attacked only while exposed.")
TRUCE = Refusal(Rule.INTERLUDE, "In the Enemy Phase you cannot attack an Opponent or the opposing Tower.")


class Need(Enum):
    """What must be at hand for an action to be worth trying."""

    CARD = auto()
    """In the inventory."""
    LOAD = auto()
    """A Chest that can be carried, or a Dottore, somewhere in the Mission."""
    PRIZE = auto()
    """An Objective, a Chest or a Body on the square."""
    TOWER = auto()
    """The Character is at its foot or on its top."""
    HIDING_SPOT = auto()


class Action(Generic[C]):
    """The rule for one kind of thing that a Character can do."""

    choice_type: type[C]
    can_be_free = False
    always_costs_one_at_most = True
    needs: Need | None = None

    def candidates(self, table: Table, me: Figure) -> Sequence[C]:
        """A short list that holds every legal choice of this kind. Only `refusal` decides."""
        raise NotImplementedError

    def refusal(self, table: Table, me: Figure, choice: C) -> Refusal | None:
        """What forbids it, cubes apart. The choice may name any square, board or card."""
        raise NotImplementedError

    def cost(self, table: Table, me: Figure, choice: C) -> int:
        return 1

    def perform(self, state: State, me: Figure, choice: C, log: Log) -> None:
        raise NotImplementedError


def not_in_the_open(me: Figure) -> Refusal | None:
    """Most actions need both feet on a square, outside any Hiding Spot."""
    if me.atop is not None:
        return ON_TOWER
    return IN_HIDING if me.hidden else None


def free_for(ability: Ability, table: Table, me: Figure) -> int:
    """The cost of a one-cube action that an ability makes free in the Character's own step."""
    return 0 if table.ability(me) is ability and me.number in table.active else 1


def spendable_cubes(table: Table, me: Figure, reacting: bool = False) -> int:
    """Outside its own step a Character has only its saved cube, unless it is reacting."""
    if reacting or me.number in table.active:
        return me.saved + me.cubes
    return me.saved


def pay(state: State, me: Figure, cost: int, log: Log, reacting: bool = False) -> None:
    """The saved cube goes last, since it can do all that a fresh one can."""
    if not cost:
        return
    fresh = min(cost, spendable_cubes(state, me, reacting) - me.saved)
    me.cubes -= fresh
    me.saved -= cost - fresh
    me.stepped_out = False
    log.paid(me.seat, None, cost)


def gain_cubes(me: Figure, count: int, log: Log) -> None:
    me.cubes += count
    log.paid(None, me.seat, count)


def lose_cubes(me: Figure, count: int, log: Log) -> None:
    """The saved cube is safe."""
    lost = min(count, me.cubes)
    me.cubes -= lost
    log.paid(me.seat, None, lost)
