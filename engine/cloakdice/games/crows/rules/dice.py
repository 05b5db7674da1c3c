"""The three dice: rolling them, reading them and their exact odds."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cloakdice.core.dice import faces_of, roll_pool
from cloakdice.core.pending import Chance
from cloakdice.games.crows.components import AttackDie, DetectionDie, Die, EnemyDie


@lru_cache(maxsize=512)
def roll(rule: str, die: Die, count: int) -> Chance:
    return roll_pool(rule, {face: sides for face, sides in vars(die).items() if sides}, count)


def exposes(face: str, alert: bool) -> bool:
    return face == "eye" or (alert and face == "alert_eye")


def spotted(outcome: str, alert: bool) -> bool:
    return any(exposes(face, alert) for face in faces_of(outcome))


def exposure_chance(die: DetectionDie, dice: int, alert: bool) -> Fraction:
    sides = vars(die)
    safe = sum(count for face, count in sides.items() if not exposes(face, alert))
    return 1 - Fraction(safe, sum(sides.values())) ** dice


class Blow(NamedTuple):
    hits: int
    special: bool
    retaliation: bool


def read_attack(outcome: str, bonus: int) -> Blow:
    """Each special face is a hit, and the first also brings the weapon's `bonus`."""
    faces = faces_of(outcome)
    specials = faces.count("special")
    return Blow(faces.count("hit") + specials + (bonus if specials else 0), specials > 0, "retaliation" in faces)


def enemy_hits(outcome: str) -> int:
    return faces_of(outcome).count("hit")


@lru_cache(maxsize=256)
def attack_odds(die: AttackDie, dice: int, bonus: int) -> Mapping[Blow, Fraction]:
    odds: dict[Blow, Fraction] = {}
    for outcome, chance in roll("", die, dice).odds().items():
        blow = read_attack(outcome, bonus)
        odds[blow] = odds.get(blow, 0) + chance
    return odds


@lru_cache(maxsize=256)
def enemy_odds(die: EnemyDie, dice: int, hits: int = 0) -> Mapping[int, Fraction]:
    """The chance of each total from these dice on top of `hits` certain ones."""
    return {hits + enemy_hits(outcome): chance for outcome, chance in roll("", die, dice).odds().items()}
