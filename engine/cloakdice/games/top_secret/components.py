"""The cards, and the printed facts that a box is checked against."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core import box
from cloakdice.core.schema import Headings, Range, Size

COLOURS = 6
DOCUMENTS_PER_COLOUR = 10
AGENTS_PER_COLOUR = 5
SAFES_PER_COLOUR = 1
CARDS_PER_COLOUR = SAFES_PER_COLOUR + AGENTS_PER_COLOUR + DOCUMENTS_PER_COLOUR
LOW_DOCUMENT = 20
"""The value that two or three players leave out."""
LOW_DOCUMENTS_PER_COLOUR = 2


class Agent(StrEnum):
    SPECIAL = "agent"
    MOLE = "mole"
    ASSASSIN = "assassin"

    def __format__(self, spec: str) -> str:
        return "special agent" if self is Agent.SPECIAL else self.value


Document = Annotated[int, Range(1, 9999)]
Card = Document | Agent
Count = Annotated[int, Range(0, 20)]
_RANKS = {agent: rank for rank, agent in enumerate(Agent)}


def is_loot(card: Card | None) -> bool:
    """Documents and special agents are the cards that can be kept, stolen and banked."""
    return card is Agent.SPECIAL or isinstance(card, int)


def hand_order(card: Card) -> tuple[int, int]:
    """Documents by value, then the agents."""
    return (0, card) if isinstance(card, int) else (1, _RANKS[card])


@dataclass(slots=True)
class WithArticle:
    """A card with its article, for the log."""

    card: Card

    def __format__(self, spec: str) -> str:
        name = format(self.card)
        starts_with_vowel_sound = name[0] in "a8" or name in ("11", "18")
        return f"an {name}" if starts_with_vowel_sound else f"a {name}"


@dataclass(frozen=True)
class Agents:
    special: Count
    assassins: Count
    moles: Count


@dataclass(frozen=True, kw_only=True)
class Box(box.Box):
    """One colour; all six are alike."""

    agents: Agents
    documents: Annotated[Mapping[Document, Count], Size(1, 20), Headings("value", "copies")]

    def colour(self) -> list[Card]:
        cards: list[Card] = []
        for value, copies in self.documents.items():
            cards += [value] * copies
        cards += [Agent.SPECIAL] * self.agents.special
        cards += [Agent.MOLE] * self.agents.moles
        cards += [Agent.ASSASSIN] * self.agents.assassins
        return cards
