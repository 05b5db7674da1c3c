"""Spending, Pay Day, debts and the final count."""

from dataclasses import dataclass
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.schema import Label, Range, Size
from cloakdice.formats.typed import reading
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import (
    RED_PRICES,
    SITE_PRICE,
    STARTING_CASH,
    THUG_REFUND,
    Business,
    Money,
    Name,
    Pay,
)
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules import buying, debt, endings, movement

MOST_SITES = 12 * DISTRICTS
Count = Annotated[int, Range(0, 999)]


@dataclass(frozen=True)
class Shopping:
    cash: Money = STARTING_CASH
    thugs: Annotated[Count, Label("Thugs to hire")] = 0
    red_cards: Count = 0
    moves: Annotated[Count, Label("Extra moves")] = 0
    businesses: Annotated[int, Range(0, MOST_SITES)] = 0
    fallen: Annotated[Count, Label("Dead Thugs")] = 0
    """Dead Thugs, who matter if they are replaced free."""


@dataclass(frozen=True)
class Budget:
    left: int
    """Negative if the plan costs more than there is."""
    thugs: int
    red_cards: int
    moves: int
    businesses: int


def budget(plan: Shopping, rules: Rules) -> Budget:
    if plan.red_cards > len(RED_PRICES):
        raise Illegal("red_cards", buying.TOO_MANY_REDS)
    if movement.is_over_the_cap(rules.options, plan.moves):
        raise Illegal("moves", movement.MOVE_CAPPED)
    costs = (
        buying.wages(rules.options, plan.thugs, plan.fallen),
        sum(RED_PRICES[: plan.red_cards]),
        movement.fare(plan.moves, 0),
        plan.businesses * SITE_PRICE,
    )
    return Budget(plan.cash - sum(costs), *costs)


@dataclass(frozen=True)
class Holding:
    business: Name
    sites: Annotated[int, Range(0, DISTRICTS)]
    pay: Pay | None = None
    """The reader's own table. Without it the business is looked up in the box."""


@dataclass(frozen=True)
class Holdings:
    holdings: Annotated[tuple[Holding, ...], Size(0, 20)] = ()


@dataclass(frozen=True)
class Takings:
    total: int
    each: tuple[int, ...]
    one_more: tuple[int | None, ...]
    """What another site of each business would add."""


def pay_table(holding: Holding, rules: Rules, field: str = "business") -> Business:
    if holding.pay is not None:
        return Business("?", holding.business, holding.pay)
    by_name = {business.name: business for business in rules.box.businesses}
    return by_name[reading.one_of(holding.business, by_name, field, "business")]


def pay_day(given: Holdings, rules: Rules) -> Takings:
    listed: set[str] = set()
    each: list[int] = []
    one_more: list[int | None] = []
    for index, holding in enumerate(given.holdings):
        field = f"holdings[{index}].business"
        business = pay_table(holding, rules, field)
        if reading.plain(business.name) in listed:
            raise BadInput(field, "is listed twice; give all of its sites in one row")
        listed.add(reading.plain(business.name))
        pay = business.pays(holding.sites)
        each.append(pay)
        one_more.append(None if holding.sites == DISTRICTS else business.pays(holding.sites + 1) - pay)
    return Takings(sum(each), tuple(each), tuple(one_more))


@dataclass(frozen=True)
class Trouble:
    owed: Money
    cash: Money = 0
    thugs: Count = 0
    card_offers: Annotated[tuple[Money, ...], Size(0, 30), Label("Offers for your Red cards")] = ()
    """What rivals would pay for each Red card."""


@dataclass(frozen=True)
class Rescue:
    survives: bool
    most: int
    """All that could be raised."""
    cards_sold: int
    thugs_dismissed: int
    left: int
    """Negative if the debt cannot be met."""


def rescue(trouble: Trouble, rules: Rules) -> Rescue:
    """Sells the dearest cards first, and then lets go as few Thugs as it can."""
    cash = trouble.cash
    sales = []
    for price in sorted(trouble.card_offers, reverse=True):
        if price and cash < trouble.owed:
            cash += price
            sales.append(price)
    dismissed = min(trouble.thugs, debt.thugs_needed(trouble.owed, cash))
    left = cash + dismissed * THUG_REFUND - trouble.owed
    # A sale that saves no Thug is not worth making.
    while sales and sales[-1] <= left:
        left -= sales.pop()
    most = trouble.cash + sum(trouble.card_offers) + trouble.thugs * THUG_REFUND
    return Rescue(left >= 0, most, len(sales), dismissed, left)


@dataclass(frozen=True)
class Fortune:
    cash: Money = 0
    thugs: Count = 0
    name: Annotated[str, Size(0, 30)] = ""


@dataclass(frozen=True)
class Fortunes:
    players: Annotated[tuple[Fortune, ...], Size(1, DISTRICTS)]


@dataclass(frozen=True)
class Standings:
    totals: tuple[int, ...]
    winners: tuple[int, ...]


def timed_score(fortunes: Fortunes, rules: Rules) -> Standings:
    totals = tuple(endings.timed_score(player.cash, player.thugs) for player in fortunes.players)
    return Standings(totals, endings.highest(totals))


BUDGET = Calculator("budget", Shopping, budget)
PAY_DAY = Calculator("pay-day", Holdings, pay_day)
DEBT = Calculator("debt", Trouble, rescue)
TIMED_SCORE = Calculator("timed-score", Fortunes, timed_score)
