"""From the state to what one seat knows, and back by guessing."""

from collections.abc import Callable
from random import Random

from cloakdice.core.clone import clone
from cloakdice.games.crows.state import FACE_DOWN, State, View


def view(state: State, seat: int | None) -> View:
    table, unseen = clone(state), dict[str, list[str]]()

    def turn_down(card: str, back: str) -> str:
        back = FACE_DOWN + (back or state.box.gear[card].deck)
        unseen.setdefault(back, []).append(card)
        return back

    _change_secrets(table, seat, turn_down)
    return View(seat, table, {back: sorted(cards) for back, cards in unseen.items()})


def imagine(seen: View, rng: Random) -> State:
    state = clone(seen.table)
    piles = {back: rng.sample(cards, len(cards)) for back, cards in seen.unseen.items()}
    _change_secrets(state, seen.seat, lambda card, back: piles[card].pop())
    return state


def _change_secrets(state: State, seat: int | None, change: Callable[[str, str], str]) -> None:
    """Replaces each card that `seat` cannot see. `change` also gets its back, or nothing for gear, which has three."""

    def each(cards: list[str], back: str = "") -> None:
        cards[:] = [change(card, back) for card in cards]

    each(state.equipment)
    each(state.treasures)
    each(state.secret_deck, "secret")
    for owner, side in enumerate(state.sides):
        if owner == seat:
            continue
        machine, person = f"automaton-{owner}", f"character-{owner}"
        for cards in (side.hand, side.kept, side.passed_over):
            each(cards)
        for cards in (side.stock.shuffled, side.blueprints, side.scrapped):
            each(cards, machine)
        side.stock.bottom = [buried._replace(card=change(buried.card, machine)) for buried in side.stock.bottom]
        state.planted = [
            planted._replace(card=change(planted.card, machine)) if planted.seat == owner else planted
            for planted in state.planted
        ]
        if state.result is None:
            each(side.secrets, "secret")
        if not state.revealed:
            each(side.bench, person)
        for figure in state.boards(owner):
            each(figure.inventory)
            figure.automaton = figure.automaton and change(figure.automaton, machine)
            if figure.character and not state.revealed:
                figure.character = change(figure.character, person)
