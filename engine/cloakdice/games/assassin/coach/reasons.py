"""Why the coach's choice is good."""

from cloakdice.core.choice import Choice
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.bots import HARD, evaluator
from cloakdice.games.assassin.coach.plans import Hit, Plan, Planner, Shortfall, shortfall
from cloakdice.games.assassin.coach.wording import about, unready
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
    RollToMove,
    SellAll,
    SellCard,
)
from cloakdice.games.assassin.rules.defences import guard_refusal
from cloakdice.games.assassin.rules.prices import CARD_PRICE, affordable, guard_price
from cloakdice.games.assassin.state import Guard, View


def explain(view: View, decision: Decision, choice: Choice) -> str:
    planner = Planner(view, decision)
    has_alternatives = len(decision.choices) > 1
    match choice:
        case PlayCharacter():
            return "The characters play alike, except that one assassin in the box will not attack a woman."
        case RollToMove() | FinishTurn() if has_alternatives:
            return _why_not(planner, planner.best_alternative(choice))
        case RollToMove():
            return "See where the dice take you."
        case FinishTurn():
            return "There is nothing more to do here."
        case Buy():
            return _why_buy(planner, choice)
        case SellAll() | SellCard():
            return _why_sell(planner, choice)
        case Attack():
            return _what_to_hire(_hit_of(planner.plan(choice)))
        case BonusAttack(victim):
            return _why_bonus(planner, victim)
        case HireClass():
            return _why_hire(planner, choice)
        case CallGuard() | NoGuard():
            return _why_guard(planner, isinstance(choice, CallGuard))
    kill = float(odds.final_chance(view, view.open_attempt))
    return f"The dice kill {kill:.0%} of the time. {_why_before_the_roll(view, choice)}"


def _hit_of(plan: Plan) -> Hit:
    assert plan.hit is not None
    return plan.hit


def _mean_resale(view: View, purchase: Buy) -> float:
    return evaluator.pile_worth(view, HARD, purchase.good, purchase.count) / purchase.count


def _why_not(planner: Planner, best_offer: Choice) -> str:
    """Why even the best thing on offer is passed over."""
    plan = planner.plan(best_offer)
    if plan.hit is not None:
        hit = plan.hit
        chance = f"An attempt with class {hit.grade} kills {hit.kill:.0%} of the time."
        return f"{chance} That is not worth ${hit.price:,} of your ${planner.view.players[planner.seat].cash:,}."
    if not isinstance(best_offer, Buy):
        return "Handing back worthless cards gains you nothing."
    mean = _mean_resale(planner.view, best_offer)
    resale = f"A card of {best_offer.good} should resell for {about(mean)}"
    if mean <= CARD_PRICE:
        return f"{resale}, which is no more than it costs."
    now = planner.judge.standings[planner.seat]
    match shortfall(now, plan.standing):
        case Shortfall.WORTH:
            return f"{resale}, but the wait for a buyer is too long."
        case Shortfall.RESERVE:
            return f"{resale}, but a buyer may take a while. You are short of cash, so keep it for a better bargain."
        case Shortfall.READINESS:
            return f"{resale}. But buying {unready(now)}"


def _why_buy(planner: Planner, purchase: Buy) -> str:
    plan = planner.plan(purchase)
    reason = f"Each costs ${CARD_PRICE:,}, and on average resells for {about(_mean_resale(planner.view, purchase))}."
    # The class is left open, because the best one depends on what the new cards turn out to be worth.
    if plan.hit is not None:
        return f"{reason} You keep ${plan.standing.cash:,}, so you can still attack."
    return reason


def _why_sell(planner: Planner, sale: SellAll | SellCard) -> str:
    plan = planner.plan(sale)
    if plan.standing.cash == planner.view.players[planner.seat].cash:
        return "It costs nothing to hand back worthless cards."
    reason = f"Cards buy nothing until they are sold. You will have ${plan.standing.cash:,}."
    if plan.hit is not None:
        return f"{reason} Then you can attack {Who(plan.hit.victim)} with class {plan.hit.grade}."
    return reason


def _what_to_hire(hit: Hit) -> str:
    if not hit.kill:
        return f"The next cards cannot kill. Hire class {hit.grade} to clear them out of the way."
    return f"Hire class {hit.grade}: it costs ${hit.price:,} in all, and kills {hit.kill:.0%} of the time."


def _why_bonus(planner: Planner, victim: int) -> str:
    reason = _what_to_hire(planner.bonus_hit(victim, Guard.NONE))
    if guard_refusal(planner.view.players[victim].cash, True, None):
        return f"{reason} {Who(victim)} cannot pay for a bodyguard."
    hit = planner.bonus_hit(victim, Guard.DECLARED)
    return f"{reason} If {Who(victim)} calls a bodyguard, class {hit.grade} kills {hit.kill:.0%} of the time."


def _why_hire(planner: Planner, hire: HireClass) -> str:
    plan = planner.plan(hire)
    hit = _hit_of(plan)
    if not hit.kill:
        return f"It cannot kill with the next cards, but it clears them away for ${hit.price:,}."
    reason = f"It kills {hit.kill:.0%} of the time, and leaves you ${plan.standing.cash - hit.price:,}."
    attempt = planner.view.open_attempt
    can_guard = guard_refusal(planner.view.players[hit.victim].cash, attempt.bonus, hit.grade) is None
    if attempt.guard is Guard.DECLARED and not can_guard:
        return f"{reason} {Who(hit.victim)} cannot pay for a bodyguard of this class."
    if can_guard and planner.view.options.class_before_guard:
        return f"{reason} A bodyguard would lower that chance."
    return reason


def _why_guard(planner: Planner, declaring: bool) -> str:
    declared = planner.threat(Guard.DECLARED)
    declined = planner.threat(Guard.NONE)
    if not declared.guarded:
        if declaring and declared.grade is not declined.grade:
            return f"You cannot pay for a class {declared.grade} bodyguard, but calling one pushes your attacker to it."
        return f"Even if you call one, class {declared.grade} leaves you unguarded. You cannot pay for that class."
    verdict = "That is worth" if declaring else "That is not worth"
    risk = f"Your risk is {declared.kill:.0%} with a class {declared.grade} bodyguard, and {declined.kill:.0%} without."
    return f"{risk} {verdict} ${guard_price(declared.grade):,}.{_priced_out_warning(planner)}"


def _priced_out_warning(planner: Planner) -> str:
    """The attacker need not pick the class that is expected."""
    view = planner.view
    attempt = view.open_attempt
    if attempt.grade is not None:
        return ""
    dearest = affordable(view.players[attempt.attacker].cash)[0]
    if guard_refusal(view.players[attempt.victim].cash, True, dearest) is None:
        return ""
    return f" Either way, class {dearest} leaves you unguarded."


def _why_before_the_roll(view: View, choice: Choice) -> str:
    match choice:
        case Bribe():
            return "Being poorer is better than that risk."
        case NoBribe():
            return "Making your attacker that rich is the greater danger."
        case AcceptBribe():
            return "The money is certain, and your rival loses what you gain."
        case RefuseBribe() if len(view.survivors()) == 2:
            return "A kill wins the game."
        case RefuseBribe():
            return "Removing this rival is worth more than the money."
    return "The fee is paid, so there is nothing to lose."
