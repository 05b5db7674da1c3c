"""What happened, in words. Rules report to a log; search passes a silent one, so no text is made there.

A line is stored with placeholders for the seats, and is put into a reader's words ("you", a name) when it is shown.
Write lines in the past tense, which fits both.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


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
    """Collects the events of one move."""

    def __init__(self, on_beat: Callable[[Sequence[Event]], None] | None = None) -> None:
        self.events: list[Event] = []
        self.revealed = False
        self._on_beat = on_beat

    def tell(self, rule: str, text: str, *facts: object, to: tuple[int, ...] | None = None) -> None:
        """Reports to everyone, or only `to` some seats. `facts` fill the braces of `text`."""
        self.events.append(Event(str(rule), text.format(*facts), to))

    def reveal(self, rule: str, text: str, *facts: object, to: tuple[int, ...] | None = None) -> None:
        """Reports something that was secret until now. No move can be undone past it."""
        self.revealed = True
        self.tell(rule, text, *facts, to=to)

    def beat(self) -> None:
        """A moment between steps at which the table can be drawn."""
        if self._on_beat is not None:
            self._on_beat(self.events)


class _Silent(Log):
    def tell(self, rule: str, text: str, *facts: object, to: tuple[int, ...] | None = None) -> None:
        pass

    reveal = tell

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
