"""Buying commodity cards blind, and selling them in the right cities."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Chance, Refusal
from cloakdice.core.state import Step
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import CARD_PRICE
from cloakdice.games.assassin.state import Held, Landing, State

_ATTACKED = Refusal(Rule.TRADE_AND_ATTACK, "At this table you trade or attack, and you have attacked.")
_SECOND_HELPING = Refusal(Rule.COUNT_FIRST, "You named your number before you looked, and cannot buy more this turn.")
_BUY_OR_SELL = Refusal(Rule.ONE_TRADE, "In one turn you may buy or sell, but not both.")
_ONE_GOOD = Refusal(Rule.ONE_TRADE, "You may deal in only one commodity in a turn.")
_NO_CASH = Refusal(Rule.NO_CREDIT, f"Each card costs ${CARD_PRICE:,}. You have too little cash, and cannot borrow.")
_SHORT_PILE = Refusal(Rule.BUY, "The pile does not hold that many cards.")
_NOT_HELD = Refusal(Rule.SELL, "You hold no such card.")
_WORTHLESS = Refusal(Rule.WORTHLESS, "A worthless card goes back only with the sale of a card of the same commodity.")


@cache
def purchases(good: Good, most: int) -> tuple[str, ...]:
    return tuple(f"buy:{good}:{count}" for count in range(1, most + 1))


def most_to_buy(state: State, good: Good) -> int:
    return min(state.players[state.active].cash // CARD_PRICE, len(state.commodities[good]))


def buy_refusal(state: State, good: Good, count: int = 1) -> Refusal | None:
    player, landing = state.players[state.active], state.landing
    square = state.box.track[player.square]
    if good not in square.buy:
        return Refusal(Rule.BUY, f"You cannot buy {good} here, only what this square lists in red.")
    if landing.bought:
        return _SECOND_HELPING if landing.bought is good else _ONE_GOOD
    if landing.sold:
        return _BUY_OR_SELL
    if landing.attempts and state.options.trade_or_attack:
        return _ATTACKED
    if count > most_to_buy(state, good):
        return _SHORT_PILE if count > len(state.commodities[good]) else _NO_CASH
    return None


def buy(state: State, good: Good, count: int, log: Log) -> None:
    state.players[state.active].cash -= count * CARD_PRICE
    state.landing.bought, state.landing.cards, state.attempt = good, count, None
    log.tell(Rule.BUY, "{} bought {} × {} for ${:,}.", Who(state.active), count, good, count * CARD_PRICE)
    state.push(*[TakeCard(good)] * count, LookAtCards(good))


@dataclass(frozen=True, slots=True)
class TakeCard(Step[State]):
    good: Good

    def pending(self, state: State) -> Chance:
        return state.commodities[self.good].draw(Rule.BUY, (state.active,))

    def apply(self, state: State, choice: str, log: Log) -> None:
        pile, seat = state.commodities[self.good], state.active
        witnesses = () if pile.shuffled else pile.bottom[0].seen_by
        card = Held(int(pile.take(choice)), None if witnesses is None else (*witnesses, seat))
        state.hands[seat].setdefault(self.good, []).append(card)


@dataclass(slots=True)
class _Values:
    """Cards in a log line, put into words only if the line is written."""

    cards: Sequence[Held]

    def __format__(self, spec: str) -> str:
        return format(Listed([f"${card.value:,}" if card.value else "worthless" for card in self.cards]))


@dataclass(frozen=True, slots=True)
class LookAtCards(Step[State]):
    good: Good

    def run(self, state: State, log: Log) -> None:
        seat = state.active
        cards = state.hands[seat][self.good][-state.landing.cards :]
        log.tell(Rule.COUNT_FIRST, "{} looked at the new cards: {}.", Who(seat), _Values(cards), to=(seat,))


def market_refusal(state: State, good: Good) -> Refusal | None:
    """What stops a sale, so far as everyone at the table can tell."""
    landing = state.landing
    if good not in state.box.track[state.players[state.active].square].sell:
        return Refusal(Rule.SELL, f"You can sell {good} only in {Listed(state.box.market_names(good))}.")
    if landing.bought:
        return _BUY_OR_SELL
    if landing.sold and landing.sold is not good:
        return _ONE_GOOD
    if landing.attempts and state.options.trade_or_attack:
        return _ATTACKED
    return None if good in state.hands[state.active] else _NOT_HELD


def saleable(values: Sequence[int], landing: Landing, options: Options) -> list[int]:
    """Those of the cards offered that the bank takes, in the order in which they are shown."""
    valued = sorted(filter(None, values), reverse=True)
    worthless, sold = len(values) - len(valued), landing.cards + len(valued)
    allowed = sold - landing.worthless if options.one_for_one else worthless if sold else 0
    return valued + [0] * min(worthless, allowed)


def lot(state: State, good: Good, value: int | None) -> list[int]:
    """What selling one card of this value, or with None the whole holding, hands over."""
    held = [card.value for card in state.hands[state.active][good]]
    return saleable(held if value is None else [value] if value in held else [], state.landing, state.options)


def sales(state: State, good: Good) -> list[str]:
    whole = lot(state, good, None)
    if not whole:
        return []
    return [f"sell:{good}", *(f"sell:{good}:{value}" for value in dict.fromkeys(whole) if value or lot(state, good, 0))]


def sale_refusal(state: State, good: Good, value: int | None) -> Refusal | None:
    refusal = market_refusal(state, good)
    if refusal or lot(state, good, value):
        return refusal
    return _WORTHLESS if not value and any(not card.value for card in state.hands[state.active][good]) else _NOT_HELD


def sell(state: State, good: Good, value: int | None, log: Log) -> None:
    seat, landing, values = state.active, state.landing, lot(state, good, value)
    hand = state.hands[seat][good]
    shown = []
    for each in values:
        # Of two like cards the one that others already know goes first, or its staying would betray the other.
        card = Held(each, None) if (each, None) in hand else next(card for card in hand if card.value == each)
        hand.remove(card)
        shown.append(card)
        state.put_back(state.commodities[good], str(each))
    if not hand:
        del state.hands[seat][good]
    worthless = values.count(0)
    valued = len(values) - worthless
    state.players[seat].cash += sum(values)
    landing.sold, landing.cards, landing.worthless = good, landing.cards + valued, landing.worthless + worthless
    if valued:
        log.reveal(
            Rule.SELL, "{} sold {} for ${:,}, showing {}.", Who(seat), good, sum(values), _Values(shown[:valued])
        )
    if worthless:
        log.reveal(Rule.WORTHLESS, "{} handed back {} × worthless {}.", Who(seat), worthless, good)
