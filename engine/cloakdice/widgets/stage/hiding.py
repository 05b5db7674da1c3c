"""Keeps hands hidden between people who share one device. A screen that others must watch shows nobody's secrets."""

from collections.abc import Sequence

from cloakdice.core.log import Log
from cloakdice.core.pending import Decision, Pending


class Device:
    def __init__(self, people: Sequence[int]) -> None:
        self.is_shared = len(people) > 1
        self.only_person = people[0] if len(people) == 1 else None
        """The seat that is called "you"."""
        self._holder: int | None = None
        """Who has said that they have the shared device."""
        self._is_on_the_table = False

    def viewer(self, pending: Pending | None) -> int | None:
        """Whose secrets may be drawn while this is waited for. None is pending between two steps."""
        if not self.is_shared:
            return self.only_person
        is_holders = isinstance(pending, Decision) and pending.seat == self._holder and not pending.in_the_open
        return self._holder if is_holders else None

    def may_ask(self, decision: Decision) -> bool:
        if not self.is_shared:
            return True
        if not decision.in_the_open:
            return decision.seat == self._holder
        # A test of speed is fair only once its player can reach the screen.
        is_a_race = decision.timer is not None and decision.timer.reflex
        return self._is_on_the_table or not is_a_race

    def may_undo(self, decision: Decision) -> bool:
        """Whether whoever has the device now may take back the choice that answered `decision`."""
        return not self.is_shared or decision.in_the_open or decision.seat == self._holder

    def hand_over(self, decision: Decision) -> None:
        """The device is now where this decision needs it: in its player's hands, or on the table."""
        self._is_on_the_table = decision.in_the_open
        self._holder = None if decision.in_the_open else decision.seat

    def follow(self, log: Log, pending: Pending) -> None:
        """After a move, the holder's secrets are put away if the others have something to watch or to do."""
        is_for_others = isinstance(pending, Decision) and (pending.seat != self._holder or pending.in_the_open)
        if log.revealed_to_all or is_for_others:
            self._holder = None


class OpenTable(Device):
    """A table with nothing to hide. It is seen from the seat that decided last."""

    def __init__(self) -> None:
        super().__init__(())
        self._seat = 0

    def viewer(self, pending: Pending | None) -> int:
        if isinstance(pending, Decision):
            self._seat = pending.seat
        return self._seat
