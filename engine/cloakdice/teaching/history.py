"""Any earlier position of a match, for stepping through it."""

from bisect import bisect_left
from typing import Any

from cloakdice.core.clone import clone
from cloakdice.core.match import Match

SPACING = 50


class History:
    """Keeps a state every few moves, so that stepping back costs no more than stepping on."""

    def __init__(self, match: Match) -> None:
        self.match = match
        start = match.first_moment()
        self.start = start.at
        self._states = [start.state]

    def state_at(self, at: int) -> Any:
        """The state after `at` journal entries."""
        block = (at - self.start) // SPACING
        while len(self._states) <= block:
            self._states.append(self._played(len(self._states) - 1, SPACING))
        return self._played(block, (at - self.start) % SPACING)

    def _played(self, block: int, moves: int) -> Any:
        state, first = clone(self._states[block]), self.start + block * SPACING
        for entry in self.match.journal[first : first + moves]:
            state.clock += entry.ms
            self.match.game.replay(state, entry.move)
        return state

    def turn_start(self, at: int) -> int:
        """How long the journal was when the turn that is open after `at` entries began."""
        turn = self.state_at(at).turn
        moments = range(self.start, at + 1)
        return moments[bisect_left(moments, turn, key=lambda moment: self.state_at(moment).turn)]
