"""Elimination, and the ways in which a game ends."""

from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Over
from cloakdice.games.assassin import names
from cloakdice.games.assassin.rules.bank import pay_bank
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.state import State


def net_worth(state: State, seat: int) -> int:
    return state.players[seat].cash + sum(card.value for cards in state.hands[seat].values() for card in cards)


def eliminate(state: State, seat: int, log: Log) -> None:
    victim = state.players[seat]
    victim.outlived = len(state.players) - len(state.survivors())
    victim.alive = False
    if log.listening:
        log.removed(names.marker(seat), names.squares(state.box.track)[victim.square])
        words = "{0} {0:was/were} eliminated. The bank took ${1:,} and any cards."
        log.tell(Rule.ELIMINATION, words, Who(seat), victim.cash)
    pay_bank(state, seat, victim.cash, log)
    _return_cards(state, seat, log)
    survivors = state.survivors()
    if len(survivors) == 1:
        log.tell(Rule.WINNER, "{0} {0:was/were} the last one left.", Who(survivors[0]))
        state.result = Over(Rule.WINNER, "last survivor", (survivors[0],))


def _return_cards(state: State, seat: int, log: Log) -> None:
    """They go under their piles face down."""
    for good, cards in state.hands[seat].items():
        for card in cards:
            state.put_back(state.commodities[good], str(card.value), card.seen_by)
            if log.listening:
                log.moved(names.held_card(seat, good), names.player(seat), names.commodity_pile(good))
    state.hands[seat] = {}


def _show_hands(state: State, log: Log) -> None:
    """An ending that depends on what the cards are worth has them turned up."""
    for seat, hand in enumerate(state.hands):
        faces = [names.commodity_card(good, card.value) for good, cards in hand.items() for card in cards]
        if faces:
            log.turned_up(faces, [names.player(seat)] * len(faces))


def is_stalled(state: State) -> bool:
    return not state.options.income and not any(net_worth(state, seat) for seat in state.survivors())


def end_if_stalled(state: State, log: Log) -> None:
    if not is_stalled(state):
        return
    _show_hands(state, log)
    log.reveal(Rule.STALL, "Nobody had cash or a card worth selling, so nobody could ever act again.")
    state.result = Over(Rule.STALL, "stalled", ())


def end_on_net_worth(state: State, log: Log) -> None:
    _show_hands(state, log)
    worth = {seat: net_worth(state, seat) for seat in state.survivors()}
    for seat, amount in worth.items():
        log.reveal(Rule.ROUND_CAP, "{} finished with ${:,} in cash and cards.", Who(seat), amount)
    richest = tuple(seat for seat, amount in worth.items() if amount == max(worth.values()))
    log.tell(Rule.ROUND_CAP, "The last round was over. Richest: {}.", Listed([Who(seat) for seat in richest]))
    state.result = Over(Rule.ROUND_CAP, "richest", richest)
