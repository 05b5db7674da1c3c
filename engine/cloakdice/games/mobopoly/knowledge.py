"""From the state to what one seat knows, and back by guessing."""

from collections.abc import Iterable
from random import Random

from cloakdice.core.clone import clone
from cloakdice.core.pile import Pile
from cloakdice.games.mobopoly.state import State, View


def view(state: State, seat: int | None) -> View:
    table = clone(state)
    table.white, table.red = Pile(), Pile()
    for other, player in enumerate(table.players):
        if other != seat:
            player.cards = []
    hands = tuple(len(player.cards) for player in state.players)
    return View(seat, table, hands, state.white.view(seat), state.red.view(seat))


def imagine(seen: View, rng: Random) -> State:
    state = clone(seen.table)
    state.white = seen.white.imagine(_without(state.box.white_deck, seen.white.known()))
    placed = [*seen.red.known(), *(card for player in state.players for card in player.cards)]
    unplaced = _without(state.box.red_deck, placed + ([state.on_show] if state.on_show else []))
    rng.shuffle(unplaced)
    for seat, player in enumerate(state.players):
        if seat != seen.seat:
            player.cards = sorted(unplaced.pop() for _ in range(seen.hands[seat]))
    state.red = seen.red.imagine(unplaced)
    return state


def _without(deck: Iterable[str], placed: Iterable[str]) -> list[str]:
    rest = list(deck)
    for card in placed:
        rest.remove(card)
    return rest
