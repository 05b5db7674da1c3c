"""A scenario's position: the start of a turn, or the moment after its roll."""

from dataclasses import dataclass
from typing import Annotated

from cloakdice.core import reading
from cloakdice.core.codec import Range
from cloakdice.core.errors import BadInput
from cloakdice.games.mobopoly.city import DISTRICTS, START
from cloakdice.games.mobopoly.components import Box, Money
from cloakdice.games.mobopoly.options import Options
from cloakdice.games.mobopoly.rules.seating import empty_table
from cloakdice.games.mobopoly.rules.turn import Act, EndTurn, Roll, RollOff
from cloakdice.games.mobopoly.state import BANK, State, Turn

District = Annotated[int, Range(1, DISTRICTS)]
Face = Annotated[int, Range(1, 6)]


@dataclass(frozen=True)
class Family:
    cash: Money = 0
    home: District | None = None
    boss: str | None = None
    """In his Penthouse, if left out."""
    thugs: tuple[str, ...] | None = None
    """On the starting spaces, if left out."""
    holds: tuple[str, ...] = ()
    """More Thugs, who arrived before anyone else."""
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Position:
    families: tuple[Family, ...]
    cut: tuple[District, ...] = ()
    round: Annotated[int, Range(1, 300)] = 5
    active: Annotated[int, Range(0, DISTRICTS - 1)] = 0
    first: Annotated[int, Range(0, DISTRICTS - 1)] = 0
    """The seat that starts each round."""
    dice: tuple[Face, Face] | None = None
    """A roll that has been made and whose card is done with."""
    roll_off: bool = False


def arrange(options: Options, box: Box, position: Position) -> State:
    if len(position.families) != options.players or max(position.active, position.first) >= options.players:
        raise BadInput("position.families", f"needs {options.players} families, and seats among them")
    state, city = empty_table(options, box), box.city
    for seat, family in enumerate(position.families):
        for space in family.holds:
            state.add(seat, city.find(space, f"position.families[{seat}].holds"))
    for seat, family in enumerate(position.families):
        player, field = state.players[seat], f"position.families[{seat}]"
        player.home = player.home if family.home is None else family.home - 1
        state.pay(BANK, seat, family.cash)
        state.add(seat, state.penthouse(seat) if family.boss is None else city.find(family.boss, field), boss=True)
        listed = None if family.thugs is None else [city.find(space, field) for space in family.thugs]
        for at in city.marked(START, player.home) if listed is None else listed:
            state.add(seat, at)
        player.cards = sorted(
            state.red.take(reading.one_of(card, state.red.shuffled, field, "card")) for card in family.cards
        )
    on_streets = [piece.at for piece in state.pieces if piece.at in city.streets]
    if len(set(on_streets)) < len(on_streets):
        raise BadInput("position.families", "two pieces stand on one street space")

    state.cut = tuple(district - 1 for district in position.cut)
    state.turn, state.round, state.active, state.first = 1, position.round, position.active, position.first
    if position.roll_off:
        state.push(RollOff(tuple(range(options.players))))
    elif position.dice is None:
        state.push(Roll())
    else:
        state.now = Turn(position.dice, moves=sum(position.dice))
        state.push(Act(), EndTurn())
    return state
