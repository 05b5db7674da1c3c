"""The Banker's sheet: what each family collects on Pay Day, the clock, and the final count. It is stored."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from cloakdice.core.errors import BadInput, Illegal, Refusal
from cloakdice.core.schema import Label, Range, Size
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import STARTING_CASH, STARTING_THUGS, Box, Business, Money, Name, Pay
from cloakdice.games.mobopoly.rules import control, endings
from cloakdice.games.mobopoly.rules.ids import Rule

SECONDS_PER_MINUTE = 60
MOST_MINUTES = 600
MOST_THUGS = 999
MOST_BUSINESSES = 12
Seconds = Annotated[int, Range(0, 10**11)]


class Page(StrEnum):
    PAY_DAY = "pay-day"
    FINAL_COUNT = "final-count"


@dataclass(frozen=True)
class Account:
    income: Money = 0
    """For a table that enters what each family collects, and counts no sites."""
    cash: Money = STARTING_CASH
    thugs: Annotated[int, Range(0, MOST_THUGS)] = STARTING_THUGS
    out: bool = False


@dataclass(frozen=True)
class ChartRow:
    """One kind of business on the table's own board."""

    name: Name
    pay: Pay
    sites: tuple[Annotated[int, Range(0, DISTRICTS)], ...]
    """How many each family controls."""


@dataclass(frozen=True)
class Clock:
    minutes: Annotated[int, Range(1, MOST_MINUTES), Label("Minutes")] = 60
    ends_at: Seconds | None = None
    """While it runs."""
    paused_with: Seconds | None = None
    """The time that is left, while it is paused."""

    def started(self, now: int) -> "Clock":
        left = self.minutes * SECONDS_PER_MINUTE if self.paused_with is None else self.paused_with
        return Clock(self.minutes, ends_at=now + left)

    def paused(self, now: int) -> "Clock":
        return self if self.ends_at is None else Clock(self.minutes, paused_with=max(0, self.ends_at - now))


@dataclass(frozen=True)
class Books:
    accounts: tuple[Account, ...]
    chart: Annotated[tuple[ChartRow, ...], Size(1, MOST_BUSINESSES)]
    counts_sites: bool = False
    clock: Clock = Clock()
    page: Page = Page.PAY_DAY

    def living(self) -> list[int]:
        return [seat for seat, account in enumerate(self.accounts) if not account.out]

    def income(self, seat: int) -> int:
        if not self.counts_sites:
            return self.accounts[seat].income
        businesses = [Business("?", row.name, row.pay) for row in self.chart]
        return control.income(businesses, [row.sites[seat] for row in self.chart])

    def worth(self, seat: int) -> int:
        return endings.timed_score(self.accounts[seat].cash, self.accounts[seat].thugs)

    def leaders(self) -> list[int]:
        living = self.living()
        return [living[index] for index in endings.highest([self.worth(seat) for seat in living])]


def opened(box: Box, players: int) -> Books:
    chart = tuple(ChartRow(business.name, business.pay, (0,) * players) for business in box.businesses)
    return Books((Account(),) * players, chart)


def with_family_out(books: Books, seat: int, out: bool) -> Books:
    """A family that is out controls nothing."""
    accounts = list(books.accounts)
    accounts[seat] = replace(accounts[seat], out=out, income=0)
    chart = tuple(replace(row, sites=(*row.sites[:seat], 0, *row.sites[seat + 1 :])) for row in books.chart)
    return replace(books, accounts=tuple(accounts), chart=chart)


def check(books: Books, players: int) -> None:
    if len(books.accounts) != players or any(len(row.sites) != players for row in books.chart):
        raise BadInput("", f"this sheet is not for {players} players")
    if not books.living():
        raise Illegal("", Refusal(Rule.LAST_BOSS, "The last family left has won, and stays on the sheet."))
    for row in books.chart:
        if sum(row.sites) > DISTRICTS:
            reason = f"The city has only {DISTRICTS} sites of {row.name}. Take one from its last holder first."
            raise Illegal("", Refusal(Rule.PAY_DAY, reason))
