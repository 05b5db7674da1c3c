"""Choices in words."""

from cloakdice.core.choice import Choice
from cloakdice.drawing.parts import money, percent
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.drawing.warnings import takes_last_dollar
from cloakdice.games.assassin.rules.choices import (
    AcceptBribe,
    Attack,
    BonusAttack,
    Bribe,
    Buy,
    CallGuard,
    FinishTurn,
    HireClass,
    NoBribe,
    NoGuard,
    PlayCharacter,
    RefuseBribe,
    RollToHit,
    RollToMove,
    SellAll,
    SellCard,
)
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, BRIBE, FEES, affordable
from cloakdice.games.assassin.rules.trade import taken_by_bank
from cloakdice.games.assassin.state import Guard, View

_PLAIN: dict[type[Choice], str] = {
    RollToMove: "Roll and move",
    FinishTurn: "End turn",
    CallGuard: "Hire a bodyguard",
    NoGuard: "Go without",
    Bribe: f"Offer {money(BRIBE)}",
    NoBribe: "Take my chances",
    AcceptBribe: f"Take the {money(BRIBE)}",
    RefuseBribe: "Refuse it",
}


def _stakes(scene: Scene[View], attack: Attack | BonusAttack) -> str:
    if scene.is_puzzle:
        return ""
    view = scene.view
    spent = BONUS_PRICE if isinstance(attack, BonusAttack) else 0
    grades = affordable(view.players[view.active].cash - spent)
    best = max((odds.kill_chance(view, attack.victim, grade) for grade in grades), default=0)
    chance = f"up to {percent(best)}" if best else "no chance"
    return f" ({chance}, with your last dollar)" if takes_last_dollar(view, attack) else f" ({chance})"


def proceeds(view: View, sale: SellAll) -> int:
    return sum(taken_by_bank(view, sale, view.own_values(view.active, sale.good)))


def label(scene: Scene[View], choice: Choice) -> str:
    view = scene.view
    match choice:
        case PlayCharacter(index):
            return f"Play {view.box.characters[index].name}"
        case Buy(good, count):
            return f"Buy {count} × {good}"
        case SellAll(good):
            total = proceeds(view, choice)
            return f"Sell all {good} for {money(total)}" if total else f"Hand back all {good}"
        case SellCard(good, value):
            return f"Sell {good} worth {money(value)}" if value else f"Hand back worthless {good}"
        case Attack(victim):
            return f"Attack {scene.name(victim)}{_stakes(scene, choice)}"
        case BonusAttack(victim):
            return f"Bonus attempt on {scene.name(victim)}{_stakes(scene, choice)}"
        case HireClass(grade):
            return f"Hire class {grade} for {money(FEES[grade])}"
        case RollToHit():
            guarded = view.attempt is not None and view.attempt.guard is Guard.STANDING
            return "Roll against the bodyguard" if guarded else "Roll for the kill"
    return _PLAIN[type(choice)]
