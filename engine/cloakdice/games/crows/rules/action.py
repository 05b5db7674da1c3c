"""What every action has in common, and how it is paid for."""

from collections.abc import Sequence

from cloakdice.core.log import Log
from cloakdice.core.pending import Refusal
from cloakdice.games.crows.components import Ability
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Figure, State

PLAIN = ("",)
"""The targets of an action that takes none."""
ON_TOWER = Refusal(Rule.CLIMB, "The top of a Tower is not a square. Leap or climb down first.")
IN_HIDING = Refusal(Rule.HIDE, "That cannot be done from inside a Hiding Spot. Step out first.")


class Action:
    """Something that a Character can do, chosen as `verb` or `verb:target`."""

    verb: str

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        """A short list that holds every legal target. Only `refusal` decides."""
        raise NotImplementedError

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        """What forbids it, cubes apart. `target` may be any text."""
        raise NotImplementedError

    def cost(self, state: State, me: Figure, target: str) -> int:
        return 1

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        raise NotImplementedError


def out_of_reach(me: Figure) -> Refusal | None:
    """Most actions need both feet on a square, in the open."""
    return ON_TOWER if me.atop is not None else IN_HIDING if me.hidden else None


def free_for(ability: Ability, state: State, me: Figure) -> int:
    """The cost of a one-cube action that an ability makes free in the Character's own step."""
    return 0 if state.ability(me) is ability and me.number in state.active else 1


def purse(state: State, me: Figure, reacting: bool = False) -> int:
    """Outside its own step a Character has only its saved cube, unless it is reacting."""
    return me.saved + (me.cubes if reacting or me.number in state.active else 0)


def pay(state: State, me: Figure, cost: int, reacting: bool = False) -> None:
    """The saved cube goes last, since it can do all that a fresh one can."""
    fresh = min(cost, purse(state, me, reacting) - me.saved)
    me.cubes -= fresh
    me.saved -= cost - fresh
    if cost:
        me.stepped_out = False
