"""Ways to play."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core.edition import Edition
from cloakdice.core.options import option
from cloakdice.core.schema import Range
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import MISSIONS
from cloakdice.games.crows.rules.ids import Rule

MissionNumber = Annotated[int, Range(1, MISSIONS)]
_THEMES = ("Documents", "Weapon caches", "Emissaries", "Chest Wars", "Rooftops", "Leaders", "Doctors", "The Traitor")
MISSION_NAMES = {number: f"{number}: {theme}" for number, theme in enumerate(_THEMES, 1)}


class Allegiance(StrEnum):
    CHOOSE = "choose"
    ASSASSINS = "assassins"
    CROWS = "crows"


@dataclass(frozen=True)
class Options:
    mission: MissionNumber = option(1, "Mission", "crows.missions", MISSION_NAMES)
    faction: Allegiance = option(
        Allegiance.CHOOSE,
        "Seat 1 plays",
        Rule.INITIATIVE,
        {Allegiance.CHOOSE: "The Initiative chooses", Allegiance.ASSASSINS: "Assassins", Allegiance.CROWS: "Crows"},
    )
    blade_unseen: bool = option(
        False,
        "Poison Blade on an Opponent",
        "crows.blade-target",
        {False: "Only if exposed", True: "Even if incognito"},
        house_rule=True,
    )
    counter: bool = option(
        True,
        "Crossed swords against an Opponent",
        Rule.COUNTER,
        {True: "The Opponent strikes back", False: "A plain miss"},
        house_rule=True,
    )
    any_die_provokes: bool = option(
        True,
        "Enemies retaliate for crossed swords on",
        "crows.provoking",
        {True: "Any die", False: "Only dice given to them"},
        house_rule=True,
    )
    test_ally: bool = option(
        True,
        "An Ally already on an Opponent’s square",
        "crows.resident-ally",
        {True: "Is tested too", False: "Is spared"},
        house_rule=True,
    )
    hold_cubes: bool = option(
        True,
        "Cubes left after your step",
        "crows.held-cubes",
        {True: "Stay for reactions", False: "Are lost"},
        house_rule=True,
    )
    chain_reactions: bool = option(
        True, "Reacting to a reaction", "crows.chain", {True: "Allowed", False: "Not allowed"}, house_rule=True
    )
    contested_objectives: bool = option(
        True,
        "Objectives while exposed among Enemies or Opponents",
        "crows.contested",
        {True: "Allowed", False: "Barred, like Chests"},
        house_rule=True,
    )
    parting_attack: bool = option(
        True, "The poisoned victim’s last attack", "crows.parting", {True: "Played", False: "Left out"}, house_rule=True
    )
    bombs_hit_unseen: bool = option(
        False,
        "A thrown bomb and an incognito Opponent",
        "crows.bombs",
        {False: "It spares them", True: "It hits them"},
        house_rule=True,
    )
    recycle: bool = option(
        False,
        "Exploded Automatons",
        "crows.spent",
        {False: "Are gone", True: "Return to the Stock"},
        house_rule=True,
    )


Rules = Edition[Options, Box]
