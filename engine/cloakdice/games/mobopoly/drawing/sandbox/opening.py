"""The position that the sandbox starts with."""

from cloakdice.core.log import SILENT
from cloakdice.games.mobopoly.describing import laid_out
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.position import USUAL_ROUND, Position, TurnSoFar
from cloakdice.games.mobopoly.routes import distances
from cloakdice.games.mobopoly.rules import movement, seating
from cloakdice.games.mobopoly.rules.control import add_piece, remove_piece
from cloakdice.games.mobopoly.state import BANK, State

USUAL_ROLL = 7
RAIDER = 0
DEFENDER = 1
BUSINESSES_EACH = 2
ALREADY_SPENT = 1200


def opening(rules: Rules) -> Position:
    """The first family has rolled. It has walked in on a rival's business, and that rival has left a door open."""
    state = seating.prepare(rules.options, rules.box)
    state.round = min(USUAL_ROUND, rules.options.rounds)
    for seat in state.living():
        state.pay(seat, BANK, ALREADY_SPENT)
        for site in _home_sites(state, seat)[:BUSINESSES_EACH]:
            add_piece(state, seat, site)
    for guard in state.thugs(DEFENDER)[:1]:
        remove_piece(state, guard, SILENT)
    for site in _home_sites(state, RAIDER)[BUSINESSES_EACH:][:1]:
        add_piece(state, DEFENDER, site)
        add_piece(state, RAIDER, site)
    _post_lookout(state)
    for card in state.red.shuffled[-1:]:
        state.hands[RAIDER].append(state.red.take(card))
    return laid_out(state, TurnSoFar(moves=USUAL_ROLL))


def _home_sites(state: State, seat: int) -> list[int]:
    city = state.box.city
    return [site for site in city.sites if city.spaces[site].district == state.players[seat].home]


def _post_lookout(state: State) -> None:
    """A second raider waits in the street, a short walk from the open door."""
    city = state.box.city
    taken = movement.blocked(state)
    for space, moves in distances(city, state.penthouse(DEFENDER), taken).items():
        if moves > 2 and space in city.streets and space not in taken:
            add_piece(state, RAIDER, space)
            return
