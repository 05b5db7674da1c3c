"""Phrases for the log. Each is put into words only if its line is written."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cloakdice.core.log import Listed
from cloakdice.games.crows.components import Kind

_PLURALS = {"die": "dice", "Crossbowman": "Crossbowmen", "Enemy": "Enemies", "Body": "Bodies"}


class Some(NamedTuple):
    number: int
    noun: str

    def __format__(self, spec: str) -> str:
        plural = _PLURALS.get(self.noun, f"{self.noun}s")
        return f"{self.number or 'no'} {self.noun if self.number == 1 else plural}"


class Troop(NamedTuple):
    """Enemies, as "2 Crossbowmen and the Traitor". The format `^` gives it a capital."""

    kinds: Sequence[Kind]

    def __format__(self, spec: str) -> str:
        counts = Counter(self.kinds)
        named: list[object] = []
        for kind in Kind:
            if counts[kind]:
                named.append("the Traitor" if kind is Kind.TRAITOR else Some(counts[kind], kind.value.capitalize()))
        words = format(Listed(named)) or "nobody"
        if spec == "^":
            return words[0].upper() + words[1:]
        return words
