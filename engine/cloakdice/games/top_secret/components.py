"""The cards, and the printed facts that a box is checked against."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from cloakdice.core import box
from cloakdice.core.codec import Headings, Range, Size

COLOURS = 6
DOCUMENTS_PER_COLOUR = 10
AGENTS_PER_COLOUR = 5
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
_AGENTS = {agent.value: agent for agent in Agent}


@lru_cache(maxsize=256)
def card_from(text: str) -> Card:
    """The card that a choice such as `play:30` names."""
    return _AGENTS.get(text) or int(text)


def is_loot(card: Card | None) -> bool:
    """Documents and special agents are the cards that can be kept, stolen and banked."""
    return card is Agent.SPECIAL or isinstance(card, int)


def hand_order(card: Card) -> tuple[int, int]:
    return (0, card) if isinstance(card, int) else (1, _RANKS[card])


@dataclass(slots=True)
class A:
    """A card with its article, for the log."""

    card: Card

    def __format__(self, spec: str) -> str:
        name = format(self.card)
        return f"an {name}" if name[0] in "a8" or name in ("11", "18") else f"a {name}"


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
        cards: list[Card] = [value for value, count in self.documents.items() for _ in range(count)]
        cards += [Agent.SPECIAL] * self.agents.special + [Agent.MOLE] * self.agents.moles
        return cards + [Agent.ASSASSIN] * self.agents.assassins
