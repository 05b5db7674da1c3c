"""The board, businesses, charts and cards, and the prices that the rulebook prints."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from cloakdice.core import box
from cloakdice.core.chance import Cards
from cloakdice.core.schema import Range, Runs, Size
from cloakdice.games.mobopoly.city import DISTRICTS, City, slug

STARTING_CASH = 2000
STARTING_THUGS = 3
THUG_PRICE = 100
MOVE_PRICE = 100
RED_PRICES = (200, 300, 500)
SITE_PRICE = 1000
THUG_REFUND = 50
THUG_ALLOWANCE = 100
MOST_ATTACKERS = 3
THUGS_FOR_A_BOSS = 2
BOOTLEGGING_PAY = {1: 0, 2: 0, 5: 1000, 6: 2000}

MOST_MONEY = 1_000_000
Money = Annotated[int, Range(0, MOST_MONEY)]
Name = Annotated[str, Size(1, 24)]
Letter = Annotated[str, Size(1, 1)]
Totals = Annotated[tuple[Annotated[int, Range(2, 12)], ...], Size(0, 11), Runs()]
Pay = Annotated[tuple[Money, ...], Size(DISTRICTS, DISTRICTS)]


class Rank(StrEnum):
    THUG = "thug"
    BOSS = "boss"


class Effect(StrEnum):
    MORE_MOVES = "more-moves"
    COLLECT = "collect"
    RECRUITS = "recruits"
    SKIM = "skim"
    EDGE = "edge"
    PAY_DAY = "pay-day"
    FEWER_MOVES = "fewer-moves"
    BILL = "bill"
    BILL_PER_THUG = "bill-per-thug"
    BILL_PER_BUSINESS = "bill-per-business"
    COLLECT_FROM_EACH = "collect-from-each"
    PAY_EACH = "pay-each"
    RED_CARD = "red-card"
    CRACKDOWN = "crackdown"
    PAY_OFF = "pay-off"
    GETAWAY = "getaway"
    CAB = "cab"
    FRAME_UP = "frame-up"
    RAID = "raid"
    DOUBLE = "double"


HELD_EFFECTS = (Effect.PAY_OFF, Effect.GETAWAY, Effect.CAB, Effect.FRAME_UP, Effect.RAID, Effect.DOUBLE)
"""These wait for their moment, which a White card cannot do."""
COUNTED_EFFECTS = (Effect.MORE_MOVES, Effect.FEWER_MOVES, Effect.RECRUITS, Effect.EDGE)
"""Their amount is not money."""
RED_EFFECTS = (Effect.MORE_MOVES, Effect.COLLECT, Effect.RECRUITS, Effect.SKIM, Effect.EDGE, *HELD_EFFECTS)

_TEXTS = {
    Effect.MORE_MOVES: "{count} more move{s} this turn.",
    Effect.COLLECT: "Collect {money}.",
    Effect.RECRUITS: "{count} free Thug{s} at the Agency.",
    Effect.SKIM: "A Pay Day for one family alone.",
    Effect.EDGE: "Add {count} to every attempt roll this turn.",
    Effect.PAY_DAY: "Every family collects for its businesses.",
    Effect.FEWER_MOVES: "{count} fewer move{s} this turn.",
    Effect.BILL: "Pay {money}.",
    Effect.BILL_PER_THUG: "Pay {money} for each Thug.",
    Effect.BILL_PER_BUSINESS: "Pay {money} for each business.",
    Effect.COLLECT_FROM_EACH: "Collect {money} from each rival.",
    Effect.PAY_EACH: "Pay each rival {money}.",
    Effect.RED_CARD: "Draw a Red card.",
    Effect.CRACKDOWN: "No attempts this turn.",
    Effect.PAY_OFF: "Your Boss collects {money} in any {place}.",
    Effect.GETAWAY: "Your Boss goes straight to your Penthouse.",
    Effect.CAB: "A Thug of yours rides to any Station or public property.",
    Effect.FRAME_UP: "Pay {money}: a rival Thug on a street goes back to his Agency. Not in round 1.",
    Effect.RAID: "Pay {money}: a rival Thug in a business goes back to his Agency. Not in round 1.",
    Effect.DOUBLE: "Plays itself to save your Boss from an attempt on him.",
}


@dataclass(frozen=True)
class Business:
    letter: Letter
    name: Name
    pay: Pay

    def pays(self, sites: int) -> int:
        return self.pay[sites - 1] if sites else 0


@dataclass(frozen=True)
class Public:
    letter: Letter
    name: Name


@dataclass(frozen=True)
class Chart:
    victim: Rank
    attackers: Annotated[int, Range(1, MOST_ATTACKERS)]
    victim_dies: Totals
    attacker_dies: Totals


@dataclass(frozen=True)
class Card:
    name: Name
    copies: Annotated[int, Range(0, 30)]
    effect: Effect
    amount: Money = 0
    place: Annotated[str, Size(0, 1)] = ""


@dataclass(frozen=True, kw_only=True)
class Box(box.Box):
    districts: Annotated[tuple[Name, ...], Size(DISTRICTS, DISTRICTS)]
    map: Annotated[str, Size(1, 2000)]
    freeway: Annotated[int, Range(1, 6)]
    businesses: Annotated[tuple[Business, ...], Size(1, 12)]
    public: Annotated[tuple[Public, ...], Size(0, 6)]
    charts: Annotated[tuple[Chart, ...], Size(1, 12)]
    white: Annotated[tuple[Card, ...], Size(1, 100)]
    red: Annotated[tuple[Card, ...], Size(1, 100)]

    @cached_property
    def city(self) -> City:
        businesses = {business.letter.upper(): business.name for business in self.businesses}
        public = {place.letter.upper(): place.name for place in self.public}
        return City(self.map, self.freeway, self.districts, businesses, public)

    @cached_property
    def whites(self) -> Mapping[str, Card]:
        """By the id that piles, hands and choices use."""
        return {slug(card.name): card for card in self.white}

    @cached_property
    def reds(self) -> Mapping[str, Card]:
        return {slug(card.name): card for card in self.red}

    @cached_property
    def white_deck(self) -> tuple[str, ...]:
        return _deck(self.whites)

    @cached_property
    def red_deck(self) -> tuple[str, ...]:
        return _deck(self.reds)

    @cached_property
    def pay_days(self) -> int:
        """How many of the White cards are Pay Day."""
        return sum(card.copies for card in self.white if card.effect is Effect.PAY_DAY)

    @cached_property
    def white_source(self) -> Cards:
        return Cards("White deck", lambda card_id: self.whites[card_id].name)

    @cached_property
    def red_source(self) -> Cards:
        return Cards("Red deck", lambda card_id: self.reds[card_id].name)

    def chart(self, boss: bool, attackers: int) -> Chart:
        victim = Rank.BOSS if boss else Rank.THUG
        return next(chart for chart in self.charts if chart.victim is victim and chart.attackers == attackers)

    def text(self, card: Card) -> str:
        """What is written on a card."""
        marked = self.city.marked(card.place.upper(), 0) if card.place else []
        place = self.city.spaces[marked[0]].short_name if marked else ""
        plural = "" if card.amount == 1 else "s"
        return _TEXTS[card.effect].format(count=card.amount, s=plural, money=f"${card.amount:,}", place=place)


def _deck(cards: Mapping[str, Card]) -> tuple[str, ...]:
    return tuple(sorted(card_id for card_id, card in cards.items() for _ in range(card.copies)))
