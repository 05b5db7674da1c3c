"""Exact odds for Detection Tests and attacks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.errors import BadInput, Illegal, Refusal
from cloakdice.core.schema import Range
from cloakdice.games.crows.components import CROWD, AttackDie, DetectionDie, Hits, Kind
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import dice, squads
from cloakdice.games.crows.rules.choices import Casualties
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
    die = arrival.die or rules.box.detection_die
    count = arrival.guards + arrival.opponents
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
    """False for a blade or a ranged weapon."""
    crossbowmen: Few = 0
    seekers: Few = 0
    boss_cubes: Annotated[int, Range(0, 8)] = 0
    opponent_health: Annotated[int, Range(0, 8)] = 0
    """Zero if no exposed Opponent is there."""
    at_opponent: Annotated[int, Range(0, MOST_DICE)] = 0
    """With both kinds of target, the dice that go against the Opponent."""
    die: AttackDie | None = None
    parry: bool = False
    """The special face cancels the crossed swords of its roll."""

    def enemies(self) -> list[Kind]:
        present = [Kind.CROSSBOWMAN] * self.crossbowmen + [Kind.SEEKER] * self.seekers
        if self.boss_cubes:
            present.append(Kind.TRAITOR)
        return present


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


Odds = Mapping[dice.Blow, Fraction]


def _chance(odds: Odds, happens: Callable[[dice.Blow], object]) -> Fraction:
    return sum((chance for blow, chance in odds.items() if happens(blow)), Fraction())


def _odds_on_enemies(assault: Assault, die: AttackDie, on_opponent: Odds, count: int, any_die_provokes: bool) -> Odds:
    """The first roll may have used up the weapon's ability, or provoked the Enemies already."""
    first_rolls: dict[tuple[bool, bool], Fraction] = {}
    for blow, chance in on_opponent.items():
        key = (blow.special, blow.retaliation and any_die_provokes)
        first_rolls[key] = first_rolls.get(key, 0) + chance
    odds: dict[dice.Blow, Fraction] = {}
    for (used_up, provoked), share in first_rolls.items():
        bonus = 0 if used_up else assault.special
        for rolled, chance in dice.attack_odds(die, count, bonus, assault.parry and not used_up).items():
            blow = rolled._replace(retaliation=rolled.retaliation or provoked)
            odds[blow] = odds.get(blow, 0) + share * chance
    return odds


def _split(assault: Assault, at_opponent: int, rules: Rules) -> Split:
    """In closed form, since the table shows these odds for every attack on offer. A test holds it to the rules."""
    die = assault.die or rules.box.attack_die
    present = assault.enemies()
    on_opponent = dice.attack_odds(die, at_opponent, assault.special, assault.parry)
    on_enemies = _odds_on_enemies(assault, die, on_opponent, assault.dice - at_opponent, rules.options.any_die_provokes)
    can_be_countered = assault.melee and rules.options.counter

    def eliminates(blow: dice.Blow) -> bool:
        return 0 < assault.opponent_health <= blow.hits

    def casualties(blow: dice.Blow) -> Casualties:
        return squads.ways_to_spend(rules.box, present, assault.boss_cubes, blow.hits)[0]

    def leaves_survivors(blow: dice.Blow) -> bool:
        return bool(squads.survivors(present, assault.boss_cubes, casualties(blow)))

    def takes_boss_cubes(cubes: int) -> Fraction:
        return _chance(on_enemies, lambda blow: casualties(blow).boss_cubes >= cubes)

    return Split(
        at_opponent,
        wounded=_chance(on_opponent, lambda blow: blow.hits),
        eliminated=_chance(on_opponent, eliminates),
        countered=_chance(on_opponent, lambda blow: can_be_countered and blow.retaliation and not eliminates(blow)),
        any_enemy=_chance(on_enemies, lambda blow: casualties(blow) != squads.NO_CASUALTIES),
        all_enemies=_chance(on_enemies, lambda blow: present and not leaves_survivors(blow)),
        retaliation=_chance(on_enemies, lambda blow: blow.retaliation and leaves_survivors(blow)),
        boss_cubes=tuple(takes_boss_cubes(cubes) for cubes in range(1, assault.boss_cubes + 1)),
    )


def attack(assault: Assault, rules: Rules) -> Prospects:
    present = assault.enemies()
    if not present and not assault.opponent_health:
        raise Illegal("targets", Refusal(Rule.ATTACK, "There is nobody to attack: add an Enemy or an Opponent."))
    if len(present) > CROWD:
        raise BadInput("targets", f"a square holds at most {CROWD} Enemies, got {len(present)}")
    if present and assault.opponent_health and assault.at_opponent > assault.dice:
        raise BadInput("at_opponent", f"cannot be more than the {assault.dice} dice rolled, got {assault.at_opponent}")
    fewest = 0 if present else assault.dice
    most = assault.dice if assault.opponent_health else 0
    splits = {count: _split(assault, count, rules) for count in range(fewest, most + 1)}
    chosen = splits[max(fewest, min(assault.at_opponent, most))]
    prices = tuple(squads.boss_price(assault.boss_cubes, lost) for lost in range(1, assault.boss_cubes + 1))
    return Prospects(chosen, tuple(splits.values()), prices)


DETECTION = Calculator("detection", Arrival, detection)
ATTACK = Calculator("attack", Assault, attack)
