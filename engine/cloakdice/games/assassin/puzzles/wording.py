"""Figures as the puzzles give them."""

from collections.abc import Sequence
from fractions import Fraction

from cloakdice.core.log import Listed
from cloakdice.games.assassin import knowledge
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.rules.choices import Buy
from cloakdice.games.assassin.state import View


def dollars(amount: Fraction | int) -> str:
    rounded = 1000 * round(Fraction(amount, 1000))
    return f"{'' if rounded == amount else 'about '}${rounded:,}"


def average_unseen(view: View, good: Good) -> Fraction:
    unplaced = knowledge.unplaced(view, good)
    return Fraction(sum(unplaced), len(unplaced))


def with_averages(question: str, view: View, purchases: Sequence[Buy]) -> str:
    """Adds what an unseen card is worth, for each commodity of which one can be bought."""
    goods = dict.fromkeys(buy.good for buy in purchases if None in knowledge.from_the_top(view, buy.good)[: buy.count])
    if not goods:
        return question
    averages = [f"{dollars(average_unseen(view, good))} for {good}" for good in goods]
    return f"{question} A “?” averages {Listed(averages)}."


def percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"
