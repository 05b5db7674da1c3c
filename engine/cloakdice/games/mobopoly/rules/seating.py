"""Preparing to play."""

from cloakdice.core.pile import Pile
from cloakdice.games.mobopoly.city import START
from cloakdice.games.mobopoly.components import STARTING_CASH, Box
from cloakdice.games.mobopoly.options import Options
from cloakdice.games.mobopoly.rules.control import add_piece
from cloakdice.games.mobopoly.state import BANK, Player, State

HOMES = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: (0, 1, 2, 3, 4, 5)}
"""The district of each seat, by the number of players."""


def empty_table(options: Options, box: Box) -> State:
    players = [Player(home) for home in HOMES[options.players]]
    return State(
        options=options,
        box=box,
        players=players,
        hands=[[] for _ in players],
        white=Pile(list(box.white_deck)),
        red=Pile(list(box.red_deck)),
    )


def prepare(options: Options, box: Box) -> State:
    state = empty_table(options, box)
    for seat, player in enumerate(state.players):
        state.pay(BANK, seat, STARTING_CASH)
        add_piece(state, seat, state.penthouse(seat), boss=True)
        for space in box.city.marked(START, player.home):
            add_piece(state, seat, space)
    return state
