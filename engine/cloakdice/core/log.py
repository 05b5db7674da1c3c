"""What happened, in words and as facts. Rules report to a log; search passes a silent one, so no text is made there.

A line is stored with placeholders for the seats, and is put into a reader's words ("you", a name) when it is shown.
Write lines in the past tense, which fits both.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cloakdice.core import facts
from cloakdice.core.chance import Dice
from cloakdice.core.choice import Faces

Audience = tuple[int, ...] | None
"""Some seats, or None for everyone."""


class Who(int):
    """A seat in a line. `{}` gives the name, `{:'s}` the possessive, and `{:is/are}` the word that agrees with it."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return f"⟦{int(self)}:{spec}⟧"


class Listed(NamedTuple):
    """Several things in a line, joined as "a, b and c" only if the line is written."""

    things: Sequence[object]

    def __format__(self, spec: str) -> str:
        words = [format(thing, spec) for thing in self.things]
        return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


@dataclass(frozen=True, slots=True)
class Event:
    rule: str
    text: str
    seen_by: tuple[int, ...] | None = None

    def visible_to(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


class Log:
    """Collects the events and the facts of one move, each in order."""

    listening = True
    """Rules may test this to skip work that only a report needs."""

    def __init__(self, on_beat: Callable[["Log"], None] | None = None) -> None:
        self.events: list[Event] = []
        self.facts: list[facts.Fact] = []
        self.revealed = False
        self.revealed_to_all = False
        self._on_beat = on_beat

    def tell(self, rule: str, text: str, *values: object, to: Audience = None) -> None:
        """Reports to everyone, or only `to` some seats. `values` fill the braces of `text`."""
        self.events.append(Event(str(rule), text.format(*values), to))

    def reveal(self, rule: str, text: str, *values: object, to: Audience = None) -> None:
        """Reports something that was secret until now. No move can be undone past it."""
        self.revealed = True
        self.revealed_to_all |= to is None
        self.tell(rule, text, *values, to=to)

    def moved(self, piece: str, *path: str, to: Audience = None) -> None:
        self.facts.append(facts.Moved(piece, path, seen_by=to))

    def rolled(self, dice: Dice, faces: Faces, seat: int | None, place: str | None = None) -> None:
        self.facts.append(facts.Rolled(dice, faces, seat, place))

    def turned_up(self, cards: Sequence[str], places: Sequence[str], to: Audience = None) -> None:
        self.facts.append(facts.Revealed(tuple(cards), tuple(places), seen_by=to))

    def paid(self, payer: int | None, payee: int | None, amount: int) -> None:
        if amount:
            self.facts.append(facts.Paid(payer, payee, amount))

    def scored(self, seat: int, points: int, to: Audience = None) -> None:
        if points:
            self.facts.append(facts.Scored(seat, points, seen_by=to))

    def damaged(self, piece: str, amount: int) -> None:
        if amount:
            self.facts.append(facts.Damaged(piece, amount))

    def blasted(self, places: Sequence[str]) -> None:
        self.facts.append(facts.Blasted(tuple(places)))

    def removed(self, piece: str, place: str, to: Audience = None) -> None:
        self.facts.append(facts.Removed(piece, place, seen_by=to))

    def beat(self) -> None:
        """A moment between steps at which the table can be drawn."""
        if self._on_beat is not None:
            self._on_beat(self)


class _Silent(Log):
    listening = False

    def _ignore(self, *details: Any, **named: Any) -> None:
        pass

    tell = reveal = _ignore
    moved = rolled = turned_up = paid = scored = damaged = blasted = removed = _ignore

    def beat(self) -> None:
        pass


SILENT: Log = _Silent()


def speak(text: str, names: Sequence[str], you: int | None = None) -> str:
    """Fills in a line's seats for one reader."""

    def word(found: re.Match[str]) -> str:
        seat, spec = int(found[1]), found[2]
        if seat >= len(names):
            return found[0]
        if "/" in spec:
            return spec.split("/")[seat == you]
        if seat != you:
            return names[seat] + spec
        mine = "your" if spec else "you"
        return mine.capitalize() if found.start() == 0 or text[: found.start()].endswith((". ", "! ", "? ")) else mine

    return re.sub(r"⟦([0-9]):([^⟧]*)⟧", word, text)
