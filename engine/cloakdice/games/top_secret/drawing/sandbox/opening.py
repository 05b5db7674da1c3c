"""The position that the sandbox starts with: a mole can break up one pair or another."""

from cloakdice.games.top_secret import position_edits as edits
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.position import Place, Position
from cloakdice.games.top_secret.position_check import why_not_dealt
from cloakdice.games.top_secret.rules.deal import starting_hand

CARDS_IN_HAND = 5


def opening(rules: Rules) -> Position:
    """A player whose cards the box does not have starts with a plain hand instead."""
    players = rules.options.players
    dealt = starting_hand(rules.box, players)
    documents: list[Card] = [card for card in dict.fromkeys(reversed(dealt)) if isinstance(card, int)]
    best, second, third, *_ = documents * 3
    wanted = [
        Place((third, Agent.MOLE, Agent.SPECIAL, best), waiting=best, single=(second,), chosen=best),
        Place((best, Agent.ASSASSIN, Agent.MOLE), waiting=second, single=(third,), chosen=Agent.MOLE),
        Place((second, Agent.MOLE, Agent.SPECIAL), waiting=third, single=(best,), chosen=Agent.SPECIAL),
        Place((best, Agent.ASSASSIN, second), double=((third, third),), chosen=second),
        Place((best, Agent.SPECIAL, third), single=(second,), chosen=third),
        Place((second, Agent.MOLE, best), single=(third,), chosen=best),
    ]
    size = min(CARDS_IN_HAND, len(dealt))
    position = Position((Place(()),) * players, has_discards=True)
    for seat, place in enumerate(wanted[:players]):
        attempt = edits.with_place(position, seat, **vars(place))
        has_room = len(place.hand) <= size <= len(dealt) - len(place.kept)
        is_own = all(dealt.count(card) >= [*place.hand, *place.kept].count(card) for card in place.kept)
        if has_room and is_own and why_not_dealt(rules.box, attempt) is None:
            position = attempt
    return _filled(position, dealt, size)


def _filled(position: Position, dealt: list[Card], size: int) -> Position:
    """Each hand gets cards of its own colour that lie nowhere else, one of each kind first."""
    for seat, place in enumerate(position.players):
        spare = tuple(dealt)
        for card in (*place.hand, *place.kept):
            spare = edits.without(spare, card)
        for _ in range(size - len(place.hand)):
            card = min(spare, key=position.players[seat].hand.count)
            spare = edits.without(spare, card)
            position = edits.with_place(position, seat, hand=(card, *position.players[seat].hand))
    return position
