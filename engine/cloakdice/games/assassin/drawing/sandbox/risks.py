"""The chances behind a choice, a roll or a draw. All are exact."""

from collections.abc import Mapping
from fractions import Fraction

from cloakdice.core.chance import Chance
from cloakdice.core.log import Listed, Who
from cloakdice.core.pending import Decision
from cloakdice.drawing.parts import money
from cloakdice.drawing.sandbox import Risk
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.calculators import market
from cloakdice.games.assassin.calculators.board import FREE_TURN
from cloakdice.games.assassin.components import Good, Grade
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.rules import progress, targets, trade
from cloakdice.games.assassin.rules.choices import (
    CALL_GUARD,
    ROLL_TO_MOVE,
    Attack,
    BonusAttack,
    Buy,
    HireClass,
    offered,
)
from cloakdice.games.assassin.rules.defences import guard_refusal, will_be_guarded
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, affordable
from cloakdice.games.assassin.state import Attempt, Phase, State
from cloakdice.search.chance_tree import Outlook, outlook

KILL = "Kill"
MISS = "Dice miss"
NO_MATCH = "No match"
REFUSED = "Job refused"


def risks(state: State) -> list[Risk]:
    pending = state.waiting_for()
    if pending is None or state.turn == 0:
        return []
    if attempt := progress.attempt_under_way(state):
        return _in_attempt(state, attempt, pending)
    if isinstance(pending, Chance):
        return _move(state) if pending.rule == Rule.MOVE else [_next_card(pending)]
    cash = state.players[state.active].cash
    if state.about is Phase.BEFORE_ROLL:
        victims = [bonus.victim for bonus in offered(pending, BonusAttack)]
        return [*_move(state), *_attacks(state, victims, cash - BONUS_PRICE, ", with no bodyguard")]
    victims = [attack.victim for attack in offered(pending, Attack)]
    goods = dict.fromkeys(purchase.good for purchase in offered(pending, Buy))
    return [*_attacks(state, victims, cash, ""), *(risk for good in goods for risk in _purchases(state, good))]


def _exact(title: str, chances: Mapping[str, Fraction]) -> Risk:
    return Risk(title, Outlook({words: chance for words, chance in chances.items() if chance}))


def _move(state: State) -> list[Risk]:
    landings = outlook(state, _landing, lambda line: line.about is Phase.LANDED, lambda line, decision: ROLL_TO_MOVE)
    in_order = landings._replace(chances=dict(sorted(landings.chances.items())))
    doubles = _exact("Another turn", {"Doubles": FREE_TURN, "No doubles": 1 - FREE_TURN})
    return [Risk("Where the roll lands", in_order), doubles]


def _landing(state: State) -> str:
    can_attack = any(targets.attack_refusal(state, rival) is None for rival in state.rivals(state.active))
    can_sell = any(trade.market_refusal(state, good) is None for good in state.hands[state.active])
    if can_attack:
        return "Can attack, and has a buyer" if can_sell else "Can attack"
    return "Has a buyer" if can_sell else "No attack and no buyer"


def _next_card(draw: Chance) -> Risk:
    chances = sorted(draw.odds().items(), key=lambda each: int(each[0]))
    return _exact("The next card", {draw.source.label(card).capitalize(): chance for card, chance in chances})


def _purchases(state: State, good: Good) -> list[Risk]:
    """The smallest purchase and the largest."""
    held = tuple(card.value for hand in state.hands for card in hand.get(good, ()))
    sold = tuple(int(buried.card) for buried in state.commodities[good].bottom)
    found = []
    for count in dict.fromkeys([1, trade.most_to_buy(state, good)]):
        prospect = market.trade(market.Purchase(good, count, held, sold), Rules(state.options, state.box))
        title = f"Buy {count} × {good} for {money(prospect.cost)}"
        found.append(_exact(title, {"No loss": 1 - prospect.loss, "A loss": prospect.loss}))
    return found


def _endings(title: str, funnel: odds.Funnel) -> Risk:
    chances = {
        KILL: funnel.kill,
        MISS: funnel.weapon - funnel.kill,
        NO_MATCH: funnel.dossier - funnel.weapon,
        REFUSED: 1 - funnel.dossier,
    }
    return _exact(title, chances)


def _attacks(state: State, victims: list[int], cash: int, proviso: str) -> list[Risk]:
    """Victims who face the same chances share a line."""
    found = []
    for grade in affordable(cash):
        alike: dict[odds.Funnel, list[Who]] = {}
        for victim in victims:
            alike.setdefault(odds.funnel_at(state, victim, grade), []).append(Who(victim))
        for funnel, seats in alike.items():
            found.append(_endings(f"Class {grade} against {Listed(seats)}{proviso}", funnel))
    return found


def _in_attempt(state: State, attempt: Attempt, pending: Decision | Chance) -> list[Risk]:
    if attempt.weapon_card is not None:
        kill = odds.final_chance(state, attempt)
        return [_exact("If the attempt goes on", {KILL: kill, MISS: 1 - kill})]
    if isinstance(pending, Chance):
        return [_endings("The attempt, from here", odds.funnel_from_here(state, attempt))]
    if pending.allows(CALL_GUARD):
        grades = affordable(state.players[attempt.attacker].cash) if attempt.grade is None else [attempt.grade]
        return [risk for grade in grades for risk in _with_and_without_guard(state, attempt, grade)]
    victim_cash = state.players[attempt.victim].cash
    return [
        _hire(state, attempt, hire.grade, will_be_guarded(attempt.guard, victim_cash, hire.grade))
        for hire in offered(pending, HireClass)
    ]


def _with_and_without_guard(state: State, attempt: Attempt, grade: Grade) -> list[Risk]:
    unguarded = _hire(state, attempt, grade, guarded=False)
    if guard_refusal(state.players[attempt.victim].cash, attempt.bonus, grade):
        return [unguarded]
    return [unguarded, _hire(state, attempt, grade, guarded=True)]


def _hire(state: State, attempt: Attempt, grade: Grade, guarded: bool) -> Risk:
    title = f"Class {grade} against {Who(attempt.victim)}{' and a bodyguard' if guarded else ''}"
    return _endings(title, odds.funnel_at(state, attempt.victim, grade, guarded))
