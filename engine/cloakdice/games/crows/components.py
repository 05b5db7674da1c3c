"""The cards, dice and maps. A card is known by its name."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from cloakdice.core import box, reading
from cloakdice.core.codec import Range, Size
from cloakdice.core.errors import BadInput
from cloakdice.games.crows.streets import Direction, Faction, Square, Streets, lines_of, read_map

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
Dice = Annotated[int, Range(0, 6)]
Hits = Annotated[int, Range(0, 8)]
Copies = Annotated[int, Range(0, 20)]
Xp = Annotated[int, Range(0, 20)]
Squares = Annotated[tuple[Square, ...], Size(0, 60)]
MapText = Annotated[str, Size(1, 2000)]


@dataclass(frozen=True)
class Die:
    """How many sides show each face."""

    def __post_init__(self) -> None:
        if not any(vars(self).values()):
            raise BadInput("", "a die needs at least one side")


@dataclass(frozen=True)
class DetectionDie(Die):
    eye: Sides = 0
    alert_eye: Sides = 0
    blank: Sides = 0


@dataclass(frozen=True)
class AttackDie(Die):
    hit: Sides = 0
    special: Sides = 0
    retaliation: Sides = 0
    blank: Sides = 0


@dataclass(frozen=True)
class EnemyDie(Die):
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
    dice: Dice
    ranged: bool
    finds_hidden: bool


@dataclass(frozen=True)
class Traitor:
    dice: Dice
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
    dice: Dice
    tower_hits: Hits
    tower_dice: Dice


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
        if marks.count("O") != 1 or set(marks) - set("OX.") or max(len(rows), *map(len, rows)) > 7:
            raise BadInput("area", "draw it with one O, X for hit and . for safe, at most 7 by 7")

    def _rows(self) -> list[str]:
        return [line.replace(" ", "") for line in lines_of(self.area) if line]

    @cached_property
    def offsets(self) -> tuple[tuple[int, int], ...]:
        marks = {(x, y): mark for y, row in enumerate(self._rows()) for x, mark in enumerate(row) if mark != "."}
        ox, oy = next(place for place, mark in marks.items() if mark == "O")
        return tuple((x - ox, y - oy) for x, y in marks)


@dataclass(frozen=True)
class Automaton:
    name: Name
    trigger: Trigger
    diagram: Name
    gas: bool
    hits: Hits
    dice: Dice
    tower_hits: Hits
    tower_dice: Dice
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


@dataclass(frozen=True)
class SecretObjective:
    name: Name
    feat: Feat
    count: Annotated[int, Range(1, 20)]
    xp: Xp


@dataclass(frozen=True)
class Objective:
    name: Name
    square: Square
    cost: Annotated[int, Range(1, CUBES + 1)]
    xp: Xp

    def __post_init__(self) -> None:
        object.__setattr__(self, "square", self.square.strip().lower())


@dataclass(frozen=True)
class Mission:
    """A map and what stands on it. Its special rules follow from its pieces."""

    name: Name
    map: MapText
    entrances: Annotated[tuple[Square, ...], Size(0, len(ENTRANCES))] = ()
    crossbowmen: Squares = ()
    seekers: Squares = ()
    chests: Squares = ()
    hiding_spots: Squares = ()
    objectives: Annotated[tuple[Objective, ...], Size(0, 12)] = ()
    carry_chests: bool = False
    leaders: Annotated[tuple[Square, ...], Size(0, len(Faction))] = ()
    """The Assassins' Leader, then the Crows'."""
    dottori: Annotated[tuple[Square, ...], Size(0, 4)] = ()
    traitor: Annotated[tuple[Square, ...], Size(0, 1)] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "map", "\n".join(lines_of(self.map)))
        known = self.streets.terrain
        for name in ("entrances", "crossbowmen", "seekers", "chests", "hiding_spots", "leaders", "dottori", "traitor"):
            squares = tuple(reading.one_of(square, known, name, "square") for square in getattr(self, name))
            object.__setattr__(self, name, squares)
        goals = [reading.one_of(each.square, known, "objectives", "square") for each in self.objectives]
        if len(set(goals)) < len(goals):
            raise BadInput("objectives", "two Objectives share a square")
        enemies = self.crossbowmen + self.seekers + self.traitor
        if crowded := [square for square in enemies if enemies.count(square) > CROWD]:
            raise BadInput("crossbowmen", f"{crowded[0]} holds more than {CROWD} Enemies")

    @cached_property
    def streets(self) -> Streets:
        return read_map(self.map)


@dataclass(frozen=True, kw_only=True)
class Box(box.Box):
    detection_die: DetectionDie
    attack_die: AttackDie
    enemy_die: EnemyDie
    crossbowman: Guard
    seeker: Guard
    traitor: Traitor
    characters: Annotated[tuple[Character, ...], Size(4, 24)]
    leaders: Annotated[tuple[Leader, ...], Size(2, 2)]
    initiative_cards: Annotated[tuple[Name, ...], Size(0, 4)]
    no_initiative_cards: Annotated[tuple[Name, ...], Size(0, 4)]
    weapons: Annotated[tuple[Weapon, ...], Size(1, 60)]
    items: Annotated[tuple[Item, ...], Size(0, 60)]
    bombs: Annotated[tuple[Bomb, ...], Size(0, 20)]
    diagrams: Annotated[tuple[Diagram, ...], Size(1, 12)]
    automatons: Annotated[tuple[Automaton, ...], Size(1, 24)]
    events: Annotated[tuple[EventCard, ...], Size(TURNS, 60)]
    reinforcements: Annotated[tuple[Reinforcement, ...], Size(TURNS, 40)]
    secret_objectives: Annotated[tuple[SecretObjective, ...], Size(4, 40)]
    missions: Annotated[tuple[Mission, ...], Size(MISSIONS, MISSIONS)]

    @cached_property
    def gear(self) -> Mapping[str, Gear]:
        cards: list[Gear] = [*self.weapons, *self.items, *self.bombs]
        return {card.name: card for card in cards}

    @cached_property
    def weapon(self) -> Mapping[str, Weapon]:
        return {card.name: card for card in self.weapons}

    @cached_property
    def ability(self) -> Mapping[str, Ability]:
        return {card.name: card.ability for card in self.characters}

    @cached_property
    def leader(self) -> Mapping[Faction, Leader]:
        return {card.faction: card for card in self.leaders}

    @cached_property
    def automaton(self) -> Mapping[str, Automaton]:
        return {card.name: card for card in self.automatons}

    @cached_property
    def event(self) -> Mapping[str, EventCard]:
        return {card.name: card for card in self.events}

    @cached_property
    def secret_objective(self) -> Mapping[str, SecretObjective]:
        return {card.name: card for card in self.secret_objectives}

    @cached_property
    def enemy(self) -> Mapping[Kind, Guard]:
        """A Boss acts as a Guard, though its toughness is whatever cubes it has left."""
        boss = Guard(1, len(self.traitor.xp), self.traitor.dice, ranged=False, finds_hidden=False)
        return {Kind.CROSSBOWMAN: self.crossbowman, Kind.SEEKER: self.seeker, Kind.TRAITOR: boss}

    def diagram(self, card: Automaton) -> Diagram:
        by_name = {diagram.name: diagram for diagram in self.diagrams}
        return by_name[reading.one_of(card.diagram, by_name, f"box.automatons.{card.name}.diagram", "diagram")]

    def deck(self, deck: Deck) -> list[str]:
        return sorted(name for name, card in self.gear.items() if card.deck is deck for _ in range(card.copies))

    def team(self, faction: Faction) -> list[str]:
        return [card.name for card in self.characters if card.faction is faction]

    def stock(self, faction: Faction) -> list[str]:
        return sorted(card.name for card in self.automatons if card.faction in (None, faction))

    def starting_weapons(self, initiative: bool) -> list[str]:
        field = "initiative_cards" if initiative else "no_initiative_cards"
        return [reading.one_of(name, self.weapon, f"box.{field}", "weapon") for name in getattr(self, field)]
