"""Buying commodity cards blind, and selling them in the right cities."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from cloakdice.core.chance import Cards, Chance
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.state import Step
from cloakdice.games.assassin import names
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.rules.bank import collect_from_bank, pay_bank
from cloakdice.games.assassin.rules.choices import Buy, Sale, SellAll, SellCard
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import CARD_PRICE
from cloakdice.games.assassin.state import Held, Phase, State, Table

_ATTACKED = Refusal(Rule.TRADE_AND_ATTACK, "At this table you trade or attack, and you have attacked.")
_SECOND_HELPING = Refusal(Rule.COUNT_FIRST, "You named your number before you looked, and cannot buy more this turn.")
_BUY_OR_SELL = Refusal(Rule.ONE_TRADE, "In one turn you may buy or sell, but not both.")
_ONE_GOOD = Refusal(Rule.ONE_TRADE, "You may deal in only one commodity in a turn.")
_NO_CASH = Refusal(Rule.NO_CREDIT, f"Each card costs ${CARD_PRICE:,}. You have too little cash, and cannot borrow.")
_SHORT_PILE = Refusal(Rule.BUY, "The pile does not hold that many cards.")
_NOT_HELD = Refusal(Rule.SELL, "You hold no such card.")
_WORTHLESS = Refusal(Rule.WORTHLESS, "A worthless card goes back only with the sale of a card of the same commodity.")
_ONE_FOR_ONE = Refusal(
    Rule.WORTHLESS_COUNT, "At this table each card that you sell takes only one worthless card back."
)
_NO_CARDS = Refusal(Rule.BUY, "Name at least one card, or end your turn without buying.")


def _face(value: int | str) -> str:
    return f"${int(value):,}" if int(value) else "worthless"


def _faces(values: Sequence[int]) -> Listed:
    return Listed([_face(value) for value in values])


PILES = {good: Cards(f"{good} pile", _face) for good in Good}
_SELL_ALL = {good: SellAll(good) for good in Good}
_sell_card = cache(SellCard)


@cache
def purchases(good: Good, most: int) -> tuple[Buy, ...]:
    return tuple(Buy(good, count) for count in range(1, most + 1))


def most_to_buy(state: State, good: Good) -> int:
    return min(state.players[state.active].cash // CARD_PRICE, len(state.commodities[good]))


def buy_refusal(state: State, good: Good, count: int = 1) -> Refusal | None:
    player = state.players[state.active]
    landing = state.landing
    if good not in state.box.track[player.square].buy:
        return Refusal(Rule.BUY, f"You cannot buy {good} here, only what this square lists in red.")
    if landing.bought:
        return _SECOND_HELPING if landing.bought is good else _ONE_GOOD
    if landing.sold:
        return _BUY_OR_SELL
    if landing.attempts and state.options.trade_or_attack:
        return _ATTACKED
    if count > most_to_buy(state, good):
        return _SHORT_PILE if count > len(state.commodities[good]) else _NO_CASH
    return _NO_CARDS if count < 1 else None


def buy(state: State, good: Good, count: int, log: Log) -> None:
    price = count * CARD_PRICE
    pay_bank(state, state.active, price, log)
    state.landing.bought = good
    state.landing.cards = count
    state.attempt = None
    log.tell(Rule.BUY, "{} bought {} × {} for ${:,}.", Who(state.active), count, good, price)
    state.push(*steps_of_a_purchase(good, count))


@cache
def steps_of_a_purchase(good: Good, count: int) -> tuple[Step[State], ...]:
    taking = [TakeCard(good)] * count
    return *taking, LookAtCards(good)


@dataclass(frozen=True, slots=True)
class TakeCard(Step[State]):
    good: Good

    def pending(self, state: State) -> Chance:
        return state.commodities[self.good].draw(Rule.BUY, (state.active,), source=PILES[self.good])

    def apply(self, state: State, value: str, log: Log) -> None:
        seat = state.active
        pile = state.commodities[self.good]
        seen_before = () if pile.shuffled else pile.bottom[0].seen_by
        seen_by = None if seen_before is None else (*seen_before, seat)
        card = Held(int(pile.take(value)), seen_by)
        state.hands[seat].setdefault(self.good, []).append(card)
        if log.listening:
            still_to_take = state.steps.count(self)
            piece = names.new_card(self.good, state.landing.cards - still_to_take - 1)
            log.moved(piece, names.commodity_pile(self.good), names.player(seat))


@dataclass(frozen=True, slots=True)
class LookAtCards(Step[State]):
    good: Good

    def about(self, state: State) -> Phase:
        return Phase.LANDED

    def run(self, state: State, log: Log) -> None:
        if not log.listening:
            return
        seat = state.active
        values = [card.value for card in state.hands[seat][self.good][-state.landing.cards :]]
        _turn_up(self.good, values, seat, log, to=(seat,))
        log.tell(Rule.COUNT_FIRST, "{} looked at the new cards: {}.", Who(seat), _faces(values), to=(seat,))


def _turn_up(good: Good, values: Sequence[int], seat: int, log: Log, to: tuple[int, ...] | None = None) -> None:
    cards = [names.commodity_card(good, value) for value in values]
    log.turned_up(cards, [names.player(seat)] * len(cards), to=to)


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


def taken_by_bank(table: Table, sale: Sale, held: Sequence[int]) -> list[int]:
    """The values that a sale hands over from a holding, in the order in which they are shown."""
    offered = held
    if isinstance(sale, SellCard):
        offered = [sale.value] if sale.value in held else []
    valued = sorted([value for value in offered if value], reverse=True)
    worthless = len(offered) - len(valued)
    sold_here = table.landing.cards + len(valued)
    if table.options.one_for_one:
        worthless = min(worthless, sold_here - table.landing.worthless)
    elif sold_here == 0:
        worthless = 0
    return valued + [0] * worthless


def held_values(state: State, good: Good) -> list[int]:
    return [card.value for card in state.hands[state.active][good]]


def sales(state: State, good: Good) -> list[Sale]:
    held = held_values(state, good)
    everything = taken_by_bank(state, _SELL_ALL[good], held)
    if not everything:
        return []
    choices: list[Sale] = [_SELL_ALL[good]]
    for value in dict.fromkeys(everything):
        one_card = _sell_card(good, value)
        if value or taken_by_bank(state, one_card, held):
            choices.append(one_card)
    return choices


def sale_refusal(state: State, sale: Sale) -> Refusal | None:
    if refusal := market_refusal(state, sale.good):
        return refusal
    held = held_values(state, sale.good)
    if taken_by_bank(state, sale, held):
        return None
    if isinstance(sale, SellCard) and sale.value not in held:
        return _NOT_HELD
    return _ONE_FOR_ONE if state.landing.sold else _WORTHLESS


def sell(state: State, sale: Sale, log: Log) -> None:
    seat = state.active
    values = taken_by_bank(state, sale, held_values(state, sale.good))
    valued = [value for value in values if value]
    worthless = len(values) - len(valued)
    if log.listening:
        _turn_up(sale.good, values, seat, log)
    collect_from_bank(state, seat, sum(values), log)
    for value in values:
        _hand_back(state, sale.good, value, log)
    state.landing.sold = sale.good
    state.landing.cards += len(valued)
    state.landing.worthless += worthless
    if valued and log.listening:
        log.reveal(Rule.SELL, "{} sold {} for ${:,}, showing {}.", Who(seat), sale.good, sum(values), _faces(valued))
    if worthless:
        log.reveal(Rule.WORTHLESS, "{} handed back {} × worthless {}.", Who(seat), worthless, sale.good)


def _hand_back(state: State, good: Good, value: int, log: Log) -> None:
    hand = state.hands[state.active]
    # Of two like cards the one that others already know goes first, or its staying would betray the other.
    card = Held(value, None)
    if card not in hand[good]:
        card = next(each for each in hand[good] if each.value == value)
    hand[good].remove(card)
    if not hand[good]:
        del hand[good]
    state.put_back(state.commodities[good], str(value))
    if log.listening:
        log.moved(names.commodity_card(good, value), names.player(state.active), names.commodity_pile(good))
