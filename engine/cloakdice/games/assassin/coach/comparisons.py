"""How one choice falls short of a better one."""

from cloakdice.core.choice import Choice
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.bots.evaluator import Standing
from cloakdice.games.assassin.coach.plans import Hit, Planner, Shortfall, shortfall, worth
from cloakdice.games.assassin.coach.wording import about, unready
from cloakdice.games.assassin.rules.choices import (
    AcceptBribe,
    Bribe,
    CallGuard,
    NoBribe,
    NoGuard,
    PlayCharacter,
    RefuseBribe,
)
from cloakdice.games.assassin.rules.prices import BRIBE, guard_price
from cloakdice.games.assassin.state import Guard, View

SMALLEST_SUM_NAMED = 1_000


def compare(view: View, decision: Decision, best: Choice, other: Choice) -> str:
    planner = Planner(view, decision)
    match other:
        case PlayCharacter():
            return "It plays much the same."
        case CallGuard() | NoGuard():
            return _guard_shortfall(planner, isinstance(other, CallGuard))
        case Bribe() | NoBribe() | AcceptBribe() | RefuseBribe():
            return _bribe_shortfall(view, other)
    better = planner.plan(best)
    worse = planner.plan(other)
    return _hit_shortfall(better.hit, worse.hit) or _trade_shortfall(better.standing, worse.standing)


def _hit_shortfall(better: Hit | None, worse: Hit | None) -> str | None:
    """None if the attempts do not account for the difference."""
    if better == worse:
        return None
    if worse is None:
        assert better is not None
        if not better.kill:
            return "It leaves the useless cards on top."
        return f"It passes up a {better.kill:.0%} chance to eliminate {Who(better.victim)}."
    if better is None:
        return f"It stakes ${worse.price:,} on a {worse.kill:.0%} chance of a kill."
    if worse.kill < better.kill:
        return f"Its chance of a kill is {worse.kill:.0%}, against {better.kill:.0%}."
    if worse.victim != better.victim:
        return f"An attempt on {Who(worse.victim)} helps you less than one on {Who(better.victim)}."
    if worse.price > better.price:
        extra = worse.price - better.price
        return f"It costs ${extra:,} more, for a {worse.kill:.0%} chance against {better.kill:.0%}."
    if better.guarded and not worse.guarded:
        return f"It spares {Who(better.victim)} the ${guard_price(better.grade):,} for a bodyguard."
    return None


def _trade_shortfall(better: Standing, worse: Standing) -> str:
    match shortfall(better, worse):
        case Shortfall.READINESS if better.cash > worse.cash:
            return f"It {unready(better)}"
        case Shortfall.RESERVE:
            return f"It leaves you ${better.cash - worse.cash:,} less cash for the next bargain."
    loss = worth(better) - worth(worse)
    if loss >= SMALLEST_SUM_NAMED:
        return f"It leaves you {about(loss)} poorer, allowing for the wait to sell cards."
    return "It comes to nearly the same."


def _guard_shortfall(planner: Planner, declaring: bool) -> str:
    declared = planner.threat(Guard.DECLARED)
    declined = planner.threat(Guard.NONE)
    if not declared.guarded:
        faced = declared if declaring else declined
        return f"It leaves you facing class {faced.grade}, with a {faced.kill:.0%} risk."
    if declaring:
        return f"It costs ${guard_price(declared.grade):,}, and still leaves a {declared.kill:.0%} risk."
    return f"It leaves a {declined.kill:.0%} risk, against {declared.kill:.0%}."


def _bribe_shortfall(view: View, choice: Choice) -> str:
    attempt = view.open_attempt
    kill = float(odds.final_chance(view, attempt))
    match choice:
        case Bribe():
            return f"It hands {Who(attempt.attacker)} ${BRIBE:,} to escape a {kill:.0%} risk."
        case NoBribe():
            return f"It puts you out of the game {kill:.0%} of the time."
        case AcceptBribe():
            return f"It passes up a {kill:.0%} chance to eliminate {Who(attempt.victim)}."
    return f"It gives up a sure ${BRIBE:,} for a {kill:.0%} chance of a kill."
