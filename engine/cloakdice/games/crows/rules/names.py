"""The names of pieces and places, which facts and the drawing share. A square is its own name.

Things that are alike and never walk, such as Chests and Bodies, are named after their square.
"""

from cloakdice.core.log import Log
from cloakdice.games.crows.state import Enemy, Figure
from cloakdice.games.crows.streets import Square

CARD = "card"
"""Any card that moves face down."""
INITIATIVE_BLADE = "initiative"

RESERVE = "reserve"
EQUIPMENT_DECK = "equipment-deck"
CHEST_DECK = "chest-deck"
EVENT_DECK = "event-deck"
DISCARDS = "discards"
EVENT = "event"
STAGES = "stages"
ALERT = "alert"
SECRET = "secret"
SUPPLY = "supply"
"""All that lies beside the map and is not shown apart: the other decks, and the cards that are set aside."""


def figure(board: int) -> str:
    return f"figure-{board}"


def enemy(miniature: Enemy) -> str:
    return f"{miniature.kind.value}-{miniature.number}"


def leader(seat: int) -> str:
    return f"leader-{seat}"


def dottore(number: int) -> str:
    return f"dottore-{number}"


def tower(seat: int) -> str:
    """Both the piece and the place on top of it."""
    return f"tower-{seat}"


def chest(square: Square) -> str:
    return f"chest-{square}"


def body(square: Square) -> str:
    return f"body-{square}"


def objective(square: Square) -> str:
    return f"objective-{square}"


def red_base(square: Square) -> str:
    return f"red-base-{square}"


def automaton(seat: int, square: Square) -> str:
    return f"automaton-{seat}-{square}"


def shot(origin: Square, target: Square) -> str:
    """The attack of the Enemies on one square. It is not a miniature, but it travels as one does."""
    return f"shot-{origin}-{target}"


def board(number: int) -> str:
    return f"board-{number}"


def side(seat: int) -> str:
    """A faction's part of the table: its hand, its Secret Objectives and the Characters that are not in play."""
    return f"side-{seat}"


def stock(seat: int) -> str:
    return f"stock-{seat}"


def place_of(standing: Figure) -> str:
    if standing.atop is not None:
        return tower(standing.atop)
    return standing.square or board(standing.number)


def report_secret_card(log: Log, card: str, owner: int, origin: str, to: str) -> None:
    """Everyone sees a card move, and only its owner sees which."""
    if log.listening:
        log.moved(CARD, origin, to)
        log.turned_up([card], [to], to=(owner,))


def report_open_card(log: Log, card: str, origin: str, to: str) -> None:
    if log.listening:
        log.moved(CARD, origin, to)
        log.turned_up([card], [to])
