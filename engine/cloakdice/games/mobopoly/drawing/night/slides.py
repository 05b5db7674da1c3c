"""The checklist and the slides. They are for a real box, so they name only what the rulebook prints."""

from htpy import Node

from cloakdice.drawing.night import Party, Slide
from cloakdice.drawing.parts import money, stand_in
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import (
    MOST_ATTACKERS,
    MOVE_PRICE,
    STARTING_CASH,
    STARTING_THUGS,
    THUGS_FOR_A_BOSS,
)
from cloakdice.games.mobopoly.drawing import attempt_diagrams, control_diagrams, move_diagrams, turn_diagrams
from cloakdice.games.mobopoly.drawing.night import pictures
from cloakdice.games.mobopoly.rules.ids import Rule

_SETUP = "mobopoly.setup"
_SEATING = {
    2: ("Take two sections that face each other.", _SETUP),
    3: ("Take every other section.", _SETUP),
    4: ("By our ruling, sit as two opposite pairs.", "mobopoly.seats"),
    5: ("By our ruling, leave any one section empty.", "mobopoly.seats"),
    6: ("Take one section each.", _SETUP),
}


def _slide(title: str, words: str, picture: Node, rule: str) -> Slide:
    return Slide(title, words, pictures.large(picture), rule)


def components(party: Party) -> list[str]:
    return [
        "The board, with its four attempt charts",
        f"{DISTRICTS} Mob Bosses: the tall pieces",
        "Thugs: the smaller pieces",
        "The White cards",
        "The Red cards",
        "The money",
        "Two dice",
    ]


def set_up(party: Party) -> list[Slide]:
    rules = party.edition
    seating, seating_rule = _SEATING[len(party.names)]
    return [
        _slide(
            "Choose your homes",
            f"{seating} Each plays the colour of that section's Penthouse.",
            pictures.seats(party),
            seating_rule,
        ),
        _slide(
            "Place your Boss",
            "Stand your tall piece in the Penthouse of his colour. It is the triangle.",
            pictures.boss_at_home(rules),
            _SETUP,
        ),
        _slide(
            f"Place {STARTING_THUGS} Thugs",
            "Put one on each street space marked S. Nobody owns a business yet.",
            pictures.family_at_home(rules),
            _SETUP,
        ),
        _slide(
            "Choose a Banker",
            f"The Banker keeps the spare Thugs, and hands everyone {money(STARTING_CASH)}.",
            pictures.starting_cash(party),
            "mobopoly.banker",
        ),
        _slide(
            "Lay out the decks",
            "Shuffle each colour by itself, and put both decks face down.",
            pictures.decks(),
            "mobopoly.equipment",
        ),
        _slide(
            "Roll to start",
            "Everyone rolls both dice. The highest total goes first, and play passes clockwise.",
            pictures.roll_off(party),
            Rule.FIRST,
        ),
    ]


def script(party: Party) -> list[Slide]:
    rules = party.edition
    return [
        _slide(
            "The last Boss wins",
            "Forget Monopoly: no rent, no laps. Lose your Boss and you are out. His killer gets all you own.",
            pictures.bosses(party),
            "mobopoly.goal",
        ),
        _slide(
            "One roll for all",
            "Share the roll among your pieces. Each space is a move, and none is diagonal.",
            pictures.shared_roll(rules),
            Rule.MOVES,
        ),
        _slide(
            "Two close a street",
            "A street space holds one piece. Buildings and the Freeway hold any number.",
            pictures.stacked(move_diagrams.blocking(rules)),
            Rule.STREET,
        ),
        _slide(
            "Take the Subway",
            "From one Station, any other Station is a single move away.",
            move_diagrams.subway(rules),
            Rule.SUBWAY,
        ),
        _slide(
            "First in owns it",
            "A business is yours until your piece leaves it.",
            control_diagrams.seizing(rules),
            Rule.SEIZE,
        ),
        _slide(
            "Pay Day pays everyone",
            "Whoever draws it, we all collect. Several of one kind pay much more than a mixture.",
            pictures.bootlegging(),
            Rule.PAY_DAY,
        ),
        _slide(
            "What money buys",
            "Buy an empty business anywhere, and a Thug goes straight into it.",
            pictures.prices(),
            Rule.PURCHASE,
        ),
        _slide(
            "The cards",
            "Read a White card out and do it. Keep a Red card secret, and use it when you like.",
            pictures.rolls(rules),
            Rule.ROLL,
        ),
        _slide(
            "Attack in the street",
            f"Last in your turn, up to {MOST_ATTACKERS} attack from beside him. The chart says who dies.",
            attempt_diagrams.on_the_street(rules),
            Rule.STREET_HIT,
        ),
        _slide(
            "Attack indoors",
            "Anywhere but the street, you must be in the same space.",
            attempt_diagrams.indoors(rules),
            Rule.INDOOR_HIT,
        ),
        _slide(
            "Guard your doors",
            f"Against a Boss, send at least {THUGS_FOR_A_BOSS} Thugs. At home, they must get in first.",
            [attempt_diagrams.guarded_doors(rules), stand_in("Your board may have other doors.")],
            Rule.BOSS_HIT,
        ),
        _slide(
            "Trust nobody",
            "Any deal is allowed, and no promise is binding. Keep some cash for bills.",
            pictures.handshake(),
            Rule.EXTORTION,
        ),
    ]


def first_round(party: Party) -> list[Slide]:
    rules = party.edition
    attack = "Attempts come last. Skip them unless you are next to a rival in the street, or inside with him."
    if rules.options.truce:
        attack = "Attempts come last. At this table the first round is a truce, so skip them for now."
    return [
        _slide(
            "Roll and draw",
            "The starting player rolls. If the roll earns a card, draw it.",
            pictures.rolls(rules),
            Rule.ROLL,
        ),
        _slide(
            "Deal with the card",
            "White: read it out, do it and put it under the deck. Red: read it to yourself.",
            pictures.decks(),
            Rule.WHITE,
        ),
        _slide(
            "Hire a Thug",
            "A new Thug starts in your Employment Agency and can move at once. Your guards can then stay home.",
            pictures.prices(),
            Rule.HIRE,
        ),
        _slide(
            "Move",
            f"Head for an empty business. If the roll falls short, each extra move is {money(MOVE_PRICE)}.",
            pictures.shared_roll(rules),
            Rule.BUY_MOVES,
        ),
        _slide(
            "Stay inside",
            "Leave him in the business. Enter what it pays under Track.",
            control_diagrams.seizing(rules),
            Rule.SEIZE,
        ),
        _slide("Any attempt?", attack, attempt_diagrams.on_the_street(rules), Rule.ATTEMPT),
        _slide(
            "Pass the dice left",
            "Everyone now takes a turn in the same way.",
            [turn_diagrams.turn(rules), pictures.roll_call(party)],
            "mobopoly.turn",
        ),
    ]
