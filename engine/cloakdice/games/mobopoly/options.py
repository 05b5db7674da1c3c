"""Ways to play."""

from dataclasses import dataclass
from typing import Annotated

from cloakdice.core.edition import Edition
from cloakdice.core.options import option
from cloakdice.core.schema import Range
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import THUG_PRICE, Box
from cloakdice.games.mobopoly.rules.ids import Rule

MOVE_CAP = 6
SHORT_GAME = 12
"""Rounds."""
REFUSALS_A_TURN = 3
DEBTORS_REFUSALS = 2
"""From each rival. These two count only where refusals are limited."""
Players = Annotated[int, Range(2, DISTRICTS)]


def _switch(label: str, rule: str, off: str, on: str) -> bool:
    return option(False, label, rule, {False: off, True: on}, house_rule=True)


@dataclass(frozen=True)
class Options:
    players: Players = option(3, "Players", "mobopoly.seats")
    rounds: Annotated[int, Range(1, 300)] = option(
        300,
        "Count the money after",
        "mobopoly.round-limit",
        {SHORT_GAME: f"{SHORT_GAME} rounds: a short game", 50: "50 rounds", 300: "300 rounds: to the last Boss"},
    )
    minutes: Annotated[int, Range(0, 600)] = option(
        0,
        "Clock (people’s thinking time)",
        "mobopoly.clock",
        {0: "No clock", 20: "20 minutes", 60: "60 minutes"},
    )
    free_rehire: bool = _switch("A dead Thug", "mobopoly.rehire", f"Costs ${THUG_PRICE} to replace", "Is replaced free")
    thug_included: bool = _switch("A purchase", "mobopoly.stationing", "Needs a Thug of yours", "Comes with a new Thug")
    truce: bool = _switch("The first round", Rule.TRUCE, "Attempts are allowed", "Is a truce")
    strict_order: bool = _switch("Hiring, buying and moving", Rule.ORDER, "In any order", "In the printed order")
    move_cap: bool = _switch("Bought moves", "mobopoly.move-limit", "Unlimited", f"At most {MOVE_CAP} a turn")
    one_at_a_time: bool = _switch("Several attempts", "mobopoly.declare", "All are declared first", "One at a time")
    finish_round: bool = _switch("When the clock runs out", "mobopoly.last-call", "Stop at once", "Finish the round")
    refusal_limit: bool = _switch(
        "Refused offers", Rule.OFFERS, "Unlimited", f"{REFUSALS_A_TURN} end the talk for a turn"
    )
    two_thugs: bool = _switch("A Boss with one Thug", "mobopoly.boss-and-thug", "May attack a Boss", "May not")


Rules = Edition[Options, Box]
