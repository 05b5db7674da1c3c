"""Everything in the box, with each kind of card looked up by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from cloakdice.core import box
from cloakdice.core.schema import Size
from cloakdice.formats.typed import reading
from cloakdice.games.crows.components import (
    MISSIONS,
    TURNS,
    Ability,
    AttackDie,
    Automaton,
    Bomb,
    Character,
    Deck,
    DetectionDie,
    Diagram,
    EnemyDie,
    EventCard,
    Gear,
    Guard,
    Item,
    Kind,
    Leader,
    Name,
    Reinforcement,
    SecretObjective,
    Traitor,
    Weapon,
)
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.streets import Faction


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
    def reinforcement(self) -> Mapping[str, Reinforcement]:
        return {card.name: card for card in self.reinforcements}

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
        names = []
        for card in self.gear.values():
            if card.deck is deck:
                names += [card.name] * card.copies
        return sorted(names)

    def team(self, faction: Faction) -> list[str]:
        return [card.name for card in self.characters if card.faction is faction]

    def stock(self, faction: Faction) -> list[str]:
        return sorted(card.name for card in self.automatons if card.faction in (None, faction))

    def starting_weapons(self, initiative: bool) -> list[str]:
        field = "initiative_cards" if initiative else "no_initiative_cards"
        return [reading.one_of(name, self.weapon, f"box.{field}", "weapon") for name in getattr(self, field)]
