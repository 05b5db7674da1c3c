"""Elimination, and the ways in which a game ends."""

from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Over
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.state import State


def survivors(state: State) -> list[int]:
    return [seat for seat, player in enumerate(state.players) if player.alive]


def net_worth(state: State, seat: int) -> int:
    return state.players[seat].cash + sum(card.value for cards in state.hands[seat].values() for card in cards)


def eliminate(state: State, seat: int, log: Log) -> None:
    victim = state.players[seat]
    log.tell(
        Rule.ELIMINATION, "{0} {0:was/were} eliminated. The bank took ${1:,} and any cards.", Who(seat), victim.cash
    )
    for good, cards in state.hands[seat].items():
        for card in cards:
            state.put_back(state.commodities[good], str(card.value), card.seen_by)
    state.hands[seat] = {}
    victim.cash, victim.alive = 0, False
    left = survivors(state)
    if len(left) == 1:
        log.tell(Rule.WINNER, "{0} {0:was/were} the last one left.", Who(left[0]))
        state.result = Over(Rule.WINNER, "last survivor", (left[0],))


def end_if_stalled(state: State, log: Log) -> None:
    if not state.options.income and not any(net_worth(state, seat) for seat in survivors(state)):
        log.reveal(Rule.STALL, "Nobody had cash or a card worth selling, so nobody could ever act again.")
        state.result = Over(Rule.STALL, "stalled", ())


def end_on_net_worth(state: State, log: Log) -> None:
    worth = {seat: net_worth(state, seat) for seat in survivors(state)}
    for seat, amount in worth.items():
        log.reveal(Rule.ROUND_CAP, "{} finished with ${:,} in cash and cards.", Who(seat), amount)
    richest = tuple(seat for seat, amount in worth.items() if amount == max(worth.values()))
    log.tell(Rule.ROUND_CAP, "The last round was over. Richest: {}.", Listed([Who(seat) for seat in richest]))
    state.result = Over(Rule.ROUND_CAP, "richest", richest)
