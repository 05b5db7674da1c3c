"""The numbers that lessons and scenarios may test and quote."""

from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.ending import net_worth
from cloakdice.games.assassin.state import Outcome, State


def measures(state: State, seat: int) -> dict[str, int]:
    player = state.players[seat]
    hand = state.hands[seat]
    attempt = state.attempt
    values = [card.value for cards in hand.values() for card in cards]
    return {
        "alive": int(player.alive),
        "rivals": len(state.rivals(seat)),
        "richest_rival_cash": max((state.players[rival].cash for rival in state.rivals(seat)), default=0),
        "attempt_failed": int(attempt is not None and attempt.outcome not in (None, Outcome.KILLED)),
        "designated": 0 if attempt is None else len(matching.designated_in(state.box, attempt)),
        "cash": player.cash,
        "net_worth": net_worth(state, seat),
        "cards": len(values),
        "cards_value": sum(values),
        "worthless": values.count(0),
        "woman": int(player.character is not None and state.box.characters[player.character].woman),
        **{good.value: len(hand.get(good, ())) for good in Good},
    }
