"""What a blind purchase will bring in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Range, Size
from cloakdice.core.errors import BadInput
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.components import Good, Value
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import square_named
from cloakdice.games.assassin.rules.prices import CARD_PRICE

Values = Annotated[tuple[Value, ...], Size(0, 30)]


@dataclass(frozen=True)
class Purchase:
    good: Good
    count: Annotated[int, Range(1, 30)]
    held: Values = ()
    sold: Values = ()
    """The cards that were seen to go under the pile, oldest first. They come after the unseen ones."""
    values: Values = ()
    """The reader's own set, in place of the box's."""
    at: int | str = 0


@dataclass(frozen=True)
class Prospect:
    cost: int
    unseen: tuple[int, ...]
    mean_card: Fraction
    mean_return: Fraction
    mean_profit: Fraction
    loss: Fraction
    returns: Mapping[int, Fraction]
    """The chance of each total resale value."""
    markets: tuple[str, ...]
    market_next_turn: Fraction


def whole_set(purchase: Purchase, rules: Rules) -> list[int]:
    return sorted(purchase.values or rules.box.commodities[purchase.good])


def totals(values: Sequence[int], count: int) -> Mapping[int, Fraction]:
    """The chance of each sum of `count` cards drawn blind."""
    hands = [Counter({0: 1}), *(Counter[int]() for _ in range(count))]
    for value in values:
        for size in range(count, 0, -1):
            for total, ways in hands[size - 1].items():
                hands[size][total + value] += ways
    return {total: Fraction(ways, comb(len(values), count)) for total, ways in sorted(hands[count].items())}


def trade(purchase: Purchase, rules: Rules) -> Prospect:
    box, unseen = rules.box, whole_set(purchase, rules)
    for field, values in (("held", purchase.held), ("sold", purchase.sold)):
        for index, value in enumerate(values):
            if value not in unseen:
                raise BadInput(f"{field}[{index}]", f"the {purchase.good} set has no further card worth ${value:,}")
            unseen.remove(value)
    unseen, underneath = (sorted([*unseen, *purchase.sold]), ()) if rules.options.reshuffle else (unseen, purchase.sold)
    pile = len(unseen) + len(underneath)
    if purchase.count > pile:
        raise BadInput("count", f"must be at most {pile}, the number of cards in the pile, got {purchase.count}")
    blind, cost = min(purchase.count, len(unseen)), purchase.count * CARD_PRICE
    certain = sum(underneath[: purchase.count - blind])
    returns = {total + certain: chance for total, chance in totals(unseen, blind).items()}
    mean = Fraction(sum(unseen), len(unseen) or 1)
    return Prospect(
        cost,
        tuple(unseen),
        mean,
        mean * blind + certain,
        mean * blind + certain - cost,
        sum((chance for total, chance in returns.items() if total < cost), Fraction()),
        returns,
        tuple(box.market_names(purchase.good)),
        odds.chance_to_reach(box, square_named(box, purchase.at, "at"), box.markets[purchase.good], with_doubles=True),
    )


TRADE = Calculator("trade", Purchase, trade)
