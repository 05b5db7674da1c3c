"""A scenario's position: the start of a turn, or the moment at which a marker has landed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cloakdice.core.errors import BadInput, quote
from cloakdice.core.pile import Pile
from cloakdice.core.reading import one_of
from cloakdice.games.assassin.components import Box, Cash, Good, Value
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.rules.opening import lay_out
from cloakdice.games.assassin.rules.prices import STARTING_CASH
from cloakdice.games.assassin.rules.turn import VISIT, begin_turn
from cloakdice.games.assassin.state import Decks, Held, Player, State


@dataclass(frozen=True)
class Place:
    at: int | str = 0
    """A square, by number or name."""
    cash: Cash = STARTING_CASH
    cards: Mapping[Good, tuple[Value, ...]] = field(default_factory=dict)
    character: str | None = None
    bonus_ready: bool = True
    laps: int = 1


@dataclass(frozen=True)
class Used:
    """The cards that have gone back under their piles, oldest first."""

    dossiers: tuple[str, ...] = ()
    locations: tuple[str, ...] = ()
    weapon_cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Position:
    players: tuple[Place, ...]
    active: int = 0
    first: int = 0
    """The seat that begins each round."""
    landed: bool = False
    free_turn: bool = False
    round: int = 1
    used: Used = Used()
    sold: Mapping[Good, tuple[Value, ...]] = field(default_factory=dict)


def square_named(box: Box, at: int | str, field: str) -> int:
    names = [square.name for square in box.track]
    if isinstance(at, str):
        return names.index(one_of(at, names, field, "square"))
    if not 0 <= at < len(names):
        raise BadInput(field, f"must be from 0 to {len(names) - 1}, got {at}")
    return at


def _take(pile: Pile, card: str, field: str) -> str:
    if card not in pile.shuffled:
        raise BadInput(field, f"the box has no further card {quote(card)}")
    return pile.take(card)


def put_under(decks: Decks, used: Used, box: Box, field: str) -> None:
    for text in used.dossiers:
        dossier = box.dossier[one_of(text, box.dossier, f"{field}.dossiers", "assassin")]
        pile = decks.dossiers[dossier.grade]
        pile.bury(_take(pile, dossier.name, f"{field}.dossiers"))
    for name, pile, texts, known in (
        (f"{field}.locations", decks.locations, used.locations, box.permitted),
        (f"{field}.weapon_cards", decks.weapon_cards, used.weapon_cards, box.available),
    ):
        for text in texts:
            pile.bury(_take(pile, one_of(text, known, name, "card"), name))


def arrange(options: Options, box: Box, position: Position) -> State:
    if len(position.players) != options.players or position.active not in range(options.players):
        raise BadInput("position.players", f"needs {options.players} players, one of them active")
    state, cast = lay_out(options, box), [character.name for character in box.characters]
    for seat, place in enumerate(position.players):
        name = f"position.players[{seat}]"
        character = seat if place.character is None else cast.index(one_of(place.character, cast, name, "character"))
        square = square_named(box, place.at, f"{name}.at")
        state.players[seat] = Player(place.cash, place.bonus_ready, character, square, place.laps)
        for good, values in place.cards.items():
            for value in values:
                _take(state.commodities[good], str(value), f"{name}.cards.{good}")
                state.hands[seat].setdefault(good, []).append(Held(value, (seat,)))
    for good, values in position.sold.items():
        for value in values:
            state.commodities[good].bury(_take(state.commodities[good], str(value), f"position.sold.{good}"))
    put_under(state.decks, position.used, box, "position.used")
    state.first, state.round, state.free_turn = position.first, position.round, position.free_turn
    begin_turn(state, position.active)
    if position.landed:
        state.steps[-1] = VISIT
    return state
