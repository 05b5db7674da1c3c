"""Exact odds for Detection Tests and attacks."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Range
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.pending import Refusal
from cloakdice.games.crows.components import CROWD, AttackDie, DetectionDie, Hits, Kind
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import dice, squads
from cloakdice.games.crows.rules.ids import Rule

Watchers = Annotated[int, Range(0, 20)]
Few = Annotated[int, Range(0, CROWD)]
MOST_DICE = 12


@dataclass(frozen=True)
class Arrival:
    guards: Watchers = 0
    opponents: Watchers = 0
    alert: bool = False
    die: DetectionDie | None = None
    """Left out, it is the box's."""


@dataclass(frozen=True)
class Risk:
    dice: int
    exposed: Fraction
    each_opponent: Fraction
    """The chance that the newcomer exposes an incognito Opponent who was already there."""


def detection(arrival: Arrival, rules: Rules) -> Risk:
    die, count = arrival.die or rules.box.detection_die, arrival.guards + arrival.opponents
    return Risk(
        count,
        dice.exposure_chance(die, count, arrival.alert),
        dice.exposure_chance(die, min(1, arrival.opponents), arrival.alert),
    )


@dataclass(frozen=True)
class Assault:
    dice: Annotated[int, Range(1, MOST_DICE)] = 3
    special: Hits = 0
    melee: bool = True
    crossbowmen: Few = 0
    seekers: Few = 0
    boss_cubes: Annotated[int, Range(0, 8)] = 0
    opponent_health: Annotated[int, Range(0, 8)] = 0
    """Zero if no exposed Opponent is there."""
    at_opponent: Annotated[int, Range(0, MOST_DICE)] = 0
    """With both kinds of target, the dice that go against the Opponent."""
    die: AttackDie | None = None

    def enemies(self) -> list[Kind]:
        guards = [Kind.CROSSBOWMAN] * self.crossbowmen + [Kind.SEEKER] * self.seekers
        return guards + [Kind.TRAITOR] * bool(self.boss_cubes)


@dataclass(frozen=True)
class Split:
    at_opponent: int
    wounded: Fraction
    eliminated: Fraction
    countered: Fraction
    any_enemy: Fraction
    all_enemies: Fraction
    retaliation: Fraction
    boss_cubes: tuple[Fraction, ...]
    """The chance of removing at least one cube, at least two, and so on, if hits go to the Boss first."""


@dataclass(frozen=True)
class Prospects:
    chosen: Split
    splits: tuple[Split, ...]
    boss_prices: tuple[int, ...]


def _split(assault: Assault, at_opponent: int, rules: Rules) -> Split:
    die, present, boss = assault.die or rules.box.attack_die, assault.enemies(), assault.boss_cubes
    everyone = squads.Toll(assault.crossbowmen, assault.seekers, boss)
    wounded = eliminated = countered = some = cleared = retaliation = Fraction()
    bonus_left = {0: Fraction(), assault.special: Fraction()}
    for blow, chance in dice.attack_odds(die, at_opponent, assault.special).items():
        kills = 0 < assault.opponent_health <= blow.hits
        wounded += chance * (blow.hits > 0)
        eliminated += chance * kills
        countered += chance * (blow.retaliation and assault.melee and rules.options.counter and not kills)
        bonus_left[0 if blow.special else assault.special] += chance
    cubes = [Fraction()] * boss
    for bonus, share in bonus_left.items():
        for blow, chance in dice.attack_odds(die, assault.dice - at_opponent, bonus).items():
            tolls = squads.tolls(rules.box, present, boss, blow.hits)
            some += share * chance * any(tolls[0])
            cleared += share * chance * (bool(present) and everyone in tolls)
            retaliation += share * chance * (blow.retaliation and everyone not in tolls)
            for index in range(tolls[0].boss_cubes):
                cubes[index] += share * chance
    return Split(at_opponent, wounded, eliminated, countered, some, cleared, retaliation, tuple(cubes))


def attack(assault: Assault, rules: Rules) -> Prospects:
    present = assault.enemies()
    if not present and not assault.opponent_health:
        raise Illegal("targets", Refusal(Rule.ATTACK, "There is nobody to attack: add an Enemy or an Opponent."))
    if len(present) > CROWD:
        raise BadInput("targets", f"a square holds at most {CROWD} Enemies, got {len(present)}")
    if present and assault.opponent_health and assault.at_opponent > assault.dice:
        raise BadInput("at_opponent", f"cannot be more than the {assault.dice} dice rolled, got {assault.at_opponent}")
    counts = range(0 if present else assault.dice, (assault.dice if assault.opponent_health else 0) + 1)
    splits = tuple(_split(assault, count, rules) for count in counts)
    prices = tuple(squads.boss_price(assault.boss_cubes, lost + 1) for lost in range(assault.boss_cubes))
    return Prospects(splits[min(assault.at_opponent, len(splits) - 1)], splits, prices)


DETECTION = Calculator("detection", Arrival, detection)
ATTACK = Calculator("attack", Assault, attack)
