"""Table talk: selling Red cards, extortion and power of attorney. Money changes hands; promises bind nobody."""

from bisect import insort
from dataclasses import dataclass
from enum import StrEnum

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Amount, Decision, Refusal
from cloakdice.games.mobopoly.options import OFFERS_A_TURN
from cloakdice.games.mobopoly.rules.asking import CANCEL, Question, ask
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import Promise, State

NOTE = 50
"""Offers go in steps of this many dollars."""
DEBT_REFUSALS = 2
NO_MORE_OFFERS = Refusal(Rule.OFFERS, f"A turn allows {OFFERS_A_TURN} offers, and they have been made.")


class Deal(StrEnum):
    SALE = "sell"
    EXTORTION = "extort"
    ATTORNEY = "attorney"


RULES = {Deal.SALE: Rule.SALE, Deal.EXTORTION: Rule.EXTORTION, Deal.ATTORNEY: Rule.ATTORNEY}


def attorney_refusal(state: State, seat: int, rival: int) -> Refusal | None:
    if len(state.rivals(seat)) < 2:
        return Refusal(Rule.ATTORNEY, "Thugs are lent for use against a third family, and there is none.")
    if rival in state.now.lenders:
        return Refusal(Rule.ATTORNEY, "You already have those Thugs for this turn.")
    lends = any(piece.seat == rival and not piece.boss for piece in state.pieces)
    return None if lends else Refusal(Rule.ATTORNEY, "That family has no Thugs to lend.")


def terms(state: State, seat: int, rival: int, in_debt: bool = False) -> list[Amount]:
    """Everything that `seat` can offer `rival`. Nobody is asked for more than they have."""
    player, purse = state.players[seat], state.players[rival].cash // NOTE * NOTE
    offers = [Amount(f"{Deal.SALE}:{card}", 0, purse, NOTE) for card in dict.fromkeys(player.cards)]
    if not in_debt and purse:
        offers.append(Amount(Deal.EXTORTION.value, NOTE, purse, NOTE))
    if not in_debt and attorney_refusal(state, seat, rival) is None:
        offers.append(Amount(Deal.ATTORNEY.value, 0, player.cash // NOTE * NOTE, NOTE))
    return offers


def partners(state: State, seat: int) -> list[int]:
    """The rivals for whom `terms` is not empty, found without listing them."""
    if state.now.offers >= OFFERS_A_TURN:
        return []
    holds_cards = bool(state.players[seat].cards)
    return [
        rival
        for rival in state.rivals(seat)
        if holds_cards or state.players[rival].cash >= NOTE or attorney_refusal(state, seat, rival) is None
    ]


def buyers(state: State, debtor: int) -> list[int]:
    """A debtor's offers are not rationed by the turn. Each rival listens until he has refused enough of them."""
    rivals = state.rivals(debtor) if state.players[debtor].cards else []
    return [rival for rival in rivals if state.now.snubs.count((debtor, rival)) < DEBT_REFUSALS]


def deal_refusal(state: State) -> Refusal:
    if state.now.offers >= OFFERS_A_TURN:
        return NO_MORE_OFFERS
    return Refusal(Rule.OFFERS, "You have nothing to offer that family.")


def promised(state: State, by: int, to: int) -> bool:
    return any(promise.by == by and promise.to == to for promise in state.promises)


def offend(state: State, victim: int, log: Log) -> None:
    """The active player has turned on `victim`, which may break a promise."""
    seat = state.active
    if promised(state, seat, victim):
        state.promises = tuple(each for each in state.promises if (each.by, each.to) != (seat, victim))
        state.players[seat].broken_promises += 1
        log.tell(Rule.PROMISE, "{} broke a promise to {}.", Who(seat), Who(victim))


def age_promises(state: State) -> None:
    out = [player.out for player in state.players]
    aged = (each._replace(turns=each.turns - (each.by == state.active)) for each in state.promises)
    state.promises = tuple(each for each in aged if each.turns and not (out[each.by] or out[each.to]))


@dataclass(frozen=True, slots=True)
class Propose(Question):
    seat: int
    rival: int
    in_debt: bool = False

    def pending(self, state: State) -> Decision:
        offers = terms(state, self.seat, self.rival, self.in_debt)
        return ask(state, self.seat, Rule.OFFERS, "Name your terms.", [CANCEL], offers)

    def choose(self, state: State, choice: str, log: Log) -> None:
        if choice == CANCEL:
            return
        verb, *card, figure = choice.split(":")
        deal, price, who, whom = Deal(verb), int(figure), Who(self.seat), Who(self.rival)
        state.now.offers += not self.in_debt
        if deal is Deal.SALE:
            state.players[self.seat].cards.remove(card[0])
            state.on_show = card[0]
            log.reveal(Rule.SALE, "{} offered {} {} for ${:,}.", who, whom, state.box.reds[card[0]].name, price)
        elif deal is Deal.EXTORTION:
            log.tell(Rule.EXTORTION, "{} demanded ${:,} from {} for peace.", who, price, whom)
        else:
            log.tell(Rule.ATTORNEY, "{} offered ${:,} to borrow {:'s} Thugs.", who, price, whom)
        state.push(Answer(self.seat, self.rival, deal, price, self.in_debt))

    def why_not(self, state: State, choice: str) -> Refusal | None:
        for offer in terms(state, self.seat, self.rival, self.in_debt):
            if choice.rpartition(":")[0] == offer.verb:
                return Refusal(Rule.OFFERS, f"Name ${offer.low:,} to ${offer.high:,}, in steps of ${NOTE}.")
        if self.in_debt:
            return Refusal(Rule.DEBT, "While you owe money, you can only sell a Red card that you hold.")
        return attorney_refusal(state, self.seat, self.rival) if choice.startswith(Deal.ATTORNEY) else None


@dataclass(frozen=True, slots=True)
class Answer(Question):
    seat: int
    rival: int
    deal: Deal
    price: int
    in_debt: bool = False

    def pending(self, state: State) -> Decision:
        return ask(state, self.rival, RULES[self.deal], "Accept or refuse the offer.", ("accept", "refuse"))

    def choose(self, state: State, choice: str, log: Log) -> None:
        accepted = choice == "accept"
        log.tell(RULES[self.deal], "{} accepted." if accepted else "{} refused.", Who(self.rival))
        if state.on_show is not None:
            insort(state.players[self.rival if accepted else self.seat].cards, state.on_show)
            state.on_show = None
        if not accepted:
            state.now.snubs += ((self.seat, self.rival),) * self.in_debt
            return
        if self.deal is Deal.ATTORNEY:
            state.pay(self.seat, self.rival, self.price)
            state.now.lenders += (self.rival,)
        else:
            state.pay(self.rival, self.seat, self.price)
        if self.deal is not Deal.SALE:
            state.promises += (Promise(self.seat, self.rival, 1 if self.deal is Deal.ATTORNEY else 2),)
