"""The three-minute script, and a first round with the table's own cards."""

import htpy as h

from cloakdice.drawing import diagram
from cloakdice.drawing.night import Party, Slide
from cloakdice.drawing.parts import money
from cloakdice.games.assassin import printed
from cloakdice.games.assassin.drawing import attempt_diagrams, board_diagrams
from cloakdice.games.assassin.drawing.night import pictures
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, BRIBE, CARD_PRICE, STARTING_CASH


def script(party: Party) -> list[Slide]:
    rules = party.edition
    return [
        Slide(
            "The goal",
            "We are rival smugglers, and the last one alive wins. Money pays for assassins.",
            pictures.last_one_alive(party.names),
            Rule.WINNER,
        ),
        Slide(
            "Cities",
            "Roll and move. Red is what you can buy where you land. Black is what you can sell. One deal a turn.",
            board_diagrams.city(rules),
            Rule.ONE_TRADE,
        ),
        Slide(
            "Money",
            f"A card costs {money(CARD_PRICE)}, face down. Most are worth several times that, and a few nothing.",
            pictures.average_values(),
            Rule.BUY,
        ),
        Slide(
            "Three ways to attack",
            f"Two need a lucky landing. The bonus attempt costs {money(BONUS_PRICE)} extra.",
            pictures.openings(),
            "assassin.when-to-attack",
        ),
        Slide(
            "Hire an assassin",
            "Name your target and pay for a class. The more expensive ones know more weapons.",
            pictures.classes(),
            Rule.HIRE,
        ),
        Slide(
            "Three cards",
            "This is who, this is where, and this is what is available. One weapon must be on all three.",
            attempt_diagrams.match(rules),
            Rule.WEAPON,
        ),
        Slide(
            "The roll",
            "Roll one of the numbers beside that weapon, and your target is out. If you fail, your fee is lost.",
            h.div(".as-large")[attempt_diagrams.roll(rules)],
            Rule.ROLL,
        ),
        Slide(
            "Defences",
            f"You can offer {money(BRIBE)} just before the roll. I may refuse. Against a bodyguard I must hit twice.",
            h.div(".as-large")[pictures.defences()],
            Rule.BRIBE,
        ),
        Slide(
            "That is all",
            "Doubles go again. A few assassins have a special rule, which we will read when they turn up.",
            h.div(".as-large")[pictures.doubles()],
            Rule.DOUBLES,
        ),
    ]


def first_round(party: Party) -> list[Slide]:
    rules = party.edition
    return [
        Slide(
            "Roll and move",
            f"Whoever won the opening roll: roll both dice. Move that far from {printed.START}, along the arrow.",
            board_diagrams.move(rules),
            Rule.MOVE,
        ),
        Slide(
            "Read your square",
            "In a city, read out the red words at its lower left. You may buy one of those commodities.",
            board_diagrams.city(rules),
            Rule.BUY,
        ),
        Slide(
            "Buy, if you like",
            f"You can afford {STARTING_CASH // CARD_PRICE} cards. Check that a city ahead lists them in black.",
            h.div(".as-listed")[board_diagrams.purchase(rules)],
            Rule.COUNT_FIRST,
        ),
        *_attacking(rules),
        Slide(
            "Pass the dice",
            "If you moved on doubles, go again. Otherwise the next player rolls, moves and buys in the same way.",
            pictures.turn_order(party.names),
            Rule.DOUBLES,
        ),
        Slide(
            "From your next turn, sell",
            "Land where your commodity is in black. A worthless card goes back only with a sale of its kind.",
            h.div(".as-listed")[pictures.sale(rules)],
            Rule.SELL,
        ),
        Slide(
            "Count the laps",
            f"We renew your bonus attempt at {rules.box.track[0].name}. Record each one under Track.",
            board_diagrams.lap(rules),
            Rule.BONUS_RENEWAL,
        ),
    ]


def _attacking(rules: Rules) -> list[Slide]:
    openings = h.div(".as-large")[diagram.cases(*pictures.landing_openings())]
    if rules.options.truce:
        words = (
            "By your house rule, nobody can be attacked before finishing a lap. After that, these landings allow it."
        )
        return [Slide("No attacks yet", words, openings, Rule.TRUCE)]
    condition = "you have not traded" if rules.options.trade_or_attack else "you have cash left"
    return [
        Slide(
            "May you attack?",
            f"You may attack after either of these landings, if {condition}. You never have to.",
            openings,
            Rule.LANDING,
        ),
        Slide(
            "If you attack",
            "Use your own piles. Stop as soon as no weapon is shared.",
            attempt_diagrams.order(rules),
            "assassin.attempt-steps",
        ),
    ]
