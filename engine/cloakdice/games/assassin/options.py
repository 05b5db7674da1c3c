"""Ways to play."""

from dataclasses import dataclass
from typing import Annotated

from cloakdice.core.edition import Edition
from cloakdice.core.options import option
from cloakdice.core.schema import Range
from cloakdice.games.assassin.components import MARKERS, Box
from cloakdice.games.assassin.rules.ids import Rule

INCOME = 10_000
Players = Annotated[int, Range(2, MARKERS)]


def _switch(label: str, rule: str, off: str, on: str) -> bool:
    return option(False, label, rule, {False: off, True: on}, house_rule=True)


@dataclass(frozen=True)
class Options:
    players: Players = option(MARKERS, "Players", Rule.CHARACTER)
    truce: bool = _switch("The first lap", Rule.TRUCE, "Anyone can be attacked", "A truce protects you")
    income: bool = _switch("Finishing a lap", Rule.INCOME, "Pays nothing", f"Pays ${INCOME:,}")
    round_cap: Annotated[int, Range(0, 500)] = option(
        0,
        "Length",
        Rule.ROUND_CAP,
        {0: "To the last survivor", 15: "15 rounds, then the richest wins"},
        house_rule=True,
    )
    trade_or_attack: bool = _switch("On one landing", Rule.TRADE_AND_ATTACK, "Trade and attack", "Trade or attack")
    repeat_attempts: bool = _switch("Attempts on one landing", Rule.ONE_ATTEMPT, "One", "As many as you can pay for")
    bonus_after_lap: bool = _switch(
        "The first bonus attempt", Rule.BONUS_RENEWAL, "Is there from the start", "Is earned by a full lap"
    )
    class_before_guard: bool = _switch(
        "A bodyguard is declared", Rule.GUARD_TIMING, "Before the class is chosen", "After the class is chosen"
    )
    short_ban: bool = _switch(
        "After taking a bribe",
        Rule.BRIBE_CHAIN,
        "No attacks on free turns either",
        "A free turn may attack again",
    )
    home_needs_cards: bool = _switch(
        "An automatic success", "assassin.home-needs-cards", "Needs no other card", "Replaces the roll only"
    )
    guard_absorbs_home: bool = _switch(
        "An automatic success against a bodyguard",
        "assassin.home-and-guard",
        "Takes out both",
        "Takes out the bodyguard only",
    )
    plain_cartier: bool = _switch(
        "Jacqueline Cartier", "assassin.cartier-character", "Fails against a woman", "Is an ordinary assassin"
    )
    one_for_one: bool = _switch(
        "Worthless cards returned", Rule.WORTHLESS_COUNT, "Any number with one sale", "One for each card sold"
    )
    reshuffle: bool = _switch("Used cards", "assassin.piles-cycle", "Go under their pile", "Are shuffled back in")


Rules = Edition[Options, Box]
