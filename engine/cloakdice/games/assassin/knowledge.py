"""From the state to what one seat knows, and back by guessing."""

from collections.abc import Mapping
from random import Random
from typing import Any

from cloakdice.core.clone import clone
from cloakdice.core.view import common_state, common_view
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.state import Held, State, Table, View


def _public_fields(table: Table) -> dict[str, Any]:
    return {
        "options": table.options,
        "box": table.box,
        "players": [clone(player) for player in table.players],
        "decks": clone(table.decks),
        "first": table.first,
        "active": table.active,
        "round": table.round,
        "free_turn": table.free_turn,
        "bribed": table.bribed,
        "landing": clone(table.landing),
        "attempt": None if table.attempt is None else clone(table.attempt),
    }


def _values_seen(cards: list[Held], seat: int | None) -> tuple[int | None, ...]:
    return tuple([card.value if card.seen_by is None or seat in card.seen_by else None for card in cards])


def _hands_seen(state: State, seat: int | None) -> list[Mapping[Good, tuple[int | None, ...]]]:
    if state.result is not None and state.result.rule == Rule.ROUND_CAP:
        # The richest wins, so every hand has been turned up and counted.
        return [{good: tuple(card.value for card in cards) for good, cards in hand.items()} for hand in state.hands]
    return [{good: _values_seen(cards, seat) for good, cards in hand.items()} for hand in state.hands]


def view(state: State, seat: int | None) -> View:
    return View(
        **common_view(state, seat),
        **_public_fields(state),
        hands=_hands_seen(state, seat),
        commodities={good: pile.view(seat) for good, pile in state.commodities.items()},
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
    cards: list[int | None] = [None] * pile.shuffled
    for card in pile.bottom:
        cards.append(None if card is None else int(card))
    return cards


def imagine(seen: View, rng: Random) -> State:
    hands: list[dict[Good, list[Held]]] = [{} for _ in seen.hands]
    commodities = {}
    for good, pile in seen.commodities.items():
        guesses = [str(value) for value in unplaced(seen, good)]
        rng.shuffle(guesses)
        commodities[good] = pile.imagine(guesses)
        for seat, hand in enumerate(seen.hands):
            if good in hand:
                hands[seat][good] = [_imagine_card(seen, seat, value, guesses) for value in hand[good]]
    return State(**common_state(seen), **_public_fields(seen), hands=hands, commodities=commodities)


def _imagine_card(seen: View, holder: int, value: int | None, guesses: list[str]) -> Held:
    if value is None:
        return Held(int(guesses.pop()), (holder,))
    return Held(value, (holder,) if holder == seen.seat else None)
