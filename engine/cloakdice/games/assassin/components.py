"""The board and the cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from cloakdice.core import box
from cloakdice.core.schema import Label, Range, Runs, Size

MARKERS = 4
NOTE = 10_000
"""The smallest banknote."""


class Weapon(StrEnum):
    BOMB = "bomb"
    HANDGUN = "handgun"
    KNIFE = "knife"
    POISON_DART = "poison dart"
    RIFLE = "rifle"


class Good(StrEnum):
    DIAMONDS = "diamonds"
    OIL = "oil"
    GOLD = "gold"
    PLUTONIUM = "plutonium"
    SECRETS = "secrets"
    MUNITIONS = "munitions"
    DRUGS = "drugs"


class Grade(StrEnum):
    """An assassin's class."""

    A = "A"
    B = "B"
    C = "C"


GRADES = tuple(Grade)

Name = Annotated[str, Size(1, 40)]
Total = Annotated[int, Range(2, 12)]
Numbers = Annotated[tuple[Total, ...], Size(0, 36), Runs()]
Weapons = Annotated[tuple[Weapon, ...], Size(1, len(Weapon))]
Goods = Annotated[tuple[Good, ...], Size(0, len(Good))]
Value = Annotated[int, Range(0, 2_000_000, NOTE)]
"""What a commodity card resells for. A worthless card has 0."""
MOST_CASH = 1_000_000_000
Cash = Annotated[int, Range(0, MOST_CASH, NOTE)]


@dataclass(frozen=True)
class Square:
    name: Name
    buy: Goods = ()
    sell: Goods = ()
    assassination: bool = False


@dataclass(frozen=True)
class Character:
    """Whom a player plays. Cartier's rule reads `woman` here, so nobody is asked about themselves."""

    name: Name
    woman: bool = False
    story: Annotated[str, Size(0, 120)] = ""


@dataclass(frozen=True)
class Dossier:
    """An assassin knows each weapon that has numbers beside it."""

    name: Name
    grade: Annotated[Grade, Label("Class")]
    bomb: Numbers = ()
    handgun: Numbers = ()
    knife: Numbers = ()
    poison_dart: Numbers = ()
    rifle: Numbers = ()
    succeeds_in: Annotated[str, Size(0, 40)] = ""
    """The city in which a victim has no chance."""
    spares_women: bool = False
    story: Annotated[str, Size(0, 400)] = ""

    @cached_property
    def hits(self) -> Mapping[Weapon, tuple[int, ...]]:
        lines = (self.bomb, self.handgun, self.knife, self.poison_dart, self.rifle)
        return {weapon: numbers for weapon, numbers in zip(Weapon, lines, strict=True) if numbers}

    @cached_property
    def weapons(self) -> frozenset[Weapon]:
        return frozenset(self.hits)


@dataclass(frozen=True)
class Location:
    name: Name
    weapons: Weapons


@dataclass(frozen=True)
class WeaponCard:
    weapons: Weapons

    @cached_property
    def name(self) -> str:
        return "+".join(sorted(set(self.weapons)))


@dataclass(frozen=True, kw_only=True)
class Box(box.Box):
    track: Annotated[tuple[Square, ...], Size(12, 64)]
    """In the direction of travel, from the starting city."""
    characters: Annotated[tuple[Character, ...], Size(MARKERS, 12)]
    dossiers: Annotated[tuple[Dossier, ...], Size(3, 150)]
    locations: Annotated[tuple[Location, ...], Size(1, 60)]
    weapon_cards: Annotated[tuple[WeaponCard, ...], Size(1, 60)]
    commodities: Mapping[Good, Annotated[tuple[Value, ...], Size(1, 30)]]

    @cached_property
    def dossier(self) -> Mapping[str, Dossier]:
        return {dossier.name: dossier for dossier in self.dossiers}

    @cached_property
    def files(self) -> Mapping[Grade, tuple[str, ...]]:
        """The assassins of each class, as a pile holds them."""
        return {grade: tuple(sorted(each.name for each in self.dossiers if each.grade is grade)) for grade in Grade}

    @cached_property
    def permitted(self) -> Mapping[str, frozenset[Weapon]]:
        """The weapons that each location allows, by its name."""
        return {location.name: frozenset(location.weapons) for location in self.locations}

    @cached_property
    def available(self) -> Mapping[str, frozenset[Weapon]]:
        """The weapons on each weapon card, by its name."""
        return {card.name: frozenset(card.weapons) for card in self.weapon_cards}

    @cached_property
    def commodity_cards(self) -> Mapping[Good, tuple[str, ...]]:
        """Each set as a pile holds it."""
        return {good: tuple(sorted(map(str, self.commodities[good]))) for good in Good}

    @cached_property
    def markets(self) -> Mapping[Good, tuple[int, ...]]:
        """The squares on which each good can be sold."""
        return {good: tuple(at for at, square in enumerate(self.track) if good in square.sell) for good in Good}

    def market_names(self, good: Good) -> list[str]:
        return [self.track[at].name for at in self.markets[good]]
