"""A scenario's position: the start of a round late in a game."""

from dataclasses import dataclass

from cloakdice.core.errors import BadInput
from cloakdice.games.top_secret.components import Box, Card, hand_order
from cloakdice.games.top_secret.options import Options
from cloakdice.games.top_secret.rules.round import Round
from cloakdice.games.top_secret.state import Player, State


@dataclass(frozen=True)
class Place:
    hand: tuple[Card, ...]
    waiting: Card | None = None
    single: tuple[Card, ...] = ()
    double: tuple[tuple[Card, Card], ...] = ()
    earlier: int = 0


@dataclass(frozen=True)
class Position:
    players: tuple[Place, ...]


def arrange(options: Options, box: Box, position: Position) -> State:
    if len(position.players) != options.players or len({len(place.hand) for place in position.players}) != 1:
        raise BadInput("position.players", f"needs {options.players} players with hands of one size")
    players = [
        Player(
            sorted(place.hand, key=hand_order),
            [] if place.waiting is None else [place.waiting],
            single=list(place.single),
            double=list(place.double),
            earlier=place.earlier,
        )
        for place in position.players
    ]
    return State(options=options, box=box, players=players, steps=[Round()])
