"""What the table says to a player who is about to spend everything, or who has nothing left to play for."""

import htpy as h
from htpy import Node

from cloakdice.core.choice import Choice
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin.rules.choices import Attack, BonusAttack, HireClass
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, FEES, LOWEST_FEE
from cloakdice.games.assassin.state import View


def takes_last_dollar(view: View, choice: Choice) -> bool:
    """Naming a target counts too, because an assassin must then be hired."""
    cash = view.players[view.active].cash
    match choice:
        case HireClass(grade):
            return cash == FEES[grade]
        case Attack():
            return cash == LOWEST_FEE
        case BonusAttack():
            return cash == BONUS_PRICE + LOWEST_FEE
    return False


def last_dollar(scene: Scene[View]) -> str | None:
    """A sentence for the prompt. It says only what everyone can see, since an attempt is made in the open."""
    view = scene.view
    choices = () if scene.decision is None else scene.decision.choices
    costly = next((choice for choice in choices if takes_last_dollar(view, choice)), None)
    if costly is None:
        return None
    deed = f"Class {costly.grade}" if isinstance(costly, HireClass) else "An attempt"
    nothing_else = "" if view.hands[view.active] else ", and you have no cards to sell"
    return f"{deed} takes your last dollar{nothing_else}."


def _is_broke(view: View, seat: int) -> bool:
    """Has no cash, and no way to get any."""
    if view.players[seat].cash or view.options.income:
        return False
    if any(sum(view.own_values(seat, good)) for good in view.hands[seat]):
        return False
    if seat != view.active:
        return True
    is_waiting_for_cards = view.landing.bought is not None and not view.hands[seat]
    is_attacking = view.attempt is not None and view.attempt.outcome is None
    return not is_waiting_for_cards and not is_attacking


def _is_watching_own_attempt(scene: Scene[View], seat: int) -> bool:
    """A notice that appeared now would shift the cards under the dice."""
    return seat == scene.view.active and scene.view.attempt is not None and scene.decision is None


def way_out(scene: Scene[View]) -> Node:
    """Only a whole game has the menu, so the style sheet shows this nowhere else."""
    seat = scene.you
    if seat is None or scene.seat != seat or scene.over is not None:
        return None
    if not scene.view.players[seat].alive:
        plight = "You are out."
    elif _is_broke(scene.view, seat) and not _is_watching_own_attempt(scene, seat):
        plight = "You are broke."
    else:
        return None
    return h.p(".as-way-out", data_verdict=True)[h.strong[plight], " “Skip to the result” is under More."]
