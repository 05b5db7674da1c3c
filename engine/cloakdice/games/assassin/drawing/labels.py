"""Choices in words."""

from cloakdice.games.assassin import odds
from cloakdice.games.assassin.components import GOODS, GRADES
from cloakdice.games.assassin.rules.attempt import affordable
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, BRIBE, FEES
from cloakdice.games.assassin.rules.trade import saleable
from cloakdice.games.assassin.state import Guard, View
from cloakdice.widgets.parts import money, percent
from cloakdice.widgets.scene import Scene

_PLAIN = {
    "roll": "Roll and move",
    "end": "End turn",
    "guard": "Hire a bodyguard",
    "no-guard": "Go without",
    "bribe": f"Offer {money(BRIBE)}",
    "no-bribe": "Take my chances",
    "accept": f"Take the {money(BRIBE)}",
    "refuse": "Refuse it",
}


def _best_odds(view: View, victim: int, spent: int) -> str:
    grades = affordable(view.players[view.active].cash - spent)
    best = max((odds.kill_chance(view, victim, grade) for grade in grades), default=0)
    return f"up to {percent(best)}" if best else "no chance"


def label(scene: Scene[View], choice: str) -> str:
    view = scene.view
    match choice.split(":"):
        case ["character", index]:
            return f"Play {view.box.characters[int(index)].name}"
        case ["buy", good, count]:
            return f"Buy {count} × {good}"
        case ["sell", good]:
            held = [value or 0 for value in view.hands[view.active][GOODS[good]]]
            total = sum(saleable(held, view.landing, view.options))
            return f"Sell all for {money(total)}" if total else "Hand them back"
        case ["sell", good, value]:
            return f"Sell {good} worth {money(int(value))}" if int(value) else f"Hand back worthless {good}"
        case ["attack", seat]:
            return f"Attack {scene.name(int(seat))} ({_best_odds(view, int(seat), 0)})"
        case ["bonus", seat]:
            return f"Bonus attempt on {scene.name(int(seat))} ({_best_odds(view, int(seat), BONUS_PRICE)})"
        case ["hire", grade]:
            return f"Hire class {grade} for {money(FEES[GRADES[grade]])}"
        case ["strike"]:
            guarded = view.attempt is not None and view.attempt.guard is Guard.STANDING
            return "Roll against the bodyguard" if guarded else "Roll for the kill"
    return _PLAIN[choice]
