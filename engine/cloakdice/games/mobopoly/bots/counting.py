"""What a seat can work out about the Red cards, from its own hand and from those that it saw go under the deck."""

from math import comb

from cloakdice.games.mobopoly.bots.judgement import CERTAIN
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.state import State

_PLAYED_AT_ONCE = (Effect.COLLECT, Effect.RECRUITS, Effect.MORE_MOVES, Effect.SKIM, Effect.PAY_OFF)


class CardCount:
    """It knows which cards the seat has not seen, but never where any of them is."""

    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        unseen = list(state.red.shuffled)
        self.coming: list[str | None] = [None] * len(unseen)
        """The deck from the top. None is a card that the seat has not seen."""
        for card, seen_by in state.red.bottom:
            if seen_by is None or seat in seen_by:
                self.coming.append(card)
            else:
                self.coming.append(None)
                unseen.append(card)
        for rival in state.rivals(seat):
            unseen += state.hands[rival]
        self.unseen = sorted(unseen)
        self._kept = [card for card in self.unseen if self._effect(card) not in _PLAYED_AT_ONCE]

    def _effect(self, card: str) -> Effect:
        return self.state.box.reds[card].effect

    def chance_of(self, rival: int, effect: Effect, copies: int = 1, draws: int = 0) -> int:
        """That a rival holds at least this many such cards, once he has drawn the top `draws`.

        The cards that stay in a hand are taken to be those that are worth keeping.
        """
        top = self.coming[:draws]
        copies -= sum(card is not None and self._effect(card) is effect for card in top)
        if copies <= 0:
            return CERTAIN
        if not self._kept:
            return 0
        pool = len(self._kept)
        new_ones_kept = (top.count(None) * pool + len(self.unseen) // 2) // len(self.unseen)
        held = min(pool, len(self.state.hands[rival]) + new_ones_kept)
        wanted = sum(self._effect(card) is effect for card in self._kept)
        hands = sum(comb(wanted, each) * comb(pool - wanted, held - each) for each in range(copies, held + 1))
        return CERTAIN * hands // comb(pool, held)
