"""Advice in the game's own terms, from the judgement that the hard bot uses."""

from collections.abc import Mapping
from random import Random

from cloakdice.core.coach import Coach
from cloakdice.core.log import Listed, Who
from cloakdice.core.pending import Decision
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.bots import HARD, evaluator
from cloakdice.games.assassin.bots.judgement import Judge
from cloakdice.games.assassin.components import GOODS, GRADES, Good
from cloakdice.games.assassin.rules.attempt import affordable
from cloakdice.games.assassin.rules.defences import guard_refusal
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, CARD_PRICE, FEES, guard_price
from cloakdice.games.assassin.state import Attempt, Guard, View


def standing(view: View, seat: int) -> float:
    return evaluator.share(HARD, evaluator.standings(view, HARD), seat)


def rate(view: View, decision: Decision, rng: Random) -> Mapping[str, float]:
    return Judge(view, decision.seat, HARD).scores(decision)


def explain(view: View, decision: Decision, choice: str) -> str:
    cash = view.players[decision.seat].cash
    armed = any(each.startswith("attack:") for each in decision.choices)
    match choice.split(":"):
        case ["character", _]:
            return "The characters play alike, except that one assassin in the box will not attack a woman."
        case ["roll"] if len(decision.choices) > 1:
            return f"A bonus attempt would burn ${BONUS_PRICE:,} before the fee. For now your money does more in trade."
        case ["roll"]:
            return "There is nothing to decide until you see where you land."
        case ["buy", good, count]:
            return _why_buy(view, GOODS[good], int(count), cash)
        case ["sell", _, *_]:
            use = "Sell first, and the money can pay for an assassin here." if armed else "Only cash buys anything."
            return f"This city takes these cards, and worthless ones can go back with them. {use}"
        case ["attack", victim]:
            return f"{_best_odds(view, int(victim), cash)} This square gives you the attempt for the fee alone."
        case ["bonus", victim]:
            bare = guard_refusal(view.players[int(victim)].cash, True, None)
            defence = (
                "There is no cash there for a bodyguard." if bare else "A bodyguard would cost as much as you pay."
            )
            return f"{_best_odds(view, int(victim), cash - BONUS_PRICE)} {defence}"
        case ["end"] if len(decision.choices) > 1:
            return "Nothing on offer here is worth what it costs. Keep your cash for a better square."
        case ["end"]:
            return "You have done all that this square allows."
    assert view.attempt is not None
    return _in_attempt(view, view.attempt, choice)


def _why_buy(view: View, good: Good, count: int, cash: int) -> str:
    mean, left = evaluator.pile_worth(view, HARD, good, count) / count, cash - count * CARD_PRICE
    reserve = f" It leaves you ${left:,} for an assassin or the next bargain." if left else ""
    markets = Listed(view.box.market_names(good))
    return f"Each costs ${CARD_PRICE:,} and should resell for about ${round(mean, -3):,.0f}, in {markets}.{reserve}"


def _best_odds(view: View, victim: int, cash: int) -> str:
    chances = {grade: odds.kill_chance(view, victim, grade) for grade in affordable(cash)}
    grade = max(chances, key=lambda each: chances[each])
    if not chances[grade]:
        return "The next cards cannot kill, but a cheap attempt clears them out of the way."
    return f"Class {grade} would eliminate {Who(victim)} {float(chances[grade]):.0%} of the time."


def _in_attempt(view: View, attempt: Attempt, choice: str) -> str:
    victim, victim_cash = attempt.victim, view.players[attempt.victim].cash
    if choice.startswith("hire:"):
        grade = GRADES[choice[-1]]
        declared, short = attempt.guard is Guard.DECLARED, guard_refusal(victim_cash, True, grade) is not None
        chance = odds.kill_chance(view, victim, grade, declared and not short)
        left = view.players[attempt.attacker].cash - FEES[grade]
        priced_out = f" {Who(victim)} cannot pay for a bodyguard of this class." if declared and short else ""
        return (
            f"It kills {float(chance):.0%} of the time, and a failure leaves you ${left:,} to go on with.{priced_out}"
        )
    if choice in ("guard", "no-guard"):
        grade = attempt.grade or affordable(view.players[attempt.attacker].cash)[0]
        if guard_refusal(victim_cash, True, grade):
            if choice == "guard":
                return f"You cannot pay for a class {grade} bodyguard, but declaring one spoils the cheaper classes."
            return f"Declare one, and class {grade} leaves you unguarded, while a cheaper class takes all you have."
        bare, guarded = (float(odds.kill_chance(view, victim, grade, guard)) for guard in (False, True))
        verdict = "That is worth" if choice == "guard" else "That is not worth"
        effect = f"Against class {grade} a bodyguard cuts your risk from {bare:.0%} to {guarded:.0%}."
        return f"{effect} {verdict} ${guard_price(grade):,}."
    kill = f"The dice kill {float(odds.final_chance(view, attempt)):.0%} of the time."
    last = sum(player.alive for player in view.players) == 2
    reasons = {
        "bribe": "Being poorer is better than that risk.",
        "no-bribe": "Making your attacker that rich is the greater danger.",
        "accept": "The money is certain, and it disarms your rival as it arms you.",
        "refuse": "A kill wins the game." if last else "Removing this rival is worth more than the money.",
        "strike": "The fee is paid, so there is nothing to lose.",
    }
    return f"{kill} {reasons[choice]}"


COACH = Coach(standing, rate, explain)
