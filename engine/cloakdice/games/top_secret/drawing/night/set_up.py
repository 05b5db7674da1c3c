"""The checklist, and the set-up for this many players."""

from collections import Counter

import htpy as h

from cloakdice.core.log import Listed
from cloakdice.drawing import parts
from cloakdice.drawing.night import Party, Slide
from cloakdice.games.top_secret.calculators.setup import Preparation, Seating, prepare
from cloakdice.games.top_secret.components import (
    AGENTS_PER_COLOUR,
    CARDS_PER_COLOUR,
    COLOURS,
    DOCUMENTS_PER_COLOUR,
    LOW_DOCUMENT,
    LOW_DOCUMENTS_PER_COLOUR,
    SAFES_PER_COLOUR,
)
from cloakdice.games.top_secret.drawing.cards import safe
from cloakdice.games.top_secret.drawing.diagrams.pieces import labelled, row, still
from cloakdice.games.top_secret.drawing.night.pictures import pack, seated
from cloakdice.games.top_secret.drawing.stand_ins import colour_note
from cloakdice.games.top_secret.rules.ids import Rule

SMALL_TABLES_RULE = "top-secret.small-tables"
_OUR_COLOURS = "The colours are ours. Yours may differ."


def components(party: Party) -> list[str]:
    return [
        f"{COLOURS * SAFES_PER_COLOUR} safe cards",
        f"{COLOURS * AGENTS_PER_COLOUR} agent cards: assassins, special agents and moles",
        f"{COLOURS * DOCUMENTS_PER_COLOUR} secret documents",
    ]


def slides(party: Party) -> list[Slide]:
    setup = prepare(Seating(len(party.names)), party.edition)
    small_table = [_remove_low_documents(), _borrow_agents(setup)] if setup.borrowed else []
    return [_sort(), _take_a_colour(party), *small_table, _lay_down_safes(party), _pick_up_hands(party, setup)]


def _sort() -> Slide:
    packs = [labelled(pack(colour), f"{CARDS_PER_COLOUR} cards") for colour in range(COLOURS)]
    words = (
        f"Make {COLOURS} piles, one for each colour. "
        f"Each has a safe, {AGENTS_PER_COLOUR} agents and {DOCUMENTS_PER_COLOUR} documents."
    )
    return Slide("Sort the cards", words, [h.div(".ts-colours")[packs], parts.stand_in(_OUR_COLOURS)], Rule.DEAL)


def _take_a_colour(party: Party) -> Slide:
    players = len(party.names)
    words = "Everyone takes one whole pile. Nothing is shuffled or dealt."
    if prepare(Seating(players), party.edition).borrowed:
        words += " Keep the spare piles at hand."
    elif players < COLOURS:
        words += " The rest goes back in the box."
    picture = seated(party.names, [pack(seat) for seat in range(players)])
    return Slide("Take a colour each", words, [picture, parts.stand_in(_OUR_COLOURS)], Rule.DEAL)


def _remove_low_documents() -> Slide:
    cards = [labelled(still(LOW_DOCUMENT), "", lost=True) for _ in range(LOW_DOCUMENTS_PER_COLOUR)]
    words = f"Everyone puts all their documents worth {LOW_DOCUMENT} back in the box."
    return Slide(f"Take out the {LOW_DOCUMENT}s", words, h.div(".ts-large")[row(*cards)], SMALL_TABLES_RULE)


def _borrow_agents(setup: Preparation) -> Slide:
    added = [parts.count(copies, f"{agent}") for agent, copies in Counter(setup.borrowed).items()]
    words = f"Everyone adds {Listed(added)} from the spare piles. Their colour does not matter."
    picture = h.div(".ts-large")[row(*map(still, setup.borrowed))]
    return Slide("Add agents", words, picture, SMALL_TABLES_RULE)


def _lay_down_safes(party: Party) -> Slide:
    words = "Lay your safe card face up in front of you. Leave room for cards on both sides of it."
    picture = seated(party.names, [[h.i["×1"], safe(0), h.i["×2"]] for _ in party.names])
    return Slide("Lay down your safe", words, picture, Rule.DEAL)


def _pick_up_hands(party: Party, setup: Preparation) -> Slide:
    words = f"Hold your other {setup.rounds} cards so that nobody sees them. You will play one in each round."
    hand = h.div(".ts-table.ts-spread")[[still(face) for face in setup.hand]]
    return Slide("Pick up your hand", words, [hand, colour_note(party.edition.box)], Rule.DEAL)
