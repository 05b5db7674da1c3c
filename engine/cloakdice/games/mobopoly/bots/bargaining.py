"""The offers that bots make, and how they answer.

So that nobody is pestered, a bot opens at most one deal in a turn, in one round of three, and names a price only once
in each deal.
"""

from collections.abc import Iterator

from cloakdice.core.choice import Choice
from cloakdice.games.mobopoly.bots import appraisal
from cloakdice.games.mobopoly.bots.appraisal import SPARE_CASH
from cloakdice.games.mobopoly.bots.judgement import BOSS, GOOD_NAME, Judge
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.rules.about import Deal, Offer, Proposing
from cloakdice.games.mobopoly.rules.choices import ACCEPT, REFUSE, Bid, Borrow, Counter, Extort, Protect, Sell
from cloakdice.games.mobopoly.rules.deals import NOTE, attorney_refusal, counter_offers, in_notes
from cloakdice.games.mobopoly.rules.promises import promised

TALKATIVE = 3
"""A bot opens deals in one round of this many."""
SMALLEST_DEAL = 3 * NOTE
"""Less money than this is not worth anyone's time."""
WIDEST_GAP = 3
"""A bot haggles only if one price is at most this many times the other."""


def _rounded_up(amount: int) -> int:
    return in_notes(amount + NOTE - 1)


def offers(judge: Judge) -> Iterator[tuple[int, Choice]]:
    """The rival and the terms of each offer worth making before the attempts."""
    state = judge.state
    if state.now.offers or (state.round - judge.seat) % TALKATIVE:
        return
    for rival in judge.rivals:
        for make in (_loan, _extortion, _protection, _sale, _bid):
            terms = make(judge, rival)
            if terms is not None:
                yield rival, terms


def _loan(judge: Judge, rival: int) -> Borrow | None:
    fee = appraisal.lending_fee(judge, rival)
    if attorney_refusal(judge.state, judge.seat, rival) is not None or fee > judge.player.cash:
        return None
    return Borrow(fee) if appraisal.worth_of_borrowing(judge, rival) > fee else None


def _extortion(judge: Judge, rival: int) -> Extort | None:
    state = judge.state
    demand = in_notes(min(state.players[rival].cash, appraisal.menace(state, judge.seat, rival)))
    if demand < SMALLEST_DEAL or promised(state, judge.seat, rival):
        return None
    if not judge.keeps_promises:
        return Extort(demand)
    forgone = appraisal.forgone(state, judge.seat, rival)
    return Extort(demand) if demand >= forgone // 2 and forgone < GOOD_NAME else None


def _protection(judge: Judge, rival: int) -> Protect | None:
    """Not to a rival whom the bot is about to attack."""
    price = in_notes(appraisal.worth_of_peace(judge, rival) * 2 // 3)
    if price < SMALLEST_DEAL or judge.player.cash < price + SPARE_CASH // 2:
        return None
    would_rather_attack = appraisal.forgone(judge.state, judge.seat, rival) > price
    return None if would_rather_attack else Protect(price)


def _card_round(judge: Judge) -> int:
    """Cards are offered and bid for only once each in a cycle, which is longer at a larger table."""
    cycle = 2 * TALKATIVE * len(judge.rivals)
    return (judge.state.round - judge.seat) % cycle


def _sale(judge: Judge, rival: int) -> Sell | None:
    if _card_round(judge) != TALKATIVE:
        return None
    unwanted = judge.held(Effect.GETAWAY)[1:] + judge.held(Effect.CAB)[1:] + judge.held(Effect.PAY_OFF)
    for card in unwanted:
        price = in_notes(judge.trade_value(card))
        if judge.state.players[rival].cash >= price + SPARE_CASH:
            return Sell(card, price)
    return None


def _bid(judge: Judge, rival: int) -> Bid | None:
    """A card that is seen before it is paid for is worth at least as much as one off the deck."""
    price = in_notes(judge.new_card)
    if not price or _card_round(judge) != 0 or not judge.state.hands[rival] or judge.rounds_left <= 2:
        return None
    return Bid(price) if judge.player.cash >= price + SPARE_CASH else None


def _cards_to_sell(judge: Judge) -> list[str]:
    """The least valuable first."""
    harmless = [card for card in judge.hand if appraisal.is_harmless(judge, card)]
    return sorted(harmless, key=lambda card: judge.trade_value(card))


def worth_of_a_forced_sale(judge: Judge, rival: int) -> int:
    reluctance = 250 if _cards_to_sell(judge) else BOSS // 5
    return min(judge.state.players[rival].cash // 10, 200) - reluctance


def terms_for(judge: Judge, proposing: Proposing) -> list[Choice]:
    state = judge.state
    if not proposing.in_debt:
        return [terms for rival, terms in offers(judge) if rival == proposing.rival]
    card = (_cards_to_sell(judge) or judge.hand)[-1]
    # Each refusal halves the price.
    price = judge.trade_value(card) // 2 ** state.now.snubs.count((proposing.seat, proposing.rival))
    return [Sell(card, in_notes(min(price, state.players[proposing.rival].cash)))]


def answers(judge: Judge, offer: Offer) -> dict[Choice, int]:
    """What each sensible answer gains over refusing."""
    if offer.deal is Deal.BID:
        return _answers_to_a_bid(judge, offer)
    if judge.seat == offer.payer:
        limit = appraisal.most_to_pay(judge, offer)
        gain = limit - offer.price
        fair_price = in_notes(limit)
    else:
        limit = appraisal.least_to_take(judge, offer)
        gain = offer.price - limit
        fair_price = _rounded_up(limit)
    found: dict[Choice, int] = {ACCEPT: gain, REFUSE: 0}
    if gain < 0 and _worth_haggling(judge, offer, fair_price):
        found[Counter(fair_price)] = 1
    return found


def _worth_haggling(judge: Judge, offer: Offer, price: int) -> bool:
    has_named_a_price = offer.earlier is not None
    lower, higher = sorted((price, offer.price))
    if has_named_a_price or not price or higher > WIDEST_GAP * max(lower, NOTE):
        return False
    return any(amounts.covers(Counter(price)) for amounts in counter_offers(judge.state, offer))


def _answers_to_a_bid(judge: Judge, bid: Offer) -> dict[Choice, int]:
    """Shows the best card that the bid covers, or else the cheapest at its own price."""
    found: dict[Choice, int] = {REFUSE: 0}
    cards = _cards_to_sell(judge)
    # After a deal has fallen through, another bid may be only a way to look through the hand.
    if not cards or judge.state.now.refusals:
        return found
    covered = [card for card in cards if appraisal.worth_of_card(judge, card) <= bid.price]
    card = covered[-1] if covered else cards[0]
    worth = appraisal.worth_of_card(judge, card)
    price = max(bid.price, _rounded_up(worth))
    if price <= min(WIDEST_GAP * bid.price, judge.state.players[bid.seat].cash):
        found[Sell(card, price)] = 1 + price - worth
    return found
