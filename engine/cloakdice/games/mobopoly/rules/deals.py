"""Table talk: cards sold and bid for, extortion, protection money and power of attorney, each open to haggling."""

from dataclasses import dataclass, replace

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Amounts, Decision
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.options import DEBTORS_REFUSALS, REFUSALS_A_TURN
from cloakdice.games.mobopoly.rules import hands
from cloakdice.games.mobopoly.rules.about import Deal, Offer, Proposing
from cloakdice.games.mobopoly.rules.asking import Question, ask, must_wait
from cloakdice.games.mobopoly.rules.choices import (
    ACCEPT,
    CANCEL,
    REFUSE,
    Accept,
    Bid,
    Borrow,
    Cancel,
    Counter,
    Extort,
    Protect,
    Refuse,
    Sell,
)
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import Promise, State, Table

NOTE = 50
"""The bots name prices in steps of this many dollars. A person may name any."""
RULES = {
    Deal.SALE: Rule.SALE,
    Deal.BID: Rule.SALE,
    Deal.EXTORTION: Rule.EXTORTION,
    Deal.PROTECTION: Rule.EXTORTION,
    Deal.ATTORNEY: Rule.ATTORNEY,
}
Terms = Sell | Bid | Extort | Protect | Borrow
_LEAST_BID = Bid(1)
_LEAST_EXTORTION = Extort(1)
_LEAST_PROTECTION = Protect(1)
_FREE_LOAN = Borrow(0)
NO_THIRD_FAMILY = Refusal(Rule.ATTORNEY, "Thugs are lent for use against a third family, and there is none.")
_NOT_HELD = Refusal(Rule.SALE, "You do not hold that card.")


def in_notes(amount: int) -> int:
    """Rounded down to a price that a bot would name."""
    return amount // NOTE * NOTE


def _can_pay(table: Table, seat: int) -> int:
    return table.players[seat].cash


def attorney_refusal(table: Table, seat: int, rival: int) -> Refusal | None:
    if len(table.rivals(seat)) < 2:
        return NO_THIRD_FAMILY
    if rival in table.now.lenders:
        return Refusal(Rule.ATTORNEY, "You already have those Thugs for this turn.")
    if not table.thugs(rival):
        return Refusal(Rule.ATTORNEY, "That family has no Thugs to lend.")
    return None


def _sales(state: State, seller: int, buyer: int, at_least: int = 0) -> list[Amounts]:
    most = _can_pay(state, buyer)
    return [Amounts(Sell(card, at_least), most) for card in dict.fromkeys(state.hands[seller])]


def terms(state: State, seat: int, rival: int, in_debt: bool = False) -> list[Amounts]:
    """Everything that `seat` can offer `rival`. No price is more than its payer has."""
    offers = _sales(state, seat, rival)
    if in_debt:
        return offers
    own_cash = _can_pay(state, seat)
    rivals_cash = _can_pay(state, rival)
    if own_cash and state.hands[rival]:
        offers.append(Amounts(_LEAST_BID, own_cash))
    if rivals_cash:
        offers.append(Amounts(_LEAST_EXTORTION, rivals_cash))
    if own_cash:
        offers.append(Amounts(_LEAST_PROTECTION, own_cash))
    if attorney_refusal(state, seat, rival) is None:
        offers.append(Amounts(_FREE_LOAN, own_cash))
    return offers


def counter_offers(table: Table, offer: Offer) -> list[Amounts]:
    """A new price lies between the two sides' last ones, so all haggling comes to an end."""
    if offer.answering == offer.payer:
        may_be_free = offer.deal in (Deal.SALE, Deal.ATTORNEY)
        low = 0 if may_be_free else 1
        if offer.earlier is not None:
            low = offer.earlier + 1
        high = offer.price - 1
    else:
        low = offer.price + 1
        high = _can_pay(table, offer.payer)
        if offer.earlier is not None:
            high = offer.earlier - 1
    return [Amounts(Counter(low), high)] if low <= high else []


def _talk_is_over(table: Table) -> bool:
    return table.options.refusal_limit and table.now.refusals >= REFUSALS_A_TURN


def partners(state: State, seat: int) -> list[int]:
    """The rivals for whom `terms` is not empty, found without listing them."""
    if _talk_is_over(state):
        return []
    rivals = state.rivals(seat)
    if state.hands[seat] or _can_pay(state, seat):
        return rivals
    return [rival for rival in rivals if _can_pay(state, rival) or attorney_refusal(state, seat, rival) is None]


def has_heard_enough(table: Table, debtor: int, rival: int) -> bool:
    return table.now.snubs.count((debtor, rival)) >= DEBTORS_REFUSALS


def buyers(state: State, debtor: int) -> list[int]:
    """The rivals to whom a debtor can offer a card, in anyone's turn."""
    if not state.hands[debtor]:
        return []
    if not state.options.refusal_limit:
        return state.rivals(debtor)
    return [rival for rival in state.rivals(debtor) if not has_heard_enough(state, debtor, rival)]


def deal_refusal(table: Table) -> Refusal:
    if _talk_is_over(table):
        return Refusal(Rule.OFFERS, f"At this table, {REFUSALS_A_TURN} refusals end the talk for a turn.")
    return Refusal(Rule.OFFERS, "You have nothing to offer that family.")


def _price_refusal(offered: list[Amounts], choice: Terms | Counter) -> Refusal | None:
    """If these terms are on offer at another price."""
    for amounts in offered:
        if amounts.choice(choice.price) == choice:
            return Refusal(Rule.OFFERS, f"Name ${amounts.low:,} to ${amounts.high:,}.")
    return None


def _show_card(state: State, sale: Sell, seller: int, buyer: int, log: Log) -> None:
    hands.take_out(state, seller, sale.card)
    log.turned_up([names.red_card(sale.card)], [names.family(seller)], to=(seller, buyer))
    log.reveal(Rule.SALE, "{} showed {} a Red card, and asked ${:,} for it.", Who(seller), Who(buyer), sale.price)


@dataclass(frozen=True, slots=True)
class Propose(Question):
    seat: int
    rival: int
    in_debt: bool = False

    def about(self, state: State) -> Proposing:
        return Proposing(self.seat, self.rival, self.in_debt)

    def pending(self, state: State) -> Decision:
        offers = terms(state, self.seat, self.rival, self.in_debt)
        return ask(state, self.seat, Rule.OFFERS, "Name your terms.", (CANCEL,), offers)

    def choose(self, state: State, choice: Terms | Cancel, log: Log) -> None:
        if isinstance(choice, Cancel):
            return
        who = Who(self.seat)
        whom = Who(self.rival)
        match choice:
            case Sell():
                deal = Deal.SALE
                _show_card(state, choice, self.seat, self.rival, log)
            case Bid():
                deal = Deal.BID
                log.tell(Rule.SALE, "{} bid ${:,} for one of {:'s} Red cards.", who, choice.price, whom)
            case Extort():
                deal = Deal.EXTORTION
                log.tell(Rule.EXTORTION, "{} demanded ${:,} from {} for peace.", who, choice.price, whom)
            case Protect():
                deal = Deal.PROTECTION
                log.tell(Rule.EXTORTION, "{} offered {} ${:,} in protection money.", who, whom, choice.price)
            case Borrow():
                deal = Deal.ATTORNEY
                log.tell(Rule.ATTORNEY, "{} offered ${:,} to borrow {:'s} Thugs.", who, choice.price, whom)
        if not self.in_debt:
            state.now.offers += 1
        offer = Offer(self.seat, self.rival, deal, choice.price, self.in_debt)
        state.push(AnswerBid(offer) if deal is Deal.BID else Answer(offer))

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if not isinstance(choice, Terms):
            return must_wait(choice, "Name your terms, or go back.")
        if refusal := _price_refusal(terms(state, self.seat, self.rival, self.in_debt), choice):
            return refusal
        if self.in_debt:
            return Refusal(Rule.DEBT, "While you owe money, you can only sell a Red card that you hold.")
        match choice:
            case Sell():
                return _NOT_HELD
            case Borrow():
                return attorney_refusal(state, self.seat, self.rival)
            case Extort():
                return Refusal(Rule.EXTORTION, "That family has no money to pay you with.")
            case Bid() if not state.hands[self.rival]:
                return Refusal(Rule.SALE, "That family holds no Red card.")
        return Refusal(Rule.OFFERS, "You have no money to offer.")


def _refuse(state: State, offer: Offer, log: Log) -> None:
    log.tell(RULES[offer.deal], "{} refused.", Who(offer.answering))
    if offer.deal is Deal.SALE:
        hands.put_back(state, offer.seat)
    if offer.in_debt:
        state.now.snubs += ((offer.seat, offer.rival),)
    else:
        state.now.refusals += 1


def _accept(state: State, offer: Offer, log: Log) -> None:
    log.tell(RULES[offer.deal], "{} accepted.", Who(offer.answering))
    state.pay(offer.payer, offer.payee, offer.price, log)
    match offer.deal:
        case Deal.SALE:
            hands.receive(state, offer.rival, hands.release(state), names.family(offer.seat), log)
        case Deal.EXTORTION:
            state.promises += (Promise(by=offer.seat, to=offer.rival, turns=2),)
        case Deal.PROTECTION:
            state.promises += (Promise(by=offer.rival, to=offer.seat, turns=1),)
        case Deal.ATTORNEY:
            state.now.lenders += (offer.rival,)
            state.promises += (Promise(by=offer.seat, to=offer.rival, turns=1),)


@dataclass(frozen=True, slots=True)
class Answer(Question):
    offer: Offer

    def about(self, state: State) -> Offer:
        return self.offer

    def pending(self, state: State) -> Decision:
        offer = self.offer
        counters = counter_offers(state, offer)
        prompt = "Accept, refuse, or name another price." if counters else "Accept or refuse the offer."
        return ask(state, offer.answering, RULES[offer.deal], prompt, (ACCEPT, REFUSE), counters)

    def choose(self, state: State, choice: Accept | Refuse | Counter, log: Log) -> None:
        offer = self.offer
        match choice:
            case Accept():
                _accept(state, offer, log)
            case Refuse():
                _refuse(state, offer, log)
            case Counter(price):
                log.tell(Rule.OFFERS, "{} countered with ${:,}.", Who(offer.answering), price)
                state.push(Answer(replace(offer, price=price, earlier=offer.price, countered=not offer.countered)))

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if not isinstance(choice, Counter):
            return must_wait(choice, "Answer the offer first.")
        no_room = Refusal(Rule.OFFERS, "No other price is left to name. Accept or refuse.")
        return _price_refusal(counter_offers(state, self.offer), choice) or no_room


@dataclass(frozen=True, slots=True)
class AnswerBid(Question):
    """The owner may show a card, for the bid or for more. The bidder then answers as in any sale."""

    bid: Offer

    def about(self, state: State) -> Offer:
        return self.bid

    def _sales(self, state: State) -> list[Amounts]:
        return _sales(state, self.bid.rival, self.bid.seat, at_least=self.bid.price)

    def pending(self, state: State) -> Decision:
        prompt = "Show a card and name its price, or refuse."
        return ask(state, self.bid.rival, Rule.SALE, prompt, (REFUSE,), self._sales(state))

    def choose(self, state: State, choice: Sell | Refuse, log: Log) -> None:
        bid = self.bid
        if isinstance(choice, Refuse):
            _refuse(state, bid, log)
            return
        _show_card(state, choice, bid.rival, bid.seat, log)
        state.push(Answer(Offer(bid.rival, bid.seat, Deal.SALE, choice.price, earlier=bid.price)))

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Sell):
            return _price_refusal(self._sales(state), choice) or _NOT_HELD
        if isinstance(choice, Accept | Counter):
            return Refusal(Rule.SALE, "A bid is answered by showing a card and naming its price.")
        return must_wait(choice, "Answer the bid first.")
