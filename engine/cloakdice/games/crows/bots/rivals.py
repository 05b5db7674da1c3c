"""The ladder, weakest first."""

from dataclasses import replace

from cloakdice.core.rival import Likeness, Rival
from cloakdice.games.crows.bots.goals import Purpose
from cloakdice.games.crows.bots.judgement import bot_with
from cloakdice.games.crows.bots.style import HARD, TACTICAL, Style
from cloakdice.games.crows.rules.choices import Attack, CoordinatedAttack, PoisonGuard

BRAWLER = Style(
    whim=0.08, blur=0.4, tastes={Purpose.FIGHT: 2}, habits={Attack: 1.2, CoordinatedAttack: 1.2, PoisonGuard: 0.3}
)
HOARDER = Style(blur=0.3, tastes={Purpose.CHEST: 3, Purpose.SEARCH: 4, Purpose.TAKE: 0.3}, habits={PoisonGuard: 0.5})
BOMBER = Style(tastes={Purpose.TAKE: 5, Purpose.PLANT: 5, Purpose.THROW: 3, Purpose.OBJECTIVE: 0.7}, blur=0.3)
GHOST = replace(TACTICAL, shyness=1.5, tastes={Purpose.TAKE: 1.5, Purpose.PLANT: 1.5, Purpose.THROW: 1.5})

RIVALS = (
    Rival(
        "mazzola",
        "Mazzola",
        "the brawler",
        "Attacks whatever stands in reach, and forgets the Mission.",
        Likeness("helmet", "patch", "beard", "armour"),
        bot_with(BRAWLER),
    ),
    Rival(
        "tascone",
        "Tascone",
        "the hoarder",
        "Goes out of the way for every Chest and every Body.",
        Likeness("beret", "monocle", "grin", "ruff"),
        bot_with(HOARDER),
    ),
    Rival(
        "polverina",
        "Polverina",
        "the bomber",
        "Carries one Automaton after another to your Tower.",
        Likeness("bun", "goggles", "smile", "trench coat"),
        bot_with(BOMBER),
    ),
    Rival(
        "nebbia",
        "Nebbia",
        "the ghost",
        "Takes the long way round the Guards, and is exposed the least.",
        Likeness("hood", "narrow", "scarf", "trench coat"),
        bot_with(GHOST),
    ),
    Rival(
        "scaccomatto",
        "Scaccomatto",
        "the schemer",
        "Plans all the turns to come, and picks the fewest fights.",
        Likeness("plumed hat", "mask", "beak", "ruff"),
        bot_with(HARD),
    ),
)
