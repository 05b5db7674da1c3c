"""The picture beside a part of the box, while it is being edited."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.drawing import diagram, parts
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import (
    ENTRANCES,
    Automaton,
    Bomb,
    Character,
    Diagram,
    EventCard,
    Item,
    Kind,
    Leader,
    Reinforcement,
    SecretObjective,
    Weapon,
)
from cloakdice.games.crows.drawing import cards, city, key
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.options import Options
from cloakdice.games.crows.rules import events, setup
from cloakdice.games.crows.rules.words import Some, Troop


def preview(box: Box, path: Sequence[str]) -> Node:
    section = path[0] if path else ""
    if section.endswith("_die"):
        return cards.sides(getattr(box, section))
    if section in set(Kind):
        return _enemy(box, Kind(section))
    listed = getattr(box, section, None)
    if len(path) > 1 and path[1].isdecimal() and isinstance(listed, tuple):
        index = int(path[1])
        return _one(box, listed[index]) if index < len(listed) else None
    if section == "missions":
        return _one(box, box.missions[0])
    if section in ("automatons", "diagrams"):
        return h.div(".cr-dice")[[h.span(".cr-chip")[cards.diagram(box, card), card.name] for card in box.automatons]]
    return None


def _face(picture: Node, title: str, *lines: Node) -> Node:
    return h.div(".cr-card.alone")[picture, h.strong[title], [h.div[line] for line in lines]]


def _enemy(box: Box, kind: Kind) -> Node:
    picture = parts.icon(cards.ENEMIES[kind])
    if kind is Kind.TRAITOR:
        cubes = cards.cubes("health", len(box.traitor.xp), len(box.traitor.xp), "health cube")
        rewards = ", ".join(map(str, box.traitor.xp))
        return _face(picture, "Traitor", cubes, f"{Some(box.traitor.dice, 'die')}. XP for his cubes: {rewards}.")
    return _face(picture, kind.capitalize(), f"{cards.guard_words(box.enemy[kind]).capitalize()}.")


def _one(box: Box, part: object) -> Node:
    match part:
        case Mission():
            return [city.plain_map(setup.lay_out(Options(), box, part), f"The map of {part.name}"), key.legend()]
        case Character(name, faction, ability):
            return _face(parts.icon(cards.portrait(box, faction, name)), name, f"{faction}", cards.ABILITIES[ability])
        case Leader(name, faction, dice):
            return _face(parts.icon(cards.LEADER), name, f"Leads the {faction}, with {Some(dice, 'die')}.")
        case Weapon() | Item() | Bomb():
            return _face(parts.icon(cards.gear_icon(part)), part.name, cards.gear_words(part))
        case Automaton():
            return _face(cards.diagram(box, part), part.name, cards.automaton_words(part))
        case Diagram():
            return _face(cards.pattern(part, gas=False), part.name)
        case EventCard(name, you, opponent, direction):
            march = f"The Enemies march {direction}." if direction else "Direction: ?"
            return _face(
                None, name, [h.b["You: "], events.WORDING[you]], [h.b["Opponent: "], events.WORDING[opponent]], march
            )
        case Reinforcement():
            return _face(None, f"Reinforcements {part.name}", _arrivals(part))
        case SecretObjective():
            return _face(parts.icon(cards.SCROLL), part.name, f"{cards.secret_words(part)}: {part.xp} XP")
    return None


def _arrivals(card: Reinforcement) -> Node:
    def troop(entrance: str, crossbowmen: Sequence[str], seekers: Sequence[str]) -> str:
        kinds = [Kind.CROSSBOWMAN] * crossbowmen.count(entrance) + [Kind.SEEKER] * seekers.count(entrance)
        return f"{Troop(kinds)}" if kinds else "–"

    rows = [
        [gate, troop(gate, card.crossbowmen, card.seekers), troop(gate, card.alert_crossbowmen, card.alert_seekers)]
        for gate in ENTRANCES
    ]
    return diagram.table(["Entrance", "Calm", "Alert"], rows)
