"""Which deal leaves the most cash after the next landing. It turns on how far away each commodity's buyers are."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import comb
from typing import NamedTuple

from cloakdice.core.choice import Choice
from cloakdice.core.log import Listed
from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Worth
from cloakdice.games.assassin import knowledge, names, odds
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.puzzles.wording import dollars, with_averages
from cloakdice.games.assassin.rules.choices import Attack, Buy, SellAll, SellCard, offered
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import CARD_PRICE
from cloakdice.games.assassin.rules.trade import taken_by_bank
from cloakdice.games.assassin.state import View

MARGIN = 4_000
QUESTION = (
    "You make one choice, roll once, and make the best sale where you land. Nobody attacks you. "
    "Which choice leaves the most cash, on average?"
)


class Assets(NamedTuple):
    cash: int
    holdings: dict[Good, int]
    """What the cards of each commodity resell for."""


def best_deal(view: View, decision: Decision) -> Analysis | None:
    sales = offered(decision, SellAll)
    goods_to_buy = {purchase.good for purchase in offered(decision, Buy)}
    if offered(decision, Attack) or len(sales) + len(goods_to_buy) < 2:
        return None
    cash = {choice: cash_after_next_landing(view, choice) for choice in decision.choices}
    ranked = sorted(cash, key=lambda choice: -cash[choice])
    deals = [choice for choice in ranked if isinstance(choice, Buy | SellAll)]
    best = deals[0]
    other = next(deal for deal in deals if (type(deal), deal.good) != (type(best), best.good))
    if best != ranked[0] or not _takes_thought(view, best, other):
        return None
    worths = {choice: Worth(float(amount), f"Leaves {dollars(amount)} on average") for choice, amount in cash.items()}
    rule = Rule.SELL if isinstance(best, Buy) else Rule.ONE_TRADE
    question = with_averages(QUESTION, view, offered(decision, Buy))
    squares = names.squares(view.box.track)
    cities = [squares[at] for deal in (best, other) for at in _markets_in_reach(view, deal.good)]
    why = _why(view, best, other, cash)
    return Analysis(question, worths, MARGIN, rule, why, answer_points=tuple(dict.fromkeys(cities)))


def cash_after_next_landing(view: View, choice: Choice) -> Fraction:
    """On average, over the cards that a purchase may bring and over one roll."""
    stops = odds.stops_of_one_roll(view.box, view.players[view.active].square)
    mean = Fraction()
    for assets, chance in _assets_after(view, choice):
        takings = 0
        for at, rolls in stops.items():
            takings += rolls * max((assets.holdings.get(good, 0) for good in view.box.track[at].sell), default=0)
        mean += chance * (assets.cash + Fraction(takings, odds.ROLL_COUNT))
    return mean


def _assets_after(view: View, choice: Choice) -> list[tuple[Assets, Fraction]]:
    seat = view.active
    cash = view.players[seat].cash
    holdings = {good: _holding(view, good) for good in view.hands[seat]}
    match choice:
        case Buy(good, count):
            held = holdings.get(good, 0)
            return [
                (Assets(cash - count * CARD_PRICE, {**holdings, good: held + total}), chance)
                for total, chance in _resale_chances(view, choice).items()
            ]
        case SellAll(good) | SellCard(good):
            proceeds = sum(taken_by_bank(view, choice, view.own_values(seat, good)))
            cash += proceeds
            holdings[good] -= proceeds
    return [(Assets(cash, holdings), Fraction(1))]


def _holding(view: View, good: Good) -> int:
    return sum(view.own_values(view.active, good))


def _resale_chances(view: View, purchase: Buy) -> dict[int, Fraction]:
    """The chance of each total that the cards of a purchase may resell for."""
    cards = knowledge.from_the_top(view, purchase.good)[: purchase.count]
    known = sum(card for card in cards if card is not None)
    unseen = cards.count(None)
    unplaced = knowledge.unplaced(view, purchase.good)
    ways = Counter({(0, known): 1})
    for value in unplaced:
        for (taken, total), count in list(ways.items()):
            if taken < unseen:
                ways[taken + 1, total + value] += count
    all_ways = comb(len(unplaced), unseen)
    return {total: Fraction(count, all_ways) for (taken, total), count in ways.items() if taken == unseen}


def _face_value(view: View, deal: Buy | SellAll) -> Fraction:
    if isinstance(deal, SellAll):
        return Fraction(_holding(view, deal.good))
    return sum((total * chance for total, chance in _resale_chances(view, deal).items()), Fraction())


def _takes_thought(view: View, best: Buy | SellAll, other: Buy | SellAll) -> bool:
    """A plain sale, or the deal in the dearer cards, is what anyone would try first."""
    if isinstance(best, SellAll):
        return isinstance(other, SellAll) and _face_value(view, best) <= _face_value(view, other)
    if isinstance(other, SellAll):
        return _face_value(view, other) > 0
    return _face_value(view, best) / best.count < _face_value(view, other) / other.count


def _markets_in_reach(view: View, good: Good) -> dict[int, int]:
    """Each square that buys the commodity, with the number of rolls that stop there."""
    stops = odds.stops_of_one_roll(view.box, view.players[view.active].square)
    return {at: rolls for at, rolls in stops.items() if at in view.box.markets[good]}


def _buyers_in_reach(view: View, good: Good) -> str:
    markets = _markets_in_reach(view, good)
    if not markets:
        return f"No roll reaches a buyer of {good}."
    rolls = sum(markets.values())
    cities = Listed([view.box.track[at].name for at in markets])
    return f"You reach a buyer of {good} on {rolls} of the {odds.ROLL_COUNT} rolls: {cities}."


def _in_words(view: View, deal: Buy | SellAll) -> str:
    value = dollars(_face_value(view, deal))
    if isinstance(deal, Buy):
        return f"buying {deal.count} × {deal.good} (worth {value})"
    return f"selling your {deal.good} for {value}"


def _why(view: View, best: Buy | SellAll, other: Buy | SellAll, cash: Mapping[Choice, Fraction]) -> str:
    if isinstance(best, SellAll):
        rule = "You may sell only one commodity in a turn, so keep the one that is easier to sell next."
    else:
        rule = "Cards sell only in the cities that list them."
    reach = [_buyers_in_reach(view, good) for good in dict.fromkeys([best.good, other.good])]
    outcomes = [f"{_in_words(view, deal)} leaves {dollars(cash[deal])}" for deal in (best, other)]
    verdict = f"On average, {outcomes[0]}, while {outcomes[1]}."
    return " ".join([rule, *reach, verdict])
