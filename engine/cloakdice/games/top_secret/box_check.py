"""Refuses a box that cannot be played, and warns of one that contradicts the rulebook."""

from cloakdice.core.box import contradictions
from cloakdice.core.errors import BadInput
from cloakdice.games.top_secret.components import (
    AGENTS_PER_COLOUR,
    DOCUMENTS_PER_COLOUR,
    LOW_DOCUMENT,
    LOW_DOCUMENTS_PER_COLOUR,
    Box,
)


def check_box(box: Box) -> list[str]:
    if not any(count for value, count in box.documents.items() if value != LOW_DOCUMENT):
        raise BadInput("box.documents", f"needs a document other than the {LOW_DOCUMENT}, which small tables leave out")
    agents = (box.agents.special, box.agents.assassins, box.agents.moles)
    facts = {
        f"each colour has {DOCUMENTS_PER_COLOUR} documents": sum(box.documents.values()) == DOCUMENTS_PER_COLOUR,
        f"each colour has {AGENTS_PER_COLOUR} agents": sum(agents) == AGENTS_PER_COLOUR,
        "each colour has every kind of agent": all(agents),
        f"each colour has {LOW_DOCUMENTS_PER_COLOUR} documents worth {LOW_DOCUMENT}": (
            box.documents.get(LOW_DOCUMENT) == LOW_DOCUMENTS_PER_COLOUR
        ),
    }
    return contradictions(facts.items())
