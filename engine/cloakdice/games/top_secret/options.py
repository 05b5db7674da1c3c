"""Ways to play."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core.edition import Edition
from cloakdice.core.options import option
from cloakdice.core.schema import Range
from cloakdice.games.top_secret.components import COLOURS, Box
from cloakdice.games.top_secret.rules.ids import Rule

MATCH_TARGET = 1200
SHOUT_PENALTY = 50
MEMORY_RULE = "top-secret.memory"
Players = Annotated[int, Range(2, COLOURS)]


class RaceStyle(StrEnum):
    RANDOM = "random"
    ROTATING = "rotating"
    CLICK = "click"


@dataclass(frozen=True)
class Options:
    players: Players = option(4, "Players", Rule.DEAL)
    match: bool = option(False, "Length", Rule.MATCH, {False: "One game", True: f"A match to {MATCH_TARGET}"})
    shout: bool = option(
        False,
        "Shouting “Boom!”",
        Rule.SHOUT,
        {False: "Automatic", True: f"Click in time or lose {SHOUT_PENALTY}"},
        house_rule=True,
        printed=True,
    )
    race: RaceStyle = option(
        RaceStyle.RANDOM,
        "The moles’ race",
        Rule.RACE_ORDER,
        {
            RaceStyle.RANDOM: "At random",
            RaceStyle.ROTATING: "Priority rotates",
            RaceStyle.CLICK: "Click first (solo only)",
        },
        house_rule=True,
    )
    keep_one: bool = option(
        False, "Two unmatched cards", Rule.MISMATCH, {False: "Both are banked", True: "One may wait"}, house_rule=True
    )
    loot_apart: bool = option(
        True,
        "Loot that does not match",
        Rule.LOOT,
        {True: "Is banked on its own", False: "Spoils the waiting card"},
        house_rule=True,
    )
    bank_in_turn: bool = option(
        False, "Banking choices", Rule.BANKING_ORDER, {False: "All at once", True: "In seat order"}, house_rule=True
    )
    one_grab: bool = option(
        False, "The slower mole", Rule.RACE_LOSER, {False: "Takes another card", True: "Gets nothing"}, house_rule=True
    )
    count_cards: bool = option(
        False, "Counting cards on a shared device", MEMORY_RULE, {False: "From memory", True: "The table helps"}
    )


Rules = Edition[Options, Box]
