"""From the state to what one seat knows, and back by guessing."""

from random import Random

from cloakdice.core.clone import clone
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.state import Held, State, View


def view(state: State, seat: int | None) -> View:
    return View(
        seat,
        state.options,
        state.box,
        [clone(player) for player in state.players],
        [
            {
                good: tuple([value if seen_by is None or seat in seen_by else None for value, seen_by in cards])
                for good, cards in hand.items()
            }
            for hand in state.hands
        ],
        {good: pile.view(seat) for good, pile in state.commodities.items()},
        clone(state.decks),
        state.first,
        state.active,
        state.round,
        state.dice,
        state.free_turn,
        state.bribed,
        clone(state.landing),
        state.attempt and clone(state.attempt),
        state.turn,
        tuple(state.steps),
        state.result,
    )


def unplaced(seen: View, good: Good) -> list[int]:
    """The values of a set that this seat cannot place: they are in the shuffled part of the pile or in other hands."""
    values = sorted(seen.box.commodities[good])
    for card in seen.commodities[good].known():
        values.remove(int(card))
    for hand in seen.hands:
        for value in hand.get(good, ()):
            if value is not None:
                values.remove(value)
    return values


def from_the_top(seen: View, good: Good) -> list[int | None]:
    """A commodity pile in the order in which it will be bought, with None for a card that this seat cannot name."""
    pile = seen.commodities[good]
    return [*[None] * pile.shuffled, *(None if card is None else int(card) for card in pile.bottom)]


def imagine(seen: View, rng: Random) -> State:
    hands: list[dict[Good, list[Held]]] = [{} for _ in seen.hands]
    commodities = {}
    for good, pile in seen.commodities.items():
        guesses = list(map(str, unplaced(seen, good)))
        rng.shuffle(guesses)
        commodities[good] = pile.imagine(guesses)
        for seat, hand in enumerate(seen.hands):
            if good in hand:
                witnesses = (seat,) if seat == seen.seat else None
                hands[seat][good] = [
                    Held(int(guesses.pop()), (seat,)) if value is None else Held(value, witnesses)
                    for value in hand[good]
                ]
    return State(
        options=seen.options,
        box=seen.box,
        players=[clone(player) for player in seen.players],
        hands=hands,
        commodities=commodities,
        decks=clone(seen.decks),
        first=seen.first,
        active=seen.active,
        round=seen.round,
        dice=seen.dice,
        free_turn=seen.free_turn,
        bribed=seen.bribed,
        landing=clone(seen.landing),
        attempt=seen.attempt and clone(seen.attempt),
        turn=seen.turn,
        steps=list(seen.steps),
        result=seen.result,
    )
