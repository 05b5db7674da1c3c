"""Spending, Pay Day, debts and the final count."""

from dataclasses import dataclass
from typing import Annotated

from cloakdice.core import reading
from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Range, Size
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.pending import Refusal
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
from cloakdice.games.mobopoly.options import MOVE_CAP, Rules
from cloakdice.games.mobopoly.rules import buying, debt, endings, movement
from cloakdice.games.mobopoly.rules.ids import Rule

MOST_SITES = 12 * DISTRICTS
Count = Annotated[int, Range(0, 999)]
MOVE_CAPPED = Refusal(Rule.BUY_MOVES, f"This table allows at most {MOVE_CAP} bought moves in a turn.")


@dataclass(frozen=True)
class Shopping:
    cash: Money = STARTING_CASH
    thugs: Count = 0
    red_cards: Count = 0
    moves: Count = 0
    businesses: Annotated[int, Range(0, MOST_SITES)] = 0
    fallen: Count = 0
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
    if rules.options.move_cap and plan.moves > MOVE_CAP:
        raise Illegal("moves", MOVE_CAPPED)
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
    rows = [(pay_table(row, rules, f"holdings[{i}].business"), row.sites) for i, row in enumerate(given.holdings)]
    names = [reading.plain(business.name) for business, _ in rows]
    if twice := [index for index, name in enumerate(names) if name in names[:index]]:
        raise BadInput(f"holdings[{twice[0]}].business", "is listed twice; give all of its sites in one row")
    each = tuple(business.pays(sites) for business, sites in rows)
    more = tuple(None if sites == DISTRICTS else row.pays(sites + 1) - row.pays(sites) for row, sites in rows)
    return Takings(sum(each), each, more)


@dataclass(frozen=True)
class Trouble:
    owed: Money
    cash: Money = 0
    thugs: Count = 0
    card_offers: Annotated[tuple[Money, ...], Size(0, 30)] = ()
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
    cash, sold = trouble.cash, 0
    for price in sorted(filter(None, trouble.card_offers), reverse=True):
        if cash < trouble.owed:
            cash, sold = cash + price, sold + 1
    dismissed = min(trouble.thugs, debt.thugs_needed(trouble.owed, cash))
    for price in sorted(filter(None, trouble.card_offers), reverse=True)[:sold][::-1]:
        # A sale that saves no Thug is not worth making.
        if cash - price + dismissed * THUG_REFUND >= trouble.owed:
            cash, sold = cash - price, sold - 1
    left = cash + dismissed * THUG_REFUND - trouble.owed
    most = trouble.cash + sum(trouble.card_offers) + trouble.thugs * THUG_REFUND
    return Rescue(left >= 0, most, sold, dismissed, left)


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
    return Standings(totals, endings.richest(totals))


BUDGET = Calculator("budget", Shopping, budget)
PAY_DAY = Calculator("pay-day", Holdings, pay_day)
DEBT = Calculator("debt", Trouble, rescue)
TIMED_SCORE = Calculator("timed-score", Fortunes, timed_score)
