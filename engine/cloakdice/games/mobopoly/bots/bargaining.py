"""The offers that bots make, and how they answer."""

from collections.abc import Iterator

from cloakdice.core.clone import clone
from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.bots.judgement import BOSS, GOOD_NAME, Judge, card_worth
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.rules import attempts
from cloakdice.games.mobopoly.rules.control import income
from cloakdice.games.mobopoly.rules.deals import NOTE, Answer, Deal, attorney_refusal, promised
from cloakdice.games.mobopoly.state import State

TALKATIVE = 3
"""A bot makes offers in one round of this many, so that nobody is pestered."""
SPARE_CASH = 600


def _rounded(amount: int) -> int:
    return amount // NOTE * NOTE


def lending_price(judge: Judge, lender: int) -> int:
    """Borrowed Thugs can be walked out of their businesses, so the price rises with the lender's income."""
    return _rounded(2 * NOTE + income(judge.state.box.businesses, judge.holdings[lender]) // 4)


def _menace(state: State, victim_seat: int) -> int:
    """What the active player's attempts in reach should cost this seat."""
    mine, total = Judge(state, victim_seat), 0
    for victim in attempts.victims(state).values():
        if victim.seat == victim_seat:
            strength = max(map(len, attempts.crews(state, victim).values()))
            total += attempts.odds(state.box.chart(victim.boss, strength)).kills * (100 + mine.loss(victim)) // 36
    return total


def offers(judge: Judge) -> Iterator[tuple[int, str]]:
    """The rival and the terms of each offer worth making before the attempts."""
    state, seat = judge.state, judge.seat
    if state.now.offers or state.round % TALKATIVE != seat % TALKATIVE:
        return
    for rival in judge.rivals:
        cash = state.players[rival].cash
        if attorney_refusal(state, seat, rival) is None:
            helped, price = clone(state), lending_price(judge, rival)
            helped.now.lenders += (rival,)
            if price <= judge.player.cash and Judge(helped, seat).spoils() - judge.spoils() > price:
                yield rival, f"{Deal.ATTORNEY}:{price}"
        demand = _rounded(min(cash, _menace(state, rival)))
        if demand >= 3 * NOTE and not promised(state, seat, rival):
            victims = attempts.victims(state)
            forgone = sum(max(0, worth) for token, (worth, _) in judge.hits().items() if victims[token].seat == rival)
            if demand >= forgone // 2 and forgone < GOOD_NAME:
                yield rival, f"{Deal.EXTORTION}:{demand}"
        for card in judge.held(Effect.GETAWAY)[1:] + judge.held(Effect.CAB)[1:] + judge.held(Effect.PAY_OFF):
            price = _rounded(card_worth(state.box.reds[card]))
            if cash >= price + SPARE_CASH and state.round % (2 * TALKATIVE * len(judge.rivals)) == seat + TALKATIVE:
                yield rival, f"{Deal.SALE}:{card}:{price}"


def acceptance_worth(state: State, offer: Answer) -> int:
    """What accepting gains over refusing."""
    judge, trusted = Judge(state, offer.rival), not state.players[offer.seat].broken_promises
    if state.on_show is not None:
        pinched = judge.player.cash - offer.price < SPARE_CASH // 2
        return (
            card_worth(state.box.reds[state.on_show]) // (2 if pinched else 1) if judge.rounds_left else 0
        ) - offer.price
    if offer.deal is Deal.EXTORTION:
        # Nobody keeps a promise with a Boss in their sights, and a second promise adds nothing to the first.
        doomed = any(victim == judge.boss for victim in attempts.victims(state).values())
        believed = trusted and not doomed and not promised(state, offer.seat, offer.rival)
        return (_menace(state, offer.rival) if believed else 0) - offer.price
    unguarded = danger.obstacles(state, offer.seat).difference(thug.at for thug in state.thugs(offer.rival))
    exposed = judge.kill_chance(offer.seat, judge.boss, unguarded, state.players[offer.seat].cash - offer.price)
    # A stranger could also leave the doors open for a third family.
    betrayal = (exposed // 3 if trusted and state.round > 1 else 1000) * BOSS // 1000
    return offer.price - lending_price(judge, offer.rival) - betrayal
