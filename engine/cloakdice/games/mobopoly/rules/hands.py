"""Red cards changing place, and who sees their faces."""

from bisect import insort

from cloakdice.core.log import Log
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.state import State


def receive(state: State, seat: int, card: str, source: str, log: Log) -> None:
    """A card comes face down from the place `source`, and only its new owner looks at it."""
    insort(state.hands[seat], card)
    if log.listening:
        log.moved(names.FACE_DOWN, source, names.family(seat))
        log.turned_up([names.red_card(card)], [names.family(seat)], to=(seat,))


def take_out(state: State, seat: int, card: str) -> None:
    """Holds a card apart while it is sold or aimed."""
    state.hands[seat].remove(card)
    state.on_show = card


def release(state: State) -> str:
    """The card that was held apart. The caller gives it a new place."""
    card = state.on_show
    assert card is not None
    state.on_show = None
    return card


def put_back(state: State, seat: int) -> None:
    insort(state.hands[seat], release(state))


def use_up(state: State, seat: int, card: str, log: Log) -> None:
    """A card that has left `seat`'s hand is shown to all, and goes under the deck."""
    state.red.bury(card)
    if log.listening:
        log.turned_up([names.red_card(card)], [names.family(seat)])
        log.moved(names.red_card(card), names.family(seat), names.RED_DECK)


def discard_hand(state: State, seat: int, log: Log) -> None:
    """The cards go under the deck unseen."""
    for card in state.hands[seat]:
        state.red.bury(card, (seat,))
        log.moved(names.FACE_DOWN, names.family(seat), names.RED_DECK)
    state.hands[seat] = []
