"""Which purchase makes the most profit, once cards that were sold have come round to the top of a pile."""

from fractions import Fraction

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Worth
from cloakdice.games.assassin import knowledge
from cloakdice.games.assassin.puzzles.wording import average_unseen, dollars, with_averages
from cloakdice.games.assassin.rules.choices import FINISH_TURN, Attack, Buy, SellAll, offered
from cloakdice.games.assassin.rules.prices import CARD_PRICE
from cloakdice.games.assassin.state import View

MARGIN = CARD_PRICE
CLOSE = Fraction(2, 3)
"""Another commodity comes close if it makes this share of the best profit."""
QUESTION = (
    f"Cards cost ${CARD_PRICE:,} each. Which purchase makes the most profit, once all are sold? "
    "Under each number is the value of the last card that it buys."
)


def best_purchase(view: View, decision: Decision) -> Analysis | None:
    purchases = offered(decision, Buy)
    if not purchases or any(isinstance(choice, SellAll | Attack) for choice in decision.choices):
        return None
    profits = {purchase: profit(view, purchase) for purchase in purchases}
    best = max(profits, key=lambda purchase: profits[purchase])
    if not _takes_thought(view, best, profits):
        return None
    worths: dict[Choice, Worth] = {purchase: _worth(amount) for purchase, amount in profits.items()}
    worths[FINISH_TURN] = _worth(Fraction())
    question = with_averages(QUESTION, view, purchases)
    return Analysis(question, worths, MARGIN, "assassin.piles-cycle", _why(view, best, profits))


def _cards(view: View, purchase: Buy) -> list[int | None]:
    return knowledge.from_the_top(view, purchase.good)[: purchase.count]


def profit(view: View, purchase: Buy) -> Fraction:
    """On average, if some of the cards have not been seen."""
    cards = _cards(view, purchase)
    values = [average_unseen(view, purchase.good) if card is None else Fraction(card) for card in cards]
    return sum(values, Fraction()) - purchase.count * CARD_PRICE


def _takes_thought(view: View, best: Buy, profits: dict[Buy, Fraction]) -> bool:
    """The answer buys through a worthless card. It also stops short of the most, or another commodity comes close."""
    if profits[best] <= 0 or 0 not in _cards(view, best):
        return False
    stops_short = Buy(best.good, best.count + 1) in profits
    others = [amount for purchase, amount in profits.items() if purchase.good is not best.good]
    return stops_short or max(others, default=0) >= CLOSE * profits[best]


def _worth(amount: Fraction) -> Worth:
    if amount == 0:
        return Worth(0, "Makes nothing")
    return Worth(float(amount), f"{'Makes' if amount > 0 else 'Loses'} {dollars(abs(amount))}")


def _why(view: View, best: Buy, profits: dict[Buy, Fraction]) -> str:
    cards = _cards(view, best)
    price = best.count * CARD_PRICE
    on_average = " on average" if None in cards else ""
    sentences = [
        "Sold cards go under their pile, so they come round again in a known order.",
        f"Buying {best.count} × {best.good} costs ${price:,}, and brings {dollars(profits[best] + price)}{on_average}.",
        "That includes paying for what is worthless, to reach the better cards behind it.",
    ]
    longer = [purchase for purchase in profits if purchase.good is best.good and purchase.count > best.count]
    if longer:
        sentences.append("Going deeper into the pile costs more than it brings.")
    others = [purchase for purchase in profits if purchase.good is not best.good]
    if others:
        other = max(others, key=lambda purchase: profits[purchase])
        sentences.append(f"The best purchase of {other.good} {_worth(profits[other]).words.lower()}.")
    return " ".join(sentences)
