"""What the puzzles share: trying a choice, and wording its result."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from cloakdice.core.choice import Choice
from cloakdice.core.clone import clone
from cloakdice.core.puzzle import Worth
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.rules.control import holdings
from cloakdice.games.mobopoly.state import Piece, State, Table

C = TypeVar("C", bound=Choice)

PAY_DAYS = 3
"""How long a business is taken to be kept."""
MARGIN = 50
"""Dollars. A smaller lead makes no puzzle."""
CANDIDATES = 3
"""How many of the best choices a question marks."""


def taking(state: State, choice: Choice) -> State:
    state = clone(state)
    state.take(choice)
    return state


def is_guard(table: Table, piece: Piece) -> bool:
    return piece.at in table.box.city.adjacent[table.penthouse(piece.seat)]


def pay_change(table: Table, seat: int, site: int, sites_more: int) -> int:
    """What a seat's Pay Day changes by, with so many more sites of this one's business."""
    kind = table.box.city.sites[site]
    business = table.box.businesses[kind]
    held = holdings(table)[seat][kind]
    return business.pays(held + sites_more) - business.pays(held)


def counter(table: Table, thug: Piece) -> str:
    """A family's Thugs on one space are drawn as one counter, which goes by the name of the last."""
    return names.piece([piece for piece in table.thugs(thug.seat) if piece.at == thug.at][-1])


def signs(table: Table, spaces: Iterable[int]) -> list[str]:
    """In the order of the map, which gives no answer away."""
    return [names.sign(table.box.city.ids[space]) for space in sorted(set(spaces))]


def shortlist(table: Table, figures: Mapping[int, str]) -> str:
    """The places to choose between, each with its figures, in the order of the map."""
    places = [f"{table.box.city.name(space)} ({figures[space]})" for space in sorted(figures)]
    return f"{', '.join(places[:-1])} or {places[-1]}"


def best_first(worths: Mapping[Choice, Worth]) -> list[Choice]:
    return sorted(worths, key=lambda choice: -worths[choice].value)


def best_few(worths: Mapping[Choice, Worth], kind: type[C]) -> list[C]:
    """The choices for a question to name. Each is of this kind, and gains something."""
    best = best_first(worths)[:CANDIDATES]
    return [choice for choice in best if isinstance(choice, kind) and worths[choice].value > 0]


def gain_words(dollars: float) -> str:
    if not round(dollars):
        return "Gains nothing"
    return f"{'Gains' if dollars > 0 else 'Loses'} ${abs(round(dollars)):,}"


def moves_words(moves: int) -> str:
    return "1 move" if moves == 1 else f"{moves} moves"


def fare_words(fare: int) -> str:
    return f"${fare:,} in bought moves" if fare else "nothing"
