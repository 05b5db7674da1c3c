"""The position that the sandbox starts with."""

from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.position.arranging import arrange
from cloakdice.games.crows.position.dealing import equip
from cloakdice.games.crows.position.describing import with_table
from cloakdice.games.crows.position.records import Position
from cloakdice.games.crows.state import SEATS, State
from cloakdice.games.crows.streets import Direction, Faction, Square

_TIMING = Position(turn=3, acting=0, alert=True, direction=Direction.EAST, faction=Faction.ASSASSINS)


def _middle(state: State) -> Square:
    """The guarded square that lies most evenly between the Towers."""
    streets = state.mission.streets
    homes = [state.foot(seat)[0] for seat in SEATS]
    return min(state.enemies or streets.terrain, key=lambda square: max(streets.distance[square][at] for at in homes))


def skirmish(rules: Rules) -> Position:
    """An Assassin beside an exposed Crow who stands among Guards, while the other Assassin carries an Automaton."""
    state = arrange(rules.options, rules.box, _TIMING)
    for seat in SEATS:
        equip(state, seat)
    attacker, carrier, target, _ = state.figures
    streets = state.mission.streets
    target.square = _middle(state)
    target.exposed = True
    target.health -= 1
    home = state.foot(attacker.seat)[0]
    attacker.square = min(streets.nearby[target.square], key=streets.distance[home].__getitem__, default=target.square)
    carrier.saved = 1
    stock = state.sides[carrier.seat].stock
    if stock:
        carrier.automaton = stock.take(stock.shuffled[-1])
    return with_table(_TIMING, state)
