"""The cards and dice. A card is known by its name."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from cloakdice.core.errors import BadInput
from cloakdice.core.schema import Range, Size
from cloakdice.games.crows.streets import Direction, Faction, lines_of

TURNS = 5
CUBES = 3
HEALTH = 3
ARMOR = 1
FULL_HEALTH = HEALTH + ARMOR
TOWER_HEALTH = 8
INVENTORY_SLOTS = 5
CHARACTERS = 4
MISSIONS = 8
CROWD = 4
"""The most Enemies and Bodies that a square holds."""
POSTS = 3
"""The Enemies that an Objective base holds in place."""

Name = Annotated[str, Size(1, 60)]
Sides = Annotated[int, Range(0, 20)]
DiceCount = Annotated[int, Range(0, 6)]
Hits = Annotated[int, Range(0, 8)]
Copies = Annotated[int, Range(0, 20)]
Xp = Annotated[int, Range(0, 20)]


@dataclass(frozen=True)
class Die:
    """How many sides show each face."""

    NAME: ClassVar[str]

    def __post_init__(self) -> None:
        if not any(self.faces().values()):
            raise BadInput("", "a die needs at least one side")

    def faces(self) -> dict[str, int]:
        return dict(vars(self))


@dataclass(frozen=True)
class DetectionDie(Die):
    NAME = "detection die"
    eye: Sides = 0
    alert_eye: Sides = 0
    blank: Sides = 0


@dataclass(frozen=True)
class AttackDie(Die):
    NAME = "attack die"
    hit: Sides = 0
    special: Sides = 0
    retaliation: Sides = 0
    blank: Sides = 0


@dataclass(frozen=True)
class EnemyDie(Die):
    NAME = "Enemy die"
    hit: Sides = 0
    miss: Sides = 0


class Kind(StrEnum):
    CROSSBOWMAN = "crossbowman"
    SEEKER = "seeker"
    TRAITOR = "traitor"


@dataclass(frozen=True)
class Guard:
    miniatures: Annotated[int, Range(0, 99)]
    toughness: Annotated[int, Range(1, 8)]
    dice: DiceCount
    ranged: bool
    finds_hidden: bool


@dataclass(frozen=True)
class Traitor:
    dice: DiceCount
    xp: Annotated[tuple[Xp, ...], Size(1, 8)]
    """One entry for each health cube, in the order in which they are lost."""


class Ability(StrEnum):
    NONE = "none"
    DUELLIST = "duellist"
    MARKSMAN = "marksman"
    SHADOW = "shadow"
    WATCHFUL = "watchful"
    ROOF_RUNNER = "roof-runner"
    TINKER = "tinker"
    IRONCLAD = "ironclad"
    SCAVENGER = "scavenger"


@dataclass(frozen=True)
class Character:
    name: Name
    faction: Faction
    ability: Ability


@dataclass(frozen=True)
class Leader:
    name: Name
    faction: Faction
    dice: Annotated[int, Range(1, 6)]


class Deck(StrEnum):
    EQUIPMENT = "equipment"
    CHEST = "chest"
    START = "start"
    """The Initiative and No Initiative cards."""


class Slot(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"


class WeaponAbility(StrEnum):
    """What the special face does besides its extra hits, once an attack."""

    NONE = "none"
    PARRY = "parry"
    SWIFT = "swift"
    DAZE = "daze"


@dataclass(frozen=True)
class Weapon:
    name: Name
    deck: Deck
    copies: Copies
    slot: Slot
    dice: Annotated[int, Range(1, 6)]
    special: Hits
    """The extra hits that the special face gives, once an attack."""
    loud: bool
    blade: bool = False
    """It fills the melee slot, but C12 spares it an Opponent's blow back."""
    ability: WeaponAbility = WeaponAbility.NONE


class Use(StrEnum):
    SMOKE = "smoke"
    HEAL = "heal"
    CALM = "calm"
    HASTE = "haste"


@dataclass(frozen=True)
class Item:
    name: Name
    deck: Deck
    copies: Copies
    use: Use
    amount: Annotated[int, Range(1, 4)] = 1


@dataclass(frozen=True)
class Bomb:
    name: Name
    deck: Deck
    copies: Copies
    hits: Hits
    dice: DiceCount
    tower_hits: Hits
    tower_dice: DiceCount


Gear = Weapon | Item | Bomb


class Trigger(StrEnum):
    ANYONE = "enemy-or-opponent"
    OPPONENT = "opponent"
    FUSE = "end-of-turn"


@dataclass(frozen=True)
class Diagram:
    name: Name
    area: Annotated[str, Size(1, 200)]
    """`O` is the Automaton's square, `X` another that is hit and `.` one that is not."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "area", "\n".join(lines_of(self.area)))
        rows = self._rows()
        marks = "".join(rows)
        too_large = len(rows) > 7 or any(len(row) > 7 for row in rows)
        if marks.count("O") != 1 or not set(marks) <= set("OX.") or too_large:
            raise BadInput("area", "draw it with one O, X for hit and . for safe, at most 7 by 7")

    def _rows(self) -> list[str]:
        return [line.replace(" ", "") for line in lines_of(self.area) if line]

    @cached_property
    def offsets(self) -> tuple[tuple[int, int], ...]:
        """How far east and south of the Automaton each square that is hit lies."""
        marks = {(x, y): mark for y, row in enumerate(self._rows()) for x, mark in enumerate(row) if mark != "."}
        centre_x, centre_y = next(place for place, mark in marks.items() if mark == "O")
        return tuple((x - centre_x, y - centre_y) for x, y in marks)


@dataclass(frozen=True)
class Automaton:
    name: Name
    trigger: Trigger
    diagram: Name
    gas: bool
    hits: Hits
    dice: DiceCount
    tower_hits: Hits
    tower_dice: DiceCount
    faction: Faction | None = None
    """Left out, each faction has a copy."""


Explosive = Automaton | Bomb


class Effect(StrEnum):
    """Half of an Event card."""

    NOTHING = "nothing"
    DELIVERY = "delivery"
    SHIELD = "shield"
    GAIN_CUBE = "gain-cube"
    LOSE_CUBE = "lose-cube"
    HEAL = "heal"
    VANISH = "vanish"
    EXPOSE = "expose"
    DRAW = "draw"
    STEALTH = "stealth"
    GLARE = "glare"
    FURY = "fury"
    CALM = "calm"
    LEADER_JOINS = "leader-joins"
    LEADER_CLEARS = "leader-clears"
    LEADER_STRIKES = "leader-strikes"
    LEADER_SPOTS = "leader-spots"

    @property
    def calls_leader(self) -> bool:
        return self.value.startswith("leader")


@dataclass(frozen=True)
class EventCard:
    name: Name
    you: Effect
    opponent: Effect
    direction: Direction | None = None
    """Left out, the card shows a question mark."""


Entrance = Literal["A", "B", "C", "D"]
ENTRANCES: tuple[Entrance, ...] = ("A", "B", "C", "D")
Arrivals = Annotated[tuple[Entrance, ...], Size(0, 16)]


@dataclass(frozen=True)
class Reinforcement:
    """Each list names an Entrance once for every Guard that comes through it."""

    name: Name
    crossbowmen: Arrivals = ()
    seekers: Arrivals = ()
    alert_crossbowmen: Arrivals = ()
    alert_seekers: Arrivals = ()


class Feat(StrEnum):
    CHESTS = "chests"
    GUARDS = "guards"
    SEARCHES = "searches"
    AUTOMATONS = "automatons"
    CLIMBS = "climbs"
    TOWER_CUBES = "tower-cubes"
    ELIMINATIONS = "eliminations"
    POISONINGS = "poisonings"
    # These are not deeds, but how a faction stands at the end.
    TOWER_LEFT = "tower-left"
    SURVIVORS = "survivors"
    INCOGNITO = "incognito"
    CARDS_HELD = "cards-held"


@dataclass(frozen=True)
class SecretObjective:
    name: Name
    feat: Feat
    count: Annotated[int, Range(1, 20)]
    xp: Xp
