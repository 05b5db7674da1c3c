"""The checklist and the set-up, in the rulebook's order."""

from cloakdice.core.log import Listed
from cloakdice.drawing.night import Party, Slide
from cloakdice.drawing.parts import money
from cloakdice.games.assassin import printed
from cloakdice.games.assassin.components import MARKERS, Good, Grade
from cloakdice.games.assassin.drawing.night import pictures
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import STARTING_CASH

_SET_UP = "assassin.setup"


def components(party: Party) -> list[str]:
    files = printed.DOSSIERS_PER_GRADE
    return [
        "The board and 2 dice",
        f"{MARKERS} coloured markers",
        f"{files * len(Grade)} assassin files, {files} in each class",
        f"{sum(printed.SET_SIZES.values())} commodity cards, in {len(Good)} sets",
        f"{printed.LOCATIONS} location cards",
        f"{printed.WEAPON_CARDS} weapon cards",
        f"Notes of {Listed([money(note) for note in printed.NOTES])}",
        "The card of resale values",
    ]


def slides(party: Party) -> list[Slide]:
    names = party.names
    return [
        Slide(
            "Weapons and locations",
            "Shuffle each of these decks. Put it face down on its space on the board.",
            pictures.attempt_piles(),
            _SET_UP,
        ),
        Slide(
            "The commodities",
            "Make a pile for each commodity, with the values hidden. We suggest that you shuffle each pile.",
            pictures.commodity_piles(),
            "assassin.shuffle",
        ),
        Slide(
            "The assassin files",
            "Make a face-down pile for each class. Shuffle these too.",
            pictures.file_piles(),
            _SET_UP,
        ),
        Slide(
            "The money",
            f"Choose a banker, who gives each player {money(STARTING_CASH)}. The rest is the bank.",
            pictures.starting_cash(names),
            _SET_UP,
        ),
        Slide(
            "The markers",
            f"{Listed(names)} each choose a marker, and put it on {printed.START}.",
            pictures.start(names),
            Rule.MOVE,
        ),
        Slide(
            "Who goes first",
            "Everyone rolls both dice. The highest total starts. We suggest that players who tie roll again.",
            pictures.opening_rolls(names),
            Rule.OPENING_ROLL,
        ),
    ]
