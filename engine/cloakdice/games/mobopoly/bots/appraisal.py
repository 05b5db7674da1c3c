"""What a deal is worth to a bot: the most that it would pay, or the least that it would take."""

from cloakdice.core.clone import clone
from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.bots.judgement import BOSS, CERTAIN, GOOD_NAME, ROLLS, Judge
from cloakdice.games.mobopoly.components import THUG_PRICE, Effect
from cloakdice.games.mobopoly.rules.about import Deal, Offer
from cloakdice.games.mobopoly.rules.attempts import odds
from cloakdice.games.mobopoly.rules.crews import strength, victims
from cloakdice.games.mobopoly.rules.deals import NOTE, in_notes
from cloakdice.games.mobopoly.rules.promises import promised
from cloakdice.games.mobopoly.state import State, Turn

SPARE_CASH = 600
"""A bot opens a deal that costs money only if this much would be left."""


def in_the_turn_of(state: State, seat: int) -> State:
    """The position as if this seat were to attack now, with its pieces where they stand."""
    if seat == state.active:
        return state
    state = clone(state)
    state.active = seat
    state.now = Turn()
    return state


def menace(state: State, attacker: int, threatened: int) -> int:
    """What the attempts that `attacker` has in reach should cost `threatened`."""
    state = in_the_turn_of(state, attacker)
    judge = Judge(state, threatened)
    total = 0
    for victim in victims(state):
        if victim.seat == threatened:
            kills = odds(state.box.chart(victim.boss, strength(state, victim))).kills
            total += kills * (THUG_PRICE + judge.loss(victim)) // ROLLS
    return total


def forgone(state: State, attacker: int, spared: int) -> int:
    """What the attempts that `attacker` has in reach against `spared` are worth to him."""
    judge = Judge(in_the_turn_of(state, attacker), attacker)
    return sum(max(0, worth) for victim, _, worth in judge.prospects() if victim.seat == spared)


def worth_of_peace(judge: Judge, rival: int) -> int:
    """Nobody keeps a promise with a Boss in their sights, and a second promise adds nothing to the first."""
    state = judge.state
    if state.players[rival].broken_promises or promised(state, rival, judge.seat):
        return 0
    if judge.boss in victims(in_the_turn_of(state, rival)):
        return 0
    return menace(state, rival, judge.seat) * judge.trust // CERTAIN


def price_of_protection(judge: Judge, client: int) -> int:
    """Attempts are only put off, but a rich client's businesses, and an open door to his Boss, are given up too."""
    if not judge.keeps_promises:
        return NOTE
    state = judge.state
    price = NOTE + forgone(state, judge.seat, client) // 2 + judge.income(client) // 8
    walls = danger.obstacles(state, judge.seat)
    has_a_way_in = judge.kill_chance(judge.seat, state.boss(client), walls, judge.player.cash) > 0
    if has_a_way_in or judge.held(Effect.FRAME_UP):
        price += GOOD_NAME
    return price


def lending_fee(judge: Judge, lender: int) -> int:
    """Borrowed Thugs can be walked out of their businesses, so the fee rises with the lender's income."""
    return in_notes(2 * NOTE + judge.income(lender) // 4)


def worth_of_borrowing(judge: Judge, lender: int) -> int:
    helped = clone(judge.state)
    helped.now.lenders += (lender,)
    return Judge(helped, judge.seat).spoils() - judge.spoils()


def _risk_of_lending(judge: Judge, offer: Offer) -> int:
    state = judge.state
    borrower = state.players[offer.seat]
    # A stranger could also leave the doors open for a third family.
    if borrower.broken_promises or state.round == 1:
        return BOSS
    unguarded = danger.obstacles(state, offer.seat).difference([thug.at for thug in state.thugs(judge.seat)])
    exposed = judge.kill_chance(offer.seat, judge.boss, unguarded, borrower.cash - offer.price)
    return exposed // 3 * BOSS // CERTAIN


def worth_of_card(judge: Judge, card: str) -> int:
    return judge.trade_value(card) if judge.rounds_left else 0


def is_harmless(judge: Judge, card: str) -> bool:
    """Whether a buyer could not turn it against the seller's Boss."""
    return judge.card(card).effect not in judge.never_sold


def most_to_pay(judge: Judge, offer: Offer) -> int:
    card = judge.state.on_show
    if card is not None:
        leaves_little = judge.player.cash - offer.price < SPARE_CASH // 2
        return worth_of_card(judge, card) // 2 if leaves_little else worth_of_card(judge, card)
    if offer.deal is Deal.ATTORNEY:
        return worth_of_borrowing(judge, offer.payee)
    return worth_of_peace(judge, offer.payee)


def least_to_take(judge: Judge, offer: Offer) -> int:
    card = judge.state.on_show
    if card is not None:
        return NOTE if offer.in_debt else worth_of_card(judge, card) * 3 // 4
    if offer.deal is Deal.ATTORNEY:
        return lending_fee(judge, judge.seat) + _risk_of_lending(judge, offer)
    if offer.deal is Deal.PROTECTION:
        return price_of_protection(judge, offer.payer)
    return forgone(judge.state, judge.seat, offer.payer) // 2
