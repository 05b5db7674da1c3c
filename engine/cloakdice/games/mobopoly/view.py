"""What one seat knows, and the way back to a state by guessing."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from cloakdice.core import view as core
from cloakdice.core.clone import clone
from cloakdice.core.pile import PileView
from cloakdice.games.mobopoly.rules.about import About, who_sees_the_card
from cloakdice.games.mobopoly.state import State, Table


@dataclass(kw_only=True, slots=True)
class View(Table, core.View):
    about: About | None
    hand: tuple[str, ...]
    """The seat's own Red cards. An onlooker has none."""
    hand_sizes: tuple[int, ...]
    on_show: str | None
    """The Red card that is being sold or aimed, if this seat may see it."""
    white: PileView
    red: PileView


def view_of(state: State, seat: int | None) -> View:
    return View(
        **core.common_view(state, seat),
        **_copy_of_table(state),
        hand=() if seat is None else tuple(state.hands[seat]),
        hand_sizes=tuple(len(hand) for hand in state.hands),
        on_show=state.on_show if seat in who_sees_the_card(state, state.about) else None,
        white=state.white.view(seat),
        red=state.red.view(seat),
    )


def imagine(view: View, rng: Random) -> State:
    seen = [*view.red.known(), *view.hand]
    if view.on_show is not None:
        seen.append(view.on_show)
    unseen = _without(view.box.red_deck, seen)
    rng.shuffle(unseen)

    hands = []
    for seat, size in enumerate(view.hand_sizes):
        hands.append(list(view.hand) if seat == view.seat else sorted(unseen.pop() for _ in range(size)))
    on_show = view.on_show
    if on_show is None and who_sees_the_card(view, view.about):
        on_show = unseen.pop()
    return State(
        **core.common_state(view),
        **_copy_of_table(view),
        hands=hands,
        on_show=on_show,
        white=view.white.imagine(_without(view.box.white_deck, view.white.known())),
        red=view.red.imagine(unseen),
    )


def _copy_of_table(table: Table) -> dict[str, Any]:
    return {
        "options": table.options,
        "box": table.box,
        "players": [clone(player) for player in table.players],
        "pieces": list(table.pieces),
        "holders": dict(table.holders),
        "pieces_made": table.pieces_made,
        "bank": table.bank,
        "first": table.first,
        "active": table.active,
        "round": table.round,
        "now": clone(table.now),
        "promises": table.promises,
        "time_up": table.time_up,
        "cut": table.cut,
    }


def _without(deck: Iterable[str], placed: Iterable[str]) -> list[str]:
    rest = list(deck)
    for card in placed:
        rest.remove(card)
    return rest
