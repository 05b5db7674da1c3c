"""What a blind purchase will bring in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.errors import BadInput
from cloakdice.core.schema import Label, Range, Size
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.components import Good, Value
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import square_named
from cloakdice.games.assassin.rules.prices import CARD_PRICE

Values = Annotated[tuple[Value, ...], Size(0, 30)]


@dataclass(frozen=True)
class Purchase:
    good: Annotated[Good, Label("Commodity")]
    count: Annotated[int, Range(1, 30), Label("Cards to buy")]
    held: Values = ()
    sold: Values = ()
    """The cards that were seen to go under the pile, oldest first. They come after the unseen ones."""
    values: Annotated[Values, Label("Your own set")] = ()
    """The reader's own set, in place of the box's."""
    at: Annotated[int | str, Label("You are in")] = 0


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
    # For each size of hand, the number of ways to make each total from the cards counted so far.
    ways_by_size = [Counter[int]() for _ in range(count + 1)]
    ways_by_size[0][0] = 1
    for value in values:
        for size in range(count, 0, -1):
            for total, ways in ways_by_size[size - 1].items():
                ways_by_size[size][total + value] += ways
    hands = comb(len(values), count)
    return {total: Fraction(ways, hands) for total, ways in sorted(ways_by_size[count].items())}


def _pile(purchase: Purchase, rules: Rules) -> tuple[list[int], Sequence[int]]:
    """The shuffled cards on top, and the known ones underneath."""
    unseen = whole_set(purchase, rules)
    for field, values in (("held", purchase.held), ("sold", purchase.sold)):
        for index, value in enumerate(values):
            if value not in unseen:
                raise BadInput(f"{field}[{index}]", f"the {purchase.good} set has no further card worth ${value:,}")
            unseen.remove(value)
    if rules.options.reshuffle:
        return sorted([*unseen, *purchase.sold]), ()
    return unseen, purchase.sold


def trade(purchase: Purchase, rules: Rules) -> Prospect:
    box = rules.box
    unseen, underneath = _pile(purchase, rules)
    size = len(unseen) + len(underneath)
    if purchase.count > size:
        raise BadInput("count", f"must be at most {size}, the number of cards in the pile, got {purchase.count}")
    cost = purchase.count * CARD_PRICE
    bought_blind = min(purchase.count, len(unseen))
    known_return = sum(underneath[: purchase.count - bought_blind])
    returns = {total + known_return: chance for total, chance in totals(unseen, bought_blind).items()}
    mean_card = Fraction(sum(unseen), len(unseen)) if unseen else Fraction()
    mean_return = mean_card * bought_blind + known_return
    here = square_named(box, purchase.at, "at")
    return Prospect(
        cost=cost,
        unseen=tuple(unseen),
        mean_card=mean_card,
        mean_return=mean_return,
        mean_profit=mean_return - cost,
        loss=sum((chance for total, chance in returns.items() if total < cost), Fraction()),
        returns=returns,
        markets=tuple(box.market_names(purchase.good)),
        market_next_turn=odds.chance_to_reach(box, here, box.markets[purchase.good], with_doubles=True),
    )


TRADE = Calculator("trade", Purchase, trade)
