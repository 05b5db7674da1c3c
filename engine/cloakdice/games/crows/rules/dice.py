"""The three dice: rolling them, reading them and their exact odds."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cloakdice.core.chance import Chance, Dice
from cloakdice.core.choice import Faces
from cloakdice.core.dice import pool
from cloakdice.core.log import Log
from cloakdice.games.crows.components import AttackDie, DetectionDie, Die, EnemyDie
from cloakdice.games.crows.rules.ids import Rule


@lru_cache(maxsize=512)
def handful(die: Die, count: int) -> Dice:
    sides: list[str] = []
    for face, repeats in die.faces().items():
        sides += [face] * repeats
    return Dice(die.NAME, tuple(sides), count)


@lru_cache(maxsize=512)
def roll(rule: str, die: Die, count: int) -> Chance:
    return pool(rule, handful(die, count))


def report(log: Log, die: Die, faces: Faces, seat: int | None, place: str) -> None:
    if log.listening:
        log.rolled(handful(die, len(faces)), faces, seat, place)


def spotted(faces: Faces, alert: bool) -> bool:
    return "eye" in faces or (alert and "alert_eye" in faces)


def exposure_chance(die: DetectionDie, dice: int, alert: bool) -> Fraction:
    sides = die.faces()
    safe = sum(count for face, count in sides.items() if not spotted((face,), alert))
    return 1 - Fraction(safe, sum(sides.values())) ** dice


class Blow(NamedTuple):
    hits: int
    special: bool
    retaliation: bool


def read_attack(faces: Faces, bonus: int, parries: bool = False) -> Blow:
    """Each special face is a hit, and the first also brings the weapon's `bonus` and its parry."""
    special = "special" in faces
    hits = faces.count("hit") + faces.count("special")
    if special:
        hits += bonus
    parried = special and parries
    return Blow(hits, special, "retaliation" in faces and not parried)


def enemy_hits(faces: Faces) -> int:
    return faces.count("hit")


@lru_cache(maxsize=256)
def attack_odds(die: AttackDie, dice: int, bonus: int, parries: bool) -> Mapping[Blow, Fraction]:
    odds: dict[Blow, Fraction] = {}
    for faces, chance in roll(Rule.ATTACK, die, dice).odds().items():
        blow = read_attack(faces, bonus, parries)
        odds[blow] = odds.get(blow, 0) + chance
    return odds


@lru_cache(maxsize=256)
def enemy_odds(die: EnemyDie, dice: int, hits: int = 0) -> Mapping[int, Fraction]:
    """The chance of each total from these dice on top of `hits` certain ones."""
    return {hits + enemy_hits(faces): chance for faces, chance in roll(Rule.ENEMY_ATTACK, die, dice).odds().items()}
